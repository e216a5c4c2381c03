//! The ways a game ends, and the score each gives.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{Position, Side};

/// Moves in a `standard` game, both players' counted.
pub const MOVE_LIMIT: usize = 240;

/// What stops a game that goes round in circles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EndingRule {
    #[default]
    Standard,
    Repetition,
}

impl EndingRule {
    pub const BOTH: [EndingRule; 2] = [EndingRule::Standard, EndingRule::Repetition];

    pub const fn name(self) -> &'static str {
        match self {
            EndingRule::Standard => "standard",
            EndingRule::Repetition => "repetition",
        }
    }

    pub fn from_name(name: &str) -> Option<EndingRule> {
        EndingRule::BOTH.into_iter().find(|rule| rule.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Majority,
    LastFour,
    NoMove,
    MoveLimit,
    Repetition,
    Agreement,
    Draw,
    Resignation,
    Time,
}

impl Ending {
    pub const ALL: [Ending; 9] = [
        Ending::Majority,
        Ending::LastFour,
        Ending::NoMove,
        Ending::MoveLimit,
        Ending::Repetition,
        Ending::Agreement,
        Ending::Draw,
        Ending::Resignation,
        Ending::Time,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Ending::Majority => "majority",
            Ending::LastFour => "last-four",
            Ending::NoMove => "no-move",
            Ending::MoveLimit => "move-limit",
            Ending::Repetition => "repetition",
            Ending::Agreement => "agreement",
            Ending::Draw => "draw",
            Ending::Resignation => "resignation",
            Ending::Time => "time",
        }
    }

    pub fn from_name(name: &str) -> Option<Ending> {
        Ending::ALL.into_iter().find(|ending| ending.name() == name)
    }

    /// Whether each side adds the seeds in its own pits to its store.
    pub const fn gathers(self) -> bool {
        !matches!(
            self,
            Ending::Majority | Ending::LastFour | Ending::Draw | Ending::Resignation | Ending::Time
        )
    }
}

/// An ending that the players bring about. The side named is the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    /// Both stop, and each adds their own row.
    Agreement,
    /// Drawn whatever the stores hold.
    Draw,
    Resignation(Side),
    Time(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    /// `[south, north]`.
    pub score: [u8; 2],
    /// `None` is a draw.
    pub winner: Option<Side>,
}

impl Outcome {
    pub(crate) fn counted(ending: Ending, position: &Position) -> Outcome {
        let score = if ending.gathers() { position.gathered() } else { position.stores() };
        let winner = match score[0].cmp(&score[1]) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        };
        Outcome { ending, score, winner }
    }
}

impl Stop {
    pub fn outcome(self, position: &Position) -> Outcome {
        let (ending, winner) = match self {
            Stop::Agreement => return Outcome::counted(Ending::Agreement, position),
            Stop::Draw => (Ending::Draw, None),
            Stop::Resignation(loser) => (Ending::Resignation, Some(loser.opponent())),
            Stop::Time(loser) => (Ending::Time, Some(loser.opponent())),
        };
        Outcome { ending, score: position.stores(), winner }
    }
}
