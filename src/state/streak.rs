//! The player's wins or losses in a row, and the level that they suggest.

use oware_library::{Entry, Standing};
use oware_protocol::TOP_LEVEL;
use serde::{Deserialize, Serialize};

use super::storage::{self, Document, Single};

/// This many losses in a row suggest an easier level.
const LONG_STREAK: i32 = 3;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    level: u8,
    /// Wins in a row, or minus the losses in a row.
    #[serde(rename = "run")]
    length: i32,
    /// The last game counted: ending it again after an undo does not count twice.
    game: String,
}

impl Document for Streak {}

impl Single for Streak {
    const KEY: &'static str = "form";
}

/// Counts a game that has just ended.
pub fn record(entry: &Entry) {
    let streak: Streak = storage::load_single();
    let Some(level) = entry.counted_level().filter(|_| streak.game != entry.id) else { return };
    let before = if streak.level == level { streak.length } else { 0 };
    let length = match Standing::of(entry) {
        Standing::Won => before.max(0).saturating_add(1),
        Standing::Lost => before.min(0).saturating_sub(1),
        _ => 0,
    };
    let _ = storage::save_single(&Streak { level, length, game: entry.id.clone() });
}

/// The level below, if `entry` completed a long run of losses.
pub fn easier_level(entry: &Entry) -> Option<u8> {
    let streak: Streak = storage::load_single();
    let is_hard_run = streak.game == entry.id && streak.length <= -LONG_STREAK;
    (is_hard_run && (2..=TOP_LEVEL).contains(&streak.level)).then(|| streak.level - 1)
}

#[cfg(test)]
mod tests {
    use oware_rules::{Game, Side};
    use oware_session::{Event, Moment, Seat, Session};

    use super::*;

    fn finish(id: &str, level: u8, loser: Side) -> Option<u8> {
        let session = Session::against(Seat::Engine(level), Side::South);
        let mut entry = Entry::to_play(id.into(), session, Game::default(), 0);
        entry.handle(Event::Resign(loser), Moment::at(0));
        record(&entry);
        easier_level(&entry)
    }

    #[test]
    fn three_losses_in_a_row_suggest_the_level_below() {
        assert_eq!(["a", "b", "c"].map(|id| finish(id, 4, Side::North)), [None; 3]);
        let losses = ["d", "e", "e", "f"].map(|id| finish(id, 4, Side::South));
        assert_eq!(losses, [None, None, None, Some(3)]);
        assert_eq!(["g", "h", "i"].map(|id| finish(id, 1, Side::South)), [None; 3]);
    }

    #[test]
    fn the_version_1_fixture_opens_whole() {
        let streak = storage::decode(include_str!("../../tests/fixtures/v1/form.json"));
        assert_eq!(streak, Ok(Streak { level: 4, length: -2, game: "6b2e0f10a1b2c3".into() }));
    }
}
