//! What players do to a game in progress. `now` is in milliseconds since 1970.

use oware_protocol::TOP_LEVEL;
use oware_rules::{Game, MoveError, Pit, Side, Stop};

use super::Clock;
use crate::state::storage::games::{Opponent, SavedGame, Seating};

impl SavedGame {
    pub fn level(&self) -> Option<u8> {
        match self.seating.opponent {
            Opponent::Computer(level) => Some(level.clamp(1, TOP_LEVEL)),
            Opponent::Human | Opponent::Link => None,
        }
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.level().is_some() && side != self.seating.side
    }

    pub fn computer_to_move(&self) -> bool {
        !self.game.is_over() && self.is_computer(self.game.position().turn())
    }

    pub fn person_to_move(&self) -> bool {
        !self.game.is_over() && !self.computer_to_move()
    }

    /// Whether anybody has done anything that should be kept.
    pub fn has_begun(&self) -> bool {
        self.last_own_turn().is_some()
            || self.game.stopped_by().is_some()
            || !self.undone.is_empty()
    }

    pub fn play(&mut self, pit: Pit, now: u64) -> Result<(), MoveError> {
        self.game.play(pit)?;
        if self.undone.pop() != Some(pit) {
            self.undone.clear();
            // Notes on moves that have just been replaced would describe another game.
            self.notes.retain(|note| note.ply < self.game.moves().len());
        }
        if let Some(clock) = &mut self.clock {
            clock.press(pit.side(), now);
        }
        self.hand_clock_to_mover(now);
        Ok(())
    }

    pub fn stop(&mut self, stop: Stop, now: u64) {
        if self.game.stop(stop).is_ok() {
            self.hand_clock_to_mover(now);
        }
    }

    /// The moves played when a person last had the move.
    fn last_own_turn(&self) -> Option<usize> {
        self.game.moves().iter().rposition(|pit| !self.is_computer(pit.side()))
    }

    pub fn can_undo(&self) -> bool {
        match self.game.stopped_by() {
            Some(stop) => !matches!(stop, Stop::Time(_)),
            None => self.last_own_turn().is_some(),
        }
    }

    /// Takes back a resignation or agreement, else the last move a person made and any reply.
    pub fn undo(&mut self, now: u64) {
        if !self.can_undo() {
            return;
        }
        let played = self.game.moves().len();
        let keep =
            self.last_own_turn().filter(|_| self.game.stopped_by().is_none()).unwrap_or(played);
        self.undone.extend(self.game.moves()[keep..].iter().rev());
        self.game = self.game.truncated(keep);
        self.hand_clock_to_mover(now);
    }

    pub fn can_redo(&self) -> bool {
        self.undone.last().is_some_and(|&pit| self.game.check(pit).is_ok())
    }

    pub fn redo(&mut self, now: u64) {
        while let Some(pit) = self.undone.pop_if(|pit| self.game.check(*pit).is_ok()) {
            if self.game.play(pit).is_err() || !self.computer_to_move() {
                break;
            }
        }
        self.hand_clock_to_mover(now);
    }

    fn hand_clock_to_mover(&mut self, now: u64) {
        let Some(clock) = self.clock.as_mut().filter(|clock| clock.running_for().is_some()) else {
            return;
        };
        if self.game.is_over() {
            clock.pause(now)
        } else {
            clock.start(self.game.position().turn(), now)
        }
    }

    pub fn toggle_clock(&mut self, now: u64) {
        match &mut self.clock {
            Some(clock) if clock.running_for().is_some() => clock.pause(now),
            Some(clock) if !self.game.is_over() => clock.start(self.game.position().turn(), now),
            _ => {}
        }
    }

    pub fn flagged(&self, now: u64) -> Option<Side> {
        self.clock?.flagged(now).filter(|_| !self.game.is_over())
    }

    /// The same set-up again. Two people at one device keep their seats; otherwise sides are swapped.
    pub fn rematch(&self) -> SavedGame {
        let Seating { opponent, side } = self.seating;
        let keeps_side =
            opponent == Opponent::Human || self.game.start() != oware_rules::Position::START;
        let seating = Seating { opponent, side: if keeps_side { side } else { side.opponent() } };
        let fresh = SavedGame::new(Game::new(self.game.start(), self.game.rule()), seating);
        SavedGame { clock: self.clock.map(Clock::reset), ..fresh }
    }
}

#[cfg(test)]
mod tests {
    use oware_rules::{EndingRule, Position, letters};

    use super::*;

    fn session(opponent: Opponent, side: Side, moves: &str) -> SavedGame {
        SavedGame::new(
            Game::replay(Position::START, EndingRule::Standard, moves).unwrap(),
            Seating { opponent, side },
        )
    }

    #[test]
    fn undo_and_redo_go_from_one_of_the_players_turns_to_the_next() {
        let mut saved = session(Opponent::Computer(3), Side::North, "FfCb");
        let mut seen = Vec::new();
        for step in
            [SavedGame::undo, SavedGame::undo, SavedGame::undo, SavedGame::redo, SavedGame::redo]
        {
            step(&mut saved, 0);
            seen.push(letters(saved.game.moves()));
        }
        assert_eq!(seen, ["FfC", "F", "F", "FfC", "FfCb"]);
    }

    #[test]
    fn another_move_forgets_the_redo() {
        let mut saved = session(Opponent::Human, Side::South, "Ff");
        saved.undo(0);
        assert!(saved.can_redo());
        saved.play(Pit::new(Side::North, 0), 0).unwrap();
        assert!(!saved.can_redo());
    }

    #[test]
    fn undo_lifts_a_resignation_but_not_a_loss_on_time() {
        let mut saved = session(Opponent::Human, Side::South, "Ff");
        saved.stop(Stop::Resignation(Side::South), 0);
        saved.undo(0);
        assert_eq!((saved.game.is_over(), saved.game.moves().len()), (false, 2));
        saved.stop(Stop::Time(Side::South), 0);
        saved.undo(0);
        assert!(saved.game.is_over());
    }

    #[test]
    fn the_clock_follows_the_turn_and_stops_with_the_game() {
        let mut saved = SavedGame {
            clock: Some(Clock::new(1, 0)),
            ..session(Opponent::Human, Side::South, "")
        };
        saved.play(Pit::new(Side::South, 0), 0).unwrap();
        assert_eq!(saved.flagged(60_000), Some(Side::North));
        saved.undo(1000);
        assert_eq!(saved.flagged(61_000), Some(Side::South));
        saved.stop(Stop::Agreement, 2000);
        assert_eq!(saved.clock.unwrap().running_for(), None);
    }
}
