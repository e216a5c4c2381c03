//! One lesson, step by step.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_course::{ESSENTIAL_LESSONS, Lesson};
use oware_learning::Question;
use oware_link::{Route, Screen, teaching};

use super::{BackToList, open};
use crate::parts::exercise::{Exercise, ExerciseStage, wording};
use crate::parts::ui::LinkButton;
use crate::state::learning;
use crate::state::route;

/// It opens at the step `asked`, counted from 1, or else where it was left.
#[component]
pub fn LessonStage(lesson: &'static Lesson, asked: Option<usize>) -> impl IntoView {
    let (course, index) = lesson.place();
    let (steps, following) = (lesson.steps.len(), course.get(index + 1));
    let tradition = lesson.steps[0].start().tradition();
    let unsolved = RwSignal::new(learning::load().next_step(lesson));
    let opening = asked.map(|step| step.clamp(1, steps) - 1).or(unsolved.get_untracked());
    let step = RwSignal::new(opening.unwrap_or(0));
    let exercise = Exercise::new(Question::Step(lesson, step.get_untracked()))
        .on_outcome(move |_| unsolved.set(learning::load().next_step(lesson)));
    Effect::new(move || {
        let step = step.get() + 1;
        route::rewrite(teaching::lesson(lesson.id).with_unless(
            step == 1 && asked.is_none(),
            "step",
            step,
        ));
    });
    // After the last step come any that a link skipped.
    let next_step = move || Some(step.get() + 1).filter(|&next| next < steps).or(unsolved.get());
    let is_finished = move || exercise.is_solved() && next_step().is_none();
    let on_next = move || match next_step() {
        Some(next) => {
            exercise.ask(Question::Step(lesson, next));
            step.set(next);
        }
        None => open(following.map(|next| teaching::lesson(next.id))),
    };
    let next_label = move || match (next_step(), following) {
        (Some(_), _) => tr!("learn-continue"),
        (None, Some(_)) => tr!("learn-next"),
        (None, None) => tr!("learn-all"),
    };
    let is_enough = tradition.is_abapa() && index + 1 == ESSENTIAL_LESSONS;
    let praise = move || match next_step() {
        Some(next) if next < step.get() => {
            format!("{} {}", exercise.praise(), tr!("learn-skipped"))
        }
        None if is_enough => format!("{} {}", exercise.praise(), tr!("learn-ready")),
        None if course.len() > 1 && following.is_none() => {
            format!("{} {}", exercise.praise(), tr!("learn-finished"))
        }
        Some(_) | None => exercise.praise(),
    };
    let detail = move || match (course.len(), step.get() + 1) {
        (1, step) => tr!("learn-step", step = step, steps = steps),
        (all, step) => {
            tr!("learn-place", lesson = index + 1, lessons = all, step = step, steps = steps)
        }
    };
    let offers_game = (is_enough || following.is_none()) && !route::is_embedded();
    let game = Route::to(Screen::Play).with_unless(tradition.is_abapa(), "rules", tradition.name());
    view! {
        <ExerciseStage
            exercise
            title=move || wording::lesson(lesson, "title")
            detail
            emblem=BackToList
            address=teaching::lesson(lesson.id)
            praise
            next_label
            on_next
        >
            <Show when=move || offers_game && is_finished()>
                <LinkButton label=text!("learn-play") href=game.href() />
            </Show>
        </ExerciseStage>
    }
}
