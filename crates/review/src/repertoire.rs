//! A study as the moves that one side means to play.

use std::collections::HashMap;

use oware_book::Book;
use oware_learning::Schedule;
use oware_library::Entry;
use oware_record::{GameTree, Glyph, NodeId};
use oware_rules::{Pit, PitSet, Position, Side};
use oware_tactics::Judgement;
use serde::{Deserialize, Serialize};

use crate::Opening;
use crate::openings::hash;

/// Names the side, so that the mark goes with the study into records, links and backups.
pub const REPERTOIRE_TAG: &str = "Repertoire";
const DRILL_LENGTH: usize = 20;
/// About 300 KB of storage.
const MOST_CARDS: usize = 3000;

/// A position of the repertoire, however many lines lead to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// Where the study first has it.
    pub node: NodeId,
    pub position: Position,
    /// The moves that the study gives there, in any of those lines.
    pub moves: PitSet,
}

impl Card {
    /// With other moves it is another question.
    fn key(&self) -> String {
        format!("{} {} {}", self.position.tradition().name(), self.position, self.moves)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaver {
    Player,
    Opponent,
    /// The game followed a line to its end.
    Nobody,
}

/// Where a game left the repertoire for the last time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    /// The moves played until then.
    pub ply: usize,
    /// The same position in the study.
    pub node: NodeId,
    pub by: Leaver,
    pub played: Option<Pit>,
    pub prepared: PitSet,
}

/// A move of the repertoire that the book thinks worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disagreement {
    pub node: NodeId,
    pub pit: Pit,
    pub better: Pit,
    /// In thousandths of the expected score.
    pub lost: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Repertoire {
    pub side: Side,
    /// In the order of the study's lines. Both sides' turns are here, and the ends of lines.
    positions: Vec<Card>,
    places: HashMap<u64, usize>,
}

impl Repertoire {
    pub fn side_of(entry: &Entry) -> Option<Side> {
        Side::from_name(&entry.facts.tag(REPERTOIRE_TAG)?.to_ascii_lowercase())
    }

    /// A move of `side`'s that is marked as bad is a warning, so it and what follows are left out.
    pub fn new(tree: &GameTree, side: Side) -> Repertoire {
        let (mut positions, mut places) = (Vec::<Card>::new(), HashMap::new());
        let mut waiting = vec![NodeId::START];
        while let Some(node) = waiting.pop() {
            let position = tree.position(node);
            let place = *places.entry(hash(&position)).or_insert(positions.len());
            if place == positions.len() {
                positions.push(Card { node, position, moves: PitSet::EMPTY });
            }
            let is_meant = |child: &&NodeId| {
                let glyph = tree.notes(**child).glyph;
                position.turn() != side || !matches!(glyph, Some(Glyph::Mistake | Glyph::Blunder))
            };
            let children = tree.children(node).iter().filter(is_meant);
            let moves = children.clone().filter_map(|&child| tree.pit(child));
            positions[place].moves = positions[place].moves.chain(moves).collect();
            waiting.extend(children.rev());
        }
        Repertoire { side, positions, places }
    }

    /// The positions in which the player has a choice, and the study makes it.
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.positions.iter().filter(|card| {
            card.position.turn() == self.side
                && !card.moves.is_empty()
                && card.position.legal_moves().len() > 1
        })
    }

    /// `None` for a game that never met it, or that stopped inside it.
    pub fn departure(&self, game: &Opening) -> Option<Departure> {
        let mut reached = game.positions.iter().enumerate().rev();
        let (ply, place) = reached.find_map(|(ply, held)| Some((ply, *self.places.get(held)?)))?;
        let (card, played) = (&self.positions[place], game.moves.get(ply).copied());
        let by = match card.position.turn() {
            _ if card.moves.is_empty() => Leaver::Nobody,
            turn if turn == self.side => played.map(|_| Leaver::Player)?,
            _ => played.map(|_| Leaver::Opponent)?,
        };
        Some(Departure { ply, node: card.node, by, played, prepared: card.moves })
    }

    /// The player's moves that a review by the book's values would flag, the costliest first.
    pub fn disagreements(&self, book: &Book) -> Vec<Disagreement> {
        let mut found = Vec::new();
        for card in self.cards() {
            let moves = book.moves(&card.position);
            for known in moves.iter().filter(|known| card.moves.contains(known.pit)) {
                let best = &moves[0];
                let lost = best.chances.expectation().saturating_sub(known.chances.expectation());
                if lost >= Judgement::Inaccuracy.threshold() {
                    found.push(Disagreement {
                        node: card.node,
                        pit: known.pit,
                        better: best.pit,
                        lost,
                    });
                }
            }
        }
        crate::played::by_most(found, |it| it.lost.into())
    }
}

/// When each card that has been answered comes back. Repertoires that share a position share its card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cards {
    /// In the order of their keys.
    answered: Vec<(String, Schedule)>,
}

impl Cards {
    pub fn schedule(&self, card: &Card, today: u32) -> Schedule {
        self.place(&card.key()).map_or(Schedule::new(today), |place| self.answered[place].1)
    }

    fn place(&self, key: &str) -> Result<usize, usize> {
        self.answered.binary_search_by(|(held, _)| held.as_str().cmp(key))
    }

    pub fn answer(&mut self, card: &Card, is_right: bool, today: u32, now: u64) -> Schedule {
        let mut schedule = self.schedule(card, today);
        schedule.answer(is_right, today, now);
        self.take(card.key(), schedule);
        schedule
    }

    /// The cards that are due, in the order of the lines. With none due, all of them, starting
    /// further on each day.
    pub fn to_ask<'a>(&self, repertoire: &'a Repertoire, today: u32) -> Vec<&'a Card> {
        let is_due = |card: &&Card| self.schedule(card, today).is_due(today);
        let (due, mut others): (Vec<_>, Vec<_>) = repertoire.cards().partition(is_due);
        let start = (today as usize * DRILL_LENGTH).checked_rem(others.len());
        others
            .rotate_left(start.filter(|_| repertoire.cards().count() > DRILL_LENGTH).unwrap_or(0));
        let mut cards = if due.is_empty() { others } else { due };
        cards.truncate(DRILL_LENGTH);
        cards
    }

    fn take(&mut self, key: String, schedule: Schedule) {
        match self.place(&key) {
            Ok(place) => self.answered[place].1.merge(schedule),
            Err(place) => self.answered.insert(place, (key, schedule)),
        }
        if self.answered.len() > MOST_CARDS {
            let learnt = self.answered.iter().position(|(_, it)| it.due.is_none());
            self.answered.remove(learnt.unwrap_or(0));
        }
    }

    pub fn merge(&mut self, other: Cards) {
        other.answered.into_iter().for_each(|(key, schedule)| self.take(key, schedule));
    }
}
