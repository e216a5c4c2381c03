//! One lesson, step by step.

use leptos::prelude::*;
use oware_course::{ESSENTIAL_LESSONS, LESSONS, Lesson};

use super::{address, wording};
use crate::parts::exercise::{self, Attempt, Exercise, Frame, Question};
use crate::parts::ui::{Button, live, memo_flag, watch, when};
use crate::state::practice::{self, Practice};
use crate::state::progress::{self, Progress};
use crate::state::route::{self, Route, Screen};
use crate::state::storage::load;

/// The step in the address, or else where an unfinished lesson was left. Steps count from 1.
fn opening_step(lesson: &Lesson, asked: Option<usize>) -> usize {
    let is_finished = load::<Progress>().has_finished(lesson.id);
    let left_at = if is_finished { 1 } else { load::<Practice>().step_reached(lesson.id) };
    asked.unwrap_or(left_at.into()).clamp(1, lesson.steps.len())
}

pub fn view(lesson: &'static Lesson, asked_step: Option<usize>) -> AnyView {
    // A lesson on another tradition has no place in the course.
    let place = LESSONS.iter().position(|other| other.id == lesson.id).map(|index| index + 1);
    let following = place.and_then(|place| LESSONS.get(place));
    let (step, steps) = (RwSignal::new(opening_step(lesson, asked_step)), lesson.steps.len());
    let exercise = Exercise::new(Question::Step(&lesson.steps[step.get_untracked() - 1]));
    let finished = memo_flag(move || step.get() == steps && exercise.is_solved());
    watch(move || {
        if finished.get() {
            progress::change(&|progress| progress.finish_lesson(lesson.id));
        }
    });
    let on_next = move |()| match lesson.steps.get(step.get_untracked()) {
        Some(next) => {
            let reached = step.get_untracked() + 1;
            exercise.attempt.set(Attempt::new(Question::Step(next)));
            step.set(reached);
            practice::change(&|practice| practice.reach_step(lesson.id, reached as u8));
            route::rewrite(address(lesson).with("step", &reached.to_string()));
        }
        None => exercise::open(following.map_or_else(|| Route::to(Screen::Learn), address)),
    };
    let next_label = live(move || match (finished.get(), following) {
        (false, _) => tr!("learn-continue"),
        (true, Some(_)) => tr!("learn-next"),
        (true, None) => tr!("learn-all"),
    });
    let praise = live(move || {
        let praise = wording(lesson, &format!("{}-done", step.get()));
        match place.filter(|_| finished.get()) {
            Some(ESSENTIAL_LESSONS) => format!("{praise} {}", tr!("learn-ready")),
            Some(_) if following.is_none() => format!("{praise} {}", tr!("learn-finished")),
            _ => praise,
        }
    });
    let detail = live(move || match place {
        Some(place) => {
            tr!(
                "learn-place",
                lesson = place,
                lessons = LESSONS.len(),
                step = step.get(),
                steps = steps
            )
        }
        None => tr!("learn-step", step = step.get(), steps = steps),
    });
    let is_milestone = place == Some(ESSENTIAL_LESSONS) || following.is_none();
    let play = move || {
        let tradition = lesson.steps[0].start().tradition();
        let rules = if tradition.is_abapa() { "" } else { tradition.name() };
        Button::new(text!("learn-play"))
            .link(live(|| Route::to(Screen::Play).with("rules", rules).href()))
    };
    let frame = Frame {
        title: live(move || wording(lesson, "title")),
        detail,
        emblem: super::back_to_list(),
        prompt: live(move || wording(lesson, &step.get().to_string())),
        praise,
        next_label,
        on_next: Callback::new(on_next),
        tools: when(move || finished.get() && is_milestone && !route::is_embedded(), play),
        ..Frame::at(address(lesson))
    };
    exercise::view(exercise, frame)
}
