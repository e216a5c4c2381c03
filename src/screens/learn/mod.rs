//! `#/learn`: the lessons and drills, and `#/learn?lesson=ID` or `?drill=ID`: one of them.

mod drill;
mod lesson;
mod list;

use leptos::prelude::*;
use oware_course::{Drill, Lesson};

use crate::parts::ui::{Button, icon};
use crate::parts::{exercise, words};
use crate::state::language::message;
use crate::state::route::{Route, Screen};

pub fn view(route: Route) -> AnyView {
    if let Some(lesson) = route.get("lesson").and_then(Lesson::named) {
        lesson::view(lesson, route.get("step").and_then(|step| step.parse().ok()))
    } else if let Some(drill) = route.get("drill").and_then(Drill::named) {
        drill::view(drill)
    } else {
        list::view(route.get("lesson").or(route.get("drill")).map(words::shortened))
    }
}

fn address(lesson: &Lesson) -> Route {
    Route::to(Screen::Learn).with("lesson", lesson.id)
}

/// The message `learn-ID-PART`.
fn wording(lesson: &Lesson, part: &str) -> String {
    message(&format!("learn-{}-{part}", lesson.id), &[])
}

fn back_to_list() -> AnyView {
    let back = Button::new(text!("learn-all")).icon(icon::BACK).class("icon-button");
    back.on_click(|| exercise::open(Route::to(Screen::Learn)))
}
