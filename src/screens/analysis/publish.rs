//! The ways to take a game or a position elsewhere: a link, a file, a picture, paper, an exercise.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_rules::Side;
use wasm_bindgen_futures::spawn_local;

use super::dialogs::Dialogs;
use super::study::Study;
use super::{picture, shapes};
use crate::parts::export::{self, Format};
use crate::parts::ui::{self, Button, Dialog, LinkButton, icon, toast};
use crate::parts::{embed, exercise, save, share_game, words};
use crate::platform;
use crate::state::route;

fn diagram(study: Study) -> String {
    picture::svg(&study.cursor.game.read().position(), &shapes::shown(study))
}

fn file_name(study: Study, extension: &str) -> String {
    format!("oware-{}.{extension}", study.cursor.game.read().position())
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

#[component]
fn GameRows(study: Study, dialogs: Dialogs) -> impl IntoView {
    let share = move || share_game::share_at(&study.open.peek(), &study.cursor.view(Side::South));
    let download =
        move |format| dialogs.closing(move || export::download_one(&study.open.peek(), format));
    // The dialog must be gone first, or it would be on the page.
    let print = || request_animation_frame(|| _ = window().print());
    view! {
        <div class="rows">
            <Button class="row" label=text!("analysis-share-link") icon=icon::SHARE on_click=dialogs.closing(share) />
            <Show when=|| !route::is_embedded()>
                <Button class="row" label=text!("embed-title") icon=icon::CODE on_click=dialogs.closing(embed::open_dialog) />
            </Show>
            <Button class="row" label=text!("games-export") icon=icon::DOWNLOAD on_click=download(Format::Ogn) />
            <Button class="row" label=text!("games-export-auale") icon=icon::DOWNLOAD on_click=download(Format::Auale) />
            <Button class="row" label=text!("publish-print") icon=icon::PRINT on_click=dialogs.closing(print) />
        </div>
    }
}

#[component]
fn PositionRows(study: Study, dialogs: Dialogs) -> impl IntoView {
    let game = study.cursor.game;
    let can_share = platform::property(&window().navigator(), "canShare").is_some();
    let png = move |shares| dialogs.closing(move || send_png(study, shares));
    let svg = move || save::file(file_name(study, "svg"), diagram(study).into_bytes());
    let copy = move || ui::copy(game.read().position().to_string());
    let exercise = Signal::derive(move || exercise::form_address(&game.read().position()).href());
    view! {
        <h3>{text!("publish-position")}</h3>
        <img class="picture" src=move || picture::data_url(&diagram(study)) alt=move || words::position_told(&game.read().position()) />
        <div class="actions">
            <Show when=move || can_share>
                <Button label=text!("publish-share-picture") icon=icon::SHARE on_click=png(true) />
            </Show>
            <Button label=text!("publish-png") icon=icon::DOWNLOAD on_click=png(false) />
            <Button label=text!("publish-svg") icon=icon::DOWNLOAD on_click=dialogs.closing(svg) />
        </div>
        <div class="rows">
            <Button class="row" label=text!("analysis-copy-position") icon=icon::COPY on_click=dialogs.closing(copy) />
            <Show when=move || !game.read().is_over() && !game.read().tradition().is_nam_nam()>
                <LinkButton class="row" label=text!("publish-exercise") icon=icon::PUZZLE href=exercise />
            </Show>
        </div>
    }
}

#[component]
pub fn Publish(study: Study, dialogs: Dialogs) -> impl IntoView {
    view! {
        <Dialog title=text!("analysis-publish") on_close=move || dialogs.close()>
            <div class="halves publish">
                <div><GameRows study dialogs /></div>
                <div><PositionRows study dialogs /></div>
            </div>
        </Dialog>
    }
}
