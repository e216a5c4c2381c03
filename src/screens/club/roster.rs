//! The field in which the players are typed, pasted or opened from a file.

use crate::parts::ui::Show;
use leptos::prelude::*;
use leptos::task::spawn_local;
use oware_tournament::roster::{self, Roster, same_name};

use super::controls::Sequence;
use super::wording;
use crate::parts::ui::{Button, Icon, TextArea, icon, toast};
use crate::parts::words;
use crate::platform::files;
use crate::state::text::{self, DecodeError};

/// How many past players are offered.
const MOST_OFFERED: usize = 30;

#[derive(Clone, Copy)]
pub struct RosterInput {
    text: RwSignal<String>,
    /// The organiser's own choice of columns.
    columns: RwSignal<Option<Vec<usize>>>,
    pub roster: Memo<Roster>,
}

impl RosterInput {
    pub fn new(names: &[String]) -> RosterInput {
        let (text, columns) =
            (RwSignal::new(roster::write(names)), RwSignal::new(None::<Vec<usize>>));
        let roster =
            Memo::new(move |_| roster::read(&composed(&text.read()), columns.read().as_deref()));
        RosterInput { text, columns, roster }
    }

    /// None while the roster has a fault.
    pub fn names(self) -> Vec<String> {
        self.roster.read().names.clone().unwrap_or_default()
    }

    fn set(self, text: String) {
        // A choice of columns outlasts the mending of a name, but not another table.
        let numbers = |roster: &Roster| roster.columns.iter().map(|it| it.0).collect::<Vec<_>>();
        let before = numbers(&self.roster.read_untracked());
        self.text.set(text);
        if numbers(&self.roster.read_untracked()) != before {
            self.columns.set(None);
        }
    }

    async fn open(self, file: web_sys::File) {
        if file.size() > roster::MAX_BYTES as f64 {
            return toast(|| tr!("club-roster-large"));
        }
        let Some(bytes) = files::contents(&file).await else {
            return toast(|| tr!("games-bad-file"));
        };
        let lines = |text: String| oware_record::text_lines(&text).map_err(DecodeError::Refused);
        match text::decode(bytes).await.and_then(lines) {
            Ok(text) if !self.text.is_disposed() => self.set(text),
            Ok(_) => {}
            Err(DecodeError::NeedsConnection) => toast(|| tr!("file-needs-connection")),
            Err(DecodeError::Refused(_)) => toast(|| tr!("club-roster-not-text")),
        }
    }
}

/// With each accent joined to its letter, so that a name is the same whichever system saved it.
pub fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// `known` are the players of past tournaments, who can be added with a tap.
#[component]
pub fn RosterField(input: RosterInput, known: Vec<String>) -> impl IntoView {
    let roster = input.roster;
    let on_file = move |event| {
        let picker: web_sys::HtmlInputElement = event_target(&event);
        picker
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(|file| spawn_local(input.open(file)));
        picker.set_value("");
    };
    let columns = Memo::new(move |_| roster.read().columns.clone());
    let column_choice = move || {
        let option =
            |(number, label): (usize, String)| (number, Signal::stored(words::shortened(&label)));
        let options: Vec<_> = columns.get().into_iter().map(option).collect();
        let chosen = Signal::derive(move || roster.read().chosen.clone());
        let on_change = move |chosen| input.columns.set(Some(chosen));
        (!options.is_empty()).then(
            || view! { <Sequence legend=text!("club-roster-columns") options chosen on_change /> },
        )
    };
    let summary = move || {
        let roster = roster.read();
        let names = roster.names.as_ref().ok().filter(|names| !names.is_empty())?;
        let mut told = tr!("club-player-count", count = names.len());
        // Names that are not simply the lines above are shown as they were understood.
        if !input.text.read().lines().map(str::trim).filter(|line| !line.is_empty()).eq(names) {
            told = tr!(
                "club-roster-read",
                count = told,
                names = names.iter().map(|it| words::isolated(it)).collect::<Vec<_>>().join(" · ")
            );
        }
        Some(told)
    };
    let left_out = move || {
        let lines: Vec<String> =
            roster.read().left_out.iter().take(5).map(|line| words::shortened(line)).collect();
        (!lines.is_empty()).then(|| view! { <p class="help">{tr!("club-roster-left-out", lines = lines.join(" · "))}</p> })
    };
    let absent = Memo::new(move |_| {
        let Ok(names) = &roster.read().names else { return Vec::new() };
        let is_absent = |name: &&String| !names.iter().any(|it| same_name(it, name));
        known.iter().filter(is_absent).take(MOST_OFFERED).cloned().collect()
    });
    let add = move |name: String| input.set(roster::write(&[input.names(), vec![name]].concat()));
    view! {
        <TextArea label=text!("club-roster") value=input.text on_input=move |text| input.set(text) rows=7 />
        <div class="roster-foot">
            <p class="help" role="status" class:error=move || roster.read().names.is_err()>
                {move || roster.read().names.as_ref().err().map(wording::roster_refused).or_else(summary).unwrap_or_else(|| tr!("club-roster-help"))}
            </p>
            <label class="button small picker">
                <Icon icon=icon::UPLOAD />
                <span>{text!("club-roster-file")}</span>
                <input type="file" on:change=on_file />
            </label>
        </div>
        {left_out}
        {column_choice}
        <Show when=move || !absent.read().is_empty()>
            <fieldset class="choice chips">
                <legend>{text!("club-roster-known")}</legend>
                <p>
                    <For each=move || absent.get() key=String::clone let:name>
                        <Button label=name.clone() icon=icon::PLUS on_click=move || add(name.clone()) />
                    </For>
                </p>
            </fieldset>
        </Show>
    }
}
