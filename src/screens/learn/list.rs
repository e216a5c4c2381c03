//! Every lesson and drill, with those done ticked and the next lesson offered.

use leptos::prelude::*;
use oware_course::{DRILLS, Drill, LESSONS, Lesson, TRADITION_LESSONS};

use super::{address, drill, wording};
use crate::parts::embed;
use crate::parts::exercise::{diagram, translatable};
use crate::parts::ui::{Button, icon, live, watch};
use crate::state::practice::Practice;
use crate::state::progress::Progress;
use crate::state::route::{self, Route, Screen};
use crate::state::storage::load;

fn done_mark(done: bool) -> AnyView {
    let mark = || view! { {icon::CHECK.view()}<span class="unseen">{text!("learn-done")}</span> };
    done.then(mark).into_any()
}

fn card(lesson: &'static Lesson, done: bool) -> AnyView {
    let (position, pit) = lesson.idea();
    view! {
        <li class=if done { "done" } else { "" }>
            <a href=address(lesson).href()>
                {diagram::picture(&oware_course::diagram::preview(&position, pit))}
                <span>
                    <b>{translatable(live(move || wording(lesson, "title")))}</b>" "
                    <small>{translatable(live(move || wording(lesson, "summary")))}</small>" "
                </span>
                {done_mark(done)}
            </a>
        </li>
    }
    .into_any()
}

fn drills(to_win: bool, practice: &Practice) -> AnyView {
    let entry = |shown: &'static Drill| {
        let done = practice.has_passed(shown.id);
        view! {
            <li class=if done { "done" } else { "" }>
                <a href=drill::address(shown).href()>
                    <span class="unseen">{live(move || drill::title(shown))}" "</span>
                    <span aria-hidden="true">{drill::number(shown).to_string()}</span>
                    {done_mark(done)}
                </a>
            </li>
        }
        .into_any()
    };
    let entries: Vec<AnyView> =
        DRILLS.iter().filter(|it| it.is_to_win == to_win).map(entry).collect();
    let task = if to_win { text!("drills-win") } else { text!("drills-hold") };
    view! { <div class="drills"><b>{task}</b><ol>{entries}</ol></div> }.into_any()
}

fn offers(progress: &Progress) -> Vec<AnyView> {
    let link = |button: Button, route: Route| button.link(live(move || route.href()));
    match LESSONS.iter().find(|lesson| !progress.has_finished(lesson.id)) {
        Some(next) => {
            let label = if progress.lessons.is_empty() {
                text!("learn-start")
            } else {
                text!("learn-resume", title = wording(next, "title"))
            };
            vec![link(Button::new(label).icon(icon::LEARN).primary(), address(next))]
        }
        None if route::is_embedded() => Vec::new(),
        None => vec![
            link(
                Button::new(text!("learn-play")).icon(icon::PLAY).primary(),
                Route::to(Screen::Play),
            ),
            link(
                Button::new(text!("learn-puzzles")).icon(icon::PUZZLE),
                Route::to(Screen::Puzzles),
            ),
        ],
    }
}

/// `unknown` is a lesson or a drill that was asked for and does not exist.
pub fn view(unknown: Option<String>) -> AnyView {
    watch(embed::report_ready);
    let (progress, practice): (Progress, Practice) = (load(), load());
    let is_done = |lesson: &Lesson| progress.has_finished(lesson.id);
    let cards = |lessons: &'static [Lesson]| -> Vec<AnyView> {
        lessons.iter().map(|lesson| card(lesson, is_done(lesson))).collect()
    };
    let done = LESSONS.iter().filter(|lesson| is_done(lesson)).count();
    let fault =
        live(move || unknown.clone().map(|id| tr!("learn-unknown", id = id)).unwrap_or_default());
    let count = text!("learn-progress", done = done, total = LESSONS.len());
    view! {
        <div class="page learn" translate="no">
            {diagram::symbols()}
            <h2>{translatable(text!("learn-title"))}</h2>
            <p class="error" role="alert">{fault}</p>
            <div class="card">
                <p>{translatable(text!("learn-intro"))}</p>
                <label class="help">{count}<progress max=LESSONS.len().to_string() value=done.to_string()></progress></label>
                <div class="actions">{offers(&progress)}</div>
            </div>
            <ol class="lessons">{cards(&LESSONS)}</ol>
            <h3>{translatable(text!("drills-title"))}</h3>
            <div class="card">
                <p>{translatable(text!("drills-intro"))}</p>
                {vec![drills(true, &practice), drills(false, &practice)]}
            </div>
            <h3>{translatable(text!("learn-traditions"))}</h3>
            <ul class="lessons">{cards(TRADITION_LESSONS)}</ul>
        </div>
    }
    .into_any()
}
