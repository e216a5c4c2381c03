//! What the teacher's pages and the pupil's both show.

use leptos::either::Either;
use leptos::prelude::*;
use oware_learning::homework::{self, Grade, Homework};
use oware_learning::{Item, Worksheet};
use oware_link::homework::Address;

use crate::parts::exercise::homework::refusal;
use crate::parts::exercise::{Refused, wording};
use crate::parts::qr_code::QrCode;
use crate::parts::ui::{self, Button, Fetched, Icon, LinkButton, icon};
use crate::state::puzzles;

pub fn title(homework: &Homework) -> Signal<String> {
    match homework.title.clone() {
        title if title.is_empty() => text!("homework-title"),
        title => Signal::stored(title),
    }
}

/// Its children are given the items of `homework`, once its puzzles are at hand.
#[component]
pub fn WithItems<V: IntoView + 'static>(
    homework: Homework,
    children: impl Fn(Vec<Item>) -> V + 'static,
) -> impl IntoView {
    let ids = Worksheet(homework.items.clone()).puzzle_ids();
    let show = move |()| match homework::items(&homework, puzzles::all()) {
        Ok(items) => Either::Left(children(items)),
        Err(error) => Either::Right(
            view! { <Refused cause=text!("homework-refused", cause = refusal(&error)) /> },
        ),
    };
    view! { <Fetched load=move || puzzles::load(ids.clone()) children=show /> }
}

#[component]
pub fn Heading(title: Signal<String>) -> impl IntoView {
    view! {
        <div class="homework-heading">
            <LinkButton label=text!("homework-all") icon=icon::BACK class="icon-button" href=Address::List.route().href() />
            <h2>{title}</h2>
        </div>
    }
}

#[component]
pub fn ItemName(item: Item) -> impl IntoView {
    let kind = kind(&item);
    view! { <span class="item-name"><b>{move || wording::item(&item)}</b>" "<small>{kind}</small></span> }
}

pub fn kind(item: &Item) -> Signal<String> {
    match *item {
        Item::Lesson(lesson) => text!("homework-lesson", steps = lesson.steps.len()),
        Item::Drill(_) => text!("homework-drill"),
        Item::Puzzle(puzzle) => text!("homework-puzzle", level = puzzle.level),
        Item::Exercise(_) => text!("assignment-title"),
    }
}

pub fn grade_told(grade: Grade) -> String {
    match grade {
        Grade::FirstTry => tr!("homework-first-try"),
        Grade::Solved(misses) => tr!("homework-solved", misses = misses),
        Grade::Unsolved(misses) => tr!("homework-unsolved", misses = misses),
        Grade::NotDone => tr!("homework-not-done"),
    }
}

/// A tick or a cross, with the number of misses.
#[component]
pub fn GradeSign(grade: Grade) -> impl IntoView {
    let (class, icon, misses) = match grade {
        Grade::FirstTry => ("grade first-try", Some(icon::CHECK), None),
        Grade::Solved(misses) => ("grade solved", Some(icon::CHECK), Some(misses)),
        Grade::Unsolved(misses) => ("grade unsolved", Some(icon::CLOSE), Some(misses)),
        Grade::NotDone => ("grade", None, None),
    };
    view! {
        <span class=class role="img" aria-label=move || grade_told(grade)>
            {icon.map(|icon| view! { <Icon icon /> })}
            {misses.map(|misses| view! { <small>{misses.to_string()}</small> })}
        </span>
    }
}

/// A link for another device: to scan, to send or to copy.
#[component]
pub fn LinkToSend(#[prop(into)] url: Signal<String>) -> impl IntoView {
    view! {
        <div class="link-to-send" data-link=url>
            <QrCode text=url />
            <div class="actions">
                <Button label=text!("homework-send") icon=icon::SHARE class="button primary" on_click=move || ui::share(url.get()) />
                <Button label=text!("homework-copy") icon=icon::COPY on_click=move || ui::copy(url.get()) />
            </div>
        </div>
    }
}
