//! A match of Nam-Nam: rounds, each a [`Game`], whose seeds win the pits for the next.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{Game, Position, SEEDS, Side, Stop, nam_nam};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MatchLength {
    /// Each starts once, since moving second is an advantage, and the most seeds in all wins.
    #[default]
    TwoRounds,
    TenPits,
    TwelvePits,
}

impl MatchLength {
    pub const ALL: [MatchLength; 3] =
        [MatchLength::TwoRounds, MatchLength::TenPits, MatchLength::TwelvePits];

    pub const fn name(self) -> &'static str {
        match self {
            MatchLength::TwoRounds => "two-rounds",
            MatchLength::TenPits => "ten-pits",
            MatchLength::TwelvePits => "twelve-pits",
        }
    }

    pub fn from_name(name: &str) -> Option<MatchLength> {
        MatchLength::ALL.into_iter().find(|length| length.name() == name)
    }

    /// The pits that win the match outright.
    const fn pits(self) -> u8 {
        match self {
            MatchLength::TenPits => 10,
            MatchLength::TwoRounds | MatchLength::TwelvePits => 12,
        }
    }
}

/// A round's place in its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub length: MatchLength,
    /// From 1.
    pub number: u16,
    /// The seeds won in earlier rounds: `[south, north]`.
    pub seeds: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterRound {
    Next {
        round: Round,
        start: Position,
    },
    /// The match is over. `None` is a draw, and `seeds` are those of all its rounds.
    Over {
        winner: Option<Side>,
        seeds: [u32; 2],
    },
}

impl Round {
    pub const fn first(length: MatchLength) -> Round {
        Round { length, number: 1, seeds: [0; 2] }
    }

    /// What follows this round, once `game` has finished it. Resigning or running out of time
    /// loses the whole match.
    pub fn after(&self, game: &Game) -> Option<AfterRound> {
        let outcome = game.outcome().filter(|_| game.tradition().is_nam_nam())?;
        let score =
            if game.stopped_by() == Some(Stop::Draw) { [SEEDS / 2; 2] } else { outcome.score };
        let seeds = [0, 1].map(|side| self.seeds[side].saturating_add(score[side].into()));
        let over = |winner| Some(AfterRound::Over { winner, seeds });
        let Some(pits) = game.pits_won() else { return over(outcome.winner) };
        if self.length == MatchLength::TwoRounds && self.number >= 2 {
            return over(match seeds[0].cmp(&seeds[1]) {
                Ordering::Greater => Some(Side::South),
                Ordering::Equal => None,
                Ordering::Less => Some(Side::North),
            });
        }
        if pits[0].max(pits[1]) >= self.length.pits() {
            return over(outcome.winner);
        }
        let round = Round { number: self.number.saturating_add(1), seeds, ..*self };
        Some(AfterRound::Next { round, start: game.next_round()? })
    }
}

impl Game {
    /// The pits that a finished round of Nam-Nam leaves each side: `[south, north]`. The winner has one
    /// for every four seeds, and one more for three left over. `None` after resignation or time.
    pub fn pits_won(&self) -> Option<[u8; 2]> {
        let is_forfeit = matches!(self.stopped_by(), Some(Stop::Resignation(_) | Stop::Time(_)));
        let outcome = self.outcome().filter(|_| self.tradition().is_nam_nam() && !is_forfeit)?;
        let Some(winner) = outcome.winner else { return Some([6, 6]) };
        let won = (outcome.score[winner.index()] + 1) / 4;
        Some(Side::BOTH.map(|side| if side == winner { won } else { 12 - won }))
    }

    /// Where the round after this one starts, with the other player to move. `None` if there are no
    /// [`Game::pits_won`], or one side has them all.
    pub fn next_round(&self) -> Option<Position> {
        let starter = self.start().turn().opponent();
        nam_nam::Position::new([4; 12], [0; 2], starter, self.pits_won()?[0])
            .ok()
            .map(Position::from)
    }
}
