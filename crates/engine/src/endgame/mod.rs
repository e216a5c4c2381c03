//! Endgame tables, built by backward induction on the device that needs them.
//!
//! They hold the mover's *share* of each board: how many of its seeds it ends up with. The stores
//! do not matter, since a majority only stops a game that is already decided.

mod boards;
mod cache;
mod countdown;
mod cycles;
mod small;

use std::collections::TryReserveError;

use oware_rules::abapa::Position;
use oware_rules::{EndingRule, MAJORITY, Pit, SEEDS, Tradition};

pub use self::boards::MAX_TABLE_SEEDS;
use self::boards::{Board, Boards};
pub use self::cache::Endgames;
pub(crate) use self::cache::Reach;
use self::countdown::Countdown;
use self::cycles::Cycles;
pub(crate) use self::cycles::Promise;
pub(crate) use self::small::SMALL_SEEDS;

/// Tables of this many seeds are built whenever a search comes near them.
pub const TABLE_SEEDS: u8 = 8;
const ANY_SHARE: [i8; 2] = [-1, MAX_TABLE_SEEDS as i8 + 1];

pub struct Tables {
    boards: Boards,
    shares: Shares,
}

enum Shares {
    Standard(Countdown),
    Repetition(Cycles),
}

impl Tables {
    /// Takes all the memory that the tables will need, and leaves [`Tables::grow`] to fill them.
    /// They must be complete before anything is looked up.
    ///
    /// # Panics
    /// If `seeds` is over [`MAX_TABLE_SEEDS`], or the game is Nam-Nam.
    pub fn new(tradition: Tradition, rule: EndingRule, seeds: u8) -> Result<Self, TryReserveError> {
        let boards = Boards::new(tradition, seeds);
        let shares = match rule {
            EndingRule::Standard => Shares::Standard(Countdown::new(&boards)?),
            EndingRule::Repetition => Shares::Repetition(Cycles::new(&boards)?),
        };
        Ok(Tables { boards, shares })
    }

    pub fn complete(tradition: Tradition, rule: EndingRule, seeds: u8) -> Tables {
        let mut tables = Tables::new(tradition, rule, seeds).expect("memory for the tables");
        while !tables.is_complete() {
            tables.grow();
        }
        tables
    }

    pub fn are_for(&self, tradition: Tradition, rule: EndingRule) -> bool {
        let own_rule = match self.shares {
            Shares::Standard(_) => EndingRule::Standard,
            Shares::Repetition(_) => EndingRule::Repetition,
        };
        self.boards.tradition == tradition && own_rule == rule
    }

    pub fn percent_built(&self) -> u8 {
        (match &self.shares {
            Shares::Standard(countdown) => 100 * countdown.steps_done / Countdown::STEPS,
            Shares::Repetition(cycles) => 100 * cycles.steps_done / Cycles::STEPS,
        }) as u8
    }

    pub fn is_complete(&self) -> bool {
        self.percent_built() == 100
    }

    /// One short step of building.
    pub fn grow(&mut self) {
        match &mut self.shares {
            Shares::Standard(countdown) => countdown.grow(&self.boards),
            Shares::Repetition(cycles) => cycles.grow(&self.boards),
        }
    }

    #[inline]
    pub(crate) fn hold(&self, position: &Position) -> bool {
        self.boards.hold(position)
    }

    #[inline]
    fn seeds_within(&self, position: &Position, moves_left: u8, window: [i8; 2]) -> Option<u8> {
        let Shares::Standard(countdown) = &self.shares else { return None };
        self.boards.hold(position).then(|| {
            let share = countdown.share(&self.boards, Board::of(position), moves_left, window);
            position.store(position.turn()) + share as u8
        })
    }

    /// Under `standard`, the mover's final score when every seed is played out for.
    pub fn final_seeds(&self, position: &Position, moves_left: u8) -> Option<u8> {
        self.seeds_within(position, moves_left, ANY_SHARE)
    }

    /// The same if the mover plays `pit`, which is one of the `moves_left`.
    pub fn final_seeds_after(&self, position: &Position, pit: Pit, moves_left: u8) -> Option<u8> {
        let after = position.after(pit);
        let seeds = self.final_seeds(&after, moves_left.checked_sub(1)?)?;
        Some(if after.turn() == position.turn() { seeds } else { SEEDS - seeds })
    }

    /// A score that wins, draws or loses as [`Tables::final_seeds`] does, and is found sooner.
    #[inline]
    pub(crate) fn deciding_seeds(&self, position: &Position, moves_left: u8) -> Option<u8> {
        let to_win = MAJORITY as i8 - position.store(position.turn()) as i8;
        self.seeds_within(position, moves_left, [to_win - 2, to_win])
    }

    #[inline]
    fn cycles(&self, position: &Position) -> Option<(&Cycles, usize)> {
        let Shares::Repetition(cycles) = &self.shares else { return None };
        self.boards.hold(position).then(|| (cycles, self.boards.cell(Board::of(position))))
    }

    /// Under `repetition`, the least and the most that the mover ends with in a long game, wherever
    /// it is stopped. That is a good guide but no proof.
    #[inline]
    pub(crate) fn long_run_seeds(&self, position: &Position) -> Option<[u8; 2]> {
        let (cycles, cell) = self.cycles(position)?;
        Some(cycles.range(cell).map(|share| position.store(position.turn()) + share))
    }

    /// Under `repetition`, what South and North can each force from a position with no history.
    #[inline]
    pub(crate) fn promises(&self, position: &Position) -> Option<[Promise; 2]> {
        let (cycles, cell) = self.cycles(position)?;
        let mut promises = cycles.promises(cell, position.seeds_on_board());
        promises.rotate_left(position.turn().index());
        Some(promises)
    }
}

/// Running short of memory is an answer here, where the allocator would end the program.
fn zeroes(length: usize) -> Result<Vec<u8>, TryReserveError> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length)?;
    bytes.resize(length, 0);
    Ok(bytes)
}
