//! The engine's scores as chances of winning, drawing and losing.

use oware_rules::{MAJORITY, Position, Tradition};

use crate::Chances;

/// A win is as likely as not at a score of `margin`, and its odds grow e-fold every `spread`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    pub margin: f32,
    pub spread: f32,
}

/// By [`phase`]. `oware-lab calibrate` fits them.
const CURVES: [Curve; 4] = [
    Curve { margin: 214.0, spread: 179.0 },
    Curve { margin: 147.0, spread: 241.0 },
    Curve { margin: 70.0, spread: 220.0 },
    Curve { margin: 41.0, spread: 172.0 },
];

/// The same for Nam-Nam, where a score is a lead in hundredths of a seed.
const NAM_NAM_CURVES: [Curve; 4] = [
    Curve { margin: 459.0, spread: 535.0 },
    Curve { margin: 457.0, spread: 564.0 },
    Curve { margin: 484.0, spread: 623.0 },
    Curve { margin: 406.0, spread: 487.0 },
];

pub fn curves(tradition: Tradition) -> &'static [Curve; 4] {
    if tradition.is_nam_nam() { &NAM_NAM_CURVES } else { &CURVES }
}

/// 0 for up to 12 seeds on the board, then one more for each further 12.
pub fn phase(position: &Position) -> usize {
    usize::from(position.seeds_on_board().saturating_sub(1) / 12)
}

impl Curve {
    pub fn win(self, score: i32) -> f32 {
        // `exp` rounds differently from one platform to another; repeated squaring does not.
        let exponent = ((self.margin - score as f32) / self.spread).clamp(-16.0, 16.0);
        1.0 / (1.0 + (0..10).fold(1.0 + exponent / 1024.0, |power, _| power * power))
    }
}

impl Chances {
    /// What `score` means to the mover in `position`. A score is no proof, so nothing is certain.
    pub fn from_score(score: i32, position: &Position) -> Chances {
        let thousandths = |score: i32, rival_store: u8| {
            let chance = (curves(position.tradition())[phase(position)].win(score) * 1000.0) as u16;
            if rival_store >= MAJORITY - 1 { 0 } else { chance.min(999) }
        };
        let win = thousandths(score, position.store(position.turn().opponent()));
        let loss = thousandths(-score, position.store(position.turn()));
        Chances { win, draw: 1000 - win - loss, loss }
    }
}
