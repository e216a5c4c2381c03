//! What can be written on a move.

use oware_rules::Pit;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// Paragraphs are parted by a line break. At the start, it introduces the game.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub glyph: Option<Glyph>,
    /// The time that the mover had left after the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shapes: Vec<Shape>,
}

impl Notes {
    /// Whether a person has written anything. A clock time does not count.
    pub fn is_annotated(&self) -> bool {
        !self.comment.is_empty() || self.glyph.is_some() || !self.shapes.is_empty()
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
