//! The last eight seeds under `standard`, solved by backward induction over the moves left.
//!
//! Any capture now ends the round, and until one comes play can circle, so the move limit matters.

use oware_rules::nam_nam::Position;
use oware_rules::{SEEDS, Side};

pub const TABLE_SEEDS: u8 = 8;
const BOARDS: usize = RANKS[11][TABLE_SEEDS as usize] as usize;
/// Each board with either side to move.
const POSITIONS: usize = 2 * BOARDS;
/// Boards linked in one step of building.
const LINK_STEP: usize = 2048;

/// `RANKS[k][n]` is the number of ways to put exactly `n` seeds in `k + 1` pits.
const RANKS: [[u32; TABLE_SEEDS as usize + 1]; 12] = {
    let (mut ranks, mut pit) = ([[1; TABLE_SEEDS as usize + 1]; 12], 1);
    while pit < 12 {
        let mut seeds = 1;
        while seeds <= TABLE_SEEDS as usize {
            ranks[pit][seeds] = ranks[pit][seeds - 1] + ranks[pit - 1][seeds];
            seeds += 1;
        }
        pit += 1;
    }
    ranks
};

/// Numbers the positions of eight seeds from 0.
#[inline]
fn index(position: &Position) -> usize {
    let (pits, mut sum, mut rank) = (position.pits(), 0, 0);
    for pit in 0..11 {
        sum += usize::from(pits[pit]);
        rank += sum.checked_sub(1).map_or(0, |fewer| RANKS[pit + 1][fewer]);
    }
    2 * rank as usize + position.turn().index()
}

/// The board of that rank.
fn board(mut rank: u32) -> [u8; 12] {
    let (mut pits, mut sum) = ([0; 12], usize::from(TABLE_SEEDS));
    for pit in (1..12).rev() {
        while sum > 0 && RANKS[pit][sum - 1] > rank {
            (pits[pit], sum) = (pits[pit] + 1, sum - 1);
        }
        rank -= sum.checked_sub(1).map_or(0, |fewer| RANKS[pit][fewer]);
    }
    pits[0] = sum as u8;
    pits
}

/// For one split of the pits. A *share* is how many of the eight seeds the mover ends up with.
pub struct Tables {
    south_pits: u8,
    /// By moves left; two shares a byte.
    layers: Vec<Box<[u8]>>,
    /// One more move left would change nothing, so the last layer stands for all later ones.
    is_complete: bool,
    /// The newest layer unpacked.
    newest: Vec<u8>,
    /// The share that each position can have by ending the round at once.
    at_once: Vec<u8>,
    /// The moves that do not end it, as `[from, to]`.
    moves: Vec<[u32; 2]>,
}

impl Tables {
    /// Empty; [`Tables::grow`] fills them.
    pub fn new(south_pits: u8) -> Tables {
        let (layers, newest, at_once, moves) = Default::default();
        Tables { south_pits, layers, is_complete: false, newest, at_once, moves }
    }

    pub fn south_pits(&self) -> u8 {
        self.south_pits
    }

    pub fn reach(&self, moves_left: u8) -> bool {
        self.is_complete || usize::from(moves_left) < self.layers.len()
    }

    /// One short step of building.
    pub fn grow(&mut self) {
        if self.at_once.len() < POSITIONS {
            return self.link_boards();
        }
        if !self.layers.is_empty() {
            let mut shares = self.at_once.clone();
            for &[from, to] in &self.moves {
                let share = &mut shares[from as usize];
                *share = (TABLE_SEEDS - self.newest[to as usize]).max(*share);
            }
            self.is_complete = shares == self.newest;
            self.newest = shares;
        }
        let pairs = self.newest.as_chunks().0;
        self.layers.push(pairs.iter().map(|[south, north]| south | north << 4).collect());
        if self.is_complete {
            self.moves = Vec::new();
        }
    }

    fn link_boards(&mut self) {
        let linked = self.at_once.len() / 2;
        for rank in linked..BOARDS.min(linked + LINK_STEP) {
            for mover in Side::BOTH {
                let stores =
                    Side::BOTH.map(|side| if side == mover { 0 } else { SEEDS - TABLE_SEEDS });
                let position = Position::new(board(rank as u32), stores, mover, self.south_pits)
                    .expect("the stores hold the rest of the seeds");
                let (from, gathered, mut at_once) =
                    (self.at_once.len() as u32, position.row_seeds(mover), None);
                for (_, after) in position.moves() {
                    at_once = at_once.max(Some(after.store(mover)));
                    if after.seeds_on_board() > 0 {
                        self.moves.push([from, index(&after) as u32]);
                    }
                }
                self.at_once.push(at_once.unwrap_or(gathered));
                self.newest.push(gathered);
            }
        }
    }

    /// The mover's share with best play, if the tables hold the position. It has their split of the pits.
    #[inline]
    pub fn share(&self, position: &Position, moves_left: u8) -> Option<u8> {
        if position.seeds_on_board() != TABLE_SEEDS || !self.reach(moves_left) {
            return None;
        }
        let (layer, index) =
            (&self.layers[usize::from(moves_left).min(self.layers.len() - 1)], index(position));
        Some(layer[index / 2] >> (index % 2 * 4) & 15)
    }

    /// The share, and the fewest moves left from which more make no difference to it.
    pub fn share_within(&self, position: &Position, moves_left: u8) -> Option<(u8, u8)> {
        let share = self.share(position, moves_left)?;
        let differs = (0..moves_left).rfind(|&left| self.share(position, left) != Some(share));
        Some((share, differs.map_or(0, |left| left + 1)))
    }
}
