//! The form that names a game: its players, event, place, date, round and result.

use leptos::prelude::*;
use oware_library::{Entry, Origin};
use oware_rules::{Game, Side, Stop};

use super::state::{Dialog, Study};
use crate::parts::ui::{Button, choice, dialog, fetched, live, watch};
use crate::parts::words;

const TAGS: [&str; 6] = ["South", "North", "Event", "Site", "Date", "Round"];
/// In characters.
const LONGEST_VALUE: &str = "200";

/// How a game that has not ended on the board may have ended off it.
const FINISHES: [(&str, Option<Stop>); 7] = [
    ("none", None),
    ("count", Some(Stop::Agreement)),
    ("draw", Some(Stop::Draw)),
    ("south-resigned", Some(Stop::Resignation(Side::South))),
    ("north-resigned", Some(Stop::Resignation(Side::North))),
    ("south-time", Some(Stop::Time(Side::South))),
    ("north-time", Some(Stop::Time(Side::North))),
];

fn finished(game: &Game, stop: Option<Stop>) -> Game {
    let mut game = game.truncated(game.moves().len());
    let _ = stop.map(|stop| game.stop(stop));
    game
}

fn value(entry: &Entry, tag: &str) -> String {
    let player = Side::from_name(&tag.to_ascii_lowercase());
    player
        .map_or(entry.facts.tag(tag), |side| entry.facts.player(side))
        .unwrap_or_default()
        .to_owned()
}

/// The event, place, round, date and tradition, as far as there is anything to say.
pub fn occasion(entry: &Entry) -> String {
    let tag = |name| entry.facts.tag(name).map(words::isolated);
    let round = tag("Round").map(|round| tr!("analysis-round", round = round));
    let tradition = Some(entry.game().tradition()).filter(|it| !it.is_abapa());
    let tradition = tradition.map(words::tradition_name);
    [tag("Event"), tag("Site"), round, tag("Date"), tradition]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

fn result(entry: &Entry, finish: RwSignal<Option<Stop>>) -> AnyView {
    let game = entry.game().clone();
    let is_fixed = entry.facts.origin == Origin::Played || finished(&game, None).is_over();
    if is_fixed {
        let told = move || {
            game.outcome().map(|it| {
                format!("{}. {}", words::winner_told(&it), words::ending_told(&game, &it))
            })
        };
        return view! { <p class="help">{live(move || told().unwrap_or_default())}</p> }.into_any();
    }
    let names = FINISHES.map(|(name, _)| text!("analysis-finish", finish = name)).to_vec();
    let selected = move || FINISHES.iter().position(|(_, it)| *it == finish.get()).unwrap_or(0);
    choice(text!("analysis-result"), names, selected, move |index| finish.set(FINISHES[index].1))
}

pub fn view(study: Study) -> AnyView {
    let open = study.dialog(Dialog::Details);
    let (values, finish) = (StoredValue::new(None::<[String; 6]>), RwSignal::new(None));
    // However the form is closed, what it holds is kept, as one edit.
    watch(move || {
        let Some(values) = (!open.get()).then(|| values.write_value().take()).flatten() else {
            return;
        };
        untrack(|| {
            study.edit(&|entry, place| {
                TAGS.iter()
                    .zip(&values)
                    .for_each(|(tag, value)| entry.facts.set_tag(tag, value.trim()));
                if entry.facts.origin != Origin::Played {
                    entry.tree.set_game(finished(entry.game(), finish.get()));
                }
                place
            });
        });
    });
    dialog(open, text!("analysis-details"), move || {
        fetched(load_details, move |form| form(study, values, finish))
    })
}

/// What has been typed for each of [`TAGS`], while the form is open.
type Values = StoredValue<Option<[String; 6]>>;

later!(tools, load_details: fn(Study, Values, RwSignal<Option<Stop>>) -> AnyView = form);

fn form(study: Study, values: Values, finish: RwSignal<Option<Stop>>) -> AnyView {
    let open = study.dialog(Dialog::Details);
    let entry = study.open.peek();
    values.set_value(Some(TAGS.map(|tag| value(&entry, tag))));
    finish.set(entry.game().stopped_by());
    let field = |(index, tag): (usize, &'static str)| {
        let set = move |event| {
            values.write_value().iter_mut().for_each(|all| all[index] = event_target_value(&event));
        };
        let example = (tag == "Date").then_some("2025.12.31");
        view! {
                <label class="field">
                    <span>{text!("analysis-tag", tag = tag)}</span>
                    <input type="text" dir="auto" maxlength=LONGEST_VALUE placeholder=example value=value(&entry, tag) on:input=set />
                </label>
            }
            .into_any()
    };
    let close_on_enter = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            open.set(false);
        }
    };
    view! {
            <div class="details" on:keydown=close_on_enter>{TAGS.into_iter().enumerate().map(field).collect::<Vec<_>>()}</div>
            {result(&entry, finish)}
            <div class="actions">{Button::new(text!("analysis-done")).primary().on_click(move || open.set(false))}</div>
        }
        .into_any()
}
