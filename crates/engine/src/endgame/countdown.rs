//! Exact endgames under `standard`, by backward induction over the moves left.

use std::collections::TryReserveError;

use oware_rules::MOVE_LIMIT;

use super::boards::{Board, Boards};
use super::{TABLE_SEEDS, zeroes};

/// At 12 seeds every layer would take 354 MB. One in six takes 60, and a look-up about 25 probes.
const STRIDE: u8 = 6;

pub struct Countdown {
    /// Only every `stride`th layer is kept. A search of fewer moves than that reaches one.
    stride: u8,
    /// Two shares a byte.
    kept: Vec<Vec<u8>>,
    pub steps_done: usize,
    /// The newest layer and room to turn it, until all are done.
    work: [Vec<u8>; 2],
}

impl Countdown {
    pub const STEPS: usize = MOVE_LIMIT + 1;

    pub fn new(boards: &Boards) -> Result<Countdown, TryReserveError> {
        let stride = if boards.most_seeds <= TABLE_SEEDS { 1 } else { STRIDE };
        let kept = (0..Self::STEPS).step_by(stride.into()).map(|_| zeroes(boards.cells / 2));
        let kept = kept.collect::<Result<_, _>>()?;
        let work = [zeroes(boards.cells)?, zeroes(boards.cells)?];
        Ok(Countdown { stride, kept, steps_done: 0, work })
    }

    pub fn grow(&mut self, boards: &Boards) {
        let [newest, replies] = &mut self.work;
        if self.steps_done == 0 {
            boards.fill(newest, |own, _| own);
        } else {
            boards.turn(newest, newest, replies);
            boards.step_back(replies, newest);
        }
        if self.steps_done.is_multiple_of(self.stride.into()) {
            let kept = &mut self.kept[self.steps_done / usize::from(self.stride)];
            for (pair, [even, odd]) in kept.iter_mut().zip(newest.as_chunks().0) {
                *pair = even & 15 | odd << 4;
            }
        }
        self.steps_done += 1;
        if self.steps_done == Self::STEPS {
            self.work = Default::default();
        }
    }

    /// The mover's share, if it lies strictly inside the window. Otherwise a bound on that side.
    #[inline]
    pub fn share(&self, boards: &Boards, board: Board, moves_left: u8, window: [i8; 2]) -> i8 {
        let layer = &self.kept[usize::from(moves_left / self.stride)];
        Lookup { boards, layer }.share(board, moves_left % self.stride, window)
    }
}

struct Lookup<'a> {
    boards: &'a Boards,
    layer: &'a [u8],
}

impl Lookup<'_> {
    #[inline]
    fn share(&self, board: Board, depth: u8, window: [i8; 2]) -> i8 {
        if depth > 0 {
            return self.search(board, depth, window);
        }
        let cell = self.boards.cell(board);
        (self.layer[cell / 2] >> (cell % 2 * 4) & 15) as i8
    }

    fn search(&self, board: Board, depth: u8, [low, high]: [i8; 2]) -> i8 {
        let boards = self.boards;
        let (own, total) = boards.seeds(board);
        let (total, mut best) = (total as i8, -1);
        for (after, again) in boards.after(board) {
            let low = low.max(best);
            best = best.max(if again {
                let taken = total - boards.seeds(after).1 as i8;
                taken + self.share(after, depth - 1, [low - taken, high - taken])
            } else {
                total - self.share(after, depth - 1, [total - high, total - low])
            });
            if best >= high {
                break;
            }
        }
        if best < 0 { own as i8 } else { best }
    }
}
