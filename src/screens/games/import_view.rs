//! The three ways in (a chosen file, a drop, a paste), and the dialog that tells how it went.

use std::rc::Rc;

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::{Applied, Failure};
use oware_link::Screen;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DataTransfer, Event, FileList, HtmlInputElement};

use super::import::{Problem, Report};
use super::import_job::{self, Done, Input};
use super::row;
use crate::parts::ui::{Button, Dialog, Help, Icon, TextArea, icon, toast, toast_with_action};
use crate::parts::words;
use crate::platform;
use crate::state::route;

/// Longer text would make the field too slow to edit.
const EDITABLE_BYTES: usize = 100_000;

/// Returns whether there were any.
fn import_files(files: Option<FileList>) -> bool {
    let Some(files) = files else { return false };
    for file in (0..files.length()).filter_map(|index| files.get(index)) {
        import_job::start(Input::File(file));
    }
    files.length() > 0
}

/// A button that opens the device's file chooser. It names no types: iOS would grey out `.ogn`.
#[component]
pub fn Picker(label: Signal<String>) -> impl IntoView {
    let chosen = |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        import_files(input.files());
        input.set_value("");
    };
    view! {
        <label class="button picker">
            <Icon icon=icon::UPLOAD />
            <span>{label}</span>
            <input type="file" multiple="" on:change=chosen />
        </label>
    }
}

fn is_in_field(event: &Event) -> bool {
    let target = event.target().map_or(JsValue::NULL, Into::into);
    platform::call(&target, "matches", &["input[type=text], textarea".into()])
        .is_some_and(|matched| matched.is_ok_and(|matched| matched.is_truthy()))
}

/// `carrier` is the property of a drop or a paste that holds its data.
fn receive(event: &Event, carrier: &str, draft: RwSignal<String>) {
    let Some(data) = platform::property(event, carrier) else { return };
    let data: DataTransfer = data.unchecked_into();
    let text = data.get_data("text/plain").unwrap_or_default();
    let is_editable = text.len() <= EDITABLE_BYTES;
    let has_text = !text.trim().is_empty();
    // A word processor copies a picture of its text along with the text.
    let first_file = data.files().and_then(|files| files.get(0));
    let has_picture = first_file.is_some_and(|file| file.type_().starts_with("image/"));
    if !(has_text && has_picture) && import_files(data.files()) {
        event.prevent_default();
    } else if has_text && !(is_editable && is_in_field(event)) {
        event.prevent_default();
        if is_editable {
            draft.set(text.clone());
        }
        import_job::start(Input::Text(text));
    }
}

fn tell_success(report: &Report) {
    let summary = report.summary();
    let mut games =
        report.games.iter().flat_map(|(applied, games)| games.iter().map(move |it| (applied, it)));
    match (games.next(), games.next()) {
        (Some((&applied, only)), None) if !report.is_backup && applied != Applied::LeftOut => {
            let analysis = row::address(Screen::Analysis, &only.id);
            toast_with_action(
                move || summary.clone(),
                || tr!("games-open"),
                move || route::go(&analysis),
            );
        }
        _ => toast(move || summary.clone()),
    }
}

/// Takes drops and pastes for as long as it is on the page. Its dialog opens by itself for an
/// import, and stays open if anything went wrong.
#[component]
pub fn Importer(is_open: RwSignal<bool>) -> impl IntoView {
    let (draft, troubled) = (RwSignal::new(String::new()), RwSignal::new_local(None::<Rc<Done>>));
    for name in ["drop", "paste", "dragover", "dragstart"] {
        let listener = window_event_listener_untyped(name, move |event: Event| match name {
            "drop" => receive(&event, "dataTransfer", draft),
            "paste" => receive(&event, "clipboardData", draft),
            // Dragging one of the page's own links is not an import.
            _ => event.prevent_default(),
        });
        on_cleanup(move || listener.remove());
    }
    let is_running = Memo::new(|_| import_job::progress().is_some());
    Effect::new(move || {
        if is_running.get() {
            troubled.set(None);
            is_open.set(true);
        } else if let Some(done) = import_job::last().filter(|done| !done.is_told.replace(true)) {
            let is_clean = done.report.is_clean();
            if is_clean {
                draft.set(String::new());
                untrack(|| tell_success(&done.report));
                platform::after_frame(|| platform::reveal(".last-import"));
            }
            troubled.set((!is_clean).then_some(done));
            is_open.set(!is_clean);
        }
    });
    let close = move || {
        is_open.set(false);
        troubled.set(None);
    };
    let report = move || {
        troubled.get().map(|done| {
            lines(&done.report)
                .into_iter()
                .map(|(class, text)| view! { <p class=class>{text}</p> })
                .collect_view()
        })
    };
    view! {
        <Show when=move || is_open.get()>
            <Dialog title=text!("games-import-title") on_close=close>
                <div class="import-report" role="alert">{report}</div>
                <Show when=move || is_running.get() fallback=move || view! { <Form draft /> }>
                    <label class="help">
                        {text!("games-importing")}
                        <progress max="1000" value=|| import_job::progress().unwrap_or_default().to_string()></progress>
                    </label>
                    <Button label=text!("games-stop") on_click=import_job::stop />
                </Show>
            </Dialog>
        </Show>
    }
}

/// Each line of the report, with its class.
fn lines(report: &Report) -> Vec<(&'static str, String)> {
    let mut lines = vec![("summary", report.summary())];
    lines.extend(report.is_stopped.then(|| ("doubted", tr!("games-stopped-about"))));
    lines.extend(report.failure.map(|failure| match failure {
        Failure::Full => ("refused", tr!("games-full")),
        Failure::Blocked => ("refused", tr!("games-blocked")),
        Failure::Interrupted => ("refused", tr!("games-interrupted")),
    }));
    for (file, problem) in &report.problems {
        let mut told = problem.told();
        if !file.is_empty() {
            told = tr!("games-in-file", file = words::shortened(file), problem = told);
        }
        lines.push((
            if matches!(problem, Problem::Doubted(_)) { "doubted" } else { "refused" },
            told,
        ));
    }
    if report.untold_problems > 0 {
        lines.push(("help", tr!("games-more-problems", count = report.untold_problems)));
    }
    lines
}

#[component]
fn Form(draft: RwSignal<String>) -> impl IntoView {
    view! {
        <Help text=text!("games-import-about") />
        <TextArea label=text!("games-paste") example="1. F f 2. C b" value=draft on_input=move |text| draft.set(text) />
        <div class="actions">
            <Picker label=text!("games-choose") />
            <Button
                label=text!("games-import-text")
                class="button primary"
                disabled=Signal::derive(move || draft.read().trim().is_empty())
                on_click=move || import_job::start(Input::Text(draft.get_untracked()))
            />
        </div>
    }
}
