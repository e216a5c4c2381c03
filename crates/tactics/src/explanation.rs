//! What can be said of a move. Putting it into words is the app's job.

use oware_rules::{Outcome, Pit, PitSet, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub mover: Side,
    /// The move explained.
    pub pit: Pit,
    /// The engine's choice, which in a hint is `pit`.
    pub best: Pit,
    pub reason: Reason,
    /// The moves that show it, from the position before `pit`. It starts with `pit` or `best`.
    pub line: Vec<Pit>,
    /// The pits that the reason is about.
    pub marks: PitSet,
}

/// A capture in an explanation's line, and the exchange that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    /// Its place in the line, from 0.
    pub index: usize,
    /// The pit played.
    pub origin: Pit,
    pub seeds: u8,
    pub shape: Shape,
    /// What its side captures over the whole line, less what the other side does. Positive.
    pub net: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Pit,
    /// Two pits or more.
    Chain,
    /// Made with 12 seeds or more.
    Kroo,
    /// Any capture at Nam-Nam.
    Fours,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    // Why a move is worse than the best.
    /// The best move captures, at once or later, and the move played gets less.
    CaptureMissed(Capture),
    /// The opponent captures, at once or later, and would get less after the best move.
    CaptureAllowed(Capture),
    /// The move would have taken every seed in the other row, so it takes none.
    SlamCancelled,
    /// At Nam-Nam, the move itself makes fours that go to the opponent, more than the best does.
    FoursGiven {
        seeds: u8,
    },
    /// The line ends with the mover unable to do anything but sow into the other row.
    MovesRunOut,
    /// The line ends with the mover giving up a waiting move to feed an empty row.
    ForcedToFeed,
    /// Late in the game, the move sows more into the other row than the best, and they stay lost.
    GivesSeeds {
        seeds: u8,
        best_seeds: u8,
    },
    /// The line ends the game, worse for the mover than they could expect.
    EndsBadly(Outcome),
    /// The best move's line ends the game in the mover's favour.
    FinishMissed(Outcome),
    /// The best move is a proven win. The move played is not.
    WinThrownAway {
        proven: bool,
        lost: bool,
    },
    /// The best move is a proven draw, and the move played a proven loss.
    DrawThrownAway,
    /// The move played is a proven loss. Nothing is proven of the best.
    ProvenLoss,
    /// No short reason. The expected scores, in percent.
    Unclear {
        played: u8,
        best: u8,
    },

    // Why the best move is good.
    OnlyMove {
        feeds: bool,
    },
    /// The line ends the game in the mover's favour.
    Finishes(Outcome),
    /// The mover captures, at once or later.
    Captures(Capture),
    /// If the mover passed, `threat` would take `seeds` from the marked pits. Now nothing can.
    Defends {
        threat: Pit,
        seeds: u8,
    },
    /// Every other move lets the opponent win seeds at once.
    OnlySafeMove,
    /// If the opponent now passed, `threat` would take `seeds` from the marked pits.
    Threatens {
        threat: Pit,
        seeds: u8,
    },
    /// The move sows nothing into the other row, and the next best loses by what it gives.
    KeepsSeeds,
    /// With `only`, every other move is proven to do worse.
    ProvenWin {
        only: bool,
    },
    ProvenDraw {
        only: bool,
    },
    /// No short reason. The expected score, in percent.
    Preferred {
        percent: u8,
    },
}

/// A reason with its line and marks.
pub(crate) type Finding = (Reason, Vec<Pit>, PitSet);

impl Explanation {
    pub(crate) fn new(
        mover: Side,
        pit: Pit,
        best: Pit,
        (reason, line, marks): Finding,
    ) -> Explanation {
        Explanation { mover, pit, best, reason, line, marks }
    }

    /// The moves to play on the board, for a reason that takes more than a move and its reply to
    /// see. Otherwise empty.
    pub fn demonstration(&self) -> &[Pit] {
        let is_long = match self.reason {
            Reason::CaptureMissed(capture) | Reason::Captures(capture) => capture.index > 0,
            Reason::CaptureAllowed(capture) => capture.index > 1,
            Reason::MovesRunOut | Reason::ForcedToFeed => true,
            Reason::EndsBadly(_) | Reason::FinishMissed(_) | Reason::Finishes(_) => {
                self.line.len() > 1
            }
            Reason::SlamCancelled
            | Reason::FoursGiven { .. }
            | Reason::GivesSeeds { .. }
            | Reason::WinThrownAway { .. }
            | Reason::DrawThrownAway
            | Reason::ProvenLoss
            | Reason::Unclear { .. }
            | Reason::OnlyMove { .. }
            | Reason::Defends { .. }
            | Reason::OnlySafeMove
            | Reason::Threatens { .. }
            | Reason::KeepsSeeds
            | Reason::ProvenWin { .. }
            | Reason::ProvenDraw { .. }
            | Reason::Preferred { .. } => false,
        };
        if is_long { &self.line } else { &[] }
    }
}
