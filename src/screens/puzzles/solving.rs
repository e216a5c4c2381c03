//! One rated puzzle on the board.

use leptos::prelude::*;
use oware_puzzle::{Daily, Puzzle, Theme};

use super::tools::Tools;
use super::{DAILY, EASY, Scope, Visit, address, wording};
use crate::parts::exercise::{self, Exercise, Frame, Question};
use crate::parts::ui::icon::{self, IconPath};
use crate::parts::ui::{keep, live, memo_flag, watch};
use crate::platform::{self, Timer};
use crate::state::practice;
use crate::state::progress::{self, Progress};
use crate::state::storage::load;

/// How often an open page looks at the date.
const DATE_CHECK_MS: u32 = 30_000;

/// `daily` says which puzzle of the day this is, and of what day.
pub fn view(
    visit: Visit,
    puzzle: &'static Puzzle,
    topic: Option<Theme>,
    daily: Option<(Daily, u32)>,
) -> AnyView {
    let exercise = Exercise::new(Question::Puzzle(puzzle));
    let attempt = exercise.attempt;
    let progress = RwSignal::new(load::<Progress>());
    let first_try = RwSignal::new(false);
    let (solved, aided) =
        (memo_flag(move || exercise.is_solved()), memo_flag(move || !attempt.read().unaided));
    watch(move || {
        let (solved, aided) = (solved.get(), aided.get());
        if solved || aided {
            first_try.set(practice::rate(puzzle, !aided, practice::today()) && !aided);
            progress.set(if solved { progress::change(&|it| it.solve(puzzle.id)) } else { load() });
        }
    });
    let name = daily.map(|(daily, _)| if daily == Daily::Easy { EASY } else { DAILY });
    let is_stale = day_has_passed(daily.map(|(_, day)| day));
    watch(move || {
        // A solver who is in the middle of yesterday's puzzle may finish it.
        let is_idle = || exercise.is_solved() || attempt.read().game.moves().is_empty();
        if let Some(name) = name.filter(|_| is_stale.get() && untrack(is_idle)) {
            visit.show(address(name, topic));
        }
    });
    let is_alone = visit.scope == Scope::Nothing;
    let is_at_stake =
        move || puzzle.is_rated() && !is_alone && !progress.read().has_seen(puzzle.id);
    let detail = live(move || {
        let levels = match puzzle.level {
            Puzzle::UNRATED => tr!("puzzles-unrated"),
            level if is_alone => tr!("puzzles-difficulty", puzzle = level),
            level => tr!("puzzles-levels", puzzle = level, solver = progress.read().level()),
        };
        let topic = topic.map(|topic| wording::theme_name(Some(topic)) + " · ");
        topic.unwrap_or_default() + &levels + &wording::abapa_note()
    });
    let tools = Tools {
        visit,
        puzzle,
        exercise,
        topic,
        here: live(move || name.filter(|_| !is_stale.get()).unwrap_or_default().to_owned()),
        on_peek: Callback::new(move |()| progress.set(progress::change(&|it| it.see(puzzle.id)))),
    };
    let frame = Frame {
        title: live(move || match name {
            Some(EASY) => tr!("puzzles-easy-title"),
            Some(_) => tr!("puzzles-daily-title"),
            None => tr!("puzzles-title", id = puzzle.id),
        }),
        detail,
        emblem: emblem(
            if daily.is_some() { icon::CALENDAR } else { icon::PUZZLE },
            memo_flag(move || progress.read().solved.contains(&puzzle.id)),
        ),
        prompt: live(move || wording::prompt(puzzle, &attempt.read())),
        hint_label: live(move || {
            if is_at_stake() { tr!("puzzles-hint-costs") } else { tr!("exercise-hint") }
        }),
        idea: live(move || wording::idea(puzzle, &attempt.read())),
        praise: live(move || wording::praise(puzzle, &attempt.read(), first_try.get())),
        next_label: if is_alone { text!("exercise-again") } else { text!("puzzles-next") },
        on_next: Callback::new(move |()| {
            if is_alone { exercise.restart() } else { visit.show_another(topic, puzzle) }
        }),
        tools: tools.view(),
        ..Frame::at(address(&puzzle.id.to_string(), None))
    };
    exercise::view(exercise, frame)
}

pub fn emblem(icon: IconPath, is_done: Signal<bool>) -> AnyView {
    view! {
        <span class=live(move || if is_done.get() { "badge done" } else { "badge" }.to_owned())>
            {icon.view()}
            <span class="unseen">{live(move || if is_done.get() { tr!("puzzles-solved") } else { String::new() })}</span>
        </span>
    }
    .into_any()
}

/// Follows the date, which a sleeping phone can change without running any timer.
fn day_has_passed(day: Option<u32>) -> Signal<bool> {
    let (visible, tick) = (platform::page_visible(), Trigger::new());
    let has_passed = RwSignal::new(false);
    watch(move || {
        tick.track();
        if let Some(day) = day.filter(|_| visible.get()) {
            has_passed.set(practice::today() != day);
            keep(Timer::after(DATE_CHECK_MS, move || tick.notify()));
        }
    });
    memo_flag(move || has_passed.get())
}
