//! A move told seed by seed, for animation, previews, lessons and speech.

use crate::{MoveError, Pit, Position, sowing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub origin: Pit,
    /// The pit each lifted seed falls in, in order. Never empty.
    pub drops: Vec<Pit>,
    /// The pits taken and the seeds each held, from the landing pit backwards.
    pub captures: Vec<(Pit, u8)>,
    /// The move would have taken all the opponent's seeds, so it took none.
    pub slam_cancelled: bool,
    pub after: Position,
}

impl Trace {
    pub fn lifted(&self) -> u8 {
        self.drops.len() as u8
    }

    pub fn landing(&self) -> Pit {
        self.drops.last().copied().unwrap_or(self.origin)
    }

    pub fn captured(&self) -> u8 {
        self.captures.iter().map(|&(_, seeds)| seeds).sum()
    }

    /// The move took all the opponent's seeds, as some traditions allow.
    pub fn is_capturing_slam(&self) -> bool {
        !self.captures.is_empty() && self.after.row_seeds(self.origin.side().opponent()) == 0
    }

    /// The same side is to move and has a move, as after a grand slam in Ouril.
    pub fn moves_again(&self) -> bool {
        self.after.turn() == self.origin.side() && !self.after.legal_moves().is_empty()
    }
}

impl Position {
    pub fn trace(&self, origin: Pit) -> Result<Trace, MoveError> {
        let after = self.play(origin)?;
        let (mover, opponent) = (self.turn(), self.turn().opponent());
        let mut place = origin.column();
        let drops = (0..self.seeds(origin))
            .map(|_| {
                place = sowing::next_place(place, origin.column());
                Pit::new(if place < 6 { mover } else { opponent }, place % 6)
            })
            .collect();
        let sown = self.sow(origin.column());
        let taken = sown.taken(self.tradition());
        let captures = opponent
            .pits()
            .rev()
            .map(|pit| (pit, sowing::seeds_at(taken, pit.column())))
            .filter(|&(_, seeds)| seeds > 0)
            .collect();
        Ok(Trace { origin, drops, captures, slam_cancelled: sown.is_slam() && taken == 0, after })
    }
}
