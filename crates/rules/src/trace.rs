//! A move told seed by seed, for animation, previews, lessons and speech.

use crate::{Pit, Position, Side};

/// One thing that a hand does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// All of a pit's seeds go into the hand.
    Lift { pit: Pit, seeds: u8 },
    /// One seed falls from the hand.
    Drop(Pit),
    /// All of a pit's seeds go to a store.
    Capture { pit: Pit, seeds: u8, by: Side },
    /// All the seeds still in the hand go to a store, as Nam-Nam's last four may.
    Keep { seeds: u8, by: Side },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub mover: Side,
    pub origin: Pit,
    /// In order. The first lifts `origin`, and at least one seed is dropped.
    pub steps: Vec<Step>,
    /// The move would have taken all the opponent's seeds, so it took none.
    pub slam_cancelled: bool,
    pub after: Position,
}

impl Trace {
    /// The pit that each seed falls in, in order.
    pub fn drops(&self) -> Vec<Pit> {
        let dropped = |step: &Step| if let Step::Drop(pit) = *step { Some(pit) } else { None };
        self.steps.iter().filter_map(dropped).collect()
    }

    /// The pits that the mover takes, in order, and the seeds that each held.
    pub fn captures(&self) -> Vec<(Pit, u8)> {
        self.captures_by(self.mover)
    }

    /// The same for either side: in Nam-Nam a move can give seeds away.
    pub fn captures_by(&self, side: Side) -> Vec<(Pit, u8)> {
        let taken = |step: &Step| match *step {
            Step::Capture { pit, seeds, by } => (by == side).then_some((pit, seeds)),
            Step::Lift { .. } | Step::Drop(_) | Step::Keep { .. } => None,
        };
        self.steps.iter().filter_map(taken).collect()
    }

    /// The seeds that `origin` held.
    pub fn lifted(&self) -> u8 {
        if let Some(&Step::Lift { seeds, .. }) = self.steps.first() { seeds } else { 0 }
    }

    pub fn landing(&self) -> Pit {
        self.drops().pop().unwrap_or(self.origin)
    }

    /// The mover's gain.
    pub fn captured(&self) -> u8 {
        self.gain(self.mover)
    }

    /// The seeds that the move puts in `side`'s store.
    pub fn gain(&self, side: Side) -> u8 {
        let gained = |step: &Step| match *step {
            Step::Capture { seeds, by, .. } | Step::Keep { seeds, by } if by == side => seeds,
            Step::Capture { .. } | Step::Keep { .. } | Step::Lift { .. } | Step::Drop(_) => 0,
        };
        self.steps.iter().map(gained).sum()
    }

    /// How many times the hand is filled: more than once only in a relay.
    pub fn laps(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step, Step::Lift { .. })).count()
    }

    /// The move took all the opponent's seeds, as some traditions allow.
    pub fn is_capturing_slam(&self) -> bool {
        self.after.tradition().slam_captures()
            && self.captured() > 0
            && self.after.row_seeds(self.mover.opponent()) == 0
    }

    /// The same side is to move and has a move, as after a grand slam in Ouril.
    pub fn moves_again(&self) -> bool {
        self.after.turn() == self.mover && !self.after.legal_moves().is_empty()
    }
}
