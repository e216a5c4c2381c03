//! What can be done to the tree from the place on show.

use leptos::prelude::*;
use oware_library::Origin;
use oware_record::{GameTree, Glyph, NodeId, Notes};
use oware_rules::Pit;

use super::place::Place;
use super::state::{Remark, Study};
use crate::parts::{embed, moves};

/// Moves at the end of a study lengthen it. Those after the end of a game are a variation.
pub fn play_line(study: Study, moves: &[Pit]) {
    study.edit(&|entry, mut place| {
        for &pit in moves {
            if place.after(&entry.tree, pit).game(&entry.tree).is_none() {
                break;
            }
            if entry.facts.origin == Origin::Study && place == Place::end(&entry.tree) {
                let _ = entry.tree.play(pit);
            }
            place = place.after(&entry.tree, pit);
        }
        place.add_to(&mut entry.tree);
        place
    });
}

pub fn pick(study: Study, pit: Pit) {
    let game = study.game.get_untracked();
    if let Err(cause) = game.check(pit) {
        let refusal = moves::refuse(pit, cause);
        return study.remark.set(Some(Remark::Refused(refusal)));
    }
    play_line(study, &[pit]);
    let game = study.game.get_untracked();
    game.last_trace().inspect(embed::report_move);
    embed::report_end(&game);
}

/// `change` gives the node to show afterwards.
fn at_node(study: Study, change: &dyn Fn(&mut GameTree, NodeId) -> NodeId) {
    study.edit(&|entry, place| {
        let tree = &mut entry.tree;
        let node = place.add_to(tree).map(|node| change(tree, node));
        node.map_or(place, |node| Place::of(tree, node))
    });
}

pub fn promote(study: Study) {
    at_node(study, &|tree, node| {
        tree.promote(node);
        node
    });
}

pub fn make_main_line(study: Study) {
    at_node(study, &|tree, node| {
        tree.make_main_line(node);
        node
    });
}

pub fn delete(study: Study) {
    if study.game.read_untracked().moves().is_empty() {
        return;
    }
    at_node(study, &|tree, node| {
        tree.delete(node);
        tree.parent(node).unwrap_or(node)
    });
    study.remark.write().get_or_insert(Remark::Deleted);
}

pub fn change_notes(study: Study, change: &dyn Fn(&mut Notes)) {
    at_node(study, &|tree, node| {
        change(tree.notes_mut(node));
        node
    });
}

/// Choosing the mark that the move has already removes it.
pub fn toggle_glyph(study: Study, glyph: Glyph) {
    change_notes(study, &|notes| notes.glyph = (notes.glyph != Some(glyph)).then_some(glyph));
}
