//! One item of a pupil's homework on the board. It has no hints, and no way to its answer.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_learning::homework::{Work, Works};
use oware_learning::{Item, Question};
use oware_link::Route;
use oware_link::homework::Address;

use crate::parts::exercise::{Exercise, ExerciseStage, wording};
use crate::parts::ui::{Button, LinkButton, icon};
use crate::parts::words;
use crate::state::route;
use crate::state::storage;

/// With no `item`, the list of questions.
pub fn address(work: &Work, item: Option<usize>) -> Route {
    Address::Do { homework: work.homework.clone(), work: Some(work.hand_in.id), item }.route()
}

#[component]
pub fn Asked(work: Work, index: usize, item: Item) -> impl IntoView {
    let (questions, id, total) = (item.questions(), work.hand_in.id, work.homework.items.len());
    let mark = work.hand_in.marks.get(index).copied().unwrap_or_default();
    let steps = questions.len();
    let step = RwSignal::new(if mark.is_done { 0 } else { usize::from(mark.steps).min(steps - 1) });
    let exercise =
        Exercise::new(questions[step.get_untracked()].clone()).on_outcome(move |outcome| {
            storage::change(|works: &mut Works| {
                works.mark(id, index, (step.get(), steps), outcome)
            });
        });
    let (list, following) = (address(&work, None).href(), work.next_item(index + 1));
    let onward = StoredValue::new(address(&work, following));
    let leave = move || route::go(&onward.read_value());
    let on_next = move || match questions.get(step.get() + 1) {
        Some(question) => {
            *step.write() += 1;
            exercise.ask(question.clone());
        }
        None => leave(),
    };
    let next_label = move || match following {
        _ if step.get() + 1 < steps => tr!("learn-continue"),
        Some(_) => tr!("homework-next"),
        None => tr!("homework-finish"),
    };
    let pupil = words::isolated(&work.hand_in.pupil);
    let detail = move || {
        let about = match &item {
            Item::Lesson(lesson) => {
                format!(
                    "{} · {}",
                    wording::lesson(lesson, "title"),
                    tr!("learn-step", step = step.get() + 1, steps = steps)
                )
            }
            Item::Drill(_) => tr!("drill-detail"),
            Item::Puzzle(puzzle) => wording::conditions(&puzzle.start),
            Item::Exercise(exercise) => wording::conditions(&exercise.start),
        };
        format!("{pupil} · {about}")
    };
    // The usual praise for a puzzle is about this device's player, who may be another pupil.
    let praise = move || match exercise.attempt.read().question {
        Question::Puzzle(_) => tr!("assignment-right"),
        _ => exercise.praise(),
    };
    view! {
        <ExerciseStage
            exercise
            title=text!("homework-question", number = index + 1, total = total)
            detail
            emblem=move || view! { <LinkButton label=text!("homework-questions") icon=icon::BACK class="icon-button" href=list.clone() /> }
            praise
            hint=None
            next_label
            on_next
        >
            <Show when=move || !exercise.is_solved()>
                <Button label=text!("homework-skip") icon=icon::LAST on_click=leave />
            </Show>
        </ExerciseStage>
    }
}
