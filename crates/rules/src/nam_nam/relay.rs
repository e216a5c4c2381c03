//! One move: lift, sow, and lift again wherever the last seed finds company.

use super::{ONES, Position};
use crate::{Pit, Side, Step};

/// Whoever is told each step of a move.
pub(super) trait Watcher {
    /// If not, a lap that makes no four is sown in one addition.
    const SEES_SEEDS: bool;

    fn see(&mut self, step: Step);
}

pub(super) struct Unwatched;

impl Watcher for Unwatched {
    const SEES_SEEDS: bool = false;

    #[inline]
    fn see(&mut self, _: Step) {}
}

impl Watcher for Vec<Step> {
    const SEES_SEEDS: bool = true;

    fn see(&mut self, step: Step) {
        self.push(step);
    }
}

/// By pit and by seeds lifted from it, a one in the byte of each pit that gets a seed.
static SPREADS: [[u128; 12]; 12] = {
    let (mut table, mut index) = ([[0; 12]; 12], 0);
    while index < 12 * 11 {
        let (pit, seeds) = (index / 11, index % 11 + 1);
        table[pit][seeds] = table[pit][seeds - 1] | 1 << (8 * ((pit + seeds) % 12));
        index += 1;
    }
    table
};

/// Nearly every move ends sooner, and so is never checked for going round in circles.
const UNCHECKED_LAPS: u32 = 16;

#[inline]
const fn one_seed(pit: Pit) -> u128 {
    1 << (8 * pit.index())
}

impl Position {
    /// Sows `origin`, which holds seeds. `None` if that would never end.
    #[inline]
    pub(super) fn relay<W: Watcher>(mut self, origin: Pit, watcher: &mut W) -> Option<Position> {
        let (mut pit, mut laps, mut landmark) = (origin, 0u32, None);
        loop {
            let seeds = self.lift(pit);
            watcher.see(Step::Lift { pit, seeds });
            pit = match self.quiet_lap(pit, seeds).filter(|_| !W::SEES_SEEDS) {
                Some(board) => {
                    self.board = board;
                    Pit::at(pit.index() + usize::from(seeds))
                }
                None => self.sow_one_by_one(pit, seeds, watcher),
            };
            // The last seed fell in an empty pit, or was captured.
            if self.seeds(pit) <= 1 {
                return Some(self.passed());
            }
            // Brent's method: a circle comes back to a landmark that is moved ever more rarely.
            laps += 1;
            if laps >= UNCHECKED_LAPS {
                if landmark == Some((self.board, pit)) {
                    return None;
                }
                if laps.is_power_of_two() {
                    landmark = Some((self.board, pit));
                }
            }
        }
    }

    #[inline]
    fn lift(&mut self, pit: Pit) -> u8 {
        let seeds = self.seeds(pit);
        self.board &= !(0xff * one_seed(pit));
        seeds
    }

    /// The board after a lap that neither goes right round nor makes a four.
    #[inline]
    fn quiet_lap(&self, from: Pit, seeds: u8) -> Option<u128> {
        let spread = *SPREADS[from.index()].get(usize::from(seeds))?;
        let board = self.board + spread;
        let not_four = ((board ^ (4 * ONES)) + 0x7f * ONES) >> 7;
        (spread & !not_four == 0).then_some(board)
    }

    /// Returns the pit that the last seed fell in.
    fn sow_one_by_one(&mut self, mut pit: Pit, seeds: u8, watcher: &mut impl Watcher) -> Pit {
        for in_hand in (0..seeds).rev() {
            pit = pit.next();
            self.board += one_seed(pit);
            watcher.see(Step::Drop(pit));
            if self.seeds(pit) == 4 {
                let taker = if in_hand == 0 { self.turn } else { self.owner(pit) };
                self.capture(pit, taker, watcher);
                if self.seeds_on_board() < 8 {
                    self.take_the_rest(pit, in_hand, taker, watcher);
                    break;
                }
            }
        }
        pit
    }

    fn capture(&mut self, pit: Pit, by: Side, watcher: &mut impl Watcher) {
        let seeds = self.lift(pit);
        self.stores[by.index()] += seeds;
        watcher.see(Step::Capture { pit, seeds, by });
    }

    /// The last four goes to whoever took the one before it.
    fn take_the_rest(&mut self, from: Pit, in_hand: u8, by: Side, watcher: &mut impl Watcher) {
        if in_hand > 0 {
            self.stores[by.index()] += in_hand;
            watcher.see(Step::Keep { seeds: in_hand, by });
        }
        for pit in (1..12).map(|further| Pit::at(from.index() + further)) {
            if self.seeds(pit) > 0 {
                self.capture(pit, by, watcher);
            }
        }
    }
}
