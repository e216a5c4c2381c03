//! The name, the way to each screen, and the language button.

use leptos::prelude::*;

use super::screen_name;
use crate::parts::ui::icon::{self, IconPath};
use crate::parts::ui::{Button, dialog, live, when};
use crate::state::language::{self, LANGUAGES};
use crate::state::online::stored::TURNS;
use crate::state::preferences;
use crate::state::route::{self, Route, Screen};

const fn screen_icon(screen: Screen) -> IconPath {
    match screen {
        Screen::Play => icon::PLAY,
        Screen::Learn => icon::LEARN,
        Screen::Puzzles => icon::PUZZLE,
        Screen::Analysis => icon::ANALYSIS,
        Screen::Games => icon::GAMES,
        Screen::Progress => icon::STAR,
        Screen::Rules => icon::RULES,
        Screen::Settings => icon::SETTINGS,
        Screen::Club => icon::TROPHY,
        Screen::Clock => icon::CLOCK,
    }
}

/// Play and analysis come back as they were left; the other screens open at their top.
fn destination(screen: Screen) -> Route {
    if matches!(screen, Screen::Play | Screen::Analysis) {
        route::last_visit(screen)
    } else {
        Route::to(screen)
    }
}

/// How many online games wait for the player's move.
fn turns() -> AnyView {
    when(
        || TURNS.get() > 0,
        || {
            view! {
                <b class="turns">{live(|| format!(" {} ", TURNS.get()))}</b>
                <span class="unseen">{text!("turns-waiting", games = TURNS.get())}</span>
            }
            .into_any()
        },
    )
}

fn links(menu_open: RwSignal<bool>) -> Vec<AnyView> {
    let link = |screen: Screen| {
        let on_click = move |event: web_sys::MouseEvent| {
            menu_open.set(false);
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                route::go(&destination(screen));
            }
        };
        let current = live(move || {
            if route::opened().screen == screen { "page" } else { "false" }.to_owned()
        });
        view! {
            <a href=Route::to(screen).href() class=format!("to-{}", screen.name()) aria-current=current on:click=on_click>
                {screen_icon(screen).view()}
                <span>{live(move || screen_name(screen))}</span>
                {(screen == Screen::Games).then(turns)}
            </a>
        }
        .into_any()
    };
    Screen::ALL.into_iter().filter(|&screen| screen != Screen::Clock).map(link).collect()
}

/// Late offers come first: there they grow into the header's free space, and move nothing.
fn site_tools(class: &'static str, menu_open: RwSignal<bool>) -> Vec<AnyView> {
    let embed =
        Button::new(text!("embed-title")).icon(icon::CODE).class(class).on_click(move || {
            menu_open.set(false);
            crate::parts::embed::open_dialog();
        });
    vec![crate::parts::install::buttons(class, move || menu_open.set(false)), embed]
}

/// Shows the language in use, and opens the list of them, each under its own name for itself.
fn language_button() -> AnyView {
    let open = RwSignal::new(false);
    let row = move |&(code, name): &(&'static str, &'static str)| {
        let choose = move |_| {
            open.set(false);
            preferences::choose_language(code);
        };
        let is_current = (untrack(language::current) == code).to_string();
        view! { <button type="button" class="row" lang=code aria-current=is_current on:click=choose>{icon::CHECK.view()}{name}</button> }.into_any()
    };
    let list = move || {
        let rows: Vec<AnyView> = LANGUAGES.iter().map(row).collect();
        view! { <div class="rows languages">{rows}</div> }.into_any()
    };
    view! {
        <button type="button" class="tool language" on:click=move |_| open.set(true)>
            {icon::GLOBE.view()}
            <span>{live(|| language::current().to_ascii_uppercase())}</span>
            <span class="unseen">{live(|| format!(", {}", tr!("language")))}</span>
        </button>
        {dialog(open, text!("language"), list)}
    }
    .into_any()
}

pub fn view() -> AnyView {
    let menu_open = RwSignal::new(false);
    let menu = move || {
        view! {
            <nav class="menu" aria-label=text!("menu")>{links(menu_open)}</nav>
            <div class="rows">{site_tools("row", menu_open)}</div>
        }
        .into_any()
    };
    view! {
        <header class="top">
            <h1 class="brand">
                <span class="logo"></span>
                {text!("app-name")}
                <span class="unseen">{live(|| format!(", {}", screen_name(route::opened().screen)))}</span>
            </h1>
            <div class="site-tools">{site_tools("tool", menu_open)}</div>
            <nav aria-label=text!("screens")>{links(menu_open)}</nav>
            {language_button()}
            {Button::new(text!("menu")).icon(icon::MENU).class("tool open-menu").on_click(move || menu_open.set(true))}
            {dialog(menu_open, text!("menu"), menu)}
        </header>
    }
    .into_any()
}
