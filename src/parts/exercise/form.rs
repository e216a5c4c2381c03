//! The way from a board to the form in which a teacher writes an exercise.

use leptos::prelude::*;
use oware_link::teaching::Exercise;
use oware_link::{Route, Screen};
use oware_rules::Position;

use crate::parts::ui::{LinkButton, icon};
use crate::state::route;

/// The form, opened on `position`, with the question and answers of any draft in the address.
pub fn form_address(position: &Position) -> Route {
    let here = route::current();
    let draft = Exercise::is_being_written(&here).then(|| Exercise::read(&here));
    draft.unwrap_or_default().at(position).draft(Screen::Puzzles)
}

/// Shown on a board that the form opened, to take its `position` back.
#[component]
pub fn BackToExercise(#[prop(into)] position: Signal<Position>) -> impl IntoView {
    let href = move || form_address(&position.get()).href();
    Exercise::is_being_written(&route::current()).then(|| {
        view! { <LinkButton label=text!("compose-back") icon=icon::BACK class="button primary" href /> }
    })
}
