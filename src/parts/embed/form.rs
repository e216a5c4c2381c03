//! A few choices, a live preview and the code to copy.

use leptos::either::Either;
use leptos::prelude::*;
use oware_link::{Route, Screen};
use oware_protocol::TOP_LEVEL;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use super::code;
use super::subject::{Loss, Subject};
use crate::parts::ui::{Button, Choice, Help, Keyed, icon, write_clipboard};
use crate::platform;
use crate::state::language::LANGUAGES;
use crate::state::library::OpenGame;
use crate::state::route;

/// A plain frame cannot fit itself. This holds the play screen at most widths.
const FRAME_HEIGHT: i32 = 680;
const USUAL_ACCENT: &str = "#1f6f5c";

#[component]
pub fn Form() -> impl IntoView {
    let subject = RwSignal::new(Subject::of(&route::current(), OpenGame::on_show().as_ref()));
    let page = move |shown: Option<Subject>| match shown {
        Some(subject) => Either::Left(view! { <Maker subject /> }),
        None => Either::Right(view! {
            <p>{text!("embed-impossible")}</p>
            <Button label=text!("embed-new-game") icon=icon::PLAY on_click=move || subject.set(Some(Subject::default())) />
        }),
    };
    view! { <Keyed value=move || subject.get() children=page /> }
}

#[component]
fn Maker(subject: Subject) -> impl IntoView {
    let Subject { route: shown, losses } = subject;
    let (draft, is_new, is_frame) =
        (RwSignal::new(shown.clone()), RwSignal::new(false), RwSignal::new(false));
    let chosen = move || {
        let dropped: &[_] = if is_new.get() {
            &["fen", "moves", "pass", "stop", "round", "won", "ply", "branch"]
        } else {
            &[]
        };
        dropped.iter().fold(draft.get(), |route, name| route.with(name, ""))
    };
    Effect::new(move || _ = preview(&chosen()));
    let html = move || match is_frame.get() {
        true => code::iframe(&site(), &chosen(), FRAME_HEIGHT),
        false => code::element(&site(), &chosen()),
    };
    // The code last copied, and whether that worked. A toast would be hidden behind the dialog.
    let copied = RwSignal::new(None);
    let copy = move || {
        let html = html();
        spawn_local(async move { _ = copied.try_set(Some((write_clipboard(&html).await, html))) });
    };
    let outcome = move || {
        let (has_worked, _) = copied.get().filter(|(_, code)| *code == html())?;
        Some(if has_worked { tr!("copied") } else { tr!("copy-by-hand") })
    };
    let parameter = move |name, legend, options: &[(&str, Signal<String>)]| {
        let options: Vec<_> =
            options.iter().map(|&(value, label)| (value.to_owned(), label)).collect();
        view! { <Parameter draft name legend options /> }
    };
    let starts = [(false, text!("embed-start-here")), (true, text!("embed-start-new"))];
    let has_position =
        shown.screen != Screen::Puzzles && shown.get("fen").or(shown.get("moves")).is_some();
    let levels = (1..=TOP_LEVEL)
        .map(|level| (level.to_string(), Signal::stored(level.to_string())))
        .collect();
    let has_computer = shown.screen == Screen::Play && shown.get("opponent").is_none();
    let engines = [("", text!("embed-engine-on")), ("off", text!("embed-engine-off"))];
    let named = LANGUAGES.iter().map(|&(code, name)| (code, Signal::stored(name.to_owned())));
    let languages: Vec<_> = [("", text!("embed-visitor"))].into_iter().chain(named).collect();
    let themes = [
        ("", text!("embed-visitor")),
        ("light", text!("settings-theme-light")),
        ("dark", text!("settings-theme-dark")),
    ];
    let backgrounds =
        [("", text!("embed-background-own")), ("none", text!("embed-background-none"))];
    let forms = [(false, text!("embed-form-script")), (true, text!("embed-form-iframe"))];
    let set_accent =
        move |event| draft.set(draft.get_untracked().with("accent", &event_target_value(&event)));
    let loss = |loss| match loss {
        Loss::Notes => text!("embed-moves-alone"),
        Loss::Friend => text!("embed-no-friend"),
        Loss::UnequalTimes => text!("embed-equal-times"),
        Loss::TimeUsed => text!("embed-full-time"),
    };
    view! {
        <div class="embed-maker">
            <div class="embed-choices">
                {losses.into_iter().map(|it| view! { <Help text=loss(it) /> }).collect_view()}
                {has_position.then(|| view! { <Choice<bool> legend=text!("embed-start") options=starts value=is_new on_change=move |it| is_new.set(it) /> })}
                {has_computer.then(|| view! { <Parameter draft name="level" legend=text!("embed-level") options=levels /> })}
                {(shown.screen == Screen::Analysis).then(|| parameter("engine", text!("analysis-engine"), &engines))}
                {parameter("lang", text!("settings-language"), &languages)}
                {parameter("theme", text!("settings-theme"), &themes)}
                <div class="fields">
                    {parameter("background", text!("embed-background"), &backgrounds)}
                    <label class="field"><span>{text!("embed-accent")}</span><input type="color" value=USUAL_ACCENT on:input=set_accent /></label>
                </div>
                <Choice<bool> legend=text!("embed-form") options=forms value=is_frame on_change=move |it| is_frame.set(it) />
                <code>{html}</code>
                <Button label=text!("embed-copy") icon=icon::COPY class="button primary" on_click=copy />
                <p class="help" role="status">{outcome}</p>
            </div>
            <div class="embed-preview"><b>{text!("embed-preview")}</b></div>
        </div>
    }
}

/// A choice of value for one of `draft`'s parameters. The first option stands for any other value.
#[component]
fn Parameter(
    draft: RwSignal<Route>,
    name: &'static str,
    legend: Signal<String>,
    options: Vec<(String, Signal<String>)>,
) -> impl IntoView {
    let values: Vec<String> = options.iter().map(|(value, _)| value.clone()).collect();
    let value = Signal::derive(move || {
        values
            .iter()
            .find(|&value| draft.read().get(name) == Some(value))
            .unwrap_or(&values[0])
            .clone()
    });
    let set = move |value: String| draft.set(draft.get_untracked().with(name, &value));
    view! { <Choice<String> legend options value on_change=set /> }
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
