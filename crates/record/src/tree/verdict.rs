//! Who won: by the moves, or because somebody says so.

use std::cmp::Ordering;
use std::fmt;

use oware_rules::{SEEDS, Side};
use serde::{Deserialize, Serialize};

use super::GameTree;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// Seeds, South first, if they are known.
    pub score: Option<[u8; 2]>,
}

impl Verdict {
    /// `1-0` and `0-1` are points, not seeds. `None` if there are not so many seeds.
    pub fn of_score(score: [u8; 2]) -> Option<Verdict> {
        let seeds = score[0].checked_add(score[1]).filter(|&seeds| seeds <= SEEDS)?;
        let winner = match score[0].cmp(&score[1]) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        };
        Some(Verdict { winner, score: (seeds != 1).then_some(score) })
    }
}

/// As a `Result` tag has it.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.score, self.winner) {
            (Some([south, north]), _) => write!(f, "{south}-{north}"),
            (None, Some(Side::South)) => f.write_str("1-0"),
            (None, Some(Side::North)) => f.write_str("0-1"),
            (None, None) => f.write_str("1/2-1/2"),
        }
    }
}

impl GameTree {
    /// A stated result that the moves do not reach, such as that of a game on a wooden board.
    pub fn declared(&self) -> Option<Verdict> {
        self.declared.filter(|_| !self.game.is_over())
    }

    pub fn declare(&mut self, verdict: Option<Verdict>) {
        self.declared = verdict;
    }

    /// The game's own outcome, or else the declared one.
    pub fn verdict(&self) -> Option<Verdict> {
        let outcome = self.game.outcome();
        outcome.map(|it| Verdict { winner: it.winner, score: Some(it.score) }).or(self.declared)
    }
}
