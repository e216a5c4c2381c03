//! One lesson, step by step.

use leptos::prelude::*;
use oware_course::{ESSENTIAL_LESSONS, LESSONS};

use super::{address, wording};
use crate::parts::exercise::{self, Attempt, Exercise, Frame, Question};
use crate::parts::ui::{Button, icon, live, memo_flag, watch, when};
use crate::state::progress;
use crate::state::route::{self, Route, Screen};

pub fn view(index: usize) -> AnyView {
    let (lesson, following) = (&LESSONS[index], LESSONS.get(index + 1));
    let exercise = Exercise::new(Question::Step(&lesson.steps[0]));
    // Steps count from 1.
    let step = RwSignal::new(1);
    let finished = memo_flag(move || step.get() == lesson.steps.len() && exercise.is_solved());
    watch(move || {
        if finished.get() {
            progress::change(&|progress| progress.finish_lesson(lesson.id));
        }
    });
    let on_next = move |()| match lesson.steps.get(step.get_untracked()) {
        Some(next) => {
            exercise.attempt.set(Attempt::new(Question::Step(next)));
            step.set(step.get_untracked() + 1);
        }
        None => exercise::open(following.map_or_else(|| Route::to(Screen::Learn), address)),
    };
    let next_label = live(move || match (finished.get(), following) {
        (false, _) => tr!("learn-continue"),
        (true, Some(_)) => tr!("learn-next"),
        (true, None) => tr!("learn-all"),
    });
    let is_milestone = index + 1 == ESSENTIAL_LESSONS || following.is_none();
    let praise = live(move || {
        let praise = wording(lesson, &format!("{}-done", step.get()));
        match following {
            _ if !(finished.get() && is_milestone) => praise,
            Some(_) => format!("{praise} {}", tr!("learn-ready")),
            None => format!("{praise} {}", tr!("learn-finished")),
        }
    });
    let play = || Button::new(text!("learn-play")).link(live(|| Route::to(Screen::Play).href()));
    let back = Button::new(text!("learn-all")).icon(icon::BACK).class("icon-button");
    let frame = Frame {
        title: live(move || wording(lesson, "title")),
        detail: text!(
            "learn-place",
            lesson = index + 1,
            lessons = LESSONS.len(),
            step = step.get(),
            steps = lesson.steps.len()
        ),
        emblem: back.on_click(|| exercise::open(Route::to(Screen::Learn))),
        address: address(lesson),
        prompt: live(move || wording(lesson, &step.get().to_string())),
        idea: live(String::new),
        praise,
        next_label,
        on_next: Callback::new(on_next),
        tools: when(move || finished.get() && is_milestone && !route::is_embedded(), play),
    };
    exercise::view(exercise, frame)
}
