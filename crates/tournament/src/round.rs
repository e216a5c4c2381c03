//! Matches, their games, and what they are worth.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use oware_rules::Side;
use serde::{Deserialize, Serialize};

/// A player's place in the seeding. Late entries follow.
pub type PlayerId = usize;
/// Who starts the first game, and their opponent. Nobody is a bye.
pub type Pair = (PlayerId, Option<PlayerId>);

/// Counted in quarters, which Sonneborn-Berger needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub u32);

impl Points {
    pub const ZERO: Points = Points(0);
    pub const DRAW: Points = Points(2);
    pub const WIN: Points = Points(4);

    pub const fn whole(number: u32) -> Points {
        Points(number * 4)
    }

    /// As on a score sheet: `2½`.
    pub fn with_fraction(self) -> String {
        let fraction = ["", "¼", "½", "¾"][self.0 as usize % 4];
        if (1..4).contains(&self.0) { fraction.into() } else { format!("{}{fraction}", self.0 / 4) }
    }
}

/// `2.5`
impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.0 / 4, ["", ".25", ".5", ".75"][self.0 as usize % 4])
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        all.fold(Points::ZERO, Add::add)
    }
}

/// One game of one match. It names the players, so a result never lands on a board paired anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    pub round: usize,
    /// `[south, north]` in this game.
    pub players: [PlayerId; 2],
    pub game: usize,
}

/// How one game ended. Its sides are those of that game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// No winner is a draw. The seeds need not agree with it: a game can be lost on time.
    Played { winner: Option<Side>, seeds: Option<[u8; 2]> },
    /// It decides the whole match. With no winner, neither came.
    Forfeit { winner: Option<Side> },
}

impl Outcome {
    pub const DRAW: Outcome = Outcome::Played { winner: None, seeds: None };

    pub const fn won_by(side: Side) -> Outcome {
        Outcome::Played { winner: Some(side), seeds: None }
    }

    /// The seeds name the winner, unless the game stopped too early for them to, as on time, and
    /// the result `before` them has already said who won.
    pub fn counted(seeds: [u8; 2], total: u8, before: Option<Outcome>) -> Outcome {
        let is_clear = seeds == [total / 2; 2] || seeds.iter().any(|&seeds| seeds > total / 2);
        let winner = match (before, seeds[0].cmp(&seeds[1])) {
            (Some(Outcome::Played { winner, .. }), _) if !is_clear => winner,
            (_, Ordering::Greater) => Some(Side::South),
            (_, Ordering::Less) => Some(Side::North),
            (_, Ordering::Equal) => None,
        };
        Outcome::Played { winner, seeds: Some(seeds) }
    }

    pub const fn winner(self) -> Option<Side> {
        let (Outcome::Played { winner, .. } | Outcome::Forfeit { winner }) = self;
        winner
    }

    pub const fn seeds(self) -> Option<[u8; 2]> {
        match self {
            Outcome::Played { seeds, .. } => seeds,
            Outcome::Forfeit { .. } => None,
        }
    }

    pub const fn is_forfeit(self) -> bool {
        matches!(self, Outcome::Forfeit { .. })
    }

    pub(crate) fn is_possible(self, total: u8) -> bool {
        self.seeds().is_none_or(|[south, north]| south.saturating_add(north) <= total)
    }

    pub fn points(self, side: Side) -> Points {
        match self.winner() {
            Some(winner) if winner == side => Points::WIN,
            None if !self.is_forfeit() => Points::DRAW,
            Some(_) | None => Points::ZERO,
        }
    }
}

/// Two players' games in one round, or one player's bye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub pair: Pair,
    /// The start alternates. A knockout adds a game for as long as the match is level.
    pub games: Vec<Option<Outcome>>,
}

impl Match {
    pub(crate) fn new(pair: Pair, games: usize) -> Match {
        Match { pair, games: vec![None; if pair.1.is_some() { games } else { 0 }] }
    }

    pub fn is_bye(&self) -> bool {
        self.pair.1.is_none()
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        [self.pair.0].into_iter().chain(self.pair.1)
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.pair.0 == player || self.pair.1 == Some(player)
    }

    pub fn opponent(&self, player: PlayerId) -> Option<PlayerId> {
        self.players().find(|&other| other != player)
    }

    pub fn side(&self, player: PlayerId, game: usize) -> Side {
        if (self.pair.0 == player) == game.is_multiple_of(2) { Side::South } else { Side::North }
    }

    /// The games that count: none does after a forfeit.
    pub fn counted(&self) -> &[Option<Outcome>] {
        let forfeit = self.games.iter().position(|game| game.is_some_and(Outcome::is_forfeit));
        &self.games[..forfeit.map_or(self.games.len(), |game| game + 1)]
    }

    pub fn boards(&self, round: usize) -> impl Iterator<Item = Board> + use<> {
        let (first, second) = (self.pair.0, self.pair.1.unwrap_or_default());
        (0..self.counted().len()).map(move |game| {
            let players = if game.is_multiple_of(2) { [first, second] } else { [second, first] };
            Board { round, players, game }
        })
    }

    /// Each game that has a result, with the side that `player` had in it.
    pub fn results(&self, player: PlayerId) -> impl Iterator<Item = (Outcome, Side)> {
        let games = self.counted().iter().enumerate();
        games.filter_map(move |(game, outcome)| Some(((*outcome)?, self.side(player, game))))
    }

    pub fn is_forfeit(&self) -> bool {
        self.games.iter().flatten().any(|outcome| outcome.is_forfeit())
    }

    pub fn game_points(&self, player: PlayerId) -> Points {
        self.results(player).map(|(outcome, side)| outcome.points(side)).sum()
    }

    /// What the match is worth to `player`, once the games still to play cannot change it.
    pub fn points(&self, player: PlayerId) -> Option<Points> {
        let Some(opponent) = self.opponent(player) else { return Some(Points::WIN) };
        if let Some((forfeit, side)) = self.results(player).find(|it| it.0.is_forfeit()) {
            return Some(forfeit.points(side));
        }
        let (own, other) = (self.game_points(player), self.game_points(opponent));
        let open = Points::whole(self.games.iter().filter(|game| game.is_none()).count() as u32);
        match own.cmp(&other) {
            Ordering::Greater => (own > other + open).then_some(Points::WIN),
            Ordering::Less => (other > own + open).then_some(Points::ZERO),
            Ordering::Equal => (open == Points::ZERO).then_some(Points::DRAW),
        }
    }

    pub fn is_decided(&self) -> bool {
        self.points(self.pair.0).is_some()
    }

    pub fn winner(&self) -> Option<PlayerId> {
        self.players().find(|&player| self.points(player) == Some(Points::WIN))
    }

    /// Keeps just the play-offs that the games before them call for.
    pub(crate) fn settle_play_offs(&mut self, games: usize) {
        let mut play_offs = self.games.split_off(games).into_iter();
        while self.points(self.pair.0) == Some(Points::DRAW) {
            self.games.push(play_offs.next().flatten());
        }
    }
}
