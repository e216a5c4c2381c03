//! Every lesson and drill, with those done ticked and the next lesson offered.

use leptos::either::Either;
use leptos::prelude::*;
use oware_course::{DRILLS, Drill, LESSONS, Lesson, NAM_NAM_LESSONS, TRADITION_LESSONS};
use oware_learning::homework::Works;
use oware_learning::{Learner, Progress};
use oware_link::{Route, Screen, teaching};

use crate::parts::embed;
use crate::parts::exercise::diagram::{Picture, Symbols};
use crate::parts::exercise::{Translatable, wording};
use crate::parts::ui::{Icon, LinkButton, icon};
use crate::state::route;
use crate::state::{learning, storage};

/// `unknown` is a lesson or a drill that was asked for and does not exist.
#[component]
pub fn List(unknown: Option<String>) -> impl IntoView {
    Effect::new(embed::report_ready);
    let Learner { progress, practice } = learning::load();
    let cards = |lessons: &'static [Lesson]| {
        let card = |lesson: &'static Lesson| {
            let done = progress.has_finished(lesson.id);
            view! { <Card lesson done /> }
        };
        lessons.iter().map(card).collect_view()
    };
    let drills = |to_win: bool, task: Signal<String>| {
        let entry = |drill: &'static Drill| {
            let done = practice.has_passed(drill.id);
            view! { <DrillLink drill done /> }
        };
        let entries = DRILLS.iter().filter(|it| it.is_to_win == to_win).map(entry).collect_view();
        view! { <div class="drills"><b>{task}</b><ol>{entries}</ol></div> }
    };
    let done = LESSONS.iter().filter(|lesson| progress.has_finished(lesson.id)).count();
    let has_homework = !storage::load::<Works>().all.is_empty();
    let neighbours = (!route::is_embedded()).then(|| view! {
        <div class="actions">
            <LinkButton label=text!("screen-name", screen = "rules") icon=icon::RULES href=Route::to(Screen::Rules).href() />
            <LinkButton label=text!("screen-name", screen = "progress") icon=icon::STAR href=Route::to(Screen::Progress).href() />
            {has_homework.then(|| view! { <LinkButton label=text!("homework-to-do") icon=icon::EDIT href=Route::to(Screen::Homework).href() /> })}
        </div>
    });
    view! {
        <div class="page learn" translate="no">
            <Symbols />
            <h2><Translatable text=text!("learn-title") /></h2>
            {unknown.map(|id| view! { <p class="error" role="alert">{text!("learn-unknown", id = id.as_str())}</p> })}
            <div class="card">
                <p><Translatable text=text!("learn-intro") /></p>
                <label class="help">
                    {text!("learn-progress", done = done, total = LESSONS.len())}
                    <progress max=LESSONS.len().to_string() value=done.to_string()></progress>
                </label>
                <div class="actions">{offers(&progress)}</div>
            </div>
            {neighbours}
            <ol class="lessons">{cards(&LESSONS)}</ol>
            <h3><Translatable text=text!("drills-title") /></h3>
            <div class="card">
                <p><Translatable text=text!("drills-intro") /></p>
                {drills(true, text!("drills-win"))}
                {drills(false, text!("drills-hold"))}
            </div>
            <h3><Translatable text=text!("rules-second-game-title") /></h3>
            <p><Translatable text=text!("learn-nam-nam") /></p>
            <ol class="lessons">{cards(NAM_NAM_LESSONS)}</ol>
            <h3><Translatable text=text!("learn-traditions") /></h3>
            <ul class="lessons">{cards(TRADITION_LESSONS)}</ul>
        </div>
    }
}

fn offers(progress: &Progress) -> impl IntoView + use<> {
    let Some(next) = LESSONS.iter().find(|lesson| !progress.has_finished(lesson.id)) else {
        return Either::Left((!route::is_embedded()).then(|| view! {
            <LinkButton label=text!("learn-play") icon=icon::PLAY class="button primary" href=Route::to(Screen::Play).href() />
            <LinkButton label=text!("learn-puzzles") icon=icon::PUZZLE href=Route::to(Screen::Puzzles).href() />
        }));
    };
    let label = match progress.lessons.is_empty() {
        true => text!("learn-start"),
        false => text!("learn-resume", title = wording::lesson(next, "title")),
    };
    Either::Right(
        view! { <LinkButton label icon=icon::LEARN class="button primary" href=teaching::lesson(next.id).href() /> },
    )
}

#[component]
fn Card(lesson: &'static Lesson, done: bool) -> impl IntoView {
    let (position, pit) = lesson.idea();
    view! {
        <li class:done=done>
            <a href=teaching::lesson(lesson.id).href()>
                <Picture drawing=oware_course::diagram::preview(&position, pit) />
                <span>
                    <b><Translatable text=move || wording::lesson(lesson, "title") /></b>" "
                    <small><Translatable text=move || wording::lesson(lesson, "summary") /></small>" "
                </span>
                {done.then(Tick)}
            </a>
        </li>
    }
}

#[component]
fn DrillLink(drill: &'static Drill, done: bool) -> impl IntoView {
    view! {
        <li class:done=done>
            <a href=teaching::drill(drill.id).href()>
                <span class="unseen">{move || wording::drill_title(drill)}" "</span>
                <span aria-hidden="true">{drill.number().to_string()}</span>
                {done.then(Tick)}
            </a>
        </li>
    }
}

#[component]
fn Tick() -> impl IntoView {
    view! { <Icon icon=icon::CHECK /><span class="unseen">{text!("learn-done")}</span> }
}
