//! Undo and redo, by keeping what the study held before each edit.

use oware_library::Entry;
use oware_record::NodeId;

use super::place::Place;

const MOST_EDITS: usize = 200;
/// The moves that all the copies may hold between them, so that a huge study cannot fill the memory.
const MOST_MOVES: usize = 500_000;

/// The game before an edit, and where the board stood.
pub struct Snapshot {
    pub entry: Entry,
    pub place: Place,
    moves: usize,
}

impl Snapshot {
    pub fn of(entry: &Entry, place: Place) -> Snapshot {
        let moves = entry.tree.descendants(NodeId::START).count();
        Snapshot { entry: entry.clone(), place, moves }
    }

    /// Whether `entry` is the same in all that an edit can change.
    pub fn matches(&self, entry: &Entry) -> bool {
        let Entry { tree, facts, .. } = &self.entry;
        (tree, &facts.players, &facts.tags)
            == (&entry.tree, &entry.facts.players, &entry.facts.tags)
    }

    /// Puts that much back.
    pub fn restore(self, entry: &mut Entry) {
        let Entry { tree, facts, review, .. } = self.entry;
        (entry.tree, entry.facts.players, entry.facts.tags) = (tree, facts.players, facts.tags);
        let reviews = [entry.review.take(), review];
        entry.review = reviews.into_iter().flatten().find(|review| review.is_of(entry.game()));
    }
}

#[derive(Clone, Copy)]
pub enum Way {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    /// By [`Way`], the nearest last.
    stacks: [Vec<Snapshot>; 2],
}

impl History {
    /// Notes an edit, given what was there before it.
    pub fn push(&mut self, before: Snapshot) {
        let [past, future] = &mut self.stacks;
        future.clear();
        past.push(before);
        let moves = |past: &[Snapshot]| past.iter().map(|it| it.moves).sum::<usize>();
        while past.len() > MOST_EDITS || past.len() > 1 && moves(past) > MOST_MOVES {
            past.remove(0);
        }
    }

    pub fn can_go(&self, way: Way) -> bool {
        !self.stacks[way as usize].is_empty()
    }

    /// What there was one edit before `now`, or after it.
    pub fn go(&mut self, way: Way, now: Snapshot) -> Option<Snapshot> {
        let snapshot = self.stacks[way as usize].pop()?;
        self.stacks[1 - way as usize].push(now);
        Some(snapshot)
    }
}

#[cfg(test)]
mod tests {
    use oware_library::{Origin, StoredReview};
    use oware_record::GameTree;
    use oware_rules::Game;

    use super::*;

    #[test]
    fn undo_brings_back_moves_names_and_review_and_a_new_edit_ends_redo() {
        let tree = GameTree::new(Game::default().followed_by("Ff").unwrap());
        let mut entry = Entry::new("a".into(), Origin::Study, tree, 0);
        entry.review = Some(StoredReview {
            moves: "Ff".into(),
            verdicts: String::new(),
            digest: String::new(),
        });
        let (original, mut history) = (entry.clone(), History::default());
        history.push(Snapshot::of(&entry, Place::main(2)));
        entry.tree.delete(entry.tree.end());
        entry.facts.set_tag("South", "Ama");
        entry.review = None;
        let edited = entry.clone();

        let mut go = |way, entry: &mut Entry, ply| {
            let snapshot = history.go(way, Snapshot::of(entry, Place::main(ply))).unwrap();
            let ply = snapshot.place.ply;
            snapshot.restore(entry);
            ply
        };
        assert_eq!((go(Way::Undo, &mut entry, 1), &entry), (2, &original));
        assert_eq!((go(Way::Redo, &mut entry, 2), &entry), (1, &edited));
        go(Way::Undo, &mut entry, 1);
        history.push(Snapshot::of(&entry, Place::main(0)));
        assert!(!history.can_go(Way::Redo));
    }
}
