//! A tournament as it stands.

use crate::{Board, Format, MAX_GAMES, MAX_ROUNDS, Match, Outcome, PlayerId, Points, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Playing,
    /// For the next round to be paired, and no longer.
    SittingOut,
    Withdrawn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    /// The rounds that they asked to miss.
    pub(crate) absences: Vec<usize>,
    pub(crate) is_withdrawn: bool,
}

impl Player {
    pub(crate) fn new(name: String) -> Player {
        Player { name, absences: Vec::new(), is_withdrawn: false }
    }

    pub fn presence(&self, round: usize) -> Presence {
        if self.is_withdrawn {
            Presence::Withdrawn
        } else if self.absences.contains(&round) {
            Presence::SittingOut
        } else {
            Presence::Playing
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// Its `players` have moved to [`Tournament::players`].
    pub setup: Setup,
    pub players: Vec<Player>,
    /// In a knockout, a round holds only the matches whose players are known.
    pub rounds: Vec<Vec<Match>>,
    /// Those who must not meet, the lower number first.
    pub apart: Vec<[PlayerId; 2]>,
    /// Whether an all-play-all still follows the usual table.
    pub(crate) is_on_schedule: bool,
}

impl Tournament {
    pub fn new(mut setup: Setup) -> Tournament {
        setup.games = setup.games.clamp(1, MAX_GAMES);
        let players = std::mem::take(&mut setup.players).into_iter().map(Player::new).collect();
        Tournament { setup, players, rounds: Vec::new(), apart: Vec::new(), is_on_schedule: true }
    }

    /// Empty for a number that is nobody's.
    pub fn name(&self, player: PlayerId) -> &str {
        self.players.get(player).map_or("", |player| &player.name)
    }

    pub fn matches(&self, round: usize) -> &[Match] {
        self.rounds.get(round).map_or(&[], Vec::as_slice)
    }

    pub fn match_of(&self, round: usize, player: PlayerId) -> Option<&Match> {
        self.matches(round).iter().find(|it| it.has(player))
    }

    pub fn boards(&self, round: usize) -> Vec<Board> {
        self.matches(round).iter().flat_map(|it| it.boards(round)).collect()
    }

    /// `None` if there is no such board, and `Some(None)` while it has no result.
    pub fn outcome(&self, board: Board) -> Option<Option<Outcome>> {
        let found = self.match_of(board.round, board.players[0])?;
        found.boards(board.round).any(|it| it == board).then(|| found.games[board.game])
    }

    pub fn are_apart(&self, one: PlayerId, other: PlayerId) -> bool {
        self.apart.contains(&[one.min(other), one.max(other)])
    }

    pub fn undecided(&self, round: usize) -> usize {
        self.matches(round).iter().filter(|it| !it.is_decided()).count()
    }

    /// The first round that still lacks a result.
    pub fn open_round(&self) -> Option<usize> {
        (0..self.rounds.len()).find(|&round| self.undecided(round) > 0)
    }

    pub fn is_complete(&self) -> bool {
        self.open_round().is_none()
    }

    /// Whether `round` is the latest and nobody has finished a game in it.
    pub fn can_pair_again(&self, round: usize) -> bool {
        let mut outcomes = self.matches(round).iter().flat_map(|it| it.games.iter().flatten());
        round + 1 == self.rounds.len()
            && self.setup.format == Format::Swiss
            && outcomes.all(|outcome| outcome.is_forfeit())
    }

    /// A knockout's later rounds follow from its first.
    pub fn can_pair_by_hand(&self, round: usize) -> bool {
        round + 1 == self.rounds.len() && (self.setup.format != Format::Knockout || round == 0)
    }

    /// `None` for an all-play-all that has left its table, and ends when everybody has met.
    pub fn planned_rounds(&self) -> Option<usize> {
        let natural = self.setup.format.rounds_for(self.players.len());
        match self.setup.format {
            Format::Swiss => Some(self.setup.rounds.unwrap_or(natural).min(MAX_ROUNDS)),
            Format::RoundRobin => self.setup.rounds.or(self.is_on_schedule.then_some(natural)),
            Format::Knockout => Some(natural),
        }
    }

    pub fn has_next_round(&self) -> bool {
        self.planned_rounds().is_none_or(|planned| self.rounds.len() < planned)
            && (self.setup.format != Format::RoundRobin || self.has_players_to_meet())
    }

    pub fn is_finished(&self) -> bool {
        self.is_complete() && !self.has_next_round()
    }

    /// Off its table an all-play-all gives byes unevenly, so they are then worth nothing to anybody.
    pub fn bye_points(&self) -> Points {
        let is_uneven = self.setup.format == Format::RoundRobin && !self.is_on_schedule;
        if is_uneven { Points::ZERO } else { Points::WIN }
    }

    /// What `played` is worth to `player` in the standings.
    pub fn earned(&self, played: &Match, player: PlayerId) -> Option<Points> {
        if played.is_bye() { Some(self.bye_points()) } else { played.points(player) }
    }

    /// Each player's matches, in order.
    pub(crate) fn histories(&self) -> Vec<Vec<&Match>> {
        let mut histories = vec![Vec::new(); self.players.len()];
        for played in self.rounds.iter().flatten() {
            played.players().for_each(|player| histories[player].push(played));
        }
        histories
    }

    /// How often each two players have been paired.
    pub(crate) fn meetings(&self) -> Vec<Vec<u8>> {
        let mut meetings = vec![vec![0_u8; self.players.len()]; self.players.len()];
        for played in self.rounds.iter().flatten() {
            if let (one, Some(other)) = played.pair {
                meetings[one][other] = meetings[one][other].saturating_add(1);
                meetings[other][one] = meetings[one][other];
            }
        }
        meetings
    }

    /// Whether the two were paired before `round`.
    pub fn have_met(&self, one: PlayerId, other: PlayerId, round: usize) -> bool {
        (0..round).any(|round| self.match_of(round, one).is_some_and(|it| it.has(other)))
    }
}
