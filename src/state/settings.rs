//! The player's stored choices.

use oware_rules::{EndingRule, Side};
use serde::{Deserialize, Serialize};

use super::storage::games::{Opponent, Seating};
use super::storage::{Document, Single};

/// Where a first visit starts: it gives a beginner a fair game.
pub const GENTLE_LEVEL: u8 = 1;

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
    pub sound: bool,
    pub vibration: bool,
    /// Milliseconds from one sown seed to the next; 0 turns animation off.
    pub pace: u32,
    pub preview: bool,
    pub coach: bool,
    pub number_keys: bool,
    /// `None` turns the far side round on devices that lie flat.
    pub face_to_face: Option<bool>,
    /// Whether the lessons are still offered on a new board.
    pub newcomer: bool,
    /// The rest is what the last new game was set up with.
    pub seating: Seating,
    pub level: u8,
    pub ending: EndingRule,
    /// Minutes each, and seconds added a move.
    pub clock: Option<(u32, u32)>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            theme: None,
            sound: true,
            vibration: true,
            pace: 190,
            preview: true,
            coach: false,
            number_keys: true,
            face_to_face: None,
            newcomer: true,
            seating: Seating { opponent: Opponent::Computer(GENTLE_LEVEL), side: Side::South },
            level: GENTLE_LEVEL,
            ending: EndingRule::Standard,
            clock: None,
        }
    }
}

impl Settings {
    /// These settings, with `other`'s choice wherever these were left as they came.
    #[must_use]
    pub fn filled_in_from(mut self, other: Settings) -> Settings {
        let usual = Settings::default();
        macro_rules! fill {
            ($($field:ident)*) => {$(
                if self.$field == usual.$field {
                    self.$field = other.$field;
                }
            )*};
        }
        fill!(language theme sound vibration pace preview coach number_keys face_to_face);
        fill!(newcomer seating level ending clock);
        self
    }
}

impl Document for Settings {}

impl Single for Settings {
    const KEY: &'static str = "settings";
}
