//! What a side can force under `repetition` on the smallest boards, straight after a capture.
//!
//! Nearly every cycle runs on one of these, so they decide how tight the larger boards' bounds are.

use oware_rules::Tradition;

use super::boards::{Board, Boards};

pub const SMALL_SEEDS: u8 = 6;
/// With no history, this few seeds can be searched to the end. One more is out of reach.
const EXACT_SEEDS: u8 = 3;

/// For each board, the share that the mover can force, and the one that it can be held to.
type Bounds = [Vec<u8>; 2];

pub fn bounds(tradition: Tradition, most_seeds: u8) -> Vec<(Board, [u8; 2])> {
    let boards = &Boards::new(tradition, most_seeds.min(SMALL_SEEDS));
    let [mut lower, mut upper, mut gathered] = std::array::from_fn(|_| vec![0; boards.cells]);
    boards.fill(&mut upper, |own, other| own + other);
    boards.fill(&mut gathered, |own, _| own);
    let hope = [upper.clone(), lower.clone()];
    let mut exact = Vec::new();
    for seeds in 0..=EXACT_SEEDS.min(most_seeds) {
        for board in boards.up_to(seeds).filter(|&board| boards.seeds(board).1 == seeds) {
            let mut search = Exhaustive { boards, smaller: &lower, path: Vec::new() };
            let (cell, share) = (boards.cell(board), search.share(board, false, [0, seeds as i8]));
            (lower[cell], upper[cell]) = (share as u8, share as u8);
            exact.push(cell);
        }
    }
    // A side has a share if it can stay for ever where stopping would give it that much,
    let safe = settle(boards, hope, &[lower, upper], &exact, Some(&gathered));
    // or if it can force its way to such a board, which takes no repeat.
    let [lower, upper] = settle(boards, safe.clone(), &safe, &exact, None);
    let both = |board| (board, [lower[boards.cell(board)], upper[boards.cell(board)]]);
    boards.up_to(boards.most_seeds).map(both).collect()
}

/// Steps back from `bounds` until nothing changes, never doing worse than what is `known`.
/// With `stops`, the game may be stopped anywhere, at the worst moment for each side.
fn settle(
    boards: &Boards,
    mut bounds: Bounds,
    known: &Bounds,
    exact: &[usize],
    stops: Option<&[u8]>,
) -> Bounds {
    let (mut next, mut replies) = (bounds.clone(), bounds[0].clone());
    loop {
        for (side, next) in next.iter_mut().enumerate() {
            boards.turn(&bounds[1 - side], &bounds[side], &mut replies);
            boards.step_back(&replies, next);
            for (cell, (share, &known)) in next.iter_mut().zip(&known[side]).enumerate() {
                let stop = stops.map_or(*share, |stops| stops[cell]);
                *share = match side {
                    0 => stop.min(*share).max(known),
                    _ => stop.max(*share).min(known),
                };
            }
            exact.iter().for_each(|&cell| next[cell] = known[side][cell]);
        }
        if next == bounds {
            return bounds;
        }
        std::mem::swap(&mut next, &mut bounds);
    }
}

/// Plays every line from a board with no history until a position comes back.
struct Exhaustive<'a> {
    boards: &'a Boards,
    /// The exact shares of the boards with fewer seeds.
    smaller: &'a [u8],
    path: Vec<(Board, bool)>,
}

impl Exhaustive<'_> {
    fn share(&mut self, board: Board, side: bool, [low, high]: [i8; 2]) -> i8 {
        let (own, total) = self.boards.seeds(board);
        if self.path.contains(&(board, side)) {
            return own as i8;
        }
        self.path.push((board, side));
        let mut best = -1;
        for (after, again) in self.boards.after(board) {
            let (total, left) = (total as i8, self.boards.seeds(after).1 as i8);
            let known = self.smaller[self.boards.cell(after)] as i8;
            best = best.max(match (left < total, again) {
                (true, true) => total - left + known,
                (true, false) => total - known,
                (false, _) => {
                    total - self.share(after, !side, [total - high, total - low.max(best)])
                }
            });
            if best >= high {
                break;
            }
        }
        self.path.pop();
        if best < 0 { own as i8 } else { best }
    }
}
