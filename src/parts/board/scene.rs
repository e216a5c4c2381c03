//! What a screen hands the board.

use oware_rules::{Game, Pit, PitSet, Position, Trace};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    /// The position before the last move, and that move. It stays marked, and it is sown seed by
    /// seed if that position is the one on show.
    pub last: Option<(Position, Trace)>,
    pub playable: PitSet,
    /// The game has ended by counting, so each row is shown in its owner's store.
    pub is_gathered: bool,
}

impl Scene {
    pub fn still(position: Position) -> Scene {
        Scene { position, last: None, playable: position.legal_moves(), is_gathered: false }
    }

    pub fn of(game: &Game) -> Scene {
        let last = game.last_trace().map(|trace| (game.positions()[game.moves().len() - 1], trace));
        Scene {
            position: game.position(),
            last,
            playable: game.legal_moves(),
            is_gathered: game.is_gathered(),
        }
    }

    /// The same scene with nothing to play.
    #[must_use]
    pub fn locked(self) -> Scene {
        Scene { playable: PitSet::EMPTY, ..self }
    }
}

/// Each kind has a shape of its own as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// A move to consider. Its path is previewed.
    Hint,
    /// Look here.
    Focus,
    /// Open to capture, or a bad move.
    Danger,
    /// The engine's verdicts, from best to worst.
    Good,
    Fair,
    Poor,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub pit: Pit,
    pub kind: MarkKind,
    /// A few characters shown on the pit, or none.
    pub label: String,
}

impl Mark {
    pub fn new(pit: Pit, kind: MarkKind) -> Mark {
        Mark { pit, kind, label: String::new() }
    }
}

impl MarkKind {
    pub(super) const fn class(self) -> &'static str {
        match self {
            MarkKind::Hint => "hint",
            MarkKind::Focus => "focus",
            MarkKind::Danger => "danger",
            MarkKind::Good => "good",
            MarkKind::Fair => "fair",
            MarkKind::Poor => "poor",
        }
    }
}
