//! Everything that the server can be told: the protocol's `Request` and `Query`, read in one go.

use oware_protocol::TOP_LEVEL;
use oware_rules::{Game, Pit};
use serde::Deserialize;

/// [`Message::Wake`] as text.
pub const WAKE: &str = "\"Wake\"";

#[derive(Deserialize)]
pub enum Message {
    Play {
        id: u32,
        game: Game,
        level: u8,
        seed: u32,
    },
    Analyse {
        id: u32,
        game: Game,
        nodes: u32,
        live: bool,
    },
    Review {
        id: u32,
        game: Game,
        played: Option<Pit>,
    },
    Cancel {
        id: u32,
    },
    /// The shelf has changed.
    Wake,
}

/// A message that asks for an answer.
pub struct Order {
    pub id: u32,
    pub game: Game,
    pub task: Task,
}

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
}
