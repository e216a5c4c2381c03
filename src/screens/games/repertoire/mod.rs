//! A study as one side's repertoire: its drill, where real games left it, and what the book thinks.

mod checks;
mod drill;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use oware_library::Entry;
use oware_link::{Route, Screen, competitor};
use oware_review::{Cards, Repertoire};

use self::checks::{Departures, Disagreements};
use self::drill::Drill;
use crate::parts::exercise::Refused;
use crate::parts::ui::{Fetched, Help, LinkButton, icon};
use crate::parts::words;
use crate::state::learning::today;
use crate::state::{library, storage};

struct Study {
    entry: Entry,
    repertoire: Repertoire,
}

/// `None` if it is not a repertoire.
pub fn name(entry: &Entry) -> Option<String> {
    let side = tr!("repertoire-for", side = Repertoire::side_of(entry)?);
    let event = entry.facts.tag("Event").map(|it| words::shortened(&words::isolated(it)));
    Some(event.map_or(side.clone(), |event| format!("{event} · {side}")))
}

#[component]
pub fn RepertoireScreen(route: Route) -> impl IntoView {
    let (id, is_drill) = (route.get("game").map(String::from), route.get("drill").is_some());
    let screen = move |entry: Option<Entry>| {
        let study = entry.filter(|entry| entry.facts.deleted.is_none()).and_then(|entry| {
            let repertoire = Repertoire::new(&entry.tree, Repertoire::side_of(&entry)?);
            Some(StoredValue::new(Study { entry, repertoire }))
        });
        match study {
            None => EitherOf3::A(view! { <Refused cause=text!("repertoire-missing") /> }),
            Some(study) if is_drill => EitherOf3::B(view! { <Drill study /> }),
            Some(study) => EitherOf3::C(view! { <Page study /> }),
        }
    };
    view! { <Fetched load=move || library::load(id.clone()) children=screen /> }
}

#[component]
fn Page(study: StoredValue<Study>) -> impl IntoView {
    let (cards, held) = (storage::load::<Cards>(), study.read_value());
    let schedules: Vec<_> = held.repertoire.cards().map(|it| cards.schedule(it, today())).collect();
    let (count, due) = (schedules.len(), schedules.iter().filter(|it| it.is_due(today())).count());
    let days =
        schedules.iter().filter_map(|it| it.due).min().map(|day| day.saturating_sub(today()));
    let outlook = move || match days {
        _ if count == 0 => tr!("repertoire-no-moves"),
        Some(0) => tr!("repertoire-due", due = due, count = count),
        Some(days) => tr!("repertoire-resting", days = days, count = count),
        None => tr!("repertoire-learnt", count = count),
    };
    let drill = (count > 0).then(|| {
        let label =
            move || if due > 0 { tr!("repertoire-drill") } else { tr!("repertoire-drill-again") };
        let href = competitor::repertoire(&held.entry.id).with("drill", "1").href();
        view! { <LinkButton label icon=icon::RUN class="button primary" href /> }
    });
    let edit = Route::to(Screen::Analysis).with("game", &held.entry.id).href();
    view! {
        <div class="page report" translate="no">
            <div class="page-title">
                <LinkButton label=text!("report-title") icon=icon::BACK class="icon-button" href=competitor::report().href() />
                <h2>{move || name(&study.read_value().entry)}</h2>
            </div>
            <section class="card">
                <p>{outlook}</p>
                <div class="actions">
                    {drill}
                    <LinkButton label=text!("repertoire-edit") icon=icon::EDIT href=edit />
                </div>
                <Help text=text!("repertoire-about") />
            </section>
            <div class="figures"><Departures study /><Disagreements study /></div>
        </div>
    }
}
