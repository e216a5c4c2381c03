//! Writes OGN that Aualé opens.

use crate::write::{self, Cursor, Text};
use crate::{Document, NodeId, Notes};

impl Document {
    /// The document within what Aualé reads: no variation stands inside another.
    pub fn to_auale_ogn(&self) -> String {
        let (tree, game) = (&self.tree, self.tree.game());
        let mut text = Text::new(write::tags(&self.tags, game, tree.notes(NodeId::START)));
        let mut cursor = Cursor::start(game);
        for &node in tree.main_line() {
            let (before, next) = (cursor, tree.main_line().get(tree.ply(node) + 1));
            if let Some((&next, pit)) = next.zip(next.and_then(|&next| tree.pit(next))) {
                cursor = text.play_main(game, cursor, pit, tree.notes(next));
            }
            let firsts = tree.children(node).iter().filter(|&&child| !tree.is_main(child));
            let mut line: Vec<(_, Notes)> = Vec::new();
            for step in firsts.flat_map(|&first| tree.descendants(first)) {
                line.truncate(tree.ply(step) - tree.ply(node) - 1);
                line.extend(tree.pit(step).map(|pit| (pit, tree.notes(step).clone())));
                if tree.children(step).is_empty() {
                    let moves = line.iter_mut().map(|(pit, notes)| (*pit, std::mem::take(notes)));
                    text.flat_variation(before, moves);
                }
            }
        }
        text.finish(&write::result(game))
    }
}
