//! The list of moves. A click goes to a move, and a right-click or a long press opens its menu.

use std::cell::Cell;

use leptos::prelude::*;
use oware_record::NodeId;

use super::history::Way;
use super::notation;
use super::place::Place;
use super::score_sheet::ScoreSheet;
use super::shapes::Pen;
use super::state::{Dialog, Study};
use crate::parts::ui::{Button, dynamic, icon, watch};
use crate::platform;

/// A line can be 10,000 moves long, so only this many round the place on show are drawn.
const PAGE: usize = 300;
const VARIATION_MOVES: usize = 500;
const DEEPEST: usize = 8;

fn button(study: Study, node: NodeId, label: String, class: &'static str) -> AnyView {
    let go = move || {
        let place = Place::of(&study.open.peek().tree, node);
        study.go(place.clone());
        // A variation may run on past the end of the game, where the board cannot follow.
        *study.place.read_untracked() == place
    };
    let open_menu = move |event: web_sys::MouseEvent| {
        event.prevent_default();
        study.dialog(Dialog::Move).set(go());
    };
    let key = (class != "gap").then(|| node.index().to_string());
    // The arrow keys step through these, so they need not each be a tab stop.
    view! {
        <button type="button" class=class tabindex="-1" data-node=key on:click=move |_| _ = go() on:contextmenu=open_menu>
            {label}
        </button>
    }
    .into_any()
}

fn draw(study: Study, shows_review: bool) -> Vec<AnyView> {
    let (tree, review) = (&study.open.read().tree, study.review.read_untracked());
    let current = study.place.read_untracked().node(tree);
    let mut path: Vec<NodeId> = std::iter::successors(current, |&node| tree.parent(node)).collect();
    path.reverse();
    let draw_move = |node, label: String| {
        let review = review.as_ref().filter(|_| shows_review && tree.is_main(node));
        let found = review.and_then(|review| review.finding(tree.ply(node) - 1));
        let glyph = tree.notes(node).glyph.or(found.map(|it| notation::glyph(it.judgement)));
        let label = label + glyph.map_or("", |glyph| glyph.symbol());
        button(study, node, label, glyph.map_or("", notation::glyph_name))
    };
    let sheet = ScoreSheet {
        tree,
        path: &path,
        page: PAGE,
        room: Cell::new(VARIATION_MOVES),
        deepest: DEEPEST,
        draw_move: &draw_move,
        draw_gap: &|node| button(study, node, "…".to_owned(), "gap"),
        draw_figure: &|_| None,
    };
    sheet.draw()
}

/// Marks `node` and scrolls to it. Returns whether it is drawn.
fn mark_current(node: Option<NodeId>) -> bool {
    if let Some(old) = platform::find(".tree [aria-current]") {
        let _ = old.remove_attribute("aria-current");
    }
    let Some((tree, node)) = platform::find(".tree").zip(node) else { return true };
    match platform::find(&format!(".tree [data-node='{}']", node.index())) {
        Some(current) => {
            let _ = current.set_attribute("aria-current", "true");
            // By then a sentence or the explorer has taken what room it needs from the list.
            request_animation_frame(move || {
                let margin = (tree.client_height() - current.offset_height()) / 3;
                tree.set_scroll_top(current.offset_top() - margin);
            });
            true
        }
        None if node == NodeId::START => {
            tree.set_scroll_top(0);
            // On a later page of a long game, the start is not drawn.
            platform::find(".tree > .gap").is_none()
        }
        None => false,
    }
}

pub fn view(study: Study) -> AnyView {
    let (unfold, allowed) = (Trigger::new(), study.allows_engine());
    let findings = Memo::new(move |_| study.review.read().as_ref().map(|it| it.findings().count()));
    let moves = dynamic(move || {
        unfold.track();
        findings.track();
        let mut is_fresh = true;
        watch(move || {
            study.explorer_open.track();
            study.examined.track();
            let node = study.place.read().node(&study.open.peek().tree);
            if !(mark_current(node) | std::mem::take(&mut is_fresh)) {
                unfold.notify();
            }
        });
        match draw(study, allowed.get()) {
            views if views.is_empty() => {
                view! { <p class="help">{text!("analysis-empty")}</p> }.into_any()
            }
            views => views.into_any(),
        }
    });
    view! { <div class="tree" role="region" tabindex="0" aria-label=text!("play-moves")>{moves}</div> }.into_any()
}

/// The buttons under the list.
pub fn tools(study: Study, pen: Pen) -> AnyView {
    let tool = |label, icon| Button::new(label).icon(icon).class("tool");
    let travel = |label, icon, way| {
        tool(label, icon)
            .enabled(move || study.history.read().can_go(way))
            .on_click(move || study.travel(way))
    };
    let open = move |dialog| move || study.dialog(dialog).set(true);
    view! {
        <div class="tools">
            {travel(text!("analysis-undo"), icon::UNDO, Way::Undo)}
            {travel(text!("analysis-redo"), icon::REDO, Way::Redo)}
            {tool(text!("analysis-note"), icon::COMMENT).on_click(open(Dialog::Comment))}
            {tool(text!("analysis-draw"), icon::ARROW).on_click(move || pen.toggle())}
            {tool(text!("analysis-edit-move"), icon::BRANCH).on_click(open(Dialog::Move))}
        </div>
    }
    .into_any()
}
