//! Exact endgames under `standard`, by backward induction over the moves left.
//!
//! A layer holds, for every board of few seeds, the mover's *share*: how many of those seeds it
//! ends up with. The stores do not matter, since a majority only stops a game already decided.

use oware_rules::abapa::Position;
use oware_rules::{MOVE_LIMIT, Pit, SEEDS, Side, Tradition};

/// A share has to fit in four bits.
pub const MAX_TABLE_SEEDS: u8 = 15;
const ONES: u64 = 0x0101_0101_0101;
/// Boards linked in one step of building.
const LINK_STEP: usize = 4096;
/// The last layers, which between them stop a cycle at each of its points.
const PHASES: usize = 48;

/// `RANKS[k][n]` is the number of ways to put fewer than `n` seeds in `k + 1` pits.
static RANKS: [[u32; 32]; 12] = {
    let mut ranks = [[0; 32]; 12];
    let mut pit = 0;
    while pit < 12 {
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

/// Numbers the boards from 0, those with fewer seeds first.
#[inline]
fn rank(position: &Position) -> usize {
    let [own, other] = position.packed_rows();
    let own_sums = own.wrapping_mul(ONES);
    let other_sums = (other + (own_sums >> 40 & 0xff)).wrapping_mul(ONES);
    let term = |pit: usize, sums: u64| RANKS[pit][(sums >> (8 * (pit % 6))) as usize & 31];
    (0..6).map(|pit| term(pit, own_sums) + term(pit + 6, other_sums)).sum::<u32>() as usize
}

/// The board of that rank, with stores that leave the game undecided.
fn unrank(mut rank: usize) -> Position {
    let mut sums = [0; 13];
    let mut seeds = MAX_TABLE_SEEDS;
    for pit in (0..12).rev() {
        while RANKS[pit][usize::from(seeds)] as usize > rank {
            seeds -= 1;
        }
        rank -= RANKS[pit][usize::from(seeds)] as usize;
        sums[pit + 1] = seeds;
    }
    let captured = SEEDS - sums[12];
    let pits = std::array::from_fn(|pit| sums[pit + 1] - sums[pit]);
    Position::new(pits, [captured / 2, captured - captured / 2], Side::South)
        .expect("the stores hold the rest of the seeds")
}

pub struct Tables {
    tradition: Tradition,
    seeds: u8,
    boards: usize,
    /// By moves left; two shares a byte.
    layers: Vec<Box<[u8]>>,
    /// The newest layer unpacked, then the constants 0–15 for boards with no move to lead to.
    newest: Vec<u8>,
    /// Each board's least and greatest share over the last [`PHASES`] layers.
    ranges: Vec<[u8; 2]>,
    totals: Vec<u8>,
    /// Where each board's first move leads, and its other moves as `[from, to]`.
    first_moves: Vec<u32>,
    other_moves: Vec<[u32; 2]>,
    /// Apart from those, the moves after which the same side moves again.
    double_moves: Vec<[u32; 2]>,
}

impl Tables {
    /// Empty Abapa tables for boards of up to `seeds` seeds; [`Tables::grow`] fills them.
    ///
    /// # Panics
    /// If `seeds` is over [`MAX_TABLE_SEEDS`].
    pub fn new(seeds: u8) -> Tables {
        Tables::under(Tradition::Abapa, seeds)
    }

    /// [`Tables::new`] for any tradition. They hold no position of another.
    pub fn under(tradition: Tradition, seeds: u8) -> Tables {
        assert!(seeds <= MAX_TABLE_SEEDS);
        Tables {
            tradition,
            seeds,
            boards: RANKS[11][usize::from(seeds) + 1] as usize,
            layers: Vec::new(),
            newest: Vec::new(),
            ranges: Vec::new(),
            totals: Vec::new(),
            first_moves: Vec::new(),
            other_moves: Vec::new(),
            double_moves: Vec::new(),
        }
    }

    pub fn complete(seeds: u8) -> Tables {
        let mut tables = Tables::new(seeds);
        while !tables.reach(MOVE_LIMIT as u8) {
            tables.grow();
        }
        tables
    }

    pub fn seeds(&self) -> u8 {
        self.seeds
    }

    pub fn tradition(&self) -> Tradition {
        self.tradition
    }

    pub fn reach(&self, moves_left: u8) -> bool {
        usize::from(moves_left) < self.layers.len()
    }

    /// One short step of building.
    pub fn grow(&mut self) {
        if self.first_moves.len() < self.boards {
            return self.link_boards();
        }
        if self.layers.is_empty() {
            self.newest.extend(0..=MAX_TABLE_SEEDS);
        } else {
            self.step_back();
        }
        let pairs = self.newest[..self.boards + 1].as_chunks().0;
        self.layers.push(pairs.iter().map(|[even, odd]| even | odd << 4).collect());
        if self.layers.len() + PHASES > MOVE_LIMIT + 1 {
            self.ranges.resize(self.boards, [MAX_TABLE_SEEDS, 0]);
            for ([least, most], &share) in self.ranges.iter_mut().zip(&self.newest) {
                (*least, *most) = (share.min(*least), share.max(*most));
            }
        }
    }

    fn link_boards(&mut self) {
        let linked = self.first_moves.len();
        for from in linked..self.boards.min(linked + LINK_STEP) {
            let position = unrank(from).under(self.tradition);
            let mut first = None;
            for after in position.legal_moves().map(|pit| position.after(pit)) {
                let link = [from as u32, rank(&after) as u32];
                match first {
                    _ if after.turn() == position.turn() => self.double_moves.push(link),
                    None => first = Some(link[1]),
                    Some(_) => self.other_moves.push(link),
                }
            }
            // With no move the rows are gathered. With only double moves, any of them beats this.
            let stuck = position.legal_moves().is_empty();
            let conceded = if stuck { position.row_seeds(Side::North) } else { MAX_TABLE_SEEDS };
            self.first_moves.push(first.unwrap_or(self.boards as u32 + u32::from(conceded)));
            self.totals.push(position.seeds_on_board());
            self.newest.push(position.row_seeds(Side::South));
        }
    }

    /// With one more move left, the mover gets all but the least it can leave the opponent.
    fn step_back(&mut self) {
        let newest = self.newest.as_slice();
        let mut least: Vec<u8> = self.first_moves.iter().map(|&to| newest[to as usize]).collect();
        for &[from, to] in &self.other_moves {
            let least = &mut least[from as usize];
            *least = newest[to as usize].min(*least);
        }
        for &[from, to] in &self.double_moves {
            let least = &mut least[from as usize];
            *least = (self.totals[to as usize] - newest[to as usize]).min(*least);
        }
        for ((share, total), least) in self.newest.iter_mut().zip(&self.totals).zip(least) {
            *share = total - least;
        }
    }

    #[inline]
    fn covers(&self, position: &Position) -> bool {
        position.seeds_on_board() <= self.seeds && position.tradition() == self.tradition
    }

    /// The mover's final score with best play for seeds, if the tables hold the position.
    #[inline]
    pub fn final_seeds(&self, position: &Position, moves_left: u8) -> Option<u8> {
        if !self.covers(position) {
            return None;
        }
        let layer = self.layers.get(usize::from(moves_left))?;
        let rank = rank(position);
        Some(position.store(position.turn()) + (layer[rank / 2] >> (rank % 2 * 4) & 15))
    }

    /// The same if the mover plays `pit`, which is one of the `moves_left`.
    pub fn final_seeds_after(&self, position: &Position, pit: Pit, moves_left: u8) -> Option<u8> {
        let after = position.after(pit);
        let seeds = self.final_seeds(&after, moves_left.checked_sub(1)?)?;
        Some(if after.turn() == position.turn() { seeds } else { SEEDS - seeds })
    }

    /// The least and the most that the mover ends with in a long game, wherever it is stopped.
    /// Under `repetition` that is a good guide but no proof. The tables must be complete.
    #[inline]
    pub fn long_run_seeds(&self, position: &Position) -> Option<[u8; 2]> {
        if !self.covers(position) {
            return None;
        }
        Some(self.ranges.get(rank(position))?.map(|share| position.store(position.turn()) + share))
    }
}
