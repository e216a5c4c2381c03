//! One rated puzzle on the board.

use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use oware_learning::{Practice, Progress, Question};
use oware_link::teaching;
use oware_puzzle::{Puzzle, Theme};
use web_sys::VisibilityState;

use super::tools::Tools;
use super::visit::{self, Scope, Visit};
use crate::parts::exercise::{Emblem, Exercise, ExerciseStage, wording};
use crate::parts::ui::icon;
use crate::platform::Timer;
use crate::state::learning::today;
use crate::state::storage;

/// How often an open page looks at the date.
const DATE_CHECK_MS: u32 = 30_000;

/// `daily` says which puzzle of the day this is, if it is one.
#[component]
pub fn Solving(
    visit: Visit,
    puzzle: &'static Puzzle,
    topic: Option<Theme>,
    daily: Option<teaching::Puzzle>,
) -> impl IntoView {
    let exercise = Exercise::new(Question::Puzzle(puzzle));
    let (progress, practice) = (storage::follow::<Progress>(), storage::follow::<Practice>());
    let is_stale = day_has_passed();
    Effect::new(move || {
        // A solver who is in the middle of yesterday's puzzle may finish it.
        let is_idle = || exercise.is_solved() || exercise.attempt.read().game.moves().is_empty();
        if let Some(daily) = daily.filter(|_| is_stale.get() && untrack(is_idle)) {
            visit.show(teaching::with_topic(daily.route(), topic.map_or("", Theme::name)));
        }
    });
    let is_alone = visit.scope == Scope::Nothing;
    let title = match daily {
        Some(teaching::Puzzle::Easy) => text!("puzzles-easy-title"),
        Some(_) => text!("puzzles-daily-title"),
        None => text!("puzzles-title", id = puzzle.id),
    };
    let detail = move || {
        let levels = match puzzle.level {
            Puzzle::UNRATED => tr!("puzzles-unrated"),
            level if is_alone => tr!("puzzles-difficulty", puzzle = level),
            level => tr!("puzzles-levels", puzzle = level, solver = progress.read().level()),
        };
        let topic = topic.map(|topic| wording::theme_name(Some(topic)) + " · ");
        topic.unwrap_or_default() + &levels + &visit::abapa_note()
    };
    let hint = Signal::derive(move || {
        let is_at_stake = puzzle.is_rated() && !is_alone && !progress.read().has_seen(puzzle.id);
        if is_at_stake { tr!("puzzles-hint-costs") } else { tr!("exercise-hint") }
    });
    let is_done = move || progress.read().solved.contains(&puzzle.id);
    let praise = move || match practice.read().was_given_away(puzzle.id, today()) {
        true if !is_alone && !is_done() => {
            format!("{}\n{}", exercise.praise(), tr!("puzzles-given-away"))
        }
        _ => exercise.praise(),
    };
    let icon = if daily.is_some() { icon::CALENDAR } else { icon::PUZZLE };
    view! {
        <ExerciseStage
            exercise
            title
            detail
            emblem=move || view! { <Emblem icon is_done /> }
            address=visit::address(puzzle, None)
            praise
            hint=Some(hint)
            next_label=if is_alone { text!("exercise-again") } else { text!("puzzles-next") }
            on_next=move || if is_alone { exercise.restart() } else { visit.show_another(topic, puzzle) }
        >
            <Tools visit puzzle exercise topic here=Signal::derive(move || daily.filter(|_| !is_stale.get())) />
        </ExerciseStage>
    }
}

/// Follows the date, which a sleeping phone can change without running any timer.
fn day_has_passed() -> Memo<bool> {
    let (day, visible, tick) = (today(), use_document_visibility(), Trigger::new());
    Effect::new(move |_| {
        tick.track();
        Timer::after(DATE_CHECK_MS, move || tick.notify())
    });
    Memo::new(move |_| {
        tick.track();
        visible.get() == VisibilityState::Visible && today() != day
    })
}
