//! `#/analysis`: a game's moves and variations, the live engine, the review and the opening explorer.

mod arrangement;
mod commentary;
mod details;
mod edits;
mod explorer;
mod graph;
mod history;
mod keys;
mod live_engine;
mod menu;
mod move_menu;
mod move_tree;
mod notation;
mod opening;
mod own_games;
mod picture;
mod place;
mod play_from;
mod practice;
mod print;
mod publish;
mod report;
mod review;
mod reviewer;
mod score_sheet;
mod set_up;
mod shapes;
mod state;

use leptos::prelude::*;
use oware_rules::Pit;

use self::opening::Opened;
use self::place::Step;
use self::shapes::Pen;
use self::state::{Dialog, Study};
use crate::parts::board::{Board, Scene};
use crate::parts::ui::{Button, fetched, icon, live, watch, when};
use crate::parts::{embed, share_game};
use crate::state::route::Route;

pub fn view(route: Route) -> AnyView {
    watch(embed::report_ready);
    if route.get("practice") == Some("due") {
        return view! { <practice::Practice of=None exit=Route::to(oware_link::Screen::Games) /> }
            .into_any();
    }
    let asked = route.clone();
    fetched(move || opening::open(asked.clone()), move |opened| screen(&route, opened))
}

fn board(study: Study, pen: Pen, engine_on: Signal<bool>) -> AnyView {
    let scene = Signal::derive(move || {
        let scene = Scene::of(&study.game.read());
        if pen.is_on.get() { Scene { playable: Pit::all().collect(), ..scene } } else { scene }
    });
    let marks = Signal::derive(move || {
        let verdicts = || if engine_on.get() { live_engine::verdicts(study) } else { Vec::new() };
        pen.marks().or_else(|| commentary::marks(study)).unwrap_or_else(verdicts)
    });
    let on_pick = Callback::new(move |pit| match pen.is_on.get_untracked() {
        true => pen.pick(pit),
        false => edits::pick(study, pit),
    });
    let board =
        view! { <Board scene near=study.near marks moving=study.moving on_pick shortcuts=true /> };
    shapes::over(pen, board.into_any())
}

fn steppers(study: Study) -> AnyView {
    let tool = |label, icon| Button::new(label).icon(icon).class("tool");
    let stepper = |label, icon, step: Step| {
        let possible = move || step(&study.place.read(), &study.open.read().tree).is_some();
        tool(label, icon).enabled(possible).on_click(move || _ = study.step(step))
    };
    view! {
        <div class="tools">
            {stepper(text!("analysis-first"), icon::FIRST, place::FIRST)}
            {stepper(text!("analysis-back"), icon::BACK, place::BACK)}
            {stepper(text!("analysis-next"), icon::NEXT, place::NEXT)}
            {stepper(text!("analysis-last"), icon::LAST, place::LAST)}
            {tool(text!("play-more"), icon::MORE).on_click(move || study.dialog(Dialog::Menu).set(true))}
        </div>
    }
    .into_any()
}

fn screen(route: &Route, opened: Opened) -> AnyView {
    if let Some(side) = route.get("practice").and_then(oware_rules::Side::from_name) {
        let (of, exit) =
            (Some((opened.entry.game().clone(), side)), route.clone().with("practice", ""));
        return view! { <practice::Practice of exit /> }.into_any();
    }
    let study = Study::new(route, opened);
    let (pen, allowed) = (Pen::new(study), study.allows_engine());
    let engine_on = live_engine::run(study, allowed);
    reviewer::run(study, allowed, route);
    commentary::demonstrate(study);
    keys::listen(study);

    let with_engine =
        move |view: fn(Study) -> AnyView| when(move || allowed.get(), move || view(study));
    let dialogs =
        [menu::view, move_menu::view, details::view, set_up::view, play_from::view, publish::view];
    let class = live(move || {
        format!("stage analysis{}", if study.explorer_open.get() { " exploring" } else { "" })
    });
    view! {
        <div class=class>
            <div class="table">
                {commentary::heading(study, live_engine::bar(study, engine_on))}
                {board(study, pen, engine_on)}
                {steppers(study)}
            </div>
            <div class="panel">
                {shapes::palette(pen)}
                {commentary::view(study, allowed)}
                <div class="box moves-box">{move_tree::view(study)}{move_tree::tools(study, pen)}</div>
                {with_engine(live_engine::lines)}
            </div>
            <div class="below">
                {with_engine(report::view)}
                {when(move || study.is_live_online(), commentary::fair_play)}
                {with_engine(explorer::view)}
            </div>
            {dialogs.into_iter().map(|view| view(study)).collect::<Vec<_>>()}
            {share_game::view()}
        </div>
        {print::view(study)}
    }
    .into_any()
}
