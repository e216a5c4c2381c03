//! What can happen to a game, and what came of it.

use oware_rules::{Outcome, Pit, Side, Trace};

use crate::Request;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The game has come from storage: it was just opened, or another tab has changed it.
    Loaded,
    /// The side to move plays this, wherever it sits.
    Move(Pit),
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
    /// Stops the clocks, and gives back the time of this turn, which the mover could not use.
    Stall,
    /// Time has passed, and may have run out.
    Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Moved(Trace),
    /// Moves were taken back or put back, or an ending was lifted.
    Rewound,
    Ended(Outcome),
    /// The session or its tree has changed.
    Save,
}
