//! Harder and harder puzzles, until the first miss. They leave the rating alone.

use leptos::prelude::*;
use oware_puzzle::Puzzle;

use super::solving::emblem;
use super::tools::Tools;
use super::{STREAK, Visit, address, choice, collection, wording};
use crate::parts::exercise::{self, Exercise, Frame, Question};
use crate::parts::ui::{Button, icon, live, memo_flag, watch, when};
use crate::platform;
use crate::state::practice::{self, Practice};
use crate::state::progress;
use crate::state::storage::load;

pub fn waiting_on() -> Option<u16> {
    load::<Practice>().streak_next
}

/// The choice is stored, so that a reload neither ends the streak nor swaps a hard puzzle.
fn next_puzzle(practice: &Practice) -> Option<&'static Puzzle> {
    let puzzle = practice.streak_next.and_then(collection::find).or_else(|| {
        choice::in_streak(collection::all(), &load(), &practice.streak, platform::random())
    })?;
    practice::change(&|practice| practice.streak_next = Some(puzzle.id));
    Some(puzzle)
}

pub fn view(visit: Visit) -> Option<AnyView> {
    let practice: Practice = load();
    let puzzle = next_puzzle(&practice)?;
    let (before, best_before) = (practice.streak.len(), usize::from(practice.best_streak));
    let exercise = Exercise::new(Question::Puzzle(puzzle));
    let attempt = exercise.attempt;
    let peeked = RwSignal::new(false);
    let solved = memo_flag(move || exercise.is_solved());
    let is_over = memo_flag(move || peeked.get() || !attempt.read().unaided);
    watch(move || {
        if is_over.get() {
            progress::change(&|progress| progress.see(puzzle.id));
            practice::change(&Practice::end_streak);
        }
    });
    watch(move || {
        if solved.get() {
            progress::change(&|progress| progress.solve(puzzle.id));
            practice::change(&|practice| practice.extend_streak(puzzle.id));
        }
    });
    let length = move || before + usize::from(solved.get() && !is_over.get());
    let go_on = move || visit.show(address(STREAK, None));
    let start_again = move || Button::new(text!("streak-again")).icon(icon::AGAIN).on_click(go_on);
    let tools = Tools {
        visit,
        puzzle,
        exercise,
        topic: None,
        here: live(move || if is_over.get() { "" } else { STREAK }.to_owned()),
        on_peek: Callback::new(move |()| peeked.set(true)),
    };
    let frame = Frame {
        title: live(move || {
            if is_over.get() {
                tr!("streak-over-title", length = before)
            } else {
                tr!("streak-title", length = length())
            }
        }),
        detail: live(move || {
            tr!("streak-detail", puzzle = puzzle.level, best = best_before.max(length()))
                + &wording::abapa_note()
        }),
        emblem: emblem(icon::STREAK, solved),
        prompt: live(move || match wording::prompt(puzzle, &attempt.read()) {
            prompt if before == 0 && !is_over.get() => format!("{prompt}\n{}", tr!("streak-intro")),
            prompt => prompt,
        }),
        hint_label: live(
            move || if is_over.get() { tr!("exercise-hint") } else { tr!("streak-hint") },
        ),
        idea: live(move || wording::idea(puzzle, &attempt.read())),
        praise: live(move || match length() {
            _ if is_over.get() => wording::praise(puzzle, &attempt.read(), false),
            length if length > best_before && best_before > 0 => {
                tr!("streak-record", length = length)
            }
            length => tr!("streak-praise", length = length),
        }),
        next_label: live(
            move || if is_over.get() { tr!("streak-again") } else { tr!("puzzles-next") },
        ),
        on_next: Callback::new(move |()| go_on()),
        tools: vec![when(move || attempt.read().is_wrong(), start_again), tools.view()].into_any(),
        ..Frame::at(address(&puzzle.id.to_string(), None))
    };
    Some(exercise::view(exercise, frame))
}
