//! Two versions of one game become one, with everything that either had.

use oware_rules::Game;

use crate::{Entry, Facts, Origin};

/// Whether `game` has all of `other`'s moves, and then more moves or an ending.
fn goes_further(game: &Game, other: &Game) -> bool {
    let ends = game.is_over() || game.moves().len() > other.moves().len();
    game.continues(other) && ends && !other.is_over()
}

impl Entry {
    /// Whether the two could be versions of one game. An id alone may have been copied by hand.
    pub fn is_version_of(&self, other: &Entry) -> bool {
        self.game().start() == other.game().start()
    }

    /// The main line is the one that goes further. Where they part, it is the one changed last,
    /// and the other stays as a variation. Merging the same again changes nothing.
    pub fn merge(&mut self, other: &Entry) {
        let is_newer = other.facts.changed > self.facts.changed;
        let (ours, theirs) = (self.game(), other.game());
        let leads = goes_further(theirs, ours) || is_newer && !goes_further(ours, theirs);
        // A record has moves and notes. It does not say who sat where, or when.
        let is_only_a_record =
            other.facts.origin == Origin::Imported && self.facts.origin != Origin::Imported;
        let is_same_seat = self.session.seats() == other.session.seats();

        if leads {
            let older = std::mem::replace(&mut self.tree, other.tree.clone());
            self.tree.merge(&older);
            if is_same_seat && !is_only_a_record {
                self.session = other.session.clone();
                self.facts.played = other.facts.played.max(self.facts.played);
            }
        } else {
            self.tree.merge(&other.tree);
        }
        if !(is_only_a_record && self.facts.origin == Origin::Played) {
            self.facts.merge(&other.facts, is_newer);
        }
        self.merge_table(other);
        let reviews = [self.review.take(), other.review.clone()];
        self.review = reviews.into_iter().flatten().find(|review| review.is_of(self.game()));
        self.facts.deleted = self.facts.deleted.filter(|_| other.facts.deleted.is_some());
    }
}

impl Facts {
    /// Where both say something, the newer is believed.
    fn merge(&mut self, other: &Facts, is_newer: bool) {
        let texts = self.players.iter_mut().chain([&mut self.collection]);
        for (ours, theirs) in texts.zip(other.players.iter().chain([&other.collection])) {
            if ours.is_empty() || is_newer && !theirs.is_empty() {
                ours.clone_from(theirs);
            }
        }
        for (name, value) in &other.tags {
            if is_newer || self.tag(name).is_none() {
                self.set_tag(name, value);
            }
        }
        other.help.iter().for_each(|&help| self.note_help(help));
        self.is_gentle |= other.is_gentle;
        self.wins_before = self.wins_before.max(other.wins_before);
        self.changed = self.changed.max(other.changed);
    }
}
