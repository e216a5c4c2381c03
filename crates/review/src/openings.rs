//! What was played from a position in the player's library, by whatever order of moves.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use oware_library::{Entry, Summary};
use oware_rules::{Pit, Position, Side};

use crate::played::by_most;
use crate::{MyNames, Opponent, Played, Results, is_played};

/// The moves of each game that are looked at.
const LENGTH: usize = 60;

/// It takes far less memory than the position would.
pub(crate) fn hash(position: &Position) -> u64 {
    let mut hasher = DefaultHasher::new();
    position.hash(&mut hasher);
    hasher.finish()
}

/// The first moves of one game.
pub struct Opening {
    /// [`Summary::content_key`] when the game was read.
    content: u64,
    /// One more than the moves.
    pub(crate) positions: Vec<u64>,
    pub(crate) moves: Vec<Pit>,
    winner: Option<Option<Side>>,
}

impl Opening {
    pub fn of(entry: &Entry) -> Opening {
        let game = entry.game();
        let length = game.moves().len().min(LENGTH);
        Opening {
            content: entry.content_key(),
            positions: game.positions()[..=length].iter().map(hash).collect(),
            moves: game.moves()[..length].to_vec(),
            winner: entry.winner(),
        }
    }
}

/// Which games to count.
#[derive(Clone, Debug, PartialEq)]
pub enum Whose {
    Anyone,
    /// Those in which the player had this side, against one opponent or any.
    Mine(Side, Option<Opponent>),
}

#[derive(Default)]
pub struct Openings {
    by_id: HashMap<String, Opening>,
    mine: Vec<Played>,
}

impl Openings {
    /// Forgets the games that have gone or changed, and returns the ids of those still to be read.
    pub fn refresh(&mut self, listed: &[Summary], names: &MyNames) -> Vec<String> {
        self.mine = Played::among(listed.iter().copied(), names);
        let (mut before, mut unread) = (std::mem::take(&mut self.by_id), Vec::new());
        for game in listed.iter().filter(|game| is_played(**game)) {
            match before.remove_entry(game.id()).filter(|(_, it)| it.content == game.content_key())
            {
                Some((id, opening)) => drop(self.by_id.insert(id, opening)),
                None => unread.push(game.id().into()),
            }
        }
        unread
    }

    pub fn add(&mut self, id: String, opening: Opening) {
        self.by_id.insert(id, opening);
    }

    pub fn has_mine(&self) -> bool {
        !self.mine.is_empty()
    }

    /// The player's games on `side` that have been read, the latest first.
    pub fn mine(&self, side: Side) -> impl Iterator<Item = (&Played, &Opening)> {
        let games = self.mine.iter().filter(move |game| game.side == side);
        games.filter_map(|game| Some((game, self.by_id.get(&game.id)?)))
    }

    /// Whom the player has met on `side`, the most often first.
    pub fn opponents(&self, side: Side) -> Vec<Opponent> {
        let (mut places, mut met) = (HashMap::new(), Vec::new());
        for game in self.mine.iter().filter(|game| game.side == side) {
            let place = *places.entry(&game.opponent).or_insert(met.len());
            met.extend((place == met.len()).then_some((&game.opponent, 0)));
            met[place].1 += 1;
        }
        by_most(met, |&(_, games)| games).into_iter().map(|(it, _)| it.clone()).collect()
    }

    /// By pit: the games in which it was played from `position`, and how they ended for the player,
    /// or for the mover if the games are anyone's.
    pub fn results(&self, position: &Position, whose: &Whose) -> [Results; 12] {
        let (wanted, mut results) = (hash(position), [Results::default(); 12]);
        let mut count = |opening: &Opening, side: Side| {
            let ply = opening.positions.iter().position(|&held| held == wanted);
            if let Some(pit) = ply.and_then(|ply| opening.moves.get(ply)) {
                results[pit.index()].add(opening.winner, side);
            }
        };
        match whose {
            Whose::Anyone => self.by_id.values().for_each(|it| count(it, position.turn())),
            Whose::Mine(side, opponent) => self
                .mine(*side)
                .filter(|(game, _)| opponent.as_ref().is_none_or(|it| *it == game.opponent))
                .for_each(|(_, opening)| count(opening, *side)),
        }
        results
    }
}
