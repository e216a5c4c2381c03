//! Hints for a player in mid-game: one simple idea, and never a word on their chances.

use oware_protocol::Analysis;
use oware_rules::{Game, Pit, PitSet};

use crate::coach::giveaway;
use crate::threat::captures;
use crate::{Reason, explain_best};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub pit: Pit,
    pub idea: Idea,
    /// The pits that the idea is about, on the board as it stands.
    pub marks: PitSet,
    /// The moves to play on the board, starting with `pit`, if the idea takes several to see.
    pub demonstration: Vec<Pit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    OnlyMove,
    /// The only move, because it alone reaches the empty row.
    Feeds,
    WinsNow,
    LeadsToWin,
    HoldsDraw,
    Captures {
        seeds: u8,
    },
    PreparesCapture {
        seeds: u8,
    },
    /// The move saves the marked pits from `attacker`.
    Defends {
        attacker: Pit,
    },
    /// After the move, `attacker` is aimed at the marked pits.
    Threatens {
        attacker: Pit,
    },
    /// The move sows nothing into the other row.
    Waits,
    /// Nothing can be captured in reply.
    Safe,
    /// The engine's choice, for no reason that fits in a sentence.
    Sound,
}

/// `analysis` is of the game's present position. `None` when the game is over.
///
/// The coach never questions the move that a hint gives.
pub fn hint(game: &Game, analysis: &Analysis) -> Option<Hint> {
    // In a game that is lost anyway, the engine's first line may give seeds away for nothing.
    let keeps_seeds =
        |line: &oware_protocol::Line| giveaway(game, analysis, line.moves[0]).is_none();
    let mut analysis = analysis.clone();
    let first = analysis.lines.iter().position(keeps_seeds)?;
    analysis.lines[..=first].rotate_right(1);
    let why = explain_best(game, &analysis)?;
    let is_safe = {
        let (before, after) = (game.position(), game.position().after(why.pit));
        let opponent = why.mover.opponent();
        let reply = if after.turn() == opponent { after } else { after.passed() };
        after.store(opponent) == before.store(opponent) && captures(&reply).next().is_none()
    };
    let idea = match why.reason {
        Reason::OnlyMove { feeds: true } => Idea::Feeds,
        Reason::OnlyMove { feeds: false } => Idea::OnlyMove,
        Reason::Finishes(_) if why.line.len() == 1 => Idea::WinsNow,
        Reason::Finishes(_) | Reason::ProvenWin { .. } => Idea::LeadsToWin,
        Reason::ProvenDraw { .. } => Idea::HoldsDraw,
        Reason::Captures(capture) if capture.index == 0 => Idea::Captures { seeds: capture.seeds },
        Reason::Captures(capture) => Idea::PreparesCapture { seeds: capture.seeds },
        Reason::Defends { threat, .. } => Idea::Defends { attacker: threat },
        Reason::Threatens { threat, .. } => Idea::Threatens { attacker: threat },
        Reason::KeepsSeeds => Idea::Waits,
        _ if is_safe => Idea::Safe,
        _ => Idea::Sound,
    };
    let demonstration = why.demonstration().to_vec();
    let marks = if demonstration.is_empty() { why.marks } else { PitSet::EMPTY };
    Some(Hint { pit: why.pit, idea, marks, demonstration })
}
