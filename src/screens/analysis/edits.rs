//! What can be done to the tree from the place on show.

use std::cell::Cell;

use leptos::prelude::*;
use oware_library::Origin;
use oware_record::{GameTree, Glyph, NodeId, Notes};
use oware_rules::Pit;

use super::place::Place;
use super::study::{Remark, Study};
use crate::parts::embed;
use crate::parts::feedback::{self, Cue};

/// Moves at the end lengthen a game, unless it is over or was played here. Others are a variation.
pub fn play_line(study: Study, moves: &[Pit]) {
    study.edit(&|entry, mut place| {
        for &pit in moves {
            if place.after(&entry.tree, pit).game(&entry.tree).is_none() {
                break;
            }
            if entry.facts.origin != Origin::Played && place == Place::end(&entry.tree) {
                let _ = entry.tree.play(pit);
            }
            place = place.after(&entry.tree, pit);
        }
        place.add_to(&mut entry.tree);
        place
    });
}

pub fn pick(study: Study, pit: Pit) {
    let checked = study.cursor.game.read_untracked().check(pit);
    if let Err(cause) = checked {
        feedback::give(Cue::Refusal);
        return study.remark_on(Remark::Refused(pit, cause));
    }
    play_line(study, &[pit]);
    let game = study.cursor.game.get_untracked();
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
    if study.cursor.game.read_untracked().moves().is_empty() {
        return;
    }
    at_node(study, &|tree, node| {
        tree.delete(node);
        tree.parent(node).unwrap_or(node)
    });
    study.remark_on(Remark::Deleted);
}

pub fn replace(study: Study, pit: Pit) {
    let lost = Cell::new(0);
    at_node(study, &|tree, node| {
        let (new, count) = tree.replace_move(node, pit).unwrap_or((node, 0));
        lost.set(count);
        new
    });
    study.remark_on(Remark::Replaced { lost: lost.get() });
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
