//! The opening book: what each move is worth in the Abapa positions that good players reach.
//!
//! ```
//! use oware_book::Book;
//! use oware_rules::Position;
//!
//! let book = Book::from_bytes(include_bytes!("../../../public/packs/book.bin"))?;
//! let best = book.moves(&Position::START)[0];
//! assert_eq!(best.pit.letter(), 'F');
//! assert!(best.depth > 10);
//! # Ok::<(), oware_book::BookError>(())
//! ```

mod pack;

use std::cmp::Reverse;
use std::collections::HashMap;

use oware_protocol::Chances;
use oware_rules::{Pit, Position};

pub use pack::{BookError, pack};

/// The book holds no position with fewer seeds on the board.
const FEWEST_SEEDS: u8 = 25;

/// Whether the book is worth fetching for this position.
pub fn may_hold(position: &Position) -> bool {
    position.tradition().is_abapa() && position.seeds_on_board() >= FEWEST_SEEDS
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub pit: Pit,
    /// In the engine's units, to the side that makes the move.
    pub score: i32,
    /// To the side that makes the move.
    pub chances: Chances,
    /// The most moves that the book holds after this one: 0 if this move leaves it.
    pub depth: u8,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// By column.
    scores: [i16; 6],
    /// The moves in the longest line from here, the one that leaves the book included.
    depth: u8,
}

#[derive(Clone, Debug)]
pub struct Book {
    entries: HashMap<Position, Entry>,
}

impl Book {
    pub fn positions(&self) -> usize {
        self.entries.len()
    }

    /// The most moves that the book holds from `position`: 0 if it does not hold the position.
    pub fn depth(&self, position: &Position) -> u8 {
        self.entries.get(position).map_or(0, |entry| entry.depth)
    }

    /// Every legal move, best first, by whatever order of moves the position came about.
    /// Empty if the book does not hold it.
    pub fn moves(&self, position: &Position) -> Vec<BookMove> {
        let Some(entry) = self.entries.get(position) else { return Vec::new() };
        let mut moves: Vec<BookMove> = Vec::new();
        for pit in position.legal_moves() {
            let score = entry.scores[pit.column()].into();
            let chances = Chances::from_score(score, position);
            let found = BookMove { pit, score, chances, depth: self.depth(&position.after(pit)) };
            let rank = |known: &BookMove| Reverse((known.score, known.depth));
            moves.insert(moves.partition_point(|known| rank(known) <= rank(&found)), found);
        }
        moves
    }

    /// The legal move `first`, then the best moves for as long as the book has any.
    pub fn line(&self, position: &Position, first: Pit) -> Vec<Pit> {
        let (mut line, mut reached) = (vec![first], position.after(first));
        // Counted, because a line might come back to a position.
        for _ in 0..self.depth(&reached) {
            let Some(best) = self.moves(&reached).first().map(|best| best.pit) else { break };
            line.push(best);
            reached = reached.after(best);
        }
        line
    }
}
