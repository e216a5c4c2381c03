//! A game's content: its main line, its variations in order, and the notes on each move.
//!
//! ```
//! use oware_record::GameTree;
//! use oware_rules::{Game, Pit, letters};
//!
//! let mut tree = GameTree::new(Game::default().followed_by("FfB")?);
//! let other = tree.add(tree.main_line()[2], Pit::from_letter('C').unwrap())?;
//! tree.notes_mut(other).comment = "What the score sheet says".into();
//! tree.make_main_line(other);
//! assert_eq!(letters(tree.game().moves()), "FfC");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod edit;
mod notes;
mod serial;
mod verdict;

pub use notes::{Colour, Glyph, Notes, Shape};
use oware_rules::{Game, MoveError, Pit, Position};
pub use verdict::Verdict;

/// A place in a tree: the start, or the position after a move. Edits elsewhere do not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub const START: NodeId = NodeId(0);

    /// A number that no other node of the tree has.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
struct Node {
    /// The node before, and the move that leads from it. `None` at the start.
    arrival: Option<(NodeId, Pit)>,
    position: Position,
    ply: usize,
    children: Vec<NodeId>,
    notes: Notes,
}

/// The main line is the game that was played. Moves tried after its end are variations too.
#[derive(Clone, Debug)]
pub struct GameTree {
    /// A deleted node stays here, out of reach, so that the others keep their ids.
    nodes: Vec<Node>,
    /// The start, then the node after each of `game`'s moves. Each is its parent's first child.
    main_line: Vec<NodeId>,
    game: Game,
    declared: Option<Verdict>,
}

impl Default for GameTree {
    fn default() -> GameTree {
        GameTree::new(Game::default())
    }
}

impl GameTree {
    pub fn new(game: Game) -> GameTree {
        let (position, notes) = (game.start(), Notes::default());
        let start = Node { arrival: None, position, ply: 0, children: Vec::new(), notes };
        let mut tree = GameTree { nodes: vec![start], main_line: Vec::new(), game, declared: None };
        tree.trace_main_line();
        tree
    }

    /// The main line, with its rules and its ending.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Entry `n` is the node after `n` moves.
    pub fn main_line(&self) -> &[NodeId] {
        &self.main_line
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.main_line[self.game.moves().len()]
    }

    pub fn is_main(&self, node: NodeId) -> bool {
        self.main_line.get(self.ply(node)) == Some(&node)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].arrival.map(|(parent, _)| parent)
    }

    /// The move that leads to `node`.
    pub fn pit(&self, node: NodeId) -> Option<Pit> {
        self.nodes[node.index()].arrival.map(|(_, pit)| pit)
    }

    pub fn position(&self, node: NodeId) -> Position {
        self.nodes[node.index()].position
    }

    /// The number of moves from the start to `node`.
    pub fn ply(&self, node: NodeId) -> usize {
        self.nodes[node.index()].ply
    }

    /// The moves tried from `node`. The first continues its line.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.index()].children
    }

    pub fn child(&self, node: NodeId, pit: Pit) -> Option<NodeId> {
        self.children(node).iter().copied().find(|&child| self.pit(child) == Some(pit))
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        &self.nodes[node.index()].notes
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.nodes[node.index()].notes
    }

    /// The moves from the start to `node`. They name the same place in another copy of the tree.
    pub fn moves_to(&self, node: NodeId) -> Vec<Pit> {
        let path = std::iter::successors(Some(node), |&node| self.parent(node));
        let mut moves: Vec<Pit> = path.filter_map(|node| self.pit(node)).collect();
        moves.reverse();
        moves
    }

    /// Where `moves` lead from the start, if the tree has them all.
    pub fn find(&self, moves: &[Pit]) -> Option<NodeId> {
        moves.iter().try_fold(NodeId::START, |node, &pit| self.child(node, pit))
    }

    /// The game as far as `node`. `None` if it ends on the way, by repetition or the move limit.
    pub fn game_at(&self, node: NodeId) -> Option<Game> {
        if node == self.end() {
            return Some(self.game.clone());
        }
        let mut game = self.game.truncated(0);
        self.moves_to(node).into_iter().try_for_each(|pit| game.play(pit)).ok()?;
        Some(game)
    }

    /// `node` and everything after it, each parent before its children.
    pub fn descendants(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![node];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    /// Whether somebody has added a note or a variation. Clock times do not count.
    pub fn is_annotated(&self) -> bool {
        let is_added = |node| !self.is_main(node) || self.notes(node).is_annotated();
        self.descendants(NodeId::START).any(is_added)
    }

    /// The node that `pit` leads to from `node`, added as the last variation if it is new.
    /// Only the position is checked: a variation may run past a repetition or the move limit.
    pub fn add(&mut self, node: NodeId, pit: Pit) -> Result<NodeId, MoveError> {
        if let Some(child) = self.child(node, pit) {
            return Ok(child);
        }
        let child = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node {
            arrival: Some((node, pit)),
            position: self.position(node).play(pit)?,
            ply: self.ply(node) + 1,
            children: Vec::new(),
            notes: Notes::default(),
        });
        self.nodes[node.index()].children.push(child);
        Ok(child)
    }
}

/// Two trees are equal if they hold the same, whatever their nodes' ids.
impl PartialEq for GameTree {
    fn eq(&self, other: &GameTree) -> bool {
        fn content(tree: &GameTree) -> impl Iterator<Item = (usize, Option<Pit>, &Notes)> {
            let nodes = tree.descendants(NodeId::START);
            nodes.map(|node| (tree.ply(node), tree.pit(node), tree.notes(node)))
        }
        self.game == other.game
            && self.declared() == other.declared()
            && content(self).eq(content(other))
    }
}

impl Eq for GameTree {}
