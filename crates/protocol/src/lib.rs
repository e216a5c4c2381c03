//! The messages between the page and the engine's worker, each sent as one JSON string.
//!
//! The worker does one job at a time, in the order asked, but passes over a job that waits for the
//! opening book or the endgame tables. It keeps requests that arrive while it loads.

pub mod odds;

use oware_rules::{Game, Pit};
use serde::{Deserialize, Serialize};

/// The script that starts the worker, beside `index.html`.
pub const WORKER_SCRIPT: &str = "engine-worker.js";
/// Levels run from 1 to this.
pub const TOP_LEVEL: u8 = 10;
/// Endgames of up to this many seeds are solved, where there is memory for it.
pub const SOLVED_SEEDS: u8 = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Answered by one [`Reply::Move`]. The same seed gives the same move, except that level 10
    /// plays from the opening book and the large endgame tables once it has them.
    Play { id: u32, game: Game, level: u8, seed: u32 },
    /// Scores every legal move at full strength within about `nodes` nodes. The last
    /// [`Reply::Analysis`] has `done` set; with `live`, earlier ones come as the search deepens, and a
    /// position that the large tables hold waits for them.
    Analyse { id: u32, game: Game, nodes: u32, live: bool },
    /// Drops a job, running or waiting. Replies already on their way still arrive.
    Cancel { id: u32 },
    /// Judges `played`, a move from the game's last position. Answered by one [`Reply::Analysis`],
    /// whose lines are the best move's and, if that is another, the played move's.
    ///
    /// The answer depends neither on earlier jobs nor on the clock. To that end the job waits a few
    /// seconds for the opening book if it might need it, and for the large tables if they hold it.
    Review { id: u32, game: Game, played: Option<Pit> },
    /// Level 10 is about to play in this game, so its tables can be built now. There is no answer.
    Expect { game: Game },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Move {
        id: u32,
        pit: Pit,
    },
    Analysis {
        id: u32,
        analysis: Analysis,
        done: bool,
    },
    /// The job is waiting for the endgame tables.
    Building {
        id: u32,
        percent: u8,
    },
    /// The worker could not load, or cannot go on. `detail` is for developers.
    Failed {
        detail: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub depth: u8,
    /// Best first: one for each legal move, except in a review. Empty when the game is over.
    pub lines: Vec<Line>,
}

/// A move, the play expected to follow it, and what it is worth to the side that makes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Legal from the analysed position, and never empty.
    pub moves: Vec<Pit>,
    pub chances: Chances,
    /// The result is certain, and `chances` puts everything on it.
    pub proven: bool,
    /// In a solved endgame, the seeds that the side ends with when every one is played out for.
    pub count: Option<u8>,
}

/// Thousandths, adding up to 1000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chances {
    pub win: u16,
    pub draw: u16,
    pub loss: u16,
}

impl Chances {
    pub const WON: Chances = Chances { win: 1000, draw: 0, loss: 0 };
    pub const DRAWN: Chances = Chances { win: 0, draw: 1000, loss: 0 };
    pub const LOST: Chances = Chances { win: 0, draw: 0, loss: 1000 };

    /// The expected score in thousandths, a draw counting half.
    pub const fn expectation(self) -> u16 {
        self.win + self.draw / 2
    }

    /// The same chances from the opponent's side.
    #[must_use]
    pub const fn reversed(self) -> Chances {
        Chances { win: self.loss, draw: self.draw, loss: self.win }
    }
}
