//! Every board of few seeds, laid out so that one step of backward induction is a few vector passes.
//!
//! A layer is a matrix with a byte for each board: a line for each mover's row, and a column for
//! each opponent's row. What a move does to the mover's row does not depend on the other, and what
//! it does to the other depends only on the pit and its seeds. So no links between boards are kept:
//! a move reads one line of the transposed layer, in order unless it sows across.

use std::ops::Range;

use oware_rules::abapa::Position;
use oware_rules::{SEEDS, Side, Tradition};

/// A share has to fit in four bits.
pub const MAX_TABLE_SEEDS: u8 = 15;
const ONES: u64 = 0x0101_0101_0101;
/// Lines are padded and transposed in squares of this side.
const TILE: usize = 8;
/// Two columns that stand for no row: a move that is not legal, and one after which the mover goes on.
const ILLEGAL: usize = 0;
const AGAIN: usize = 1;
const EMPTY: usize = 2;
/// More than any share, so that a board with no move is the only one left with it.
const NO_MOVE: u8 = u8::MAX;

/// `RANKS[k][n]` is the number of ways to put fewer than `n` seeds in `k + 1` pits.
static RANKS: [[u16; 32]; 6] = {
    let mut ranks = [[0; 32]; 6];
    let mut pit = 0;
    while pit < 6 {
        let mut seeds = 1;
        while seeds <= MAX_TABLE_SEEDS as usize + 1 {
            ranks[pit][seeds] =
                ranks[pit][seeds - 1] + if pit == 0 { 1 } else { ranks[pit - 1][seeds] };
            seeds += 1;
        }
        pit += 1;
    }
    ranks
};

/// Numbers the rows from [`EMPTY`], those with fewer seeds first.
#[inline]
fn number(row: u64) -> usize {
    let sums = row.wrapping_mul(ONES);
    let term = |pit: usize| usize::from(RANKS[pit][(sums >> (8 * pit)) as usize & 31]);
    EMPTY + (0..6).map(term).sum::<usize>()
}

fn pits(number: usize) -> [u8; 6] {
    let (mut rank, mut seeds, mut sums) = (number.saturating_sub(EMPTY), MAX_TABLE_SEEDS, [0; 7]);
    for pit in (0..6).rev() {
        while usize::from(RANKS[pit][usize::from(seeds)]) > rank {
            seeds -= 1;
        }
        rank -= usize::from(RANKS[pit][usize::from(seeds)]);
        sums[pit + 1] = seeds;
    }
    std::array::from_fn(|pit| sums[pit + 1] - sums[pit])
}

/// The first number past the rows of up to `seeds` seeds.
fn rows_up_to(seeds: u8) -> usize {
    EMPTY + usize::from(RANKS[5][usize::from(seeds) + 1])
}

/// The numbers of the mover's row and of the opponent's.
#[derive(Clone, Copy, PartialEq)]
pub struct Board(usize, usize);

impl Board {
    #[inline]
    pub fn of(position: &Position) -> Board {
        let [own, other] = position.packed_rows();
        Board(number(own), number(other))
    }
}

struct Line {
    start: u32,
    moves: Range<u32>,
}

struct Move {
    /// The mover's row afterwards.
    row: u16,
    /// Which of [`Boards::sowings`] tells what becomes of the other row.
    sowing: u8,
}

pub struct Boards {
    pub tradition: Tradition,
    pub most_seeds: u8,
    /// The length of a layer, padding included.
    pub cells: usize,
    lines: Vec<Line>,
    row_seeds: Vec<u8>,
    moves: Vec<Move>,
    /// By pit and seeds: the number of each opposing row afterwards. Empty if no seed crosses.
    sowings: Vec<Vec<u16>>,
}

impl Boards {
    pub fn new(tradition: Tradition, most_seeds: u8) -> Boards {
        assert!(most_seeds <= MAX_TABLE_SEEDS);
        let rows: Vec<[u8; 6]> = (0..rows_up_to(most_seeds)).map(pits).collect();
        let row_seeds: Vec<u8> = rows.iter().map(|row| row.iter().sum()).collect();
        let sowing =
            |index: usize| sowing(tradition, &rows, most_seeds, index / 16, index as u8 % 16);
        let sowings = (0..6 * 16).map(sowing).collect();
        let (mut lines, mut moves, mut cells) = (Vec::new(), Vec::new(), 0);
        for line in 0..rows.len().next_multiple_of(TILE) {
            let first = moves.len() as u32;
            // A pit of four can be neither captured nor starved, so only the mover's row decides.
            let own = rows.get(line).copied().unwrap_or_default();
            let position = set_out(tradition, own, [4, 0, 0, 0, 0, 0]);
            moves.extend(position.legal_moves().map(|pit| Move {
                row: Board::of(&position.after(pit)).1 as u16,
                sowing: pit.column() as u8 * 16 + own[pit.column()],
            }));
            lines.push(Line { start: cells as u32, moves: first..moves.len() as u32 });
            cells += rows_up_to(most_seeds - row_seeds[line / TILE * TILE]).next_multiple_of(TILE);
        }
        Boards { tradition, most_seeds, cells, lines, row_seeds, moves, sowings }
    }

    #[inline]
    pub fn hold(&self, position: &Position) -> bool {
        position.seeds_on_board() <= self.most_seeds && position.tradition() == self.tradition
    }

    #[inline]
    pub fn cell(&self, Board(own, other): Board) -> usize {
        self.lines[own].start as usize + other
    }

    /// The seeds in the mover's row, and on the whole board.
    #[inline]
    pub fn seeds(&self, Board(own, other): Board) -> (u8, u8) {
        (self.row_seeds[own], self.row_seeds[own] + self.row_seeds[other])
    }

    /// The boards of up to `seeds` seeds. Their numbers are the same in tables of any size.
    pub fn up_to(&self, seeds: u8) -> impl Iterator<Item = Board> {
        let line = move |own: usize| {
            (EMPTY..rows_up_to(seeds - self.row_seeds[own])).map(move |other| Board(own, other))
        };
        (EMPTY..rows_up_to(seeds)).flat_map(line)
    }

    fn moves_of(&self, own: usize) -> &[Move] {
        let moves = &self.lines[own].moves;
        &self.moves[moves.start as usize..moves.end as usize]
    }

    /// The board after each legal move, and whether the same side moves there.
    #[inline]
    pub fn after(&self, Board(own, other): Board) -> impl Iterator<Item = (Board, bool)> {
        self.moves_of(own).iter().filter_map(move |step| {
            let unfed = if other == EMPTY { ILLEGAL } else { other };
            let sown = self.sowings[usize::from(step.sowing)].get(other);
            match sown.map_or(unfed, |&sown| sown.into()) {
                ILLEGAL => None,
                AGAIN => Some((Board(step.row.into(), EMPTY), true)),
                sown => Some((Board(sown, step.row.into()), false)),
            }
        })
    }

    /// The cells of one mover's row, without the padding.
    fn line(&self, own: usize) -> Range<usize> {
        let start = self.lines[own].start as usize;
        start..start + rows_up_to(self.most_seeds - self.row_seeds[own])
    }

    /// Fills `layer` from the seeds in the mover's row and in the opponent's.
    pub fn fill(&self, layer: &mut [u8], share: impl Fn(u8, u8) -> u8) {
        for (own, &seeds) in self.row_seeds.iter().enumerate() {
            for (cell, &other) in layer[self.line(own)].iter_mut().zip(&self.row_seeds) {
                *cell = share(seeds, other);
            }
        }
    }

    /// Writes to `replies` what the opponent is left after each move, as [`Boards::step_back`]
    /// reads it. `theirs` holds the opponent's shares when to move, and `ours` the mover's.
    pub fn turn(&self, theirs: &[u8], ours: &[u8], replies: &mut [u8]) {
        for down in (0..self.lines.len()).step_by(TILE) {
            let width = (self.lines[down + 1].start - self.lines[down].start) as usize;
            for across in (0..width).step_by(TILE) {
                let tile = std::array::from_fn(|line| {
                    let bytes = theirs[self.cell(Board(down + line, across))..].first_chunk();
                    u64::from_le_bytes(*bytes.expect("lines are padded"))
                });
                for (line, bytes) in transposed(tile).into_iter().enumerate() {
                    let start = self.cell(Board(across + line, down));
                    replies[start..start + TILE].copy_from_slice(&bytes.to_le_bytes());
                }
            }
        }
        for (line, &seeds) in self.lines.iter().zip(&self.row_seeds) {
            let start = line.start as usize;
            replies[start + ILLEGAL] = NO_MOVE;
            replies[start + AGAIN] = seeds - ours[start + EMPTY];
        }
    }

    /// With one more move left, the mover gets all but the least that it can leave the opponent.
    pub fn step_back(&self, replies: &[u8], shares: &mut [u8]) {
        for (own, &seeds) in self.row_seeds.iter().enumerate().skip(EMPTY) {
            let least = &mut shares[self.line(own)];
            least.fill(NO_MOVE);
            for step in self.moves_of(own) {
                let replies = &replies[self.line(step.row.into())];
                let sowing = &self.sowings[usize::from(step.sowing)];
                if sowing.is_empty() {
                    // Such a move does not feed an empty row.
                    for (least, &left) in least[EMPTY + 1..].iter_mut().zip(&replies[EMPTY + 1..]) {
                        *least = left.min(*least);
                    }
                } else {
                    for (least, &sown) in least.iter_mut().zip(sowing) {
                        *least = replies[usize::from(sown)].min(*least);
                    }
                }
            }
            for (cell, &other) in least.iter_mut().zip(&self.row_seeds) {
                let rest = seeds.wrapping_add(other).wrapping_sub(*cell);
                *cell = if *cell == NO_MOVE { seeds } else { rest };
            }
        }
    }
}

/// South to move, with stores that leave the game undecided.
fn set_out(tradition: Tradition, own: [u8; 6], other: [u8; 6]) -> Position {
    let pits: [u8; 12] = std::array::from_fn(|pit| if pit < 6 { own[pit] } else { other[pit - 6] });
    let captured = SEEDS - pits.iter().sum::<u8>();
    let position = Position::new(pits, [captured / 2, captured - captured / 2], Side::South);
    position.expect("the stores hold the rest of the seeds").under(tradition)
}

/// Asks the rules what `seeds` from `column` do to each row that can face them.
fn sowing(tradition: Tradition, rows: &[[u8; 6]], most: u8, column: usize, seeds: u8) -> Vec<u16> {
    if seeds > most || column + usize::from(seeds) < 6 {
        return Vec::new();
    }
    let own = std::array::from_fn(|pit| if pit == column { seeds } else { 0 });
    let sown = |&other: &[u8; 6]| {
        let position = set_out(tradition, own, other);
        match position.legal_moves().next().map(|pit| position.after(pit)) {
            None => ILLEGAL as u16,
            Some(after) if after.turn() == position.turn() => AGAIN as u16,
            Some(after) => Board::of(&after).0 as u16,
        }
    };
    rows[..rows_up_to(most - seeds)].iter().map(sown).collect()
}

/// Swaps single bytes across the diagonal, then squares of two, then squares of four.
#[inline]
fn transposed(mut tile: [u64; TILE]) -> [u64; TILE] {
    for (side, mask) in [(1, 0x00ff_00ff_00ff_00ff), (2, 0x0000_ffff_0000_ffff), (4, 0xffff_ffff)] {
        for pair in 0..TILE / 2 {
            let line = pair / side * 2 * side + pair % side;
            let difference = (tile[line] >> (8 * side) ^ tile[line + side]) & mask;
            tile[line + side] ^= difference;
            tile[line] ^= difference << (8 * side);
        }
    }
    tile
}
