//! How the engine uses the opening book.

use oware_book::Book;
use oware_rules::{Game, Position};

use crate::{Report, Variation};

/// The nodes that the book spent on each of its positions.
const BOOK_NODES: u64 = 1_000_000;
/// A line that the book leaves sooner than this is better searched afresh.
const TRUSTED_LINE: usize = 3;
/// The book's values suppose that the move limit is far off.
const LAST_BOOK_MOVE: usize = 100;

/// The game's own book. The worker fetches the same file rather than calling this.
pub fn shipped_book() -> Book {
    Book::from_bytes(include_bytes!("../../../public/packs/book.bin"))
        .expect("the shipped book is sound")
}

/// What the book says about a game's position.
#[derive(Default)]
pub(crate) struct Advice {
    /// Best first, and empty outside the book.
    lines: Vec<Variation>,
}

impl Advice {
    pub fn on(game: &Game, book: Option<&Book>) -> Advice {
        let book = book.filter(|_| game.moves().len() <= LAST_BOOK_MOVE);
        Advice { lines: book.map_or(Vec::new(), |book| lines(book, &game.position())) }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Every move, best first, if the book goes deep enough to stand in for a search.
    pub fn trusted(self) -> Option<Vec<Variation>> {
        (self.lines.first()?.moves.len() >= TRUSTED_LINE).then_some(self.lines)
    }

    /// A search's report, with the book's values wherever the book has looked further.
    pub fn corrected(&self, report: &Report) -> Report {
        let mut variations: Vec<Variation> = Vec::new();
        for line in &report.variations {
            let known = self.lines.iter().find(|known| known.moves[0] == line.moves[0]);
            let line = match known.filter(|_| line.proof.is_none()) {
                Some(known) if known.moves.len() > TRUSTED_LINE => known.clone(),
                Some(known) if report.nodes < BOOK_NODES => {
                    Variation { score: known.score, ..line.clone() }
                }
                _ => line.clone(),
            };
            variations
                .insert(variations.partition_point(|better| better.score >= line.score), line);
        }
        Report { variations, ..*report }
    }
}

fn lines(book: &Book, position: &Position) -> Vec<Variation> {
    let moves = book.moves(position).into_iter();
    moves
        .map(|found| Variation {
            moves: book.line(position, found.pit),
            score: found.score,
            proof: None,
            count: None,
        })
        .collect()
}
