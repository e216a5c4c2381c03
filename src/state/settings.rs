//! The player's stored choices.

use oware_library::Opponent;
pub use oware_play::Seating;
use oware_play::{Preferences, Setup};
use oware_rules::{EndingRule, Game, Position, Side, Tradition};
use oware_session::TimeControl;
use oware_tactics::Topic;
use serde::{Deserialize, Serialize};

use super::storage::Document;

/// Where a first visit starts. The gentle opponent of a first game sits in this level's seat.
pub const FIRST_LEVEL: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub const fn name(self) -> &'static str {
        match self {
            Theme::Light => "light",
            Theme::Dark => "dark",
        }
    }

    pub fn from_name(name: &str) -> Option<Theme> {
        [Theme::Light, Theme::Dark].into_iter().find(|theme| theme.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<String>,
    /// `None` follows the device.
    pub theme: Option<Theme>,
    /// The name of a look in `styles/32-woods.css`, or nothing for the usual one.
    pub look: String,
    pub sound: bool,
    pub vibration: bool,
    /// Milliseconds from one sown seed to the next; 0 turns animation off.
    pub pace: u32,
    pub preview: bool,
    pub coach: bool,
    pub number_keys: bool,
    /// A tap only chooses a pit, and a second one plays it.
    pub confirm_moves: bool,
    /// `None` turns the far side round on devices that lie flat.
    pub face_to_face: Option<bool>,
    /// No game has been finished yet, so a new board is a first game.
    pub newcomer: bool,
    /// Whether a game against the gentle opponent teaches as it goes.
    pub tips: bool,
    /// The names of the topics that have had their tip, each followed by a space.
    pub tips_seen: String,
    /// Whether every pack is kept for offline use, and not only those that have been used.
    pub all_packs: bool,
    /// The rest is what the last new game was set up with.
    pub seating: Seating,
    pub level: u8,
    pub ending: EndingRule,
    pub tradition: Tradition,
    /// `[south, north]`, for two players here.
    pub names: [String; 2],
    /// Minutes each, and seconds added a move.
    pub clock: Option<(u32, u32)>,
    /// Whether that clock was chosen for a game against the computer.
    pub times_computer: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            theme: None,
            look: String::new(),
            sound: true,
            vibration: true,
            pace: 190,
            preview: true,
            coach: false,
            number_keys: true,
            confirm_moves: false,
            face_to_face: None,
            newcomer: true,
            tips: true,
            tips_seen: String::new(),
            all_packs: false,
            seating: Seating { opponent: Opponent::Computer(FIRST_LEVEL), side: Side::South },
            level: FIRST_LEVEL,
            ending: EndingRule::Standard,
            tradition: Tradition::Abapa,
            names: Default::default(),
            clock: None,
            times_computer: false,
        }
    }
}

impl Settings {
    /// The game that a new board has. A newcomer's is against the gentle opponent.
    pub fn usual_game(&self, is_embedded: bool) -> Setup {
        // Format 1 remembered a clock whatever the opponent, and used it only between two people.
        let is_timed = self.seating.opponent == Opponent::Human || self.times_computer;
        let clock = self
            .clock
            .filter(|_| is_timed)
            .and_then(|(minutes, more)| TimeControl::new(minutes, more));
        // An embed remembers nobody, so everybody would be a newcomer there.
        let is_gentle = self.newcomer
            && !is_embedded
            && self.seating.opponent == Opponent::Computer(FIRST_LEVEL);
        let game = Game::new(Position::START.under(self.tradition), self.ending);
        Setup { clock, is_gentle, ..Setup::new(game, self.seating) }
    }

    pub fn for_sitting(&self) -> Preferences {
        Preferences {
            coach: self.coach,
            tips: self.tips,
            tips_seen: self.tips_seen.split(' ').filter_map(Topic::from_name).collect(),
            confirms_moves: self.confirm_moves,
            reply_ms: 80 + self.pace.min(1000) * 3 / 2,
        }
    }

    pub fn has_seen(&self, topic: Topic) -> bool {
        self.tips_seen.split(' ').any(|name| name == topic.name())
    }

    pub fn note_seen(&mut self, topic: Topic) {
        self.tips_seen.extend([topic.name(), " "]);
    }
}

impl Document for Settings {
    const KEY: &'static str = "settings";

    fn merge(&mut self, other: Settings) {
        *self = other;
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::state::storage::{decode, encode};

    #[test]
    fn the_version_1_fixture_opens_whole() {
        let fixture = include_str!("../../tests/fixtures/v1/settings.json");
        let written = encode(&decode::<Settings>(fixture).unwrap());
        let [fixture, written] =
            [fixture, &written].map(|text| serde_json::from_str::<Value>(text).unwrap());
        for (name, value) in fixture["data"].as_object().unwrap() {
            assert_eq!(&written["data"][name], value, "{name}");
        }
    }
}
