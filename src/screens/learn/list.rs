//! Every lesson, with those done ticked and the next one offered.

use leptos::prelude::*;
use oware_course::{LESSONS, Lesson};

use super::{address, wording};
use crate::parts::embed;
use crate::parts::ui::{Button, icon, live, watch};
use crate::state::progress::Progress;
use crate::state::route::{self, Route, Screen};
use crate::state::storage::load_single;

fn entry(lesson: &'static Lesson, number: usize, done: bool) -> AnyView {
    let badge = if done { icon::CHECK.view() } else { number.to_string().into_any() };
    let state = live(move || if done { tr!("learn-done") } else { String::new() });
    view! {
        <li class=if done { "done" } else { "" }>
            <a href=address(lesson).href()>
                <span class="badge">{badge}</span>
                <span>
                    <b>{live(move || wording(lesson, "title"))}</b>" "
                    <small>{live(move || wording(lesson, "summary"))}</small>" "
                    <span class="unseen">{state}</span>
                </span>
            </a>
        </li>
    }
    .into_any()
}

/// `unknown` is a lesson that was asked for and does not exist.
pub fn view(unknown: Option<String>) -> AnyView {
    watch(embed::report_ready);
    let progress: Progress = load_single();
    let is_done = |lesson: &Lesson| progress.has_finished(lesson.id);
    let done = LESSONS.iter().filter(|lesson| is_done(lesson)).count();
    let entries: Vec<AnyView> = LESSONS
        .iter()
        .zip(1..)
        .map(|(lesson, number)| entry(lesson, number, is_done(lesson)))
        .collect();
    let link = |button: Button, route: Route| button.link(live(move || route.href()));
    let mut offers = Vec::new();
    if let Some(next) = LESSONS.iter().find(|lesson| !is_done(lesson)) {
        let label = live(move || {
            if done == 0 {
                tr!("learn-start")
            } else {
                tr!("learn-resume", title = wording(next, "title"))
            }
        });
        offers.push(link(Button::new(label).icon(icon::LEARN).primary(), address(next)));
    } else if !route::is_embedded() {
        offers.push(link(
            Button::new(text!("learn-play")).icon(icon::PLAY).primary(),
            Route::to(Screen::Play),
        ));
        offers.push(link(
            Button::new(text!("learn-puzzles")).icon(icon::PUZZLE),
            Route::to(Screen::Puzzles),
        ));
    }
    let fault =
        live(move || unknown.clone().map(|id| tr!("learn-unknown", id = id)).unwrap_or_default());
    let count = text!("learn-progress", done = done, total = LESSONS.len());
    view! {
        <div class="page learn">
            <h2>{text!("learn-title")}</h2>
            <p class="error" role="alert">{fault}</p>
            <div class="card">
                <p>{text!("learn-intro")}</p>
                <label class="help">{count}<progress max=LESSONS.len().to_string() value=done.to_string()></progress></label>
                <div class="actions">{offers}</div>
            </div>
            <ol class="lessons">{entries}</ol>
        </div>
    }
    .into_any()
}
