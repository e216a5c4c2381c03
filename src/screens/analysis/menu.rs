//! The analysis board's menu.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::Origin;
use oware_link::study::Panel;
use oware_link::{Route, Screen};
use oware_record::NodeId;

use super::dialogs::{Dialogs, Sheet};
use super::panels::Panels;
use super::reviewer::Reviewer;
use super::study::Study;
use crate::parts::ui::{Button, Dialog, LinkButton, announce, icon, toast};
use crate::parts::words;
use crate::state::route;

#[component]
pub fn Menu(study: Study, reviewer: Reviewer, panels: Panels, dialogs: Dialogs) -> impl IntoView {
    let cursor = study.cursor;
    let can_review = move || {
        study.allows_engine() && !reviewer.exists() && !study.open.read().game().moves().is_empty()
    };
    let can_be_repertoire = move || {
        let entry = study.open.read();
        let has_moves = !entry.tree.children(NodeId::START).is_empty();
        has_moves && entry.facts.origin != Origin::Played && !route::is_embedded()
    };
    let review = move || {
        reviewer.start();
        panels.chosen.set(Some(Panel::Review));
    };
    let save = move || {
        study.store();
        toast(|| tr!("analysis-saved"));
    };
    // The board that is left stays in Games if it has notes, and behind the Back button if it has not.
    let start_afresh = move || study.open_other(Route::to(Screen::Analysis));
    let read_board = move || announce(&words::position_told(&cursor.game.read().position()));
    view! {
        <Dialog title=text!("screen-name", screen = "analysis") on_close=move || dialogs.close()>
            <div class="rows">
                <Button class="row" label=text!("analysis-comment") icon=icon::COMMENT on_click=dialogs.opening(Sheet::Note) />
                <Button class="row" label=text!("analysis-details") icon=icon::PERSON on_click=dialogs.opening(Sheet::Details) />
                <Show when=can_review>
                    <Button class="row" label=text!("review-start") icon=icon::ANALYSIS on_click=dialogs.closing(review) />
                </Show>
                <Button class="row" label=text!("flip-board") icon=icon::FLIP on_click=dialogs.closing(move || cursor.flip()) />
                <Show when=move || !cursor.game.read().is_over() && !study.is_live_online()>
                    <Button class="row" label=text!("analysis-play-from") icon=icon::PLAY on_click=dialogs.opening(Sheet::PlayFrom) />
                </Show>
                <Show when=can_be_repertoire>
                    <Button class="row" label=text!("repertoire-title") icon=icon::BRANCH on_click=dialogs.opening(Sheet::Repertoire) />
                </Show>
                <Button class="row" label=text!("analysis-publish") icon=icon::SHARE on_click=dialogs.opening(Sheet::Publish) />
                <Show when=move || !study.is_stored() && !route::is_embedded()>
                    <Button class="row" label=text!("analysis-save") icon=icon::GAMES on_click=dialogs.closing(save) />
                </Show>
                <Button class="row" label=text!("analysis-new") icon=icon::PLUS on_click=dialogs.closing(start_afresh) />
                <Button class="row" label=text!("analysis-set-up") icon=icon::EDIT on_click=dialogs.opening(Sheet::SetUp) />
                <LinkButton class="row" label=text!("analysis-import") icon=icon::UPLOAD href=Route::to(Screen::Games).href() />
                <Button class="row" label=text!("read-board") icon=icon::SPEAKER on_click=dialogs.closing(read_board) />
            </div>
        </Dialog>
    }
}
