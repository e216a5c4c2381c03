//! What can be done to the move on show, and the editor of its comment.

use leptos::prelude::*;
use oware_record::{Glyph, NodeId};

use super::menu::closing;
use super::state::{Dialog, Study};
use super::{edits, notation};
use crate::parts::ui::{Button, dialog, icon, live, watch};

/// The move on show, or the start.
fn title(study: Study) -> Signal<String> {
    live(move || {
        let game = study.game.read();
        let last = game.moves().len().checked_sub(1);
        last.map_or_else(|| tr!("analysis-start-position"), |ply| notation::numbered(&game, ply))
    })
}

fn glyphs(study: Study) -> AnyView {
    let held = study.node().and_then(|node| study.open.peek().tree.notes(node).glyph);
    let button = |glyph: Glyph| {
        let name = text!("analysis-glyph", glyph = notation::glyph_name(glyph));
        let choose = move |_| {
            study.dialog(Dialog::Move).set(false);
            edits::toggle_glyph(study, glyph);
        };
        view! {
            <button type="button" class=notation::glyph_name(glyph) aria-pressed=(held == Some(glyph)).to_string() on:click=choose>
                <b translate="no">{glyph.symbol()}</b>" "<small>{name}</small>
            </button>
        }
        .into_any()
    };
    use Glyph::*;
    let buttons = [Brilliant, Good, Interesting, Dubious, Mistake, Blunder].map(button);
    view! { <div class="glyphs" role="group" aria-label=text!("analysis-glyphs")>{Vec::from(buttons)}</div> }.into_any()
}

fn menu(study: Study) -> AnyView {
    let act = closing(study, Dialog::Move);
    let is_move = !study.game.read().moves().is_empty();
    let in_variation = move || !study.place.read().branch.is_empty();
    let delete = Button::row(text!("analysis-delete"), icon::TRASH).class("row destructive");
    view! {
        {is_move.then(|| glyphs(study))}
        <div class="rows">
            {act(Button::row(text!("analysis-comment"), icon::COMMENT), |study| study.dialog(Dialog::Comment).set(true))}
            {act(Button::row(text!("analysis-promote"), icon::PROMOTE).enabled(in_variation), edits::promote)}
            {act(Button::row(text!("analysis-make-main"), icon::BRANCH).enabled(in_variation), edits::make_main_line)}
            {act(delete.enabled(move || is_move), edits::delete)}
        </div>
        <p class="help keys">{text!("analysis-keys")}</p>
    }
    .into_any()
}

/// Each key is saved, so that no way of leaving loses it, but the tree is neither copied nor drawn
/// again until the editor closes. All that was typed is then one edit to undo.
fn comment_editor(study: Study) -> AnyView {
    let open = study.dialog(Dialog::Comment);
    watch(move || {
        let history = &mut *study.history.write();
        if open.get() {
            study.demonstration.set(Vec::new());
            history.before_typing = Some(study.snapshot());
            return;
        }
        if let Some(before) =
            history.before_typing.take().filter(|it| !it.matches(&study.open.peek()))
        {
            history.push(before);
        }
    });
    dialog(open, title(study), move || {
        on_cleanup(move || study.open.redraw());
        // The place may move under the editor, when another tab plays on.
        let path = study.game.read().moves().to_vec();
        let written = study.node().map(|node| study.open.peek().tree.notes(node).comment.clone());
        let save = move |event| {
            study.open.type_in(|entry| {
                let tree = &mut entry.tree;
                let node = path.iter().try_fold(NodeId::START, |node, &pit| tree.add(node, pit));
                if let Ok(node) = node {
                    event_target_value(&event).trim().clone_into(&mut tree.notes_mut(node).comment);
                }
            });
            study.note_stored();
        };
        view! {
            <label class="field">
                <span>{text!("analysis-comment-label")}</span>
                <textarea rows="6" dir="auto" autofocus="" on:input=save>{written.unwrap_or_default()}</textarea>
            </label>
            <div class="actions">{Button::new(text!("analysis-done")).primary().on_click(move || open.set(false))}</div>
        }
        .into_any()
    })
}

pub fn view(study: Study) -> AnyView {
    vec![
        dialog(study.dialog(Dialog::Move), title(study), move || menu(study)),
        comment_editor(study),
    ]
    .into_any()
}
