//! Ways to even out a game: seeds in the weaker player's store, and less time for the stronger.

use oware_rules::{Position, Side};
use oware_session::TimeControl;

/// The seeds in the store. `docs/playing.md` gives the measured worth of each.
pub const HEAD_STARTS: [u8; 4] = [0, 4, 8, 12];
/// What the stronger player's time is divided by.
pub const TIME_DIVISORS: [u32; 3] = [1, 2, 4];

/// The seeds come from the middle of both rows alike, so that only the stores differ.
pub fn start(weaker: Side, seeds: u8) -> Position {
    let (mut pits, mut stores) = ([4; 12], [0; 2]);
    for column in [2, 3, 1, 4, 0, 5].into_iter().take(usize::from(seeds / 2)) {
        (pits[column], pits[column + 6]) = (3, 3);
        stores[weaker.index()] += 2;
    }
    Position::new(pits, stores, Side::South).unwrap_or(Position::START)
}

pub fn shortened(mut control: TimeControl, stronger: Side, divisor: u32) -> TimeControl {
    control.start[stronger.index()] /= divisor;
    control
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_head_starts_are_the_positions_that_were_measured() {
        let docs = include_str!("../../../docs/playing.md");
        assert!(start(Side::North, 0).is_usual_start());
        for &seeds in &HEAD_STARTS[1..] {
            assert!(docs.contains(&start(Side::South, seeds).to_string()), "{seeds}");
            assert_eq!(start(Side::North, seeds).stores(), [0, seeds]);
        }
    }
}
