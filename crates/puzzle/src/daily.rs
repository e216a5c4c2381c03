//! The puzzles of the day, which are the same for everyone on a given date.

use crate::{Aim, Puzzle};

/// Dailies come from the puzzles up to this id, which need no pack. Later puzzles move no date.
const LAST_ID: u16 = 460;
/// A prime larger than the pool, so that every candidate has its day before any returns.
const STRIDE: u64 = 7_919;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    /// Neither trivial nor a marathon.
    Usual,
    /// One move that captures or wins, and that the two weakest levels find.
    Easy,
}

impl Daily {
    /// `day` counts from 1970.
    pub fn on(self, day: u32, puzzles: &[Puzzle]) -> Option<&Puzzle> {
        let pool = || puzzles.iter().filter(|puzzle| puzzle.id <= LAST_ID && self.suits(puzzle));
        let turn = (u64::from(day) * STRIDE).checked_rem(pool().count() as u64)?;
        pool().nth(turn as usize)
    }

    fn suits(self, Puzzle { goal, level, .. }: &Puzzle) -> bool {
        match self {
            Daily::Usual => (2..=4).contains(&goal.moves) && (3..=8).contains(level),
            Daily::Easy => goal.moves == 1 && goal.aim != Aim::Hold && (1..=2).contains(level),
        }
    }
}
