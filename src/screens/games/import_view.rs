//! The three ways in (a chosen file, a drop, a paste), and the dialog that tells how it went.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DataTransfer, Event, FileList, HtmlInputElement};

use super::import::{Problem, Report};
use super::import_job::{self, Input};
use super::layout::buttons;
use super::row;
use crate::parts::ui::{
    Button, dialog, dynamic, help, icon, lines_field, live, toast, toast_with_action, watch, when,
};
use crate::parts::words;
use crate::platform;
use crate::state::route::{self, Screen};
use oware_library::Failure;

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
pub fn picker(label: Signal<String>) -> AnyView {
    let chosen = |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        import_files(input.files());
        input.set_value("");
    };
    view! {
        <label class="button picker">
            {icon::UPLOAD.view()}
            <span>{label}</span>
            <input type="file" multiple="" on:change=chosen />
        </label>
    }
    .into_any()
}

fn is_in_field(event: &Event) -> bool {
    let target = event.target().map_or(JsValue::NULL, Into::into);
    platform::call(&target, "matches", &["input[type=text], textarea".into()])
        .is_some_and(|matched| matched.is_ok_and(|matched| matched.is_truthy()))
}

fn accept_drops_and_pastes(draft: RwSignal<String>) {
    for (name, carrier) in [("drop", "dataTransfer"), ("paste", "clipboardData")] {
        let receive = move |event: Event| {
            let Some(data) = platform::property(&event, carrier) else { return };
            let data: DataTransfer = data.unchecked_into();
            let text = data.get_data("text/plain").unwrap_or_default();
            let is_editable = text.len() <= EDITABLE_BYTES;
            let has_text = !text.trim().is_empty();
            // A word processor copies a picture of its text along with the text.
            let first_file = data.files().and_then(|files| files.get(0));
            let has_picture = first_file.is_some_and(|file| file.type_().starts_with("image/"));
            if !(has_text && has_picture) && import_files(data.files()) {
                event.prevent_default();
            } else if has_text && !(is_editable && is_in_field(&event)) {
                event.prevent_default();
                if is_editable {
                    draft.set(text.clone());
                }
                import_job::start(Input::Text(text));
            }
        };
        platform::listen(&window(), name, receive).while_mounted();
    }
    platform::listen(&window(), "dragover", |event| event.prevent_default()).while_mounted();
    // Dragging one of the page's own links is not an import.
    platform::listen(&window(), "dragstart", |event| event.prevent_default()).while_mounted();
}

fn summary(report: &Report) -> impl Fn() -> String + Send + Sync + use<> {
    let Report { added, merged, unchanged, replaced_settings, .. } = *report;
    let is_restored = report.restored_backup && report.failure != Some(Failure::Full);
    move || {
        let sentences = [
            is_restored.then(|| tr!("games-restored")),
            replaced_settings.then(|| tr!("games-settings-replaced")),
            Some(tr!("games-added", count = added)),
            (merged + unchanged > 0).then(|| tr!("games-known", count = merged + unchanged)),
            (merged > 0).then(|| tr!("games-merged", count = merged)),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// Each line of the report, with its class.
fn details(report: &Report) -> Vec<(String, String)> {
    let mut lines = vec![("summary".to_owned(), summary(report)())];
    let mut add = |class: &str, text| lines.push((class.to_owned(), text));
    match report.failure {
        Some(Failure::Full) => add("refused", tr!("games-full")),
        Some(Failure::Blocked) => add("refused", tr!("games-blocked")),
        None => {}
    }
    for (file, problem) in &report.problems {
        let mut told = problem.told();
        if !file.is_empty() {
            told = tr!("games-in-file", file = words::shortened(file), problem = told);
        }
        add(if matches!(problem, Problem::Doubted(_)) { "doubted" } else { "refused" }, told);
    }
    if report.untold_problems > 0 {
        add("help", tr!("games-more-problems", count = report.untold_problems));
    }
    lines
}

fn tell_success(report: &Report) {
    if report.games() == 1 && !report.restored_backup {
        let analysis = row::address(Screen::Analysis, &report.last_id);
        toast_with_action(summary(report), || tr!("games-open"), move || route::go(&analysis));
    } else {
        toast(summary(report));
    }
}

fn progress_view() -> AnyView {
    let done = live(|| import_job::progress().unwrap_or_default().to_string());
    view! {
        <label class="help">{text!("games-importing")}<progress max="1000" value=done></progress></label>
        {Button::new(text!("games-stop")).on_click(import_job::cancel)}
    }
    .into_any()
}

fn form_view(draft: RwSignal<String>) -> AnyView {
    let submit = Button::new(text!("games-import-text"))
        .primary()
        .enabled(move || !draft.read().trim().is_empty())
        .on_click(move || import_job::start(Input::Text(draft.get_untracked())));
    view! {
        {help(text!("games-import-about"))}
        {lines_field(text!("games-paste"), "5", "1. F f 2. C b", draft, Callback::new(move |text| draft.set(text)))}
        {buttons(vec![picker(text!("games-choose")), submit])}
    }
    .into_any()
}

pub fn view(open: RwSignal<bool>) -> AnyView {
    let draft = RwSignal::new(String::new());
    let troubled = RwSignal::new(None::<Report>);
    accept_drops_and_pastes(draft);
    let mut was_running = false;
    watch(move || {
        let is_running = import_job::progress().is_some();
        if is_running && !was_running {
            troubled.set(None);
            open.set(true);
        }
        was_running = is_running;
        let Some(report) = (!is_running).then(import_job::take_report).flatten() else { return };
        let is_clean = report.problems.is_empty() && report.failure.is_none();
        if is_clean {
            draft.set(String::new());
            tell_success(&report);
        }
        troubled.set((!is_clean).then_some(report));
        open.set(!is_clean);
    });
    dialog(open, text!("games-import-title"), move || {
        on_cleanup(move || _ = troubled.try_set(None));
        let line = |(class, text): (String, String)| view! { <p class=class>{text}</p> }.into_any();
        let report = dynamic(move || {
            troubled.read().iter().flat_map(details).map(line).collect::<Vec<_>>().into_any()
        });
        view! {
            <div class="import-report" role="alert">{report}</div>
            {when(|| import_job::progress().is_some(), progress_view)}
            {when(|| import_job::progress().is_none(), move || form_view(draft))}
        }
        .into_any()
    })
}
