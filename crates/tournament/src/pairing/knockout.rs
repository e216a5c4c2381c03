//! A knockout's bracket. Every round after the first follows from the results before it.

use super::{all_starts, seated};
use crate::{Format, Pair, PlayerId, Tournament};

/// A place in the bracket.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Taken(PlayerId),
    /// Both players forfeited.
    Empty,
    Undecided,
}

/// The top seeds get the byes, and meet as late as they can.
fn first_round(players: usize) -> Vec<Pair> {
    let mut seeds = vec![0];
    while seeds.len() < players {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    let pair = |(place, two): (usize, &[PlayerId])| match two[1] < players {
        true if place.is_multiple_of(2) => (two[0], Some(two[1])),
        true => (two[1], Some(two[0])),
        false => (two[0], None),
    };
    seeds.chunks_exact(2).enumerate().map(pair).collect()
}

impl Tournament {
    /// Who has come through to `round`, in the bracket's order.
    fn slots(&self, round: usize) -> Vec<Slot> {
        let through = |round: usize, player: PlayerId| match self.match_of(round, player) {
            Some(played) if played.is_decided() => played.winner().map_or(Slot::Empty, Slot::Taken),
            Some(_) | None => Slot::Undecided,
        };
        let first = self.matches(0).iter().map(|played| through(0, played.pair.0)).collect();
        (1..round).fold(first, |slots: Vec<Slot>, round| {
            let winner = |two: &[Slot]| match *two {
                [Slot::Taken(player), _] | [_, Slot::Taken(player)] => through(round, player),
                [Slot::Empty, Slot::Empty] => Slot::Empty,
                _ => Slot::Undecided,
            };
            slots.chunks(2).map(winner).collect()
        })
    }

    pub(super) fn pair_knockout(&self, round: usize) -> Vec<Pair> {
        if round == 0 {
            return first_round(self.players.len());
        }
        let starts = all_starts(&self.before(round).histories());
        let pair = |(place, two): (usize, &[Slot])| match *two {
            [Slot::Taken(one), Slot::Taken(other)] => {
                Some(seated(one, other, &starts, place + round))
            }
            [Slot::Taken(player), Slot::Empty] | [Slot::Empty, Slot::Taken(player)] => {
                Some((player, None))
            }
            _ => None,
        };
        self.slots(round).chunks(2).enumerate().filter_map(pair).collect()
    }

    /// Brings the rounds after `round` into line with its winners. A match whose two players are
    /// still the same keeps its games.
    pub(crate) fn follow_bracket(&mut self, round: usize) {
        if self.setup.format != Format::Knockout {
            return;
        }
        for round in round + 1..self.rounds.len() {
            let kept_or_new = |pair: Pair| {
                let known = self.match_of(round, pair.0).filter(|it| it.opponent(pair.0) == pair.1);
                known.cloned().unwrap_or_else(|| self.new_match(pair))
            };
            self.rounds[round] = self.pair_knockout(round).into_iter().map(kept_or_new).collect();
        }
    }
}
