//! `#/analysis`: a game's moves and variations, the live engine, and the review.

mod commentary;
mod graph;
mod live_engine;
mod menu;
mod move_tree;
mod notation;
mod report;
mod review;
mod set_up;
mod state;
mod study;

use leptos::prelude::*;

use self::state::Desk;
use self::study::{Place, Study};
use crate::parts::board::{Board, Scene};
use crate::parts::embed;
use crate::parts::ui::{Button, icon, watch};
use crate::platform;
use crate::state::route::Route;

type Step = fn(&Study, &Place) -> Option<Place>;

const FIRST: Step = |_, place| Some(Place::main(0)).filter(|first| first != place);
const BACK: Step = |_, place| place.back();
const NEXT: Step = Study::next;
const LAST: Step = |study, place| Some(study.end()).filter(|last| last != place);

pub fn view(route: Route) -> AnyView {
    let desk = Desk::new(&route);
    live_engine::run(desk);
    report::run(desk);
    commentary::demonstrate(desk);
    watch(embed::report_ready);
    platform::on_shortcut(move |event| {
        let step = match event.key().as_str() {
            "Home" => FIRST,
            "ArrowLeft" => BACK,
            "ArrowRight" => NEXT,
            "End" => LAST,
            _ => return,
        };
        event.prevent_default();
        desk.step(step);
    });

    let menu_open = RwSignal::new(false);
    let stepper = |label, icon, step: Step| {
        let possible = move || step(&desk.study.read(), &desk.place.read()).is_some();
        Button::new(label)
            .icon(icon)
            .class("tool")
            .enabled(possible)
            .on_click(move || desk.step(step))
    };
    let marks = Signal::derive(move || {
        commentary::marks(desk).unwrap_or_else(|| live_engine::verdicts(desk))
    });
    view! {
        <div class="stage analysis">
            <div class="table">
                {live_engine::bar(desk)}
                <Board
                    scene=Signal::derive(move || Scene::of(&desk.game.read()))
                    near=desk.near
                    marks
                    moving=desk.moving
                    on_pick=Callback::new(move |pit| desk.pick(pit))
                    shortcuts=true
                />
                <div class="tools">
                    {stepper(text!("analysis-first"), icon::FIRST, FIRST)}
                    {stepper(text!("analysis-back"), icon::BACK, BACK)}
                    {stepper(text!("analysis-next"), icon::NEXT, NEXT)}
                    {stepper(text!("analysis-last"), icon::LAST, LAST)}
                    {Button::new(text!("play-more")).icon(icon::MORE).class("tool").on_click(move || menu_open.set(true))}
                </div>
            </div>
            <div class="panel">
                {commentary::view(desk)}
                {report::view(desk)}
                {live_engine::lines(desk)}
                {move_tree::view(desk)}
            </div>
            {menu::view(desk, menu_open)}
        </div>
    }
    .into_any()
}
