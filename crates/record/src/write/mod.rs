//! Writes a whole tree as OGN, so that reading it gives the same tree.

pub(crate) mod auale;
mod tags;
mod text;

use std::collections::VecDeque;

use oware_rules::Pit;

use self::tags::Tags;
use self::text::{Cursor, Text};
use crate::{Document, GameTree, MAX_NESTING, NodeId, Notes};

impl Document {
    /// The document as OGN, ending in a line break. It keeps everything but the width of the gaps
    /// between a comment's words.
    pub fn to_ogn(&self) -> String {
        self.write(MAX_NESTING)
    }

    /// [`Document::to_ogn`] for programs that cannot read one variation inside another. Each is
    /// written apart, after the moves that lead to it, and reading it gives the same tree.
    pub fn to_flat_ogn(&self) -> String {
        self.write(1)
    }

    fn write(&self, deepest: usize) -> String {
        let (tree, game) = (&self.tree, self.tree.game());
        let text =
            Text::new(&Tags::new(&self.tags, game, tree.declared(), tree.notes(NodeId::START)));
        let mut writer = Writer { tree, text, deepest, postponed: VecDeque::new() };
        let mut cursor = Cursor::start(game);
        if game.moves().is_empty() {
            writer.variations(NodeId::START, cursor, tree.children(NodeId::START));
        }
        for (&pit, pair) in game.moves().iter().zip(tree.main_line().windows(2)) {
            let (before, node) = (pair[0], pair[1]);
            let after = writer.text.play_main(game, cursor, pit, tree.notes(node));
            // A variation replaces a move, so those tried after the end start with the last one.
            if node == tree.end() {
                writer.postponed.extend(tree.children(node));
            }
            writer.variations(before, cursor, &tree.children(before)[1..]);
            cursor = after;
        }
        writer.text.finish(&tags::result(game, tree.declared()))
    }
}

struct Writer<'a> {
    tree: &'a GameTree,
    text: Text,
    deepest: usize,
    /// Variations that cannot be written in place. Each follows later, with the moves leading to it.
    postponed: VecDeque<NodeId>,
}

impl Writer<'_> {
    /// Writes the variations that leave the main line at `fork`, starting with each of `firsts`.
    fn variations(&mut self, fork: NodeId, cursor: Cursor, firsts: &[NodeId]) {
        firsts.iter().for_each(|&first| self.variation(cursor, &[], first));
        while let Some(first) = self.postponed.pop_front() {
            let moves = self.tree.moves_to(first);
            self.variation(cursor, &moves[self.tree.ply(fork)..moves.len() - 1], first);
        }
    }

    fn variation(&mut self, mut cursor: Cursor, leading: &[Pit], first: NodeId) {
        if self.text.depth() == self.deepest {
            return self.postponed.push_back(first);
        }
        self.text.open_variation();
        for &pit in leading {
            cursor = self.text.play(cursor, pit, &Notes::default());
        }
        let mut choices = &[first][..];
        while let [node, others @ ..] = choices
            && let Some(pit) = self.tree.pit(*node)
        {
            let after = self.text.play(cursor, pit, self.tree.notes(*node));
            others.iter().for_each(|&other| self.variation(cursor, &[], other));
            (cursor, choices) = (after, self.tree.children(*node));
        }
        self.text.close_variation();
    }
}
