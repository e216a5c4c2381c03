//! The main line with its comments and variations. Any move goes to its place.

use leptos::prelude::*;
use oware_record::{GameTree, NodeId};
use oware_rules::Side;

use super::notation;
use super::place::Place;
use super::review::Review;
use super::state::{Reviewing, Study};
use crate::parts::ui::{dynamic, memo_flag, watch};
use crate::parts::words;
use crate::platform;

/// Games can be 10,000 moves long, so only this many around the place on show are drawn.
const PAGE: usize = 300;
const DEEPEST: usize = 8;

fn key(place: &Place) -> String {
    format!("{}{}", place.ply, place.branch)
}

fn button(study: Study, place: Place, label: String, class: &str) -> AnyView {
    let numbered = if label.starts_with(char::is_numeric) { "numbered " } else { "" };
    let (class, key) = (format!("{numbered}{class}"), key(&place));
    let go = move |_| study.go(place.clone());
    // The arrow keys step through these, so they need not each be a tab stop.
    view! { <button type="button" class=class tabindex="-1" data-place=key on:click=go>{label}</button> }.into_any()
}

fn comment(tree: &GameTree, node: NodeId) -> Option<AnyView> {
    let text = tree.notes(node).comment.clone();
    (!text.is_empty()).then(|| view! { <q>{text}</q> }.into_any())
}

/// The moves that follow `first`, each with the variations that could replace it.
fn line(
    study: Study,
    tree: &GameTree,
    review: Option<&Review>,
    first: NodeId,
    depth: usize,
) -> Vec<AnyView> {
    let (mut views, mut is_fresh) = (Vec::new(), true);
    let goes_on =
        |&node: &NodeId| tree.children(node).first().copied().filter(|_| node != tree.end());
    for node in std::iter::successors(Some(first), goes_on).take(PAGE) {
        let Some((parent, pit)) = tree.parent(node).zip(tree.pit(node)) else { continue };
        let (before, ply) = (tree.position(parent), tree.ply(parent));
        let label = match is_fresh || pit.side() == Side::South {
            true => notation::numbered(&before, pit, ply),
            false => words::move_notation(&before, pit),
        };
        let judgement = review.and_then(|review| review.finding(ply)).map(|it| it.judgement);
        let label = label + judgement.map_or("", notation::glyph);
        views.push(button(
            study,
            Place::of(tree, node),
            label,
            judgement.map_or("", |it| it.name()),
        ));
        views.extend(comment(tree, node));
        let siblings = tree.children(parent);
        let others = if siblings[0] == node && parent != tree.end() { &siblings[1..] } else { &[] };
        is_fresh = !others.is_empty();
        views.extend(variations(study, tree, others, depth));
    }
    views
}

fn variations(study: Study, tree: &GameTree, firsts: &[NodeId], depth: usize) -> Vec<AnyView> {
    let view = |&first: &NodeId| {
        view! { <div class="variation">{line(study, tree, None, first, depth + 1)}</div> }
            .into_any()
    };
    firsts.iter().filter(|_| depth < DEEPEST).map(view).collect()
}

fn page(study: Study, tree: &GameTree, review: Option<&Review>, first: usize) -> Vec<AnyView> {
    let way_to = |ply| button(study, Place::main(ply), "…".to_owned(), "");
    let mut views =
        Vec::from_iter(if first > 0 { Some(way_to(first)) } else { comment(tree, NodeId::START) });
    views.extend(
        tree.main_line()
            .get(first + 1)
            .into_iter()
            .flat_map(|&node| line(study, tree, review, node, 0)),
    );
    if first + PAGE < tree.game().moves().len() {
        views.push(way_to(first + PAGE + 1));
    } else {
        views.extend(variations(study, tree, tree.children(tree.end()), 0));
    }
    views
}

fn mark_current(place: &Place) {
    if let Some(old) = platform::find(".tree [aria-current]") {
        let _ = old.remove_attribute("aria-current");
    }
    let current = platform::find(&format!(".tree [data-place='{}']", key(place)));
    if let Some((tree, current)) = platform::find(".tree").zip(current) {
        let _ = current.set_attribute("aria-current", "true");
        tree.set_scroll_top(current.offset_top() - tree.client_height() / 2);
    }
}

pub fn view(study: Study) -> AnyView {
    let reviewed = memo_flag(move || matches!(*study.reviewing.read(), Reviewing::Done(_)));
    let first = Memo::new(move |_| study.place.read().ply.saturating_sub(1) / PAGE * PAGE);
    let moves = dynamic(move || {
        reviewed.get();
        watch(move || mark_current(&study.place.read()));
        let reviewing = study.reviewing.read_untracked();
        let review = if let Reviewing::Done(review) = &*reviewing { Some(review) } else { None };
        let views = page(study, &study.open.read().tree, review, first.get());
        if views.is_empty() {
            view! { <p class="help">{text!("analysis-empty")}</p> }.into_any()
        } else {
            views.into_any()
        }
    });
    view! { <div class="box tree" role="region" tabindex="0" aria-label=text!("play-moves")>{moves}</div> }.into_any()
}
