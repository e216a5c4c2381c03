//! The form that names a game: its players, event, place, date, round and result.

use crate::parts::ui::Show;
use leptos::either::Either;
use leptos::prelude::*;
use oware_library::{Entry, Origin};
use oware_record::{GameTree, Verdict};
use oware_rules::{Game, Side, Stop};
use web_sys::KeyboardEvent;

use super::dialogs::Dialogs;
use super::notices;
use super::study::Study;
use crate::parts::ui::{Button, Choice, Dialog, Field, toast};
use crate::parts::words;

const TAGS: [&str; 6] = ["South", "North", "Event", "Site", "Date", "Round"];
/// In characters.
const LONGEST_VALUE: &str = "200";

/// How a game that has not ended on the board may have ended off it.
#[derive(Clone, Copy, PartialEq)]
enum Finish {
    Unfinished,
    Declared,
    Stopped(Stop),
}

const FINISHES: [(&str, Finish); 8] = [
    ("none", Finish::Unfinished),
    ("declared", Finish::Declared),
    ("count", Finish::Stopped(Stop::Agreement)),
    ("draw", Finish::Stopped(Stop::Draw)),
    ("south-resigned", Finish::Stopped(Stop::Resignation(Side::South))),
    ("north-resigned", Finish::Stopped(Stop::Resignation(Side::North))),
    ("south-time", Finish::Stopped(Stop::Time(Side::South))),
    ("north-time", Finish::Stopped(Stop::Time(Side::North))),
];

fn unstopped(game: &Game) -> Game {
    game.truncated(game.moves().len())
}

/// The form's second half, as it is typed.
#[derive(Clone, PartialEq)]
struct Ending {
    finish: Finish,
    /// South's, then North's.
    score: [String; 2],
}

impl Ending {
    fn of(tree: &GameTree) -> Ending {
        let declared = tree.declared().map(|_| Finish::Declared);
        let finish = tree.game().stopped_by().map(Finish::Stopped).or(declared);
        let written = tree.declared().map(|it| it.to_string()).unwrap_or_default();
        let (south, north) = written.split_once('-').unwrap_or_default();
        Ending { finish: finish.unwrap_or(Finish::Unfinished), score: [south.into(), north.into()] }
    }

    fn verdict(&self) -> Option<Verdict> {
        let [south, north] = self.score.each_ref().map(|it| it.trim());
        if [south, north].iter().all(|it| ["1/2", "½", "0.5", "0,5"].contains(it)) {
            return Some(Verdict { winner: None, score: None });
        }
        Verdict::of_score([south.parse().ok()?, north.parse().ok()?])
    }

    fn is_unsound(&self) -> bool {
        self.finish == Finish::Declared && self.verdict().is_none()
    }

    fn write(&self, tree: &mut GameTree) {
        let mut game = unstopped(tree.game());
        if let Finish::Stopped(stop) = self.finish {
            let _ = game.stop(stop);
        }
        tree.set_game(game);
        tree.declare(self.verdict().filter(|_| self.finish == Finish::Declared));
    }
}

fn value(entry: &Entry, tag: &str) -> String {
    let player = Side::from_name(&tag.to_ascii_lowercase());
    player
        .map_or(entry.facts.tag(tag), |side| entry.facts.player(side))
        .unwrap_or_default()
        .to_owned()
}

/// However it is closed, what was changed in it is kept, as one edit. Nothing else is written, so
/// what another tab has saved meanwhile stays, and where both changed one thing the player chooses.
#[component]
pub fn Details(study: Study, dialogs: Dialogs) -> impl IntoView {
    let entry = study.open.peek().clone();
    let values = TAGS.map(|tag| RwSignal::new(value(&entry, tag)));
    let Ending { finish, score } = Ending::of(&entry.tree);
    let (finish, score) = (RwSignal::new(finish), score.map(RwSignal::new));
    let ending = move || Ending { finish: finish.get(), score: score.map(|it| it.get()) };
    let is_fixed = entry.facts.origin == Origin::Played || unstopped(entry.game()).is_over();
    let fixed = notices::result_told(entry.game(), None).map(|(who, why)| format!("{who} {why}"));

    let before = StoredValue::new(entry);
    let close = move || {
        let (before, ending) = (before.get_value(), untrack(ending));
        if ending.is_unsound() {
            toast(|| tr!("analysis-score-not-saved"));
        }
        let write = |entry: &mut Entry| {
            for (tag, typed) in TAGS.into_iter().zip(values.map(|it| it.get_untracked())) {
                if typed != value(&before, tag) {
                    entry.facts.set_tag(tag, typed.trim());
                }
            }
            if ending != Ending::of(&before.tree) && !ending.is_unsound() {
                ending.write(&mut entry.tree);
            }
        };
        if study.open.peek().reads_the_same(&before) {
            study.edit(&|entry, place| {
                write(entry);
                place
            });
        } else {
            study.open.edit_from(before.clone(), write);
        }
        dialogs.close();
    };
    let is_unsound = Signal::derive(move || ending().is_unsound());
    let close_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && !is_unsound.get_untracked() {
            event.prevent_default();
            close();
        }
    };

    let field = |(tag, value): (&'static str, RwSignal<String>)| {
        let example = (tag == "Date").then_some("2025.12.31");
        view! {
            <label class="field">
                <span>{text!("analysis-tag", tag = tag)}</span>
                <input type="text" dir="auto" maxlength=LONGEST_VALUE placeholder=example bind:value=value />
            </label>
        }
    };
    let seeds = move |side: Side| {
        let typed = move || Some(values[side.index()].get()).filter(|it| !it.trim().is_empty());
        let name =
            move || typed().map_or_else(|| words::side_name(side), |it| words::shortened(&it));
        view! { <Field label=text!("analysis-seeds-of", name = name()) value=score[side.index()] numeric=true /> }
    };
    let result = if is_fixed {
        Either::Left(view! { <p class="help">{fixed}</p> })
    } else {
        let options = FINISHES.map(|(name, it)| (it, text!("analysis-finish", finish = name)));
        Either::Right(view! {
            <Choice legend=text!("analysis-result") options value=finish on_change=move |it| finish.set(it) />
            <Show when=move || finish.get() == Finish::Declared>
                <div class="details" on:keydown=close_on_enter>{seeds(Side::South)}{seeds(Side::North)}</div>
                <p class="help" class:error=move || is_unsound.get() && !ending().score.contains(&String::new())>
                    {text!("analysis-score-help")}
                </p>
            </Show>
        })
    };
    view! {
        <Dialog title=text!("analysis-details") on_close=close>
            <div class="details" on:keydown=close_on_enter>{TAGS.into_iter().zip(values).map(field).collect_view()}</div>
            {result}
            <div class="actions">
                <Button label=text!("analysis-done") class="button primary" disabled=is_unsound on_click=close />
            </div>
        </Dialog>
    }
}
