//! How an edit is made, undone and saved.

use leptos::prelude::*;
use oware_library::{Entry, Origin};

use super::super::history::{Snapshot, Way};
use super::super::place::Place;
use super::{Remark, Study};
use crate::parts::export;
use crate::platform::now_ms;
use crate::state::library;

impl Study {
    pub fn snapshot(self) -> Snapshot {
        Snapshot::of(&self.open.peek(), self.place.get_untracked())
    }

    /// Changes the game, so that it can be undone, and goes where `change` says.
    pub fn edit(self, change: &dyn Fn(&mut Entry, Place) -> Place) {
        let (before, mut entry) = (self.snapshot(), self.open.peek().clone());
        let place = change(&mut entry, self.place.get_untracked());
        let needs_copy =
            entry.facts.origin == Origin::Played && entry.game() != self.open.peek().game();
        if needs_copy {
            // A copy of an online game under way is no more the engine's business than the game is.
            if untrack(|| self.is_live_online()) {
                self.hides_engine.set(true);
            }
            self.open.switch_to(copy_as_study(&entry));
        }
        if !before.matches(&entry) {
            if !needs_copy {
                self.open.draft(|held| *held = entry);
            }
            self.history.write().push(before);
            self.keep();
        }
        self.go(place);
        self.remark.set(needs_copy.then_some(Remark::Copied));
    }

    pub fn travel(self, way: Way) {
        let here = self.place.get_untracked();
        if let Some(place) = self.open.draft(|entry| self.history.write().go(way, entry, here)) {
            self.keep();
            self.go(place);
        }
    }

    /// Saves an edit, unless the address can hold all that there is.
    fn keep(self) {
        let is_worth_keeping = {
            let Entry { tree, facts, .. } = &*self.open.peek();
            tree.is_annotated() || !facts.tags.is_empty() || facts.players != [""; 2]
        };
        if is_worth_keeping || self.is_stored.get_untracked() || self.carrier.read_value().is_some()
        {
            self.store();
        }
        self.match_review();
    }

    pub fn store(self) {
        self.open.edit(|_| {});
        self.note_stored();
    }

    /// From now on the address names the stored game.
    pub fn note_stored(self) {
        if !self.is_stored.get_untracked() || self.carrier.read_value().is_some() {
            self.is_stored.set(true);
            self.carrier.set_value(None);
            self.write_address();
        }
    }
}

/// A game that was played keeps its moves and its result, so another main line needs another entry.
fn copy_as_study(entry: &Entry) -> Entry {
    let named = Entry::from_document(export::document(entry), now_ms());
    let mut copy = Entry::new(library::new_id(), Origin::Study, named.tree, now_ms());
    (copy.facts.players, copy.facts.tags, copy.near) =
        (named.facts.players, named.facts.tags, entry.near);
    copy
}
