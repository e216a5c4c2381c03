//! The game on paper: its details, every move and note, and diagrams where there is something to see.

use std::cell::Cell;

use leptos::prelude::*;
use oware_library::Entry;
use oware_record::{GameTree, Glyph, NodeId};
use oware_rules::Side;

use super::score_sheet::ScoreSheet;
use super::state::Study;
use super::{details, notation, picture};
use crate::parts::exercise::diagram;
use crate::parts::ui::{watch, when};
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

fn figure(tree: &GameTree, node: NodeId) -> AnyView {
    let position = tree.position(node);
    let caption = match tree.ply(node).checked_sub(1) {
        Some(ply) => tr!("print-after", played = notation::numbered(tree.game(), ply)),
        None => tr!("told-turn", side = position.turn()),
    };
    let picture = view! { <diagram::Picture drawing=picture::drawing(&position, &tree.notes(node).shapes) /> };
    view! { <figure>{picture}<figcaption>{caption}</figcaption></figure> }.into_any()
}

fn pages(entry: &Entry) -> AnyView {
    // As a record has it, with the date and the computer's level.
    let entry = &Entry::from_document(export::document(entry), 0);
    let (tree, game, diagrams) = (&entry.tree, entry.game(), diagrams(&entry.tree));
    let draw_move = |node, label: String| {
        let label = label + tree.notes(node).glyph.map_or("", Glyph::symbol);
        view! { <span>{label}</span> }.into_any()
    };
    let sheet = ScoreSheet {
        tree,
        path: &[],
        page: usize::MAX,
        room: Cell::new(usize::MAX),
        deepest: oware_record::MAX_NESTING,
        draw_move: &draw_move,
        draw_gap: &|_| "…".into_any(),
        draw_figure: &|node| diagrams[tree.ply(node)].then(|| figure(tree, node)),
    };
    let [south, north] = Side::BOTH.map(|side| words::player_name(entry, side));
    let result = game.outcome().map(|outcome| {
        let headline = format!(
            "{} · {}–{}. ",
            words::winner_told(&outcome),
            outcome.score[0],
            outcome.score[1]
        );
        view! { <p class="outcome"><b>{headline}</b>{words::ending_told(game, &outcome)}</p> }
            .into_any()
    });
    view! {
        <article class="printed">
            <diagram::Symbols />
            <h2>{format!("{south} – {north}")}</h2>
            <p>{details::occasion(entry)}</p>
            <div class="columns">{sheet.draw()}{result}</div>
        </article>
    }
    .into_any()
}

/// It is built only for printing, whether that starts from the menu or from the browser.
pub fn view(study: Study) -> AnyView {
    let is_printing = RwSignal::new(false);
    platform::listen(&window(), "beforeprint", move |_| is_printing.set(true)).while_mounted();
    // Phones say that printing is over before they have drawn the pages, so an edit ends it instead.
    watch(move || {
        drop(study.open.read());
        is_printing.set(platform::media_matches("print"));
    });
    when(move || is_printing.get(), move || pages(&study.open.peek()))
}
