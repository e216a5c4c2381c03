//! Losses in a row against one level, which suggest an easier one.

use oware_library::{Entry, Standing};
use oware_protocol::TOP_LEVEL;
use serde::{Deserialize, Serialize};

/// This many losses in a row suggest an easier level.
const LONG_RUN: i32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LosingRun {
    level: u8,
    /// Minus the losses in a row. A stored one may be positive, which is no losses.
    run: i32,
    /// The last game counted: ending it again after an undo does not count twice.
    game: String,
}

impl LosingRun {
    /// Counts a game that has just ended.
    pub fn record(&mut self, entry: &Entry) {
        let Some(level) = entry.counted_level().filter(|_| self.game != entry.id) else { return };
        let before = if self.level == level { self.run.min(0) } else { 0 };
        let run = if Standing::of(entry) == Standing::Lost { before.saturating_sub(1) } else { 0 };
        *self = LosingRun { level, run, game: entry.id.clone() };
    }

    /// The level below, if `entry` completed a long run of losses.
    pub fn easier_level(&self, entry: &Entry) -> Option<u8> {
        let is_long = self.game == entry.id && self.run <= -LONG_RUN;
        (is_long && (2..=TOP_LEVEL).contains(&self.level)).then(|| self.level - 1)
    }

    /// Two runs cannot be joined, so the one under way here stays.
    pub fn merge(&mut self, other: LosingRun) {
        if self.game.is_empty() {
            *self = other;
        }
    }
}

#[cfg(test)]
mod tests {
    use oware_rules::{Game, Side};
    use oware_session::{Event, Moment, Seat, Session};

    use super::*;

    #[test]
    fn three_losses_in_a_row_suggest_the_level_below() {
        let mut run = LosingRun::default();
        let mut finish = |id: &str, level, loser| {
            let session = Session::against(Seat::Engine(level), Side::South);
            let mut entry = Entry::to_play(id.into(), session, Game::default(), 0);
            entry.handle(Event::Resign(loser), Moment::at(0));
            run.record(&entry);
            run.easier_level(&entry)
        };
        assert_eq!(["a", "b", "c"].map(|id| finish(id, 4, Side::North)), [None; 3]);
        let losses = ["d", "e", "e", "f"].map(|id| finish(id, 4, Side::South));
        assert_eq!(losses, [None, None, None, Some(3)]);
        assert_eq!(["g", "h", "i"].map(|id| finish(id, 1, Side::South)), [None; 3]);
    }
}
