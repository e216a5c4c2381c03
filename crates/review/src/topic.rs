//! The subjects of a report's figures.

use oware_rules::Side;

use crate::{Finding, Kind, Opponent, Phase, Played};

/// What a figure is about, and so which positions it opens.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Phase(Phase),
    Kind(Kind),
    /// Won endings that were not won.
    Slipped,
    Side(Side),
    /// The player's side, and the letters of the first two moves.
    Opening(Side, String),
    Opponent(Opponent),
    /// The games played between two moments, both included.
    Period(u64, u64),
}

impl Topic {
    /// Whether `game`'s review holds a position on this topic.
    pub fn is_in(&self, game: &Played) -> bool {
        let Some(digest) = game.digest.filter(|_| game.winner.is_some()) else { return false };
        let has_slips = digest.has_slips();
        match self {
            Topic::Phase(phase) => digest.by_phase[*phase as usize] > Some(0),
            Topic::Kind(kind) => digest.by_kind[*kind as usize] > 0,
            Topic::Slipped => game.has_slipped() && digest.let_win_go,
            Topic::Side(side) => has_slips && game.side == *side,
            Topic::Opening(side, moves) => {
                has_slips && game.side == *side && game.opening == *moves
            }
            Topic::Opponent(opponent) => has_slips && game.opponent == *opponent,
            Topic::Period(from, to) => has_slips && (*from..=*to).contains(&game.when),
        }
    }

    /// Whether `finding`, one of the player's in such a game, is such a position.
    pub fn includes(&self, finding: &Finding) -> bool {
        match self {
            Topic::Phase(phase) => finding.phase == *phase,
            Topic::Kind(kind) => Kind::of(&finding.explanation.reason) == *kind,
            Topic::Slipped => finding.lets_win_go,
            Topic::Side(_) | Topic::Opening(..) | Topic::Opponent(_) | Topic::Period(..) => true,
        }
    }

    /// As in addresses.
    pub fn name(&self) -> String {
        match self {
            Topic::Phase(phase) => format!("phase.{}", phase.name()),
            Topic::Kind(kind) => format!("kind.{}", kind.name()),
            Topic::Slipped => "won.slipped".into(),
            Topic::Side(side) => format!("side.{}", side.name()),
            Topic::Opening(side, moves) => format!("{}.{moves}", side.name()),
            Topic::Opponent(Opponent::Named(name)) => format!("against.{name}"),
            Topic::Opponent(Opponent::Unnamed) => "nobody.named".into(),
            Topic::Opponent(Opponent::Computer(level)) => format!("level.{level}"),
            Topic::Period(from, to) => format!("{from}.{to}"),
        }
    }

    pub fn from_name(name: &str) -> Option<Topic> {
        Some(match name.split_once('.')? {
            ("phase", name) => Topic::Phase(Phase::ALL.into_iter().find(|it| it.name() == name)?),
            ("kind", name) => Topic::Kind(Kind::ALL.into_iter().find(|it| it.name() == name)?),
            ("won", "slipped") => Topic::Slipped,
            ("side", name) => Topic::Side(Side::from_name(name)?),
            (side @ ("south" | "north"), moves) => {
                Topic::Opening(Side::from_name(side)?, moves.into())
            }
            ("nobody", "named") => Topic::Opponent(Opponent::Unnamed),
            ("against", name) => Topic::Opponent(Opponent::Named(name.into())),
            ("level", level) => Topic::Opponent(Opponent::Computer(level.parse().ok()?)),
            (from, to) => Topic::Period(from.parse().ok()?, to.parse().ok()?),
        })
    }
}
