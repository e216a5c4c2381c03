//! A position being set up, which need not hold all its seeds yet.

use oware_rules::{EndingRule, Game, Position, SEEDS, Side, Tradition, nam_nam};

/// What a tap does to a pit or a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// As many as are left, up to this.
    Add(u8),
    RemoveOne,
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    SeedsLeft(u8),
    AlreadyWon(Side),
    CannotMove(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement {
    /// Pits `A` to `f`, then South's store and North's.
    pub seeds: [u8; 14],
    pub turn: Side,
    /// Other than six only in Nam-Nam.
    pub south_pits: u8,
}

impl Arrangement {
    pub fn of(position: &Position) -> Arrangement {
        let mut seeds = [0; 14];
        seeds[..12].copy_from_slice(&position.pits());
        seeds[12..].copy_from_slice(&position.stores());
        Arrangement { seeds, turn: position.turn(), south_pits: position.pit_count(Side::South) }
    }

    pub fn seeds_left(&self) -> u8 {
        SEEDS - self.seeds.iter().sum::<u8>()
    }

    pub fn tap(&mut self, hollow: usize, tap: Tap) {
        self.seeds[hollow] = match tap {
            Tap::Add(most) => self.seeds[hollow] + most.min(self.seeds_left()),
            Tap::RemoveOne => self.seeds[hollow].saturating_sub(1),
            Tap::Empty => 0,
        };
    }

    pub fn position(&self) -> Option<Position> {
        let [pits @ .., south, north] = self.seeds;
        nam_nam::Position::new(pits, [south, north], self.turn, self.south_pits)
            .ok()
            .map(Position::from)
    }

    /// A game that can be played from here.
    pub fn game(&self, tradition: Tradition, rule: EndingRule) -> Result<Game, Fault> {
        let position = self.position().ok_or(Fault::SeedsLeft(self.seeds_left()))?;
        let game = Game::new(position.under(tradition), rule);
        match game.outcome().map(|outcome| outcome.winner) {
            None => Ok(game),
            Some(Some(winner)) if game.start().has_majority() => Err(Fault::AlreadyWon(winner)),
            Some(_) => Err(Fault::CannotMove(self.turn)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_never_holds_more_than_48_seeds_and_names_what_stops_play() {
        let mut board = Arrangement { seeds: [0; 14], turn: Side::South, south_pits: 6 };
        let fault = |board: Arrangement| board.game(Tradition::Abapa, EndingRule::Standard).err();
        board.tap(6, Tap::RemoveOne);
        board.tap(6, Tap::Add(5));
        assert_eq!(fault(board), Some(Fault::SeedsLeft(43)));
        board.tap(13, Tap::Add(SEEDS));
        board.tap(0, Tap::Add(1));
        assert_eq!(fault(board), Some(Fault::AlreadyWon(Side::North)));
        board.tap(13, Tap::Empty);
        board.tap(7, Tap::Add(SEEDS));
        assert_eq!(fault(board), Some(Fault::CannotMove(Side::South)));
        assert_eq!(fault(Arrangement { turn: Side::North, ..board }), None);
    }
}
