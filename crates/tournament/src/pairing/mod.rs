//! Who plays whom next.

mod knockout;
mod round_robin;
mod swiss;

use oware_rules::Side;

use crate::{Format, Match, Pair, PlayerId, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Refused,
    /// As few as there can be.
    Allowed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairingError {
    /// No two of those present have a match to play.
    TooFewPlayers,
    /// Every pairing has two players who have already met.
    OnlyRepeats,
    /// Every pairing has two players who are to be kept apart.
    KeptApart,
}

type Paired = Result<Vec<Pair>, PairingError>;

/// A round being paired. It goes in short steps, so that a page can answer between them.
pub struct Pairing(Work);

enum Work {
    Swiss(swiss::Swiss),
    Done(Paired),
}

impl Pairing {
    /// `None` until the last step.
    pub fn step(&mut self) -> Option<Paired> {
        match &mut self.0 {
            Work::Swiss(swiss) => swiss.step(),
            Work::Done(paired) => Some(paired.clone()),
        }
    }

    pub fn finish(mut self) -> Paired {
        loop {
            if let Some(paired) = self.step() {
                return paired;
            }
        }
    }
}

impl Tournament {
    /// The next round.
    pub fn pair(&self, repeats: Repeats) -> Pairing {
        Pairing(match self.setup.format {
            Format::Swiss => Work::Swiss(swiss::Swiss::new(self, repeats)),
            Format::RoundRobin => Work::Done(self.pair_round_robin()),
            Format::Knockout => Work::Done(Ok(self.pair_knockout(self.rounds.len()))),
        })
    }

    /// The tournament as it was before `round` was paired, but with the players as they are now.
    pub fn before(&self, round: usize) -> Tournament {
        let mut before = self.clone();
        before.rounds.truncate(round);
        before
    }
}

/// Who has started the matches that a player sat down to.
#[derive(Clone, Copy, Default)]
struct Starts {
    /// Matches started, less matches not started.
    excess: i32,
    /// The same, since the side last changed.
    run: i32,
}

impl Starts {
    fn of(player: PlayerId, history: &[&Match]) -> Starts {
        let was_played = |it: &&&Match| {
            it.games.first().is_some_and(|game| !game.is_some_and(|it| it.is_forfeit()))
        };
        let sides = history.iter().filter(was_played).map(|it| it.side(player, 0));
        sides.fold(Starts::default(), Starts::after)
    }

    fn after(self, side: Side) -> Starts {
        let step = if side == Side::South { 1 } else { -1 };
        let run = if self.run.signum() == step { self.run + step } else { step };
        Starts { excess: self.excess + step, run }
    }

    /// How unfair it is for `self` to start against `other`. First come the breaches: a lead of
    /// three starts either way, or the same side three times running. Then come the wishes denied.
    fn unfairness(self, other: Starts) -> [u32; 2] {
        let mut cost = [0, 0];
        for (before, side) in [(self, Side::South), (other, Side::North)] {
            let after = before.after(side);
            let is_further = after.excess.abs() > before.excess.abs();
            cost[0] += 2 * u32::from(is_further && after.excess.abs() > 2);
            cost[0] += u32::from(after.run.abs() > 2);
            cost[1] += 2 * u32::from(after.excess.abs() > 1) + u32::from(after.run.abs() > 1);
        }
        cost
    }
}

/// The two in their fairer order. Where both are as fair, `turn` decides.
fn seated(one: PlayerId, other: PlayerId, starts: &[Starts], turn: usize) -> Pair {
    let (kept, swapped) =
        (starts[one].unfairness(starts[other]), starts[other].unfairness(starts[one]));
    let keeps = kept < swapped || kept == swapped && turn.is_multiple_of(2);
    if keeps { (one, Some(other)) } else { (other, Some(one)) }
}

fn all_starts(histories: &[Vec<&Match>]) -> Vec<Starts> {
    histories.iter().enumerate().map(|(player, history)| Starts::of(player, history)).collect()
}

/// Each one's partner in the heaviest matching of `count` vertices. A weight of 0 is no edge.
fn heaviest_matching(count: usize, weight: &dyn Fn(usize, usize) -> i128) -> Vec<Option<usize>> {
    let mut weights = vec![0; count * count];
    for one in 0..count {
        (one + 1..count).for_each(|other| weights[one * count + other] = weight(one, other));
    }
    integer_blossom::max_weight_matching(&weights, count)
}
