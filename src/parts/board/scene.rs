//! What a screen hands the board. `parts/scene.rs` makes one of a game.

use oware_rules::{Pit, PitSet, Position, Trace};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    /// The position before the last move, and that move. It stays marked, and it is sown seed by
    /// seed if that position is the one on show.
    pub last: Option<(Position, Trace)>,
    pub playable: PitSet,
    /// What each legal move would do.
    pub previews: Vec<Trace>,
    /// The game has ended by counting, so the pits are shown empty and the stores hold this.
    pub gathered: Option<[u8; 2]>,
}

impl Scene {
    pub(super) fn preview(&self, pit: Pit) -> Option<&Trace> {
        self.previews.iter().find(|trace| trace.origin == pit)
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
    /// A move that waits to be confirmed. Its path is previewed.
    Chosen,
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
            MarkKind::Chosen => "chosen",
            MarkKind::Focus => "focus",
            MarkKind::Danger => "danger",
            MarkKind::Good => "good",
            MarkKind::Fair => "fair",
            MarkKind::Poor => "poor",
        }
    }
}
