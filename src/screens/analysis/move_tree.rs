//! The list of moves. A click goes to a move, and a right-click or a long press opens its menu.

use crate::parts::ui::Show;
use leptos::html;
use leptos::prelude::*;

use super::dialogs::{Dialogs, Sheet};
use super::history::Way;
use super::place::Place;
use super::reviewer::Reviewer;
use super::score_sheet::{Limits, Lines, List, ScoreSheet};
use super::shapes::Pen;
use super::study::Study;
use crate::parts::ui::{Button, Keyed, icon};
use crate::platform;

#[component]
pub fn MoveTree(study: Study, reviewer: Reviewer, pen: Pen, dialogs: Dialogs) -> impl IntoView {
    let (cursor, region) = (study.cursor, NodeRef::<html::Div>::new());
    let current = Memo::new(move |_| cursor.node());
    let glyphs = Memo::new(move |_| {
        reviewer.with(|it| {
            it.findings()
                .map(|it| (it.ply + 1, oware_review::glyph(it.judgement)))
                .collect::<Vec<_>>()
        })
    });
    let items = Memo::new(move |_| {
        let (tree, glyphs) = (&study.open.read().tree, glyphs.read());
        let judged = |node| glyphs.iter().find(|it| it.0 == tree.ply(node)).map(|it| it.1);
        // A demonstration's moves are in no list, but the move that they start from is.
        let near = current.get().or_else(|| tree.main_line().get(cursor.place.read().ply).copied());
        ScoreSheet::new(tree, near, Limits::SCREEN, &judged, &|_| None).items()
    });
    let go = move |node| {
        let place = Place::of(&study.open.peek().tree, node);
        cursor.go(place);
    };
    let ask = move |node| {
        go(node);
        // A variation may run on past the end of the game, where the board cannot follow.
        if current.get_untracked() == Some(node) {
            dialogs.open(Sheet::Move);
        }
    };
    let list = Some(List { current, go: Callback::new(go), ask: Callback::new(ask) });
    Effect::new(move || {
        items.track();
        if let Some(region) = region.get().filter(|_| current.get().is_some()) {
            // By then a sentence has taken what room it needs from the list.
            request_animation_frame(move || {
                let top = platform::find(".tree [aria-current]")
                    .map(|it| (it.offset_top(), it.offset_height().max(1)))
                    // A third of the way down, under whole rows.
                    .map(|(top, row)| top - region.client_height() / 3 / row * row - 2);
                region.set_scroll_top(top.unwrap_or(0));
            });
        }
    });
    let is_stuck = move |way| Signal::derive(move || !study.history.read().can_go(way));
    view! {
        <div class="tree" node_ref=region role="region" tabindex="0" aria-label=text!("play-moves")>
            <Keyed value=move || items.get() let:items><Lines items list /></Keyed>
            <Show when=move || items.read().is_empty()><p class="help">{text!("analysis-empty")}</p></Show>
        </div>
        <div class="tools">
            <Button class="tool" label=text!("analysis-undo") icon=icon::UNDO disabled=is_stuck(Way::Undo) on_click=move || study.travel(Way::Undo) />
            <Button class="tool" label=text!("analysis-redo") icon=icon::REDO disabled=is_stuck(Way::Redo) on_click=move || study.travel(Way::Redo) />
            <Button class="tool" label=text!("analysis-note") icon=icon::COMMENT on_click=dialogs.opening(Sheet::Note) />
            <Button class="tool" label=text!("analysis-draw") icon=icon::ARROW on_click=move || pen.toggle() />
            <Button class="tool" label=text!("analysis-edit-move") icon=icon::BRANCH on_click=dialogs.opening(Sheet::Move) />
        </div>
    }
}
