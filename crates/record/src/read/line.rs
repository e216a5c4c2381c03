//! A game's moves as they stand in the text: the main line, and a line for each variation.

use oware_rules::{Game, Pit, Position};

use crate::{Cause, GameTree, Notes, comment};

pub struct Line {
    pub moves: Vec<Pit>,
    /// One more than `moves`: the start comes first.
    pub positions: Vec<Position>,
    /// In order, each with the number of this line's moves that come before it.
    pub notes: Vec<(usize, Notes)>,
}

/// A variation, and where it starts.
pub struct Branch {
    /// The earlier branch that it leaves, or else the main line.
    pub parent: Option<usize>,
    /// The moves of the parent that are played first.
    pub kept: usize,
    pub line: Line,
}

impl Line {
    pub fn new(start: Position) -> Line {
        Line { moves: Vec::new(), positions: vec![start], notes: Vec::new() }
    }

    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    pub fn play(&mut self, pit: Pit) -> Result<(), Cause> {
        let position = self.position();
        self.positions.push(position.play(pit)?);
        self.moves.push(pit);
        Ok(())
    }

    /// The notes on the last move so far.
    pub fn last_notes(&mut self) -> &mut Notes {
        if self.notes.last().is_none_or(|(after, _)| *after != self.moves.len()) {
            self.notes.push((self.moves.len(), Notes::default()));
        }
        &mut self.notes.last_mut().expect("there is one, or it has just been added").1
    }

    pub fn comment(&mut self, written: &str) {
        comment::read(self.last_notes(), written);
    }

    /// The moves kept when a variation starts with `pit`: it replaces the last, or follows it.
    pub fn fork(&self, pit: Pit) -> usize {
        let last = self.moves.len().saturating_sub(1);
        let before = self.positions[last];
        if before.owner(pit) == before.turn() { last } else { self.moves.len() }
    }
}

/// Joins the lines into a tree. `game` starts with the moves of `main`.
pub fn into_tree(game: Game, main: Line, branches: Vec<Branch>) -> GameTree {
    let mut tree = GameTree::new(game);
    let main_nodes = tree.main_line().to_vec();
    for (after, notes) in main.notes {
        *tree.notes_mut(main_nodes[after]) = notes;
    }
    let mut branch_nodes: Vec<Vec<_>> = Vec::new();
    for Branch { parent, kept, line } in branches {
        let mut nodes = vec![parent.map_or(&main_nodes, |index| &branch_nodes[index])[kept]];
        for pit in line.moves {
            let node = tree.add(nodes[nodes.len() - 1], pit);
            nodes.push(node.expect("a line holds only legal moves"));
        }
        for (after, notes) in line.notes {
            comment::join(tree.notes_mut(nodes[after]), notes);
        }
        branch_nodes.push(nodes);
    }
    tree
}
