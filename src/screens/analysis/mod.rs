//! `#/analysis`: a game's moves and variations, the live engine, and the review.

mod commentary;
mod graph;
mod live_engine;
mod menu;
mod move_tree;
mod notation;
mod place;
mod report;
mod review;
mod set_up;
mod state;

use leptos::prelude::*;
use oware_record::GameTree;

use self::place::Place;
use self::state::Study;
use crate::parts::board::{Board, Scene};
use crate::parts::embed;
use crate::parts::ui::{Button, fetched, icon, watch};
use crate::platform;
use crate::state::route::Route;
use crate::state::{library, link};

type Step = fn(&Place, &GameTree) -> Option<Place>;

const FIRST: Step = |place, _| Some(Place::main(0)).filter(|first| first != place);
const BACK: Step = |place, _| place.back();
const NEXT: Step = Place::next;
const LAST: Step = |place, tree| Some(Place::end(tree)).filter(|last| last != place);

pub fn view(route: Route) -> AnyView {
    let wanted = link::game_id(&route).map(str::to_owned);
    fetched(move || library::load(wanted.clone()), move |stored| screen(Study::new(&route, stored)))
}

fn screen(study: Study) -> AnyView {
    live_engine::run(study);
    report::run(study);
    commentary::demonstrate(study);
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
        study.step(step);
    });

    let menu_open = RwSignal::new(false);
    let stepper = |label, icon, step: Step| {
        let possible = move || step(&study.place.read(), &study.open.read().tree).is_some();
        Button::new(label)
            .icon(icon)
            .class("tool")
            .enabled(possible)
            .on_click(move || study.step(step))
    };
    let marks = Signal::derive(move || {
        commentary::marks(study).unwrap_or_else(|| live_engine::verdicts(study))
    });
    view! {
        <div class="stage analysis">
            <div class="table">
                {live_engine::bar(study)}
                <Board
                    scene=Signal::derive(move || Scene::of(&study.game.read()))
                    near=study.near
                    marks
                    moving=study.moving
                    on_pick=Callback::new(move |pit| study.pick(pit))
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
                {commentary::view(study)}
                {report::view(study)}
                {live_engine::lines(study)}
                {move_tree::view(study)}
            </div>
            {menu::view(study, menu_open)}
        </div>
    }
    .into_any()
}
