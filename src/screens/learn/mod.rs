//! `#/learn`: the lessons and drills, and `#/learn?lesson=ID` or `?drill=ID`: one of them.

mod drill;
mod lesson;
mod list;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use oware_course::{Drill, Lesson};
use oware_link::{Route, Screen};

use self::drill::DrillStage;
use self::lesson::LessonStage;
use self::list::List;
use crate::parts::ui::{Button, icon};
use crate::parts::words;
use crate::state::route;

#[component]
pub fn Learn(route: Route) -> impl IntoView {
    if let Some(lesson) = route.get("lesson").and_then(Lesson::named) {
        let asked = route.get("step").and_then(|step| step.parse().ok());
        EitherOf3::A(view! { <LessonStage lesson asked /> })
    } else if let Some(drill) = route.get("drill").and_then(Drill::named) {
        EitherOf3::B(view! { <DrillStage drill /> })
    } else {
        let unknown = route.get("lesson").or(route.get("drill")).map(words::shortened);
        EitherOf3::C(view! { <List unknown /> })
    }
}

/// Goes on to `next`, or else back to the list.
fn open(next: Option<Route>) {
    route::go(&next.unwrap_or_else(|| Route::to(Screen::Learn)));
}

#[component]
fn BackToList() -> impl IntoView {
    view! { <Button label=text!("learn-all") icon=icon::BACK class="icon-button" on_click=|| open(None) /> }
}
