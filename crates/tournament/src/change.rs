//! Everything that an organiser can do to a tournament.

use oware_rules::Side;
use serde::{Deserialize, Serialize};

use crate::roster::{fits, same_name};
use crate::{
    Board, Format, MAX_PLAYERS, Match, Outcome, Pair, Player, PlayerId, Presence, TieBreak,
    Tournament,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// Opens the next round, or replaces the latest while it has no game played.
    Pair {
        round: usize,
        matches: Vec<Pair>,
    },
    /// Enters, corrects or clears a result, in any round.
    Score(Board, Option<Outcome>),
    /// Pairs by hand. Those left without an opponent play each other.
    Meet {
        round: usize,
        pair: Pair,
    },
    /// A late entry, who takes on the player with the bye if the round is still going.
    Enter(String),
    Rename(PlayerId, String),
    Presence(PlayerId, Presence),
    KeepApart([PlayerId; 2], bool),
    /// Makes this the number of rounds, to finish early or go on.
    Rounds(Option<usize>),
    Describe {
        name: String,
        season: String,
        tie_breaks: Vec<TieBreak>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeError {
    /// It names a round, a board or a player that is no longer as it was.
    Outdated,
    /// More than this many.
    TooManySeeds(u8),
    NoName,
    LongName,
    NameTaken,
    TooManyPlayers,
    /// A knockout takes a late entry only in place of a bye in its first round.
    BracketFull,
}

fn require(holds: bool, otherwise: ChangeError) -> Result<(), ChangeError> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Tournament {
    /// A refused change alters nothing.
    pub fn apply(&mut self, change: &Change) -> Result<(), ChangeError> {
        match change {
            Change::Pair { round, matches } => self.open(*round, matches)?,
            Change::Score(board, outcome) => self.score(*board, *outcome)?,
            Change::Meet { round, pair } => self.meet(*round, *pair)?,
            Change::Enter(name) => self.enter(name)?,
            Change::Rename(player, name) => {
                self.check_players([*player])?;
                self.check_name(name, Some(*player))?;
                self.players[*player].name.clone_from(name);
            }
            Change::Presence(player, presence) => {
                self.check_players([*player])?;
                let (next, player) = (self.rounds.len(), &mut self.players[*player]);
                player.is_withdrawn = *presence == Presence::Withdrawn;
                player.absences.retain(|&round| round != next);
                player.absences.extend((*presence == Presence::SittingOut).then_some(next));
            }
            Change::KeepApart([one, other], is_apart) => {
                self.check_players([*one, *other])?;
                let two = [*one.min(other), *one.max(other)];
                self.apart.retain(|known| *known != two);
                self.apart.extend(is_apart.then_some(two));
            }
            Change::Rounds(rounds) => {
                let keeps_all = rounds.is_none_or(|rounds| rounds >= self.rounds.len().max(1));
                require(keeps_all, ChangeError::Outdated)?;
                self.setup.rounds = *rounds;
            }
            Change::Describe { name, season, tie_breaks } => {
                require(fits(name) && fits(season), ChangeError::LongName)?;
                self.setup.name.clone_from(name);
                self.setup.season.clone_from(season);
                self.setup.tie_breaks.clone_from(tie_breaks);
            }
        }
        Ok(())
    }

    /// That they exist, and that none comes twice.
    fn check_players(&self, all: impl IntoIterator<Item = PlayerId>) -> Result<(), ChangeError> {
        let mut is_free = vec![true; self.players.len()];
        let are_sound = all.into_iter().all(|it| is_free.get_mut(it).is_some_and(std::mem::take));
        require(are_sound, ChangeError::Outdated)
    }

    fn check_name(&self, name: &str, holder: Option<PlayerId>) -> Result<(), ChangeError> {
        require(!name.is_empty(), ChangeError::NoName)?;
        require(fits(name), ChangeError::LongName)?;
        let known = self.players.iter().position(|player| same_name(&player.name, name));
        require(known.is_none() || known == holder, ChangeError::NameTaken)
    }

    /// A match that somebody has withdrawn from is forfeited at once.
    pub(crate) fn new_match(&self, pair: Pair) -> Match {
        let mut new = Match::new(pair, self.setup.games);
        let Some(second) = pair.1 else { return new };
        let winner = match [pair.0, second].map(|player| self.players[player].is_withdrawn) {
            [false, false] => return new,
            [false, true] => Some(Side::South),
            [true, false] => Some(Side::North),
            [true, true] => None,
        };
        new.games[0] = Some(Outcome::Forfeit { winner });
        new
    }

    fn open(&mut self, round: usize, pairs: &[Pair]) -> Result<(), ChangeError> {
        let is_next = round == self.rounds.len() && self.is_complete() && self.has_next_round();
        require(is_next || self.can_pair_again(round), ChangeError::Outdated)?;
        self.check_players(pairs.iter().flat_map(|pair| [pair.0].into_iter().chain(pair.1)))?;
        let matches = pairs.iter().map(|&pair| self.new_match(pair)).collect();
        self.rounds.truncate(round);
        self.rounds.push(matches);
        self.is_on_schedule &= self.nobody_sits_out(round);
        self.follow_bracket(round.saturating_sub(1));
        Ok(())
    }

    fn score(&mut self, board: Board, outcome: Option<Outcome>) -> Result<(), ChangeError> {
        require(self.outcome(board).is_some(), ChangeError::Outdated)?;
        let seeds = self.setup.seeds();
        require(outcome.is_none_or(|it| it.is_possible(seeds)), ChangeError::TooManySeeds(seeds))?;
        for played in self.rounds[board.round].iter_mut().filter(|it| it.has(board.players[0])) {
            played.games[board.game] = outcome;
            if self.setup.format == Format::Knockout {
                played.settle_play_offs(self.setup.games);
            }
        }
        self.follow_bracket(board.round);
        Ok(())
    }

    fn meet(&mut self, round: usize, pair: Pair) -> Result<(), ChangeError> {
        require(self.can_pair_by_hand(round), ChangeError::Outdated)?;
        self.check_players([pair.0].into_iter().chain(pair.1))?;
        let wanted = self.new_match(pair);
        let mut matches = self.rounds[round].clone();
        let places: Vec<usize> = (0..matches.len())
            .filter(|&place| wanted.players().any(|player| matches[place].has(player)))
            .collect();
        let mut left: Vec<PlayerId> = places.iter().flat_map(|&it| matches[it].players()).collect();
        left.retain(|&player| !wanted.has(player));
        let is_same_two = left.is_empty() && places.len() == 1;
        // Only a knockout has several byes, and there each keeps its place in the bracket.
        let is_knockout = self.setup.format == Format::Knockout;
        let is_other_bye = |place: &usize| matches[*place].is_bye() && !places.contains(place);
        let needs_opponent = left.len() == 1 && (!is_knockout || places.len() == 1);
        let bye = (0..matches.len()).find(is_other_bye).filter(|_| needs_opponent);
        left.extend(bye.map(|place| matches[place].pair.0));

        let rest = left.first().map(|&first| self.new_match((first, left.get(1).copied())));
        let mut replacements: Vec<Match> = [wanted].into_iter().chain(rest).collect();
        // A game takes the board that was freed, so that the other boards keep their numbers.
        if replacements[0].is_bye() && !is_knockout {
            replacements.reverse();
        }
        let mut replacements = replacements.into_iter();
        let mut emptied = None;
        for place in places.into_iter().chain(bye) {
            match replacements.next() {
                Some(replacement) => matches[place] = replacement,
                None => emptied = Some(place),
            }
        }
        emptied.map(|place| matches.remove(place));
        matches.extend(replacements);
        if is_knockout {
            require(matches.len() == self.rounds[round].len(), ChangeError::BracketFull)?;
        } else {
            let (games, byes): (Vec<_>, _) = matches.into_iter().partition(|it| !it.is_bye());
            matches = [games, byes].concat();
        }
        self.rounds[round] = matches;
        self.is_on_schedule &= is_same_two;
        Ok(())
    }

    fn enter(&mut self, name: &str) -> Result<(), ChangeError> {
        self.check_name(name, None)?;
        require(self.players.len() < MAX_PLAYERS, ChangeError::TooManyPlayers)?;
        let round = self.rounds.len().saturating_sub(1);
        let is_waiting = |it: &Match| it.is_bye() && !self.players[it.pair.0].is_withdrawn;
        let bye = self.matches(round).iter().rposition(is_waiting);
        let bye = if self.setup.format == Format::Knockout && !self.rounds.is_empty() {
            Some(bye.filter(|_| round == 0).ok_or(ChangeError::BracketFull)?)
        } else {
            bye.filter(|_| self.undecided(round) > 0)
        };
        self.players.push(Player::new(name.into()));
        if let Some(place) = bye {
            let pair = (self.rounds[round][place].pair.0, Some(self.players.len() - 1));
            self.rounds[round][place] = self.new_match(pair);
        }
        self.is_on_schedule &= self.rounds.is_empty();
        Ok(())
    }
}
