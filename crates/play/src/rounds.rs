//! A match of Nam-Nam: each round is a game of its own, and follows from the one before.

use oware_library::{Entry, Help, MatchRound};
use oware_rules::{AfterRound, Game, Round};

use crate::Setup;

/// Leaves room in an id for a later round's ending.
const LONGEST_FIRST_ID: usize = 30;

/// The place in its match of the round with this `id`.
pub(crate) fn place(round: Round, id: &str) -> MatchRound {
    let first = id.rsplit_once('r').filter(|_| round.number > 1).map_or(id, |(first, _)| first);
    MatchRound { round, first: first.into() }
}

/// The round after `entry`, with everybody in the same seat. Its id follows from the match, so that two
/// friends, two tabs or two visits all come to the same game.
pub fn next_round(entry: &Entry, now: u64) -> Option<Entry> {
    let AfterRound::Next { round, start } = entry.after_round()? else { return None };
    let (first, facts) = (&entry.facts.round.as_ref()?.first, &entry.facts);
    let id = format!("{first:.LONGEST_FIRST_ID$}r{}s{}", round.number, round.seeds[0]);
    let game = Game::new(start, entry.game().rule());
    let mut next = Setup { game, round: Some(round), ..Setup::again(entry) }.entry(id, now);
    next.near = entry.near;
    next.facts.round = Some(MatchRound { round, first: first.clone() });
    next.facts.help.retain(|&help| help != Help::GivenPosition);
    (next.facts.tags, next.facts.collection) = (facts.tags.clone(), facts.collection.clone());
    Some(next)
}
