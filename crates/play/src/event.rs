//! What can happen in a sitting, and what the screen must then do.

use oware_link::LinkError;
use oware_online::{Deed, Logs};
use oware_protocol::Analysis;
use oware_rules::{Pit, Side, Trace};
use oware_tactics::Topic;

use crate::{Action, Coach, Preferences};

#[derive(Clone, Debug)]
pub enum Event {
    /// The game has come on show.
    Opened,
    /// Another tab, or a message from a relay, has changed the game.
    Changed,
    /// The address could not be opened, so another game is on show.
    BadLink(LinkError),
    /// A link has come in a game by link.
    Received(Logs),
    Preferences(Preferences),
    /// The code that teaches has been fetched, with its words.
    CoachReady(Coach),

    Pick(Pit),
    Press(Action),
    /// Shows the board as it stood after this many moves.
    Look(usize),
    /// Puts a question to the player, or with `None` takes it away.
    Ask(Option<Question>),
    /// Yes to the question.
    Agree,
    Flip,
    /// `[south, north]`.
    Rename([String; 2]),

    /// The answer to [`Search::Move`].
    Replied(Pit),
    /// The answer to [`Search::Evaluate`].
    Evaluated(Analysis),
    /// The engine has stopped, and would not restart.
    EngineFailed,
    /// The seeds on the board have caught up with the game.
    SeedsRested,
    /// The answer to [`Effect::Wait`].
    Waited,
    /// The answer to [`Effect::Alarm`].
    Tick,
}

/// What needs a yes before it happens. The side is that of the player who wants it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign(Side),
    Count(Side),
    /// Between two people here who have agreed on no help.
    Undo(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// A move at this level.
    Move(u8),
    /// Every move's worth, for advice.
    Evaluate,
}

/// `Search`, `Wait` and `Alarm` each cancel the one before, and `None` only cancels.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Moved(Trace),
    /// The position changed other than by a move.
    Jumped,
    /// A pit could not be played. The notice says why.
    Refused,
    Ended,
    /// The result has come on show. This is said once for each ending.
    ShowResult,
    ShortOfTime(Side),
    Save,
    /// Add this to the player's log in an online game, and then give [`Event::Changed`].
    Send(Deed),
    /// Hand the player [`crate::friends_address`] to send.
    Share,
    TipSeen(Topic),
    StopTips,
    RetryEngine,
    Search(Option<Search>),
    /// Give [`Event::Waited`] after this many milliseconds.
    Wait(Option<u32>),
    /// Give [`Event::Tick`] after this many milliseconds.
    Alarm(Option<u32>),
}
