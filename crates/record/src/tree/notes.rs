//! What can be written on a move.

use oware_rules::Pit;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// Paragraphs are parted by a line break. At the start, it introduces the game.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Leads up to the move, as `Quieter is` does in `({Quieter is} 2. B)`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub before: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub glyph: Option<Glyph>,
    /// PGN's other marks, by number: 14 is `$14`, a slight advantage to South.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub codes: Vec<u8>,
    /// The time that the mover had left after the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shapes: Vec<Shape>,
}

impl Notes {
    /// Whether a person has written anything. A clock time does not count.
    pub fn is_annotated(&self) -> bool {
        let has_text = !self.comment.is_empty() || !self.before.is_empty();
        has_text || self.glyph.is_some() || !self.codes.is_empty() || !self.shapes.is_empty()
    }

    /// Adds the mark that PGN writes as `$code`.
    pub(crate) fn mark(&mut self, code: u8) {
        match Glyph::ALL.get(usize::from(code).wrapping_sub(1)) {
            Some(&glyph) if self.glyph.is_none_or(|held| held == glyph) => self.glyph = Some(glyph),
            _ if self.codes.contains(&code) => {}
            _ => self.codes.push(code),
        }
    }
}

/// A verdict on a move, such as `!` or `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Glyph {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

impl Glyph {
    /// In the order of PGN's codes `$1` to `$6`.
    pub const ALL: [Glyph; 6] = [
        Glyph::Good,
        Glyph::Mistake,
        Glyph::Brilliant,
        Glyph::Blunder,
        Glyph::Interesting,
        Glyph::Dubious,
    ];

    pub(crate) const fn code(self) -> u8 {
        self as u8 + 1
    }

    pub const fn symbol(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }
}

/// An arrow between two pits, or a ring round one when `from` and `to` are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub from: Pit,
    pub to: Pit,
    pub colour: Colour,
}

/// The four that PGN's `[%csl]` and `[%cal]` have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Green,
    Red,
    Blue,
    Yellow,
}
