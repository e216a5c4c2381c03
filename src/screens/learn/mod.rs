//! `#/learn`: the list of lessons, and `#/learn?lesson=ID`: one of them.

mod lesson;
mod list;

use leptos::prelude::*;
use oware_course::{LESSONS, Lesson};

use crate::state::language::message;
use crate::state::route::{Route, Screen};

pub fn view(route: Route) -> AnyView {
    let asked = route.get("lesson");
    match LESSONS.iter().position(|lesson| Some(lesson.id) == asked) {
        Some(index) => lesson::view(index),
        None => list::view(asked.map(crate::parts::words::shortened)),
    }
}

fn address(lesson: &Lesson) -> Route {
    Route::to(Screen::Learn).with("lesson", lesson.id)
}

/// The message `learn-ID-PART`.
fn wording(lesson: &Lesson, part: &str) -> String {
    message(&format!("learn-{}-{part}", lesson.id), &[])
}
