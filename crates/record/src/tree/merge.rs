//! Joining two versions of a game, so that nothing in either is lost.

use super::{GameTree, NodeId, Notes};

impl GameTree {
    /// Adds `other`'s moves and notes, and leaves the main line as it is. Doing it again changes
    /// nothing, and neither does a tree that starts from another position.
    pub fn merge(&mut self, other: &GameTree) {
        if other.game.start() != self.game.start() {
            return;
        }
        let mut waiting = vec![(NodeId::START, NodeId::START)];
        while let Some((ours, theirs)) = waiting.pop() {
            self.notes_mut(ours).merge(other.notes(theirs));
            for &child in other.children(theirs) {
                let added = other.pit(child).and_then(|pit| self.add(ours, pit).ok());
                waiting.extend(added.map(|added| (added, child)));
            }
        }
    }
}

impl Notes {
    fn merge(&mut self, other: &Notes) {
        if other.comment.contains(&self.comment) {
            self.comment.clone_from(&other.comment);
        }
        for paragraph in other.comment.lines() {
            if !holds_words(&self.comment, paragraph) {
                self.comment.extend(["\n", paragraph]);
            }
        }
        self.glyph = self.glyph.or(other.glyph);
        self.clock_ms = self.clock_ms.or(other.clock_ms);
        for shape in &other.shapes {
            if !self.shapes.iter().any(|held| (held.from, held.to) == (shape.from, shape.to)) {
                self.shapes.push(*shape);
            }
        }
    }
}

/// Gaps are not compared, because a file does not keep them as they were typed.
fn holds_words(text: &str, part: &str) -> bool {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    text.contains(part) || words(text).contains(&words(part))
}
