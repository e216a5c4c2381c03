//! The game on paper: its details, every move and note, and diagrams where there is something to see.

use crate::parts::ui::Show;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use oware_library::Entry;
use oware_record::{GameTree, Glyph, NodeId};
use oware_rules::Side;

use super::score_sheet::{Limits, Lines, ScoreSheet};
use super::study::Study;
use super::{heading, notation, notices, picture};
use crate::parts::exercise::diagram;
use crate::parts::{export, words};
use crate::platform;

/// Diagrams are at least this many moves apart, unless they have arrows, and at most `WIDEST_GAP`.
const NARROWEST_GAP: usize = 6;
const WIDEST_GAP: usize = 30;

/// Whether each position of the main line gets a diagram.
fn diagrams(tree: &GameTree) -> Vec<bool> {
    let mut last = 0;
    let has_diagram = |(ply, &node): (usize, &NodeId)| {
        let notes = tree.notes(node);
        let is_remarked =
            !notes.comment.is_empty() || notes.glyph.is_some_and(|it| it != Glyph::Dubious);
        let has_diagram = !notes.shapes.is_empty()
            || node == tree.end()
            || ply == 0 && !tree.game().start().is_usual_start()
            || ply - last >= if is_remarked { NARROWEST_GAP } else { WIDEST_GAP };
        last = if has_diagram { ply } else { last };
        has_diagram
    };
    tree.main_line().iter().enumerate().map(has_diagram).collect()
}

/// A diagram's drawing and its caption.
fn figure(tree: &GameTree, node: NodeId) -> (String, String) {
    let position = tree.position(node);
    let caption = match tree.ply(node).checked_sub(1) {
        Some(ply) => tr!("print-after", played = notation::numbered(tree.game(), ply)),
        None => tr!("told-turn", side = position.turn()),
    };
    (picture::drawing(&position, &tree.notes(node).shapes), caption)
}

#[component]
fn Pages(study: Study) -> impl IntoView {
    // As a record has it, with the date and the computer's level.
    let entry = Entry::from_document(export::document(&study.open.peek()), 0);
    let (tree, diagrams) = (&entry.tree, diagrams(&entry.tree));
    let figure = |node| diagrams[tree.ply(node)].then(|| figure(tree, node));
    let items = ScoreSheet::new(tree, None, Limits::PAPER, &|_| None, &figure).items();
    let [south, north] = Side::BOTH.map(|side| words::player_name(&entry, side));
    let result = notices::result_told(entry.game(), tree.declared());
    view! {
        <article class="printed">
            <diagram::Symbols />
            <h2>{format!("{south} – {north}")}</h2>
            <p>{heading::occasion(&entry)}</p>
            <div class="columns">
                <Lines items list=None />
                {result.map(|(headline, reason)| view! { <p class="outcome"><b>{headline}</b>" "{reason}</p> })}
            </div>
        </article>
    }
}

/// It is built only for printing, whether that starts from the menu or from the browser.
#[component]
pub fn Printed(study: Study) -> impl IntoView {
    let is_printing = RwSignal::new(false);
    let _ = use_event_listener(window(), ev::beforeprint, move |_| is_printing.set(true));
    // Phones say that printing is over before they have drawn the pages, so an edit ends it instead.
    Effect::new(move || {
        drop(study.open.read());
        is_printing.set(platform::media_matches("print"));
    });
    view! { <Show when=move || is_printing.get()><Pages study /></Show> }
}
