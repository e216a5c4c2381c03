//! The ways to take a game or a position elsewhere: a link, a file, a picture, paper, an exercise.

use leptos::prelude::*;
use oware_rules::{Game, Side};
use wasm_bindgen_futures::spawn_local;

use super::menu::closing;
use super::state::{Dialog, Study};
use super::{picture, shapes};
use crate::parts::export::{self, Format};
use crate::parts::ui::{self, Button, dialog, dynamic, fetched, icon, live, toast};
use crate::parts::{embed, save, share_game, words};
use crate::platform;
use crate::state::link;
use crate::state::route::{self, Screen};

fn diagram(study: Study) -> String {
    picture::svg(&study.game.read().position(), &shapes::shown(study))
}

fn file_name(study: Study, extension: &str) -> String {
    format!("oware-{}.{extension}", study.game.read().position())
}

fn send_png(study: Study, shares: bool) {
    let (svg, name) = (diagram(study), file_name(study, "png"));
    spawn_local(async move {
        match picture::png(&svg).await {
            Some(bytes) if shares => save::share(name, "image/png", bytes).await,
            Some(bytes) => save::file(name, bytes),
            None => toast(|| tr!("publish-no-png")),
        }
    });
}

/// The teacher's form, on the position on show.
fn exercise_address(game: &Game) -> String {
    let route = link::to_game(Screen::Puzzles, &Game::new(game.position(), Default::default()));
    route.with("compose", "1").with("fen", &game.position().to_string()).href()
}

fn game_rows(study: Study) -> AnyView {
    let (act, row) = (closing(study, Dialog::Publish), Button::row);
    let share =
        |study: Study| share_game::share(&study.open.peek(), &study.view_parameters(Side::South));
    // The dialog must be gone first, or it would be on the page.
    let print = |_| request_animation_frame(|| _ = window().print());
    view! {
        <div class="rows">
            {act(row(text!("analysis-share-link"), icon::SHARE), share)}
            {(!route::is_embedded()).then(|| act(row(text!("embed-title"), icon::CODE), |_| embed::open_dialog()))}
            {act(row(text!("games-export"), icon::DOWNLOAD), |study| export::download_one(&study.open.peek(), Format::Ogn))}
            {act(row(text!("games-export-auale"), icon::DOWNLOAD), |study| export::download_one(&study.open.peek(), Format::Auale))}
            {act(row(text!("publish-print"), icon::PRINT), print)}
        </div>
    }
    .into_any()
}

fn position_rows(study: Study) -> AnyView {
    let (act, row, game) = (closing(study, Dialog::Publish), Button::row, study.game.get());
    let can_share = platform::property(&window().navigator(), "canShare").is_some();
    let save_svg = |study: Study| save::file(file_name(study, "svg"), diagram(study).into_bytes());
    let (exercise, position) = (exercise_address(&game), game.position());
    view! {
        <h3>{text!("publish-position")}</h3>
        <img class="picture" src=picture::data_url(&diagram(study)) alt=live(move || words::position_told(&position)) />
        <div class="actions">
            {can_share.then(|| act(Button::new(text!("publish-share-picture")).icon(icon::SHARE), |study| send_png(study, true)))}
            {act(Button::new(text!("publish-png")).icon(icon::DOWNLOAD), |study| send_png(study, false))}
            {act(Button::new(text!("publish-svg")).icon(icon::DOWNLOAD), save_svg)}
        </div>
        <div class="rows">
            {act(row(text!("analysis-copy-position"), icon::COPY), |study| ui::copy(study.game.read().position().to_string()))}
            {(!game.is_over()).then(|| row(text!("publish-exercise"), icon::PUZZLE).link(live(move || exercise.clone())))}
        </div>
    }
    .into_any()
}

later!(tools, load_position_rows: fn(Study) -> AnyView = position_rows);

pub fn view(study: Study) -> AnyView {
    dialog(study.dialog(Dialog::Publish), text!("analysis-publish"), move || {
        view! { <div class="halves publish"><div>{game_rows(study)}</div><div>{fetched(load_position_rows, move |view| dynamic(move || view(study)))}</div></div> }.into_any()
    })
}
