//! A request that is waiting for its answer, and what it needs first.

use oware_engine::Endgames;
use oware_protocol::TOP_LEVEL;
use oware_rules::{Game, Pit};

/// From this many seeds down, a search gains from the large tables, so they are built in idle time.
const LARGE_TABLES_IN_SIGHT: u8 = 20;

pub struct Order {
    pub id: u32,
    pub game: Game,
    pub task: Task,
}

#[derive(Clone, Copy)]
pub enum Task {
    Play { level: u8, seed: u32 },
    Analyse { nodes: u32, live: bool },
    Review { played: Option<Pit> },
}

impl Order {
    pub fn could_use_book(&self) -> bool {
        let is_weak = matches!(self.task, Task::Play { level, .. } if level != TOP_LEVEL);
        !is_weak && oware_book::may_hold(&self.game.position())
    }

    /// A review must give the same answer each time, so it cannot start without the book.
    pub fn waits_for_book(&self) -> bool {
        matches!(self.task, Task::Review { .. }) && self.could_use_book()
    }

    /// Moves, hints and the coach never do.
    pub fn waits_for_tables(&self, endgames: &Endgames) -> bool {
        matches!(self.task, Task::Review { .. } | Task::Analyse { live: true, .. })
            && !self.game.is_over()
            && endgames.needs_large(self.game.position().seeds_on_board())
            && endgames.progress(self.game.tradition(), self.game.rule()).is_some()
    }

    /// Whether the next order like this one would gain from the large tables.
    pub fn foresees_tables(&self) -> bool {
        let seeds = self.game.position().seeds_on_board();
        matches!(self.task, Task::Play { level: TOP_LEVEL, .. })
            && (oware_engine::TABLE_SEEDS + 1..=LARGE_TABLES_IN_SIGHT).contains(&seeds)
    }
}
