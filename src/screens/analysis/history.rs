//! Undo and redo, by keeping what the study held before each edit.

use oware_library::{Entry, StoredReview};
use oware_record::{GameTree, NodeId};

use super::place::Place;

const MOST_EDITS: usize = 200;
/// The moves that all the copies may hold between them, so that a huge study cannot fill the memory.
const MOST_MOVES: usize = 500_000;

/// All that an edit can change, and where the board stood.
pub struct Snapshot {
    tree: GameTree,
    players: [String; 2],
    tags: Vec<(String, String)>,
    review: Option<StoredReview>,
    place: Place,
    moves: usize,
}

impl Snapshot {
    pub fn of(entry: &Entry, place: Place) -> Snapshot {
        Snapshot {
            tree: entry.tree.clone(),
            players: entry.facts.players.clone(),
            tags: entry.facts.tags.clone(),
            review: entry.review.clone(),
            place,
            moves: entry.tree.descendants(NodeId::START).count(),
        }
    }

    pub fn matches(&self, entry: &Entry) -> bool {
        (&self.tree, &self.players, &self.tags)
            == (&entry.tree, &entry.facts.players, &entry.facts.tags)
    }

    fn restore(self, entry: &mut Entry) -> Place {
        (entry.tree, entry.facts.players, entry.facts.tags) = (self.tree, self.players, self.tags);
        let reviews = [entry.review.take(), self.review];
        entry.review = reviews.into_iter().flatten().find(|review| review.is_of(entry.game()));
        self.place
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
    /// What was there before a text that is still being typed.
    pub before_typing: Option<Snapshot>,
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

    /// Takes `entry` one edit back or forward from `place`, and gives the place to show.
    pub fn go(&mut self, way: Way, entry: &mut Entry, place: Place) -> Option<Place> {
        let snapshot = self.stacks[way as usize].pop()?;
        self.stacks[1 - way as usize].push(Snapshot::of(entry, place));
        Some(snapshot.restore(entry))
    }
}

#[cfg(test)]
mod tests {
    use oware_library::Origin;
    use oware_rules::Game;

    use super::*;

    #[test]
    fn undo_brings_back_moves_names_and_review_and_a_new_edit_ends_redo() {
        let tree = GameTree::new(Game::default().followed_by("Ff").unwrap());
        let mut entry = Entry::new("a".into(), Origin::Study, tree, 0);
        entry.review = Some(StoredReview { moves: "Ff".into(), verdicts: String::new() });
        let (original, mut history) = (entry.clone(), History::default());
        history.push(Snapshot::of(&entry, Place::main(2)));
        entry.tree.delete(entry.tree.end());
        entry.facts.set_tag("South", "Ama");
        entry.review = None;
        let edited = entry.clone();

        assert_eq!(history.go(Way::Undo, &mut entry, Place::main(1)), Some(Place::main(2)));
        assert_eq!(entry, original);
        assert_eq!(history.go(Way::Redo, &mut entry, Place::main(2)), Some(Place::main(1)));
        assert_eq!(entry, edited);
        history.go(Way::Undo, &mut entry, Place::main(1));
        history.push(Snapshot::of(&entry, Place::main(0)));
        assert!(!history.can_go(Way::Redo));
    }
}
