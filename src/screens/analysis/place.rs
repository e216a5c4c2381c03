//! Places in a game's tree, named as addresses name them.

use oware_record::{GameTree, NodeId};
use oware_rules::{Game, Pit, letters};

/// After `ply` moves of the main line, then the letters of `branch`, which the tree may not have.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub ply: usize,
    pub branch: String,
}

impl Place {
    pub fn main(ply: usize) -> Place {
        Place { ply, branch: String::new() }
    }

    pub fn end(tree: &GameTree) -> Place {
        Place::main(tree.game().moves().len())
    }

    pub fn of(tree: &GameTree, node: NodeId) -> Place {
        let moves = tree.moves_to(node);
        let ply =
            moves.iter().zip(tree.game().moves()).take_while(|(pit, main)| pit == main).count();
        Place { ply, branch: letters(&moves[ply..]) }
    }

    fn branch_moves(&self) -> impl Iterator<Item = Pit> {
        self.branch.chars().filter_map(Pit::from_letter)
    }

    pub fn node(&self, tree: &GameTree) -> Option<NodeId> {
        self.branch_moves()
            .try_fold(*tree.main_line().get(self.ply)?, |node, pit| tree.child(node, pit))
    }

    /// Its node, added if it is new.
    pub fn add_to(&self, tree: &mut GameTree) -> Option<NodeId> {
        let fork = *tree.main_line().get(self.ply)?;
        self.branch_moves().try_fold(fork, |node, pit| tree.add(node, pit).ok())
    }

    /// The game as far as here, if play can get here.
    pub fn game(&self, tree: &GameTree) -> Option<Game> {
        tree.game_at(*tree.main_line().get(self.ply)?)
            .filter(|_| self.branch.is_empty())
            .or_else(|| tree.game().truncated(self.ply).followed_by(&self.branch).ok())
    }

    pub fn comment<'a>(&self, tree: &'a GameTree) -> &'a str {
        self.node(tree).map_or("", |node| &tree.notes(node).comment)
    }

    pub fn back(&self) -> Option<Place> {
        let mut place = self.clone();
        if place.branch.pop().is_none() {
            place.ply = place.ply.checked_sub(1)?;
        }
        Some(place)
    }

    /// Where `pit` leads, whether or not the tree has it.
    pub fn after(&self, tree: &GameTree, pit: Pit) -> Place {
        if self.branch.is_empty() && tree.game().moves().get(self.ply) == Some(&pit) {
            Place::main(self.ply + 1)
        } else {
            Place { ply: self.ply, branch: format!("{}{pit}", self.branch) }
        }
    }

    /// One move on along its line.
    pub fn next(&self, tree: &GameTree) -> Option<Place> {
        let pit = tree.pit(*tree.children(self.node(tree)?).first()?)?;
        Some(self.after(tree, pit))
            .filter(|next| next.branch.is_empty() || next.game(tree).is_some())
    }
}
