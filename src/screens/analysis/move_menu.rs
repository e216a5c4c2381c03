//! What can be done to the move on show.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_record::{GameTree, Glyph, NodeId};
use oware_rules::{Game, Pit};

use super::dialogs::{Dialogs, Sheet};
use super::study::Study;
use super::{edits, notation};
use crate::parts::ui::{Button, Dialog, icon};
use crate::parts::words;

/// The game's last move, or its start.
pub fn title(game: &Game) -> String {
    let last = game.moves().len().checked_sub(1);
    last.map_or_else(|| tr!("analysis-start-position"), |ply| notation::numbered(game, ply))
}

#[component]
fn Glyphs(study: Study, dialogs: Dialogs) -> impl IntoView {
    let held =
        move || study.cursor.node().and_then(|node| study.open.read().tree.notes(node).glyph);
    let button = |glyph: Glyph| {
        let choose = dialogs.closing(move || edits::toggle_glyph(study, glyph));
        view! {
            <button type="button" class=notation::glyph_name(glyph) aria-pressed=move || (held() == Some(glyph)).to_string() on:click=move |_| choose()>
                <b translate="no">{glyph.symbol()}</b>" "<small>{text!("analysis-glyph", glyph = notation::glyph_name(glyph))}</small>
            </button>
        }
    };
    use Glyph::*;
    let buttons = [Brilliant, Good, Interesting, Dubious, Mistake, Blunder].into_iter().map(button);
    view! { <div class="glyphs" role="group" aria-label=text!("analysis-glyphs")>{buttons.collect_view()}</div> }
}

#[component]
pub fn MoveMenu(study: Study, dialogs: Dialogs) -> impl IntoView {
    let cursor = study.cursor;
    let act = move |edit: fn(Study)| dialogs.closing(move || edit(study));
    let is_move = move || !cursor.game.read().moves().is_empty();
    let has_codes =
        move || cursor.node().is_some_and(|it| !study.open.read().tree.notes(it).codes.is_empty());
    let remove_codes = |study| edits::change_notes(study, &|notes| notes.codes.clear());
    view! {
        <Dialog title=Signal::derive(move || title(&cursor.game.read())) on_close=move || dialogs.close()>
            <Show when=is_move><Glyphs study dialogs /></Show>
            <div class="rows">
                <Button class="row" label=text!("analysis-comment") icon=icon::COMMENT on_click=dialogs.opening(Sheet::Note) />
                <Show when=has_codes>
                    <Button class="row" label=text!("analysis-remove-codes") icon=icon::CLOSE on_click=act(remove_codes) />
                </Show>
                <Show when=move || !replacements(study).is_empty()>
                    <Button class="row" label=text!("analysis-replace") icon=icon::EDIT on_click=dialogs.opening(Sheet::Replace) />
                </Show>
                <Show when=move || !cursor.place.read().branch.is_empty()>
                    <Button class="row" label=text!("analysis-promote") icon=icon::PROMOTE on_click=act(edits::promote) />
                    <Button class="row" label=text!("analysis-make-main") icon=icon::BRANCH on_click=act(edits::make_main_line) />
                </Show>
                <Show when=is_move>
                    <Button class="row destructive" label=text!("analysis-delete") icon=icon::TRASH on_click=act(edits::delete) />
                </Show>
            </div>
            <p class="help keys">{text!("analysis-keys")}</p>
        </Dialog>
    }
}

/// Another move for the same position.
struct Replacement {
    pit: Pit,
    played: String,
    /// How many of the line's `later` moves can still follow it.
    kept: usize,
    later: usize,
}

/// Tracked. Those that keep the most come first: a slip on a score sheet is most likely one of them.
fn replacements(study: Study) -> Vec<Replacement> {
    let tree = &study.open.read().tree;
    let Some((node, parent)) = study.cursor.node().and_then(|it| Some((it, tree.parent(it)?)))
    else {
        return Vec::new();
    };
    let (before, later) = (tree.position(parent), moves_after(tree, node));
    let replacement = |pit: Pit| {
        let play = |position: &mut oware_rules::Position, &pit| {
            position.play(pit).ok().map(|it| *position = it)
        };
        let kept = later.iter().scan(before.after(pit), play).count();
        Replacement { pit, played: words::move_notation(&before, pit), kept, later: later.len() }
    };
    let others = before.legal_moves().filter(|&pit| Some(pit) != tree.pit(node));
    let mut all: Vec<Replacement> = others.map(replacement).collect();
    all.sort_by_key(|it| std::cmp::Reverse(it.kept));
    all
}

/// The rest of the line that `node` is in.
fn moves_after(tree: &GameTree, node: NodeId) -> Vec<Pit> {
    let next = |&node: &NodeId| tree.children(node).first().copied().filter(|_| node != tree.end());
    std::iter::successors(next(&node), next).filter_map(|node| tree.pit(node)).collect()
}

#[component]
pub fn ReplaceMove(study: Study, dialogs: Dialogs) -> impl IntoView {
    let row = move |Replacement { pit, played, kept, later }| {
        let replace = dialogs.closing(move || edits::replace(study, pit));
        let outcome = (later > 0).then(|| match kept == later {
            true => tr!("analysis-keeps-all"),
            false => tr!("analysis-keeps", kept = kept, later = later),
        });
        view! {
            <button type="button" class="row" on:click=move |_| replace()>
                <b translate="no">{played}</b>" "<small>{outcome}</small>
            </button>
        }
    };
    let heading = text!("analysis-replace-with", played = title(&study.cursor.game.read()));
    view! {
        <Dialog title=heading on_close=move || dialogs.close()>
            <div class="rows replacements">{move || replacements(study).into_iter().map(row).collect_view()}</div>
        </Dialog>
    }
}
