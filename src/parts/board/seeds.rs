//! Which seed lies where. A seed stays where it fell until it is lifted.

use oware_rules::{Position, SEEDS};

/// The twelve pits in sowing order, then South's store and North's.
pub const HOLLOWS: usize = 14;
pub type Counts = [u8; HOLLOWS];

/// Distances are in hundredths of the radius that a pit leaves for a seed's centre.
const RADIUS: i32 = 100;
const SEED_WIDTH: i32 = 78;
/// Half the straight part of a store.
const STORE_STRETCH: i32 = 210;
const SPOTS_TRIED: usize = 48;

pub fn counts_of(position: &Position) -> Counts {
    let mut counts = [0; HOLLOWS];
    counts[..12].copy_from_slice(&position.pits());
    counts[12..].copy_from_slice(&position.stores());
    counts
}

/// A seed's new resting place. `along` and `across` run from -100 to 100 over its hollow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fall {
    pub seed: usize,
    pub hollow: usize,
    pub along: i32,
    pub across: i32,
}

pub struct Seeds {
    /// Each hollow's seeds with their spots, the topmost last.
    hollows: [Vec<(usize, [i32; 2])>; HOLLOWS],
    in_hand: Vec<usize>,
    random: u32,
}

impl Default for Seeds {
    fn default() -> Seeds {
        Seeds {
            hollows: Default::default(),
            in_hand: (0..usize::from(SEEDS)).collect(),
            random: 48,
        }
    }
}

impl Seeds {
    /// Moves as few seeds as it takes to show `counts`.
    pub fn arrange(&mut self, counts: &Counts) -> Vec<Fall> {
        for (hollow, &count) in counts.iter().enumerate() {
            self.lift(hollow, count.into());
        }
        let mut falls = Vec::new();
        for (hollow, &count) in counts.iter().enumerate() {
            for _ in self.hollows[hollow].len()..count.into() {
                falls.extend(self.drop_in(hollow));
            }
        }
        falls
    }

    /// Takes seeds into the hand until `leave` are left.
    pub fn lift(&mut self, hollow: usize, leave: usize) {
        while self.hollows[hollow].len() > leave {
            self.in_hand.extend(self.hollows[hollow].pop().map(|(seed, _)| seed));
        }
    }

    pub fn drop_in(&mut self, hollow: usize) -> Option<Fall> {
        let seed = self.in_hand.pop()?;
        let stretch = if hollow < 12 { 0 } else { STORE_STRETCH };
        let mut best = (i32::MAX, [0, 0]);
        for _ in 0..SPOTS_TRIED {
            let spot = self.random_spot(stretch);
            best = best.min((self.discomfort(hollow, spot), spot));
        }
        let [along, across] = best.1;
        self.hollows[hollow].push((seed, best.1));
        Some(Fall { seed, hollow, along: along * 100 / (RADIUS + stretch), across })
    }

    fn random_spot(&mut self, stretch: i32) -> [i32; 2] {
        loop {
            let (along, across) = (self.random_up_to(RADIUS + stretch), self.random_up_to(RADIUS));
            if (along.abs() - stretch).max(0).pow(2) + across.pow(2) <= RADIUS.pow(2) {
                return [along, across];
            }
        }
    }

    fn random_up_to(&mut self, limit: i32) -> i32 {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.random >> 16) as i32 % (2 * limit + 1) - limit
    }

    /// Seeds roll to the bottom of the bowl, and climb on each other only when it is full.
    fn discomfort(&self, hollow: usize, [along, across]: [i32; 2]) -> i32 {
        let others = &self.hollows[hollow];
        let distance = |[x, y]: [i32; 2]| ((x - along).pow(2) + (y - across).pow(2)).isqrt();
        let overlap: i32 =
            others.iter().map(|&(_, spot)| (SEED_WIDTH - distance(spot)).max(0).pow(2)).sum();
        // The first seed settles off centre, so that the next three can gather round the middle with it.
        let slope =
            if others.is_empty() { (distance([0, 0]) - 45).abs() } else { distance([0, 0]) };
        overlap / 4 + slope
    }
}

#[cfg(test)]
mod tests {
    use oware_rules::{EndingRule, Game};

    use super::*;

    #[test]
    fn seeds_follow_a_game_and_only_those_sown_or_captured_move() {
        let game =
            Game::replay(Position::START, EndingRule::Standard, "BbCaAbFaBbCdAcDdFbEaBbAfCeEd")
                .unwrap();
        let mut seeds = Seeds::default();
        assert_eq!(seeds.arrange(&counts_of(&game.start())).len(), 48);
        for trace in (0..).map_while(|index| game.trace(index)) {
            seeds.lift(trace.origin.index(), 0);
            assert!(trace.drops().iter().all(|pit| seeds.drop_in(pit.index()).is_some()));
            let captured = seeds.arrange(&counts_of(&trace.after));
            assert_eq!(captured.len(), usize::from(trace.captured()));
            assert!(captured.iter().all(|fall| fall.hollow == 12 + trace.origin.side().index()));
            assert_eq!(
                seeds.hollows.each_ref().map(|seeds| seeds.len() as u8),
                counts_of(&trace.after)
            );
        }
    }

    #[test]
    fn a_full_pit_keeps_its_seeds_inside() {
        let mut counts = [0; HOLLOWS];
        counts[3] = 48;
        let falls = Seeds::default().arrange(&counts);
        assert_eq!(
            falls.iter().filter(|fall| fall.along.pow(2) + fall.across.pow(2) <= 100 * 100).count(),
            48
        );
    }
}
