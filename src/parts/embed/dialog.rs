//! The Embed dialog: a few choices, a live preview and the code to copy.

use leptos::prelude::*;
use oware_protocol::TOP_LEVEL;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use super::code;
use crate::parts::share_game;
use crate::parts::ui::{Button, choice, dialog, fetched, icon, live, watch, write_clipboard};
use crate::platform;
use crate::state::language::LANGUAGES;
use crate::state::library::OpenGame;
use crate::state::link;
use crate::state::route::{self, Route, Screen};

/// A plain frame cannot fit itself. This holds the play screen at most widths.
const FRAME_HEIGHT: i32 = 680;
const USUAL_ACCENT: &str = "#1f6f5c";

global!(static WAS_ASKED_FOR: bool = false);

later!(games, load_embed_form: fn() -> AnyView = body);

pub fn open_dialog() {
    WAS_ASKED_FOR.set(true);
}

/// The shell holds the only one.
pub fn view() -> AnyView {
    let open = RwSignal::new(false);
    watch(move || open.set(WAS_ASKED_FOR.get()));
    dialog(open, text!("embed-title"), || fetched(load_embed_form, |body| body()))
}

/// What is on show, as a route that needs nothing from this device.
fn on_show() -> Route {
    let route = route::current();
    let route = match route.screen {
        Screen::Play if !link::describes_game(&route) => OpenGame::on_show()
            .map_or(route, |entry| link::to_play(entry.game(), link::seating_of(&entry))),
        Screen::Analysis if route.get("practice").is_none() => {
            let shown = |whole: Route| {
                let copy =
                    |whole: Route, name| whole.with(name, route.get(name).unwrap_or_default());
                ["ply", "branch", "side", "panel", "engine"].into_iter().fold(whole, copy)
            };
            match OpenGame::on_show().map(|entry| (share_game::address(&entry), entry)) {
                Some((Ok(whole), _)) => shown(whole),
                Some((Err(_), entry)) => {
                    shown(link::to_game(Screen::Analysis, entry.game())).with("cut", "1")
                }
                None => route,
            }
        }
        Screen::Games | Screen::Settings => Route::default(),
        _ => route,
    };
    let opponent =
        if route.get("opponent").is_some_and(|name| name != "computer") { "human" } else { "" };
    route.with("opponent", opponent).with("lang", "").with("theme", "")
}

/// A choice of value for one of `draft`'s parameters. An empty value leaves the parameter out.
fn parameter(
    draft: RwSignal<Route>,
    name: &'static str,
    legend: Signal<String>,
    options: Vec<(String, Signal<String>)>,
) -> AnyView {
    let labels = options.iter().map(|option| option.1).collect();
    let values = options.clone();
    let selected = move || {
        let draft = draft.read();
        values.iter().position(|(value, _)| draft.get(name) == Some(value)).unwrap_or(0)
    };
    choice(legend, labels, selected, move |index| {
        draft.set(draft.get_untracked().with(name, &options[index].0));
    })
}

fn choices(draft: RwSignal<Route>) -> Vec<AnyView> {
    let option = |value: &str, label| (value.to_owned(), label);
    let fixed = |value: &str, label: String| option(value, live(move || label.clone()));
    let shown = draft.get_untracked();
    let mut choices = Vec::new();
    if shown.screen != Screen::Puzzles && shown.get("fen").or(shown.get("moves")).is_some() {
        let starts =
            vec![option("", text!("embed-start-here")), option("new", text!("embed-start-new"))];
        choices.push(parameter(draft, "start", text!("embed-start"), starts));
    }
    if shown.screen == Screen::Play && shown.get("opponent").is_none() {
        let levels = (1..=TOP_LEVEL).map(|level| fixed(&level.to_string(), level.to_string()));
        choices.push(parameter(draft, "level", text!("embed-level"), levels.collect()));
    }
    if shown.get("cut").is_some() {
        choices.push(view! { <p class="help error">{text!("embed-moves-alone")}</p> }.into_any());
    }
    if shown.screen == Screen::Analysis {
        let engines =
            vec![option("", text!("embed-engine-on")), option("off", text!("embed-engine-off"))];
        choices.push(parameter(draft, "engine", text!("analysis-engine"), engines));
    }
    let mut languages = vec![option("", text!("embed-visitor"))];
    for (code, name) in LANGUAGES {
        languages.push(fixed(code, (*name).to_owned()));
    }
    let themes = vec![
        option("", text!("embed-visitor")),
        option("light", text!("settings-theme-light")),
        option("dark", text!("settings-theme-dark")),
    ];
    let forms =
        vec![option("", text!("embed-form-script")), option("iframe", text!("embed-form-iframe"))];
    choices.push(parameter(draft, "lang", text!("settings-language"), languages));
    choices.push(parameter(draft, "theme", text!("settings-theme"), themes));
    let backgrounds = vec![
        option("", text!("embed-background-own")),
        option("none", text!("embed-background-none")),
    ];
    let background = parameter(draft, "background", text!("embed-background"), backgrounds);
    choices.push(view! { <div class="fields">{background}{accent(draft)}</div> }.into_any());
    choices.push(parameter(draft, "form", text!("embed-form"), forms));
    choices
}

fn accent(draft: RwSignal<Route>) -> AnyView {
    let set =
        move |event| draft.set(draft.get_untracked().with("accent", &event_target_value(&event)));
    view! { <label class="field"><span>{text!("embed-accent")}</span><input type="color" value=USUAL_ACCENT on:input=set /></label> }
        .into_any()
}

/// The draft also holds the dialog's own `start`, `form` and `cut` (the notes did not fit), which the code leaves out.
fn chosen(draft: RwSignal<Route>) -> Route {
    let mut route = draft.get();
    if route.get("start").is_some() {
        for name in ["fen", "moves", "pass", "stop", "ply", "branch"] {
            route = route.with(name, "");
        }
    }
    route
}

fn find_or_add(parent: &str, selector: &str) -> Option<Element> {
    let parent = platform::find(parent)?;
    parent.query_selector(selector).ok().flatten().or_else(|| {
        let child = document().create_element(selector.split('[').next()?).ok()?;
        parent.append_child(&child).ok().map(|_| child)
    })
}

/// The preview is the very element that the code makes.
fn preview(route: &Route) -> Option<()> {
    let game = find_or_add(".embed-preview", "oware-game")?;
    for (name, value) in code::attributes(route) {
        let _ = value
            .map_or_else(|| game.remove_attribute(name), |value| game.set_attribute(name, value));
    }
    // A script element runs once, however often its source is set.
    find_or_add("head", "script[src='embed.js']")?.set_attribute("src", "embed.js").ok()
}

fn site() -> String {
    let page = window().location().href().unwrap_or_default();
    let page = &page[..page.find(['?', '#']).unwrap_or(page.len())];
    page.trim_end_matches(|character| character != '/').to_owned()
}

fn body() -> AnyView {
    let draft = RwSignal::new(on_show());
    watch(move || _ = preview(&chosen(draft)));
    let html = live(move || match chosen(draft) {
        route if route.get("form").is_some() => code::iframe(&site(), &route, FRAME_HEIGHT),
        route => code::element(&site(), &route),
    });
    // A toast would be hidden behind the dialog.
    let outcome = RwSignal::new(String::new());
    watch(move || {
        draft.track();
        outcome.set(String::new());
    });
    let copy = move || {
        let html = html.get_untracked();
        spawn_local(async move {
            let copied = write_clipboard(&html).await;
            outcome.try_set(untrack(|| if copied { tr!("copied") } else { tr!("copy-by-hand") }));
        });
    };
    view! {
        <div class="embed-maker">
            <div class="embed-choices">
                {choices(draft)}
                <code>{html}</code>
                {Button::new(text!("embed-copy")).icon(icon::COPY).primary().on_click(copy)}
                <p class="help" role="status">{live(move || outcome.get())}</p>
            </div>
            <div class="embed-preview"><b>{text!("embed-preview")}</b></div>
        </div>
    }
    .into_any()
}
