//! Scores as chances of winning, drawing and losing.

use std::cmp::Ordering;

pub use oware_protocol::odds::{Curve, curves, phase};
use oware_protocol::{Analysis, Chances, Line};
use oware_rules::Position;

use crate::{Report, Variation};

impl Variation {
    /// For the mover in `position`. Only a proof puts everything on one result.
    pub fn chances(&self, position: &Position) -> Chances {
        match self.proof {
            Some(Ordering::Greater) => Chances::WON,
            Some(Ordering::Equal) => Chances::DRAWN,
            Some(Ordering::Less) => Chances::LOST,
            None => Chances::from_score(self.score, position),
        }
    }
}

impl Report {
    /// The report on `position`, as the page wants it.
    pub fn analysis(&self, position: &Position) -> Analysis {
        let line = |variation: &Variation| Line {
            moves: variation.moves.clone(),
            chances: variation.chances(position),
            proven: variation.proof.is_some(),
            count: variation.count,
        };
        Analysis { depth: self.depth, lines: self.variations.iter().map(line).collect() }
    }
}
