//! What is certain of a position.

use oware_protocol::{Chances, Line};
use oware_rules::{SEEDS, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// `[south, north]` when every seed is played out for, if the position is solved.
    pub score: Option<[u8; 2]>,
}

impl Proof {
    /// `lines` holds every legal move of `mover`'s, best first. One proven win is enough, but a
    /// draw or a loss is certain only when no move might do better.
    pub fn of(mover: Side, lines: &[Line]) -> Option<Proof> {
        let best = lines
            .iter()
            .filter(|line| line.proven)
            .max_by_key(|line| line.chances.expectation())?;
        let winner = match best.chances {
            Chances::WON => Some(mover),
            _ if lines.iter().any(|line| !line.proven) => return None,
            Chances::LOST => Some(mover.opponent()),
            _ => None,
        };
        let score = lines.iter().filter_map(|line| line.count).max().map(|count| match mover {
            Side::South => [count, SEEDS - count],
            Side::North => [SEEDS - count, count],
        });
        Some(Proof { winner, score })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(chances: Chances, proven: bool, count: Option<u8>) -> Line {
        Line { moves: Vec::new(), chances, proven, count }
    }

    #[test]
    fn the_score_is_the_most_that_the_mover_can_keep() {
        let lines = [25, 27].map(|count| line(Chances::WON, true, Some(count)));
        let expected = Proof { winner: Some(Side::North), score: Some([21, 27]) };
        assert_eq!(Proof::of(Side::North, &lines), Some(expected));
    }

    #[test]
    fn a_draw_is_not_proven_while_another_move_might_win() {
        let guess = line(Chances { win: 100, draw: 100, loss: 800 }, false, None);
        assert_eq!(
            Proof::of(Side::South, &[line(Chances::DRAWN, true, None), guess.clone()]),
            None
        );
        assert!(Proof::of(Side::South, &[line(Chances::WON, true, None), guess]).is_some());
    }
}
