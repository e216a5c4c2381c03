//! The player's own games, as their summaries tell them.

use oware_library::{Origin, Summary};
use oware_rules::Side;

use crate::names::People;
use crate::{Digest, MyNames};

/// A study is not a game that anyone played, and a repertoire is a study wherever it came from.
pub fn is_played(summary: Summary) -> bool {
    summary.origin() != Origin::Study && summary.repertoire().is_none()
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Named(String),
    Computer(u8),
    Unnamed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub id: String,
    /// [`Summary::played`].
    pub when: u64,
    pub side: Side,
    pub opponent: Opponent,
    /// `None` while it is unfinished.
    pub winner: Option<Option<Side>>,
    /// The letters of its first two moves, if it has a usual opening.
    pub opening: String,
    pub digest: Option<Digest>,
}

impl Played {
    /// The player had a proven win in the ending, and the game ended otherwise.
    pub fn has_slipped(&self) -> bool {
        self.digest.is_some_and(|digest| digest.had_won_ending)
            && self.winner.is_some_and(|winner| winner != Some(self.side))
    }

    /// Those of `games` in which the player took part, in the same order.
    pub fn among<'a>(games: impl Iterator<Item = Summary<'a>>, names: &MyNames) -> Vec<Played> {
        let (mut side_in, mut people) = (names.sides(), People::default());
        let played = |game: Summary<'a>| {
            let side = side_in(game)?;
            let opponent = match (game.level(), game.players()[side.opponent().index()]) {
                (Some(level), _) => Opponent::Computer(level),
                (None, "") => Opponent::Unnamed,
                (None, name) => {
                    let person = people.number(name);
                    Opponent::Named(people.names[person].into())
                }
            };
            let (id, opening) = (game.id().into(), game.opening().into());
            let digest = Digest::read(game.digest(), side);
            Some(Played {
                id,
                when: game.played(),
                side,
                opponent,
                winner: game.winner(),
                opening,
                digest,
            })
        };
        games.filter(|&game| is_played(game)).filter_map(played).collect()
    }
}

/// Games, and how those that are over ended for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub games: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Results {
    pub fn add(&mut self, winner: Option<Option<Side>>, side: Side) {
        self.games += 1;
        match winner {
            Some(Some(winner)) if winner == side => self.won += 1,
            Some(Some(_)) => self.lost += 1,
            Some(None) => self.drawn += 1,
            None => {}
        }
    }

    /// The percentage scored, a draw counting half. `None` from too few games.
    pub fn percent(&self) -> Option<u32> {
        let finished = self.won + self.drawn + self.lost;
        let percent = || (100 * self.won + 50 * self.drawn + finished / 2) / finished;
        (finished >= crate::FEWEST_GAMES).then(percent)
    }
}

/// The largest first, and equals in the order given. The library's sort would add to the download.
pub(crate) fn by_most<T>(items: Vec<T>, size: impl Fn(&T) -> usize) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        sorted.insert(sorted.partition_point(|larger| size(larger) >= size(&item)), item);
    }
    sorted
}
