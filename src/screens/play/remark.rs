//! What the player has asked for or been asked, and what the screen has to say back.

use std::sync::Arc;

use oware_rules::{Game, Pit, Side};

use crate::parts::board::Mark;
use crate::parts::moves::Refusal;
use crate::state::link::LinkError;

/// Something that waits for the engine's evaluation of the position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PendingRequest {
    Hint,
    /// Play this, unless the coach objects.
    Move(Pit),
}

/// An ending that waits for the player to confirm it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Resign(Side),
    Count,
}

impl Question {
    pub fn title(self) -> String {
        match self {
            Question::Resign(_) => tr!("play-resign"),
            Question::Count => tr!("play-count"),
        }
    }
}

#[derive(Clone)]
pub struct Advice {
    /// Put into words when shown, so that it follows a change of language.
    pub text: Arc<dyn Fn() -> String + Send + Sync>,
    pub marks: Vec<Mark>,
    /// The move that the coach questions. `None` for a hint.
    pub warns_of: Option<Pit>,
    /// The moves that show it on the board, if it takes more than a sentence.
    pub demonstration: Vec<Pit>,
}

/// An answer to something the player just did. The next change to the game clears it.
#[derive(Clone)]
pub enum Remark {
    BadLink(LinkError),
    Refused(Refusal),
    NotYourTurn,
    /// A friend's link has these moves, which part from ours.
    Disagreement(Game),
    Advice(Advice),
}
