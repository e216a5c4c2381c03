//! The name, the main bar, and the menu that holds everything else.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::{Route, Screen};

use super::screen_name;
use crate::parts::embed;
use crate::parts::install::InstallButtons;
use crate::parts::players::PlayerSwitch;
use crate::parts::ui::icon::{self, IconPath};
use crate::parts::ui::{Button, Dialog, Fetched, Icon};
use crate::state::language::{self, LANGUAGES};
use crate::state::online::stored::TURNS;
use crate::state::{players, preferences, route};

/// With the menu, five entries.
const MAIN_BAR: [Screen; 4] = [Screen::Play, Screen::Learn, Screen::Puzzles, Screen::Games];

const fn screen_icon(screen: Screen) -> IconPath {
    match screen {
        Screen::Play => icon::PLAY,
        Screen::Learn => icon::LEARN,
        Screen::Puzzles => icon::PUZZLE,
        Screen::Analysis => icon::ANALYSIS,
        Screen::Games => icon::GAMES,
        Screen::Progress => icon::STAR,
        Screen::Rules => icon::RULES,
        Screen::Homework => icon::EDIT,
        Screen::Settings => icon::SETTINGS,
        Screen::Club => icon::TROPHY,
        Screen::Clock => icon::CLOCK,
    }
}

later!(play, load_player_switch: fn() -> AnyView = || view! { <PlayerSwitch /> }.into_any());

#[component]
pub fn Header() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let close = UnsyncCallback::new(move |()| is_open.set(false));
    let are_several = Memo::new(|_| players::are_several());
    // If it cannot be fetched the bar does without, and Games still changes player.
    let switch = || async { Some(load_player_switch().await) };
    view! {
        <header class="top" class:shared=are_several>
            <h1 class="brand">
                <span class="logo"></span>
                {text!("app-name")}
                <span class="unseen">{|| format!(", {}", screen_name(route::opened().screen))}</span>
            </h1>
            <Show when=move || are_several.get()>
                <Fetched load=switch fallback=|| () let:view>{view.map(|view| view())}</Fetched>
            </Show>
            <nav aria-label=text!("screens")>{MAIN_BAR.map(|screen| view! { <ScreenLink screen close /> })}</nav>
            <Button label=text!("menu") icon=icon::MENU class="tool open-menu" on_click=move || is_open.set(true) />
            <Show when=move || is_open.get()>
                <Dialog title=text!("menu") on_close=close><Menu close /></Dialog>
            </Show>
        </header>
    }
}

#[component]
fn Menu(close: UnsyncCallback<()>) -> impl IntoView {
    let embed = move || {
        close.run(());
        embed::open_dialog();
    };
    // Each under its own name for itself.
    let language = move |&(code, name): &(&'static str, &'static str)| {
        let choose = move |_| {
            close.run(());
            preferences::choose_language(code);
        };
        let is_current = (language::current() == code).to_string();
        view! { <button type="button" class="button" lang=code aria-current=is_current on:click=choose>{name}</button> }
    };
    view! {
        <nav class="menu" aria-label=text!("menu")>{Screen::ALL.map(|screen| view! { <ScreenLink screen close /> })}</nav>
        <div class="languages" role="group" aria-label=text!("language")>{LANGUAGES.iter().map(language).collect_view()}</div>
        <div class="rows">
            <InstallButtons close />
            <Button label=text!("embed-title") icon=icon::CODE class="row" on_click=embed />
        </div>
    }
}

#[component]
fn ScreenLink(screen: Screen, close: UnsyncCallback<()>) -> impl IntoView {
    let on_click = move |event: web_sys::MouseEvent| {
        close.run(());
        // Play and analysis come back as they were left. The other screens open at their top.
        let comes_back = matches!(screen, Screen::Play | Screen::Analysis);
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            route::go(&if comes_back { route::last_visit(screen) } else { Route::to(screen) });
        }
    };
    view! {
        <a
            href=Route::to(screen).href()
            class=format!("to-{}{}", screen.name(), if MAIN_BAR.contains(&screen) { " main" } else { "" })
            aria-current=move || if route::opened().screen == screen { "page" } else { "false" }
            on:click=on_click
        >
            <Icon icon=screen_icon(screen) />
            <span>{move || screen_name(screen)}</span>
            <Show when=move || { screen == Screen::Games && TURNS.get() > 0 }>
                <b class="turns">{|| format!(" {} ", TURNS.get())}</b>
                <span class="unseen">{text!("turns-waiting", games = TURNS.get())}</span>
            </Show>
        </a>
    }
}
