//! As much of a game as bears on its future.

use oware_rules::abapa::Position;
use oware_rules::{EndingRule, Game, Tradition};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    pub position: Position,
    /// `None` under `repetition`.
    pub moves_left: Option<u8>,
    /// Under `repetition`, the earlier positions that could still recur.
    pub earlier: Vec<Position>,
    /// A repeat ends the game only once this many more moves have been played.
    pub repeats_pass_for: usize,
}

impl Situation {
    pub(crate) fn rules(&self) -> (Tradition, EndingRule) {
        let rule = self.moves_left.map_or(EndingRule::Repetition, |_| EndingRule::Standard);
        (self.position.tradition(), rule)
    }

    /// `None` for Nam-Nam.
    pub fn of(game: &Game) -> Option<Situation> {
        let (position, played) = (game.position().abapa()?, game.moves().len());
        let moves_left = game.moves_left().map(|left| left as u8);
        let can_recur = |earlier: &Position| {
            moves_left.is_none() && earlier.seeds_on_board() == position.seeds_on_board()
        };
        Some(Situation {
            position,
            moves_left,
            earlier: game.positions()[..played]
                .iter()
                .rev()
                .filter_map(|earlier| earlier.abapa())
                .take_while(can_recur)
                .collect(),
            repeats_pass_for: game.repeats_pass_before().saturating_sub(played),
        })
    }
}
