//! What can happen to a game, and what its caller must then do.

use oware_rules::{Game, MoveError, Outcome, Pit, Side, Trace};

use crate::{Letter, Request};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The game has come from storage: it was just opened, or another tab has changed it.
    Loaded,
    /// A person here chose a pit.
    Pick(Pit),
    /// The side to move plays this, wherever it sits: the engine's answer, or a move from elsewhere.
    Move(Pit),
    /// Against somebody elsewhere, it asks them, unless they cannot have seen the move yet.
    Undo,
    Redo,
    Resign(Side),
    /// A side's time is gone, by a reckoning other than the session's clock.
    OutOfTime(Side),
    Ask(Side, Request),
    /// A side accepts, or declines, what the other has asked.
    Answer(Side, bool),
    Pause,
    Resume,
    /// Time has passed. See [`Effect::WakeIn`].
    Tick,
    /// In a game by link, the player has handed over [`crate::Session::letter`].
    Sent,
    Received(Letter),
    /// The player gives up their own line for the one in [`Effect::Disagrees`].
    Adopt(Game),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Moved(Trace),
    Refused(Pit, MoveError),
    /// It is the turn of the engine, or of somebody elsewhere.
    NotYourTurn,
    /// Moves were taken back or put back, or an ending was lifted.
    Rewound,
    Ended(Outcome),
    /// A letter's moves part from ours. They have been kept as a variation.
    Disagrees(Game),
    /// The session or its tree has changed. Forget any earlier `AskEngine` and `WakeIn`.
    Save,
    /// Get a move at this level, and give it as [`Event::Move`].
    AskEngine(u8),
    /// Give [`Event::Tick`] after this many milliseconds.
    WakeIn(u32),
}
