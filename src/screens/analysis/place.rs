//! Places in a game's tree, named as addresses name them.

use oware_record::{GameTree, NodeId};
use oware_rules::{Game, Pit, letters};

/// After `ply` moves of the main line, then the letters of `branch`, which the tree may not have.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub ply: usize,
    pub branch: String,
}

/// A way through the tree. `None` where it leads nowhere.
pub type Step = fn(&Place, &GameTree) -> Option<Place>;

pub const FIRST: Step = |place, _| Some(Place::main(0)).filter(|first| first != place);
pub const BACK: Step = |place, _| place.back();
pub const NEXT: Step = Place::next;
pub const LAST: Step = |place, tree| Some(Place::end(tree)).filter(|last| last != place);
pub const LINE_ABOVE: Step = |place, tree| place.alternative(tree, -1);
pub const LINE_BELOW: Step = |place, tree| place.alternative(tree, 1);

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

    /// The game as far as here, if play can get here. A resignation is left out, so that it can go on.
    pub fn game(&self, tree: &GameTree) -> Option<Game> {
        tree.main_line().get(self.ply)?;
        tree.game().truncated(self.ply).followed_by(&self.branch).ok()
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
    fn next(&self, tree: &GameTree) -> Option<Place> {
        let pit = tree.pit(*tree.children(self.node(tree)?).first()?)?;
        Some(self.after(tree, pit))
            .filter(|next| next.branch.is_empty() || next.game(tree).is_some())
    }

    /// The move `offset` places down among those tried instead of this one.
    fn alternative(&self, tree: &GameTree, offset: isize) -> Option<Place> {
        let node = self.node(tree)?;
        let siblings = tree.children(tree.parent(node)?);
        let rank = siblings.iter().position(|&sibling| sibling == node)?;
        Some(Place::of(tree, *siblings.get(rank.checked_add_signed(offset)?)?))
    }
}
