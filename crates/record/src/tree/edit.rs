//! Changes to a tree's shape: playing on, taking back, promoting and deleting.

use oware_rules::{Game, MoveError, Pit};

use super::{GameTree, NodeId};
use crate::comment;

impl GameTree {
    /// Lengthens the main line.
    pub fn play(&mut self, pit: Pit) -> Result<NodeId, MoveError> {
        self.game.play(pit)?;
        self.extend_main_line(pit)
    }

    /// Makes `game` the main line. What is left of the old one stays as a variation.
    ///
    /// # Panics
    /// If `game` starts from another position.
    pub fn set_game(&mut self, game: Game) {
        assert!(game.start() == self.game.start());
        self.game = game;
        self.trace_main_line();
    }

    /// [`GameTree::set_game`], but the moves that are replaced stay only if they are annotated.
    pub fn replace_game(&mut self, game: Game) {
        let shared = game.moves().iter().zip(self.game.moves()).take_while(|(new, old)| new == old);
        let replaced = self.main_line.get(shared.count() + 1).copied();
        let is_plain = |node| self.is_main(node) && !self.notes(node).is_annotated();
        let dropped = replaced.filter(|&first| self.descendants(first).all(is_plain));
        self.set_game(game);
        dropped.into_iter().for_each(|node| self.delete(node));
    }

    /// Adds `moves` from the start as a variation, as far as they are legal.
    pub fn add_line(&mut self, moves: &[Pit]) {
        let _ = moves.iter().try_fold(NodeId::START, |node, &pit| self.add(node, pit));
    }

    /// Removes the move at `node` and all that follows it. A main line then ends just before it.
    pub fn delete(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        if self.is_main(node) {
            self.set_game(self.game.truncated(self.ply(parent)));
        }
        self.nodes[parent.index()].children.retain(|&child| child != node);
    }

    /// Puts `pit` in place of the move at `node`, and keeps what follows for as long as it is legal,
    /// with its notes. Gives the new node, and how many of the later moves were lost.
    pub fn replace_move(&mut self, node: NodeId, pit: Pit) -> Result<(NodeId, usize), MoveError> {
        let parent = self.parent(node).ok_or(MoveError::GameOver)?;
        let new = self.add(parent, pit)?;
        if new == node {
            return Ok((node, 0));
        }
        let (mut waiting, mut lost) = (vec![(node, new)], 0);
        while let Some((from, to)) = waiting.pop() {
            let notes = self.notes(from).clone();
            comment::join(self.notes_mut(to), notes);
            for child in self.children(from).to_vec() {
                match self.pit(child).and_then(|pit| self.add(to, pit).ok()) {
                    Some(copy) => waiting.push((child, copy)),
                    None => lost += self.descendants(child).count(),
                }
            }
        }
        let siblings = &mut self.nodes[parent.index()].children;
        siblings.retain(|&sibling| sibling != new);
        siblings.iter_mut().filter(|it| **it == node).for_each(|it| *it = new);
        if self.is_main(node) {
            let mut game = self.game.truncated(self.ply(parent));
            let mut moves = [pit].into_iter().chain(self.game.moves()[self.ply(node)..].to_vec());
            if moves.try_for_each(|pit| game.play(pit)).is_ok() {
                let _ = self.game.stopped_by().map(|stop| game.stop(stop));
            }
            self.set_game(game);
        }
        Ok((new, lost))
    }

    /// Moves the variation that holds `node` one place up, which may make it the main line.
    pub fn promote(&mut self, node: NodeId) {
        let path = std::iter::successors(Some(node), |&node| self.parent(node));
        let fork = path.into_iter().find_map(|node| {
            let parent = self.parent(node)?;
            let rank = self.children(parent).iter().position(|&child| child == node)?;
            (rank > 0).then_some((parent, rank))
        });
        match fork {
            Some((parent, rank)) if rank > 1 || !self.is_main(self.children(parent)[0]) => {
                self.nodes[parent.index()].children.swap(rank - 1, rank);
            }
            _ => self.make_main_line(node),
        }
    }

    /// Makes the line through `node` the main line, as far as the rules let the game go.
    pub fn make_main_line(&mut self, node: NodeId) {
        if self.is_main(node) {
            return;
        }
        let onwards = std::iter::successors(Some(node), |&it| self.children(it).first().copied());
        let mut game = self.game.truncated(0);
        let moves = self.moves_to(onwards.last().unwrap_or(node));
        let _ = moves.into_iter().try_for_each(|pit| game.play(pit));
        self.set_game(game);
    }

    pub(super) fn trace_main_line(&mut self) {
        self.main_line = vec![NodeId::START];
        for ply in 0..self.game.moves().len() {
            self.extend_main_line(self.game.moves()[ply]).expect("a game's moves are legal");
        }
    }

    fn extend_main_line(&mut self, pit: Pit) -> Result<NodeId, MoveError> {
        let parent = self.main_line[self.main_line.len() - 1];
        let node = self.add(parent, pit)?;
        let siblings = &mut self.nodes[parent.index()].children;
        siblings.retain(|&sibling| sibling != node);
        siblings.insert(0, node);
        self.main_line.push(node);
        Ok(node)
    }
}
