//! A move told seed by seed, for animation, previews, lessons and speech.

use crate::{MoveError, Pit, Position, Side, sowing};

/// One thing that a hand does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// All of a pit's seeds go into the hand.
    Lift { pit: Pit, seeds: u8 },
    /// One seed falls from the hand.
    Drop(Pit),
    /// All of a pit's seeds go to a store.
    Capture { pit: Pit, seeds: u8, by: Side },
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
        let taken = |step: &Step| match *step {
            Step::Capture { pit, seeds, by } if by == self.mover => Some((pit, seeds)),
            _ => None,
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
        self.captures().iter().map(|&(_, seeds)| seeds).sum()
    }

    /// The move took all the opponent's seeds, as some traditions allow.
    pub fn is_capturing_slam(&self) -> bool {
        self.captured() > 0 && self.after.row_seeds(self.mover.opponent()) == 0
    }

    /// The same side is to move and has a move, as after a grand slam in Ouril.
    pub fn moves_again(&self) -> bool {
        self.after.turn() == self.mover && !self.after.legal_moves().is_empty()
    }
}

impl Position {
    pub fn trace(&self, origin: Pit) -> Result<Trace, MoveError> {
        let after = self.play(origin)?;
        let (mover, opponent) = (self.turn(), self.turn().opponent());
        let mut steps = vec![Step::Lift { pit: origin, seeds: self.seeds(origin) }];
        let mut place = origin.column();
        for _ in 0..self.seeds(origin) {
            place = sowing::next_place(place, origin.column());
            steps.push(Step::Drop(Pit::new(if place < 6 { mover } else { opponent }, place % 6)));
        }
        let sown = self.sow(origin.column());
        let taken = sown.taken(self.tradition());
        for pit in opponent.pits().rev() {
            let seeds = sowing::seeds_at(taken, pit.column());
            steps.extend((seeds > 0).then_some(Step::Capture { pit, seeds, by: mover }));
        }
        Ok(Trace { mover, origin, steps, slam_cancelled: sown.is_slam() && taken == 0, after })
    }
}
