//! The board, with the players above it and the steps through the game below.

use leptos::prelude::*;
use oware_rules::Pit;

use super::dialogs::{Dialogs, Sheet};
use super::edits;
use super::heading::Heading;
use super::live_engine::LiveEngine;
use super::place::{self, Step};
use super::reviewer::Reviewer;
use super::shapes::{Drawn, Pen};
use super::study::Study;
use crate::parts::board::{Board, Scene};
use crate::parts::ui::Button;
use crate::parts::ui::icon::{self, IconPath};

#[component]
pub fn Table(
    study: Study,
    engine: LiveEngine,
    pen: Pen,
    reviewer: Reviewer,
    dialogs: Dialogs,
) -> impl IntoView {
    let cursor = study.cursor;
    let scene = Signal::derive(move || {
        let scene = Scene::of(&cursor.game.read());
        if pen.is_on.get() { Scene { playable: Pit::all().collect(), ..scene } } else { scene }
    });
    let marks = Signal::derive(move || {
        pen.marks().or_else(|| reviewer.marks()).unwrap_or_else(|| engine.marks())
    });
    let on_pick = Callback::new(move |pit| match pen.is_on.get_untracked() {
        true => pen.pick(pit),
        false => edits::pick(study, pit),
    });
    view! {
        <div class="table">
            <Heading study engine />
            <Drawn pen>
                <Board scene near=cursor.near marks moving=cursor.moving on_pick shortcuts=true />
            </Drawn>
            <div class="tools">
                <Stepper study label=text!("analysis-first") icon=icon::FIRST step=place::FIRST />
                <Stepper study label=text!("analysis-back") icon=icon::BACK step=place::BACK />
                <Stepper study label=text!("analysis-next") icon=icon::NEXT step=place::NEXT />
                <Stepper study label=text!("analysis-last") icon=icon::LAST step=place::LAST />
                <Button class="tool" label=text!("play-more") icon=icon::MORE on_click=dialogs.opening(Sheet::Menu) />
            </div>
        </div>
    }
}

#[component]
fn Stepper(study: Study, label: Signal<String>, icon: IconPath, step: Step) -> impl IntoView {
    let disabled =
        Signal::derive(move || step(&study.cursor.place.read(), &study.open.read().tree).is_none());
    view! { <Button class="tool" label icon disabled on_click=move || _ = study.cursor.step(step) /> }
}
