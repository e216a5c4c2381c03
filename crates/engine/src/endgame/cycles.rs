//! Endgames under `repetition`, where a result depends on the positions already played.
//!
//! No table can be exact, so there are two: bounds that hold however a cycle ends, and a narrower
//! range that is only a good guess.

use std::cmp::Reverse;
use std::collections::TryReserveError;

use super::boards::Boards;
use super::{small, zeroes};

const BOUND_STEPS: usize = 120;
const GUESS_STEPS: usize = 200;
/// The guess's last layers, which between them stop a cycle at each of its points.
const PHASES: usize = 48;

/// Seeds that a side can force, and in how many moves at most. Play that keeps such a promise makes
/// it greater at every move, and so never comes back to a position.
pub type Promise = (u8, Reverse<u8>);

pub struct Cycles {
    pub steps_done: usize,
    /// The cells of the small boards, with their bounds.
    pinned: Vec<(usize, [u8; 2])>,
    /// The share that the mover can force, and the one that it can be held to.
    bounds: [Vec<u8>; 2],
    /// The step at which each bound last moved.
    delays: [Vec<u8>; 2],
    /// The least and the greatest share over the last [`PHASES`] layers.
    range: [Vec<u8>; 2],
    work: [Vec<u8>; 3],
}

impl Cycles {
    pub const STEPS: usize = 1 + BOUND_STEPS + GUESS_STEPS;

    pub fn new(boards: &Boards) -> Result<Cycles, TryReserveError> {
        let layer = || zeroes(boards.cells);
        Ok(Cycles {
            steps_done: 0,
            pinned: Vec::new(),
            bounds: [layer()?, layer()?],
            delays: [layer()?, layer()?],
            range: [layer()?, layer()?],
            work: [layer()?, layer()?, layer()?],
        })
    }

    pub fn grow(&mut self, boards: &Boards) {
        match self.steps_done {
            0 => self.begin(boards),
            step @ 1..=BOUND_STEPS => self.tighten(boards, step as u8),
            step => self.guess_further(boards, step == BOUND_STEPS + 1),
        }
        self.steps_done += 1;
        if self.steps_done == Self::STEPS {
            self.work = Default::default();
        }
    }

    fn begin(&mut self, boards: &Boards) {
        let small = small::bounds(boards.tradition, boards.most_seeds);
        self.pinned = small.into_iter().map(|(board, both)| (boards.cell(board), both)).collect();
        boards.fill(&mut self.bounds[1], |own, other| own + other);
        self.range[0].fill(u8::MAX);
    }

    /// Looks one move further for captures and endings that a side can force.
    fn tighten(&mut self, boards: &Boards, step: u8) {
        let [for_lower, for_upper, tighter] = &mut self.work;
        let [lower, upper] = &self.bounds;
        boards.turn(upper, lower, for_lower);
        boards.turn(lower, upper, for_upper);
        for (side, replies) in [for_lower, for_upper].into_iter().enumerate() {
            boards.step_back(replies, tighter);
            self.pinned.iter().for_each(|&(cell, both)| tighter[cell] = both[side]);
            let bound = &mut self.bounds[side];
            for ((delay, old), new) in self.delays[side].iter_mut().zip(&*bound).zip(&*tighter) {
                *delay = if old == new { *delay } else { step };
            }
            std::mem::swap(bound, tighter);
        }
    }

    /// The induction of `standard`, kept within what is known of the small boards.
    fn guess_further(&mut self, boards: &Boards, is_first: bool) {
        let [newest, replies, _] = &mut self.work;
        if is_first {
            boards.fill(newest, |own, _| own);
        }
        boards.turn(newest, newest, replies);
        boards.step_back(replies, newest);
        for &(cell, [lower, upper]) in &self.pinned {
            newest[cell] = newest[cell].max(lower).min(upper);
        }
        if self.steps_done + PHASES >= Self::STEPS {
            let [least, most] = &mut self.range;
            for ((least, most), &share) in least.iter_mut().zip(most).zip(&*newest) {
                (*least, *most) = (share.min(*least), share.max(*most));
            }
        }
    }

    #[inline]
    pub fn range(&self, cell: usize) -> [u8; 2] {
        [self.range[0][cell], self.range[1][cell]]
    }

    /// What the mover can force, and what the opponent can, of the `total` on the board.
    #[inline]
    pub fn promises(&self, cell: usize, total: u8) -> [Promise; 2] {
        let shares = [self.bounds[0][cell], total - self.bounds[1][cell]];
        [0, 1].map(|side| (shares[side], Reverse(self.delays[side][cell])))
    }
}
