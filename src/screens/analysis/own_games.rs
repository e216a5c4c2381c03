//! What was played from a position in the player's own library, by whatever order of moves.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use oware_library::{Entry, Origin};
use oware_rules::{Outcome, Pit, Position};

use crate::platform::slices::give_way;
use crate::state::library;

/// The moves of each game that are looked at.
const OPENING: usize = 60;
const BATCH: usize = 100;

/// The games in which a move was played, and how they ended for the side that played it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

struct Opening {
    /// The summary's key when the game was read, which changes if its moves or result do.
    content: u64,
    /// A hash of each position. They take far less memory than the positions would.
    positions: Vec<u64>,
    moves: Vec<Pit>,
    outcome: Option<Outcome>,
}

impl Opening {
    /// A study is not a game that anyone played, so it counts for nothing.
    fn of(entry: &Entry, content: u64) -> Opening {
        let game = entry.game();
        let length =
            if entry.facts.origin == Origin::Study { 0 } else { game.moves().len().min(OPENING) };
        let positions = game.positions()[..length].iter().map(hash).collect();
        Opening {
            content,
            positions,
            moves: game.moves()[..length].to_vec(),
            outcome: game.outcome(),
        }
    }
}

fn hash(position: &Position) -> u64 {
    let mut hasher = DefaultHasher::new();
    position.hash(&mut hasher);
    hasher.finish()
}

global! {
    /// By game id. It lasts as long as the page, so that only new and changed games are read again.
    static OPENINGS: HashMap<String, Opening> = HashMap::new()
}
global!(static IS_READING: bool = false);

fn count<'a>(openings: impl Iterator<Item = &'a Opening>, position: &Position) -> [Tally; 6] {
    let (wanted, mut tallies) = (hash(position), [Tally::default(); 6]);
    for opening in openings {
        let Some(ply) = opening.positions.iter().position(|&held| held == wanted) else { continue };
        let (tally, mover) = (&mut tallies[opening.moves[ply].column()], position.turn());
        tally.games += 1;
        match opening.outcome.map(|outcome| outcome.winner) {
            Some(Some(winner)) if winner == mover => tally.won += 1,
            Some(Some(_)) => tally.lost += 1,
            Some(None) => tally.drawn += 1,
            None => {}
        }
    }
    tallies
}

/// Tracked. By column, over the games that have been read so far.
pub fn tallies(position: &Position) -> [Tally; 6] {
    OPENINGS.with(|openings| count(openings.values(), position))
}

/// Tracked.
pub fn is_reading() -> bool {
    IS_READING.get()
}

/// Brings the tallies up to date with the library, a little at a time.
pub async fn read_library() {
    if IS_READING.update(|is_reading| std::mem::replace(is_reading, true)) {
        return;
    }
    if let Some(catalogue) = library::catalogue().await {
        let listed: HashMap<&str, u64> =
            catalogue.listed().map(|it| (it.id(), it.content_key())).collect();
        let unread: Vec<String> = OPENINGS.update(|openings| {
            openings.retain(|id, opening| listed.get(id.as_str()) == Some(&opening.content));
            listed
                .keys()
                .filter(|id| !openings.contains_key(**id))
                .map(|id| (*id).to_owned())
                .collect()
        });
        let mut read = Vec::new();
        for (index, ids) in unread.chunks(BATCH).enumerate() {
            let games = library::load_many(ids).await.into_iter().zip(ids);
            read.extend(games.filter_map(|(entry, id)| {
                Some((id.clone(), Opening::of(&entry?, listed[id.as_str()])))
            }));
            // Each showing counts every game again, so they come at doubling gaps.
            if (index + 1).is_power_of_two() {
                OPENINGS.update(|openings| openings.extend(read.drain(..)));
            }
            give_way().await;
        }
        OPENINGS.update(|openings| openings.extend(read));
    }
    IS_READING.set(false);
}

#[cfg(test)]
mod tests {
    use oware_record::GameTree;
    use oware_rules::{Game, Side, Stop, Tradition};

    use super::*;

    fn game(moves: &str) -> Game {
        let start = "1-0-1-0-0-0-1-0-1-0-0-0-22-22-S".parse().unwrap();
        Game::replay(start, Default::default(), moves).unwrap()
    }

    fn opening(origin: Origin, moves: &str, loser: Option<Side>) -> Opening {
        let mut game = game(moves);
        loser.into_iter().for_each(|side| game.stop(Stop::Resignation(side)).unwrap());
        Opening::of(&Entry::new("a".into(), origin, GameTree::new(game), 0), 0)
    }

    #[test]
    fn games_count_by_any_order_of_moves_for_the_mover_and_studies_do_not() {
        let openings = [
            opening(Origin::Played, "AaCcB", Some(Side::North)),
            opening(Origin::Imported, "CcAaB", Some(Side::South)),
            opening(Origin::Played, "CaAcB", None),
            opening(Origin::Study, "AaCcB", None),
        ];
        let position = game("AcCa").position();
        assert_eq!(
            count(openings.iter(), &position)[1],
            Tally { games: 3, won: 1, drawn: 0, lost: 1 }
        );
        assert_eq!(
            count(openings.iter(), &position.under(Tradition::Ouril)),
            [Tally::default(); 6]
        );
    }
}
