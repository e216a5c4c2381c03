//! The player's run of results, and the level it suggests.

use oware_protocol::TOP_LEVEL;
use oware_rules::Position;
use serde::{Deserialize, Serialize};

use crate::state::storage::games::SavedGame;
use crate::state::storage::{self, Document, Single};

const TELLING_RUN: i32 = 3;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Form {
    level: u8,
    /// Wins in a row, or minus the losses in a row.
    run: i32,
    /// The last game counted: ending it again after an undo does not count twice.
    game: String,
}

impl Document for Form {}

impl Single for Form {
    const KEY: &'static str = "form";
}

pub fn record(saved: &SavedGame) {
    let (Some(level), Some(outcome)) = (saved.level(), saved.game.outcome()) else { return };
    let form: Form = storage::load_single();
    if form.game == saved.id || saved.game.start() != Position::START {
        return;
    }
    let before = if form.level == level { form.run } else { 0 };
    let run = match outcome.winner {
        Some(side) if side == saved.seating.side => before.max(0).saturating_add(1),
        Some(_) => before.min(0).saturating_sub(1),
        None => 0,
    };
    let _ = storage::save_single(&Form { level, run, game: saved.id.clone() });
}

/// A level to try next, if `saved` completed a telling run.
pub fn suggested_level(saved: &SavedGame) -> Option<u8> {
    let form: Form = storage::load_single();
    let level = form.level.saturating_add_signed(form.run.signum() as i8);
    (form.game == saved.id
        && form.run.saturating_abs() >= TELLING_RUN
        && (1..=TOP_LEVEL).contains(&level))
    .then_some(level)
}

#[cfg(test)]
mod tests {
    use oware_rules::{Game, Side, Stop};

    use super::*;
    use crate::state::storage::games::{Opponent, Seating};

    fn finish(id: &str, level: u8, loser: Side) -> Option<u8> {
        let seating = Seating { opponent: Opponent::Computer(level), side: Side::South };
        let mut saved = SavedGame { id: id.into(), ..SavedGame::new(Game::default(), seating) };
        saved.stop(Stop::Resignation(loser), 0);
        record(&saved);
        suggested_level(&saved)
    }

    #[test]
    fn three_alike_in_a_row_suggest_the_next_level() {
        assert_eq!(
            ["a", "b", "b", "c"].map(|id| finish(id, 4, Side::North)),
            [None, None, None, Some(5)]
        );
        assert_eq!(["d", "e", "f"].map(|id| finish(id, 4, Side::South)), [None, None, Some(3)]);
        assert_eq!(["g", "h", "i"].map(|id| finish(id, 1, Side::South)), [None; 3]);
    }

    #[test]
    fn the_version_1_fixture_opens_whole() {
        let form = storage::decode(include_str!("../../../tests/fixtures/v1/form.json"));
        assert_eq!(form, Ok(Form { level: 4, run: -2, game: "6b2e0f10a1b2c3".into() }));
    }
}
