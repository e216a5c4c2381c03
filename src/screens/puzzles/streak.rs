//! Harder and harder puzzles, until the first miss. They leave the rating alone.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_learning::{Learner, Practice, Question, choice};
use oware_link::teaching;
use oware_puzzle::Puzzle;

use super::tools::Tools;
use super::visit::{self, Visit};
use crate::parts::exercise::{Emblem, Exercise, ExerciseStage};
use crate::parts::ui::{Button, icon};
use crate::platform;
use crate::state::{learning, puzzles, storage};

/// The choice is stored, so that a reload neither ends the streak nor swaps a hard puzzle.
pub fn next_puzzle() -> Option<&'static Puzzle> {
    learning::change(|Learner { progress, practice }| {
        let fresh =
            || choice::in_streak(puzzles::all(), progress, &practice.streak, platform::random());
        let puzzle = practice.streak_next.and_then(puzzles::find).or_else(fresh)?;
        practice.streak_next = Some(puzzle.id);
        Some(puzzle)
    })
}

#[component]
pub fn Streak(visit: Visit, puzzle: &'static Puzzle) -> impl IntoView {
    let exercise = Exercise::new(Question::Puzzle(puzzle));
    let practice = storage::follow::<Practice>();
    let (before, best_before) =
        practice.with_untracked(|it| (it.streak.len(), usize::from(it.best_streak)));
    let is_counted = move || practice.read().streak.contains(&puzzle.id);
    let is_over = move || !is_counted() && practice.read().streak_next != Some(puzzle.id);
    let length = move || before + usize::from(is_counted());
    let title = move || match is_over() {
        true => tr!("streak-over-title", length = before),
        false => tr!("streak-title", length = length()),
    };
    let detail = move || {
        tr!("streak-detail", puzzle = puzzle.level, best = best_before.max(length()))
            + &visit::abapa_note()
    };
    let praise = move || match length() {
        _ if is_over() => exercise.praise(),
        length if length > best_before && best_before > 0 => tr!("streak-record", length = length),
        length => tr!("streak-praise", length = length),
    };
    let hint =
        Signal::derive(move || if is_over() { tr!("exercise-hint") } else { tr!("streak-hint") });
    let here = Signal::derive(move || (!is_over()).then_some(teaching::Puzzle::Streak));
    let go_on = move || visit.show(teaching::Puzzle::Streak.route());
    view! {
        <ExerciseStage
            exercise
            title
            detail
            emblem=move || view! { <Emblem icon=icon::STREAK is_done=move || exercise.is_solved() /> }
            address=visit::address(puzzle, None)
            note=move || if before == 0 && !is_over() { tr!("streak-intro") } else { String::new() }
            praise
            hint=Some(hint)
            next_label=move || if is_over() { tr!("streak-again") } else { tr!("puzzles-next") }
            on_next=go_on
        >
            <Show when=move || exercise.attempt.read().is_wrong()>
                <Button label=text!("streak-again") icon=icon::AGAIN on_click=go_on />
            </Show>
            <Tools visit puzzle exercise topic=None here />
        </ExerciseStage>
    }
}
