//! Many games added up, from their summaries alone.

use std::collections::HashMap;

use oware_rules::Side;

use crate::played::by_most;
use crate::{Digest, Kind, Opponent, Phase, Played, Results, Topic};

/// No figure is given from fewer games.
pub const FEWEST_GAMES: u32 = 5;
const MOST_STRETCHES: usize = 12;
/// A difference is claimed only when it is this many standard errors.
const SURE: f32 = 2.0;

#[derive(Clone, Copy, Default)]
struct Sample {
    size: u32,
    sum: f32,
    squares: f32,
}

impl Sample {
    fn of(values: impl Iterator<Item = f32>) -> Sample {
        values.fold(Sample::default(), |Sample { size, sum, squares }, value| Sample {
            size: size + 1,
            sum: sum + value,
            squares: squares + value * value,
        })
    }

    fn mean(self) -> f32 {
        self.sum / self.size as f32
    }

    /// Whether its mean is above the other's by more than chance would make it.
    fn exceeds(self, other: Sample) -> bool {
        let error = |it: Sample| {
            (it.squares / it.size as f32 - it.mean().powi(2)).max(0.0) / (it.size as f32 - 1.0)
        };
        self.size.min(other.size) >= FEWEST_GAMES
            && self.mean() - other.mean() > SURE * (error(self) + error(other)).sqrt()
    }
}

/// The expected score given up on one topic.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub topic: Topic,
    /// The reviewed games that it rests on.
    pub games: u32,
    /// In a game, where a win is worth 100. `None` from too few games.
    pub points: Option<u32>,
    /// It is surely larger than each of the others beside it that has a figure.
    pub is_worst: bool,
    /// There is something to practise.
    pub has_positions: bool,
}

fn losses(samples: Vec<(Topic, Sample)>) -> Vec<Loss> {
    // One that rests on too few games is no rival.
    let telling = || samples.iter().filter(|(_, sample)| sample.size >= FEWEST_GAMES);
    let loss = |(topic, sample): &(Topic, Sample)| Loss {
        topic: topic.clone(),
        games: sample.size,
        has_positions: sample.sum > 0.0,
        points: (sample.size >= FEWEST_GAMES).then(|| (sample.mean() / 10.0).round() as u32),
        is_worst: telling().count() > 1
            && telling().all(|(other, rival)| other == topic || sample.exceeds(*rival)),
    };
    samples.iter().map(loss).collect()
}

/// Some reviewed games in a row.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// When the first and the last were played.
    pub period: [u64; 2],
    pub games: u32,
    pub accuracy: u32,
    pub has_positions: bool,
}

/// The games with one side, opening or opponent.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub topic: Topic,
    pub results: Results,
    pub has_positions: bool,
}

/// Accuracy in the later half of the games, against the earlier half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    TooFew,
    Unclear,
    Rising,
    Falling,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Of the finished games.
    pub results: Results,
    pub reviewed: u32,
    pub phases: Vec<Loss>,
    pub kinds: Vec<Loss>,
    /// The finished games in which the player had a proven win in the ending,
    pub won_endings: u32,
    /// and those of them that they did not win.
    pub slipped: u32,
    /// One was lost by a move, and not on time or by resigning.
    pub can_practise_slips: bool,
    /// Each list has the most played first.
    pub sides: Vec<Group>,
    pub openings: Vec<Group>,
    pub opponents: Vec<Group>,
    /// Oldest first.
    pub stretches: Vec<Stretch>,
    pub trend: Trend,
}

/// The one thing that a report asks of the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// There are games enough, but too few have been reviewed.
    Review,
    Practise(Topic),
}

impl Report {
    pub fn advice(&self) -> Option<Advice> {
        if self.reviewed < FEWEST_GAMES {
            return (self.results.games >= FEWEST_GAMES).then_some(Advice::Review);
        }
        let worst =
            self.kinds.iter().chain(&self.phases).find(|it| it.is_worst && it.has_positions);
        let slipped = self.can_practise_slips.then_some(Topic::Slipped);
        worst.map(|loss| loss.topic.clone()).or(slipped).map(Advice::Practise)
    }

    /// `games` has the latest first. Only those that are over count.
    pub fn of(games: &[Played]) -> Report {
        let games: Vec<&Played> = games.iter().filter(|game| game.winner.is_some()).collect();
        let digests: Vec<Digest> = games.iter().filter_map(|game| game.digest).collect();
        let sample = |lost: &dyn Fn(&Digest) -> Option<u32>| {
            Sample::of(digests.iter().filter_map(lost).map(|lost| lost as f32))
        };
        let phase = |it: Phase| (Topic::Phase(it), sample(&|digest| digest.by_phase[it as usize]));
        let kind =
            |it: Kind| (Topic::Kind(it), sample(&|digest| Some(digest.by_kind[it as usize])));
        let mut results = Results::default();
        games.iter().for_each(|game| results.add(game.winner, game.side));
        let is_rated = |game: &&Played| game.digest.is_some_and(|digest| digest.accuracy.is_some());
        let rated: Vec<&Played> = games.iter().rev().copied().filter(is_rated).collect();
        Report {
            results,
            reviewed: digests.len() as u32,
            phases: losses(Phase::ALL.map(phase).into()),
            kinds: losses(Kind::ALL.map(kind).into()),
            won_endings: digests.iter().filter(|digest| digest.had_won_ending).count() as u32,
            slipped: games.iter().filter(|game| game.has_slipped()).count() as u32,
            can_practise_slips: games.iter().any(|game| Topic::Slipped.is_in(game)),
            sides: grouped(&games, &|game| Some(Key::Side(game.side))),
            openings: grouped(&games, &|game| {
                (game.opening.len() == 2).then_some(Key::Opening(game.side, &game.opening))
            }),
            opponents: grouped(&games, &|game| Some(Key::Opponent(&game.opponent))),
            stretches: stretches(&rated),
            trend: trend(&rated),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key<'a> {
    Side(Side),
    Opening(Side, &'a str),
    Opponent(&'a Opponent),
}

fn grouped<'a>(games: &[&'a Played], group: &dyn Fn(&'a Played) -> Option<Key<'a>>) -> Vec<Group> {
    let (mut places, mut groups) = (HashMap::new(), Vec::new());
    for (game, group) in games.iter().filter_map(|game| Some((game, group(game)?))) {
        let place = *places.entry(group).or_insert_with(|| {
            let topic = match group {
                Key::Side(side) => Topic::Side(side),
                Key::Opening(side, moves) => Topic::Opening(side, moves.into()),
                Key::Opponent(opponent) => Topic::Opponent(opponent.clone()),
            };
            groups.push(Group { topic, results: Results::default(), has_positions: false });
            groups.len() - 1
        });
        groups[place].results.add(game.winner, game.side);
        groups[place].has_positions |= game.digest.is_some_and(Digest::has_slips);
    }
    by_most(groups, |group| group.results.games as usize)
}

fn accuracy(games: &[&Played]) -> Sample {
    Sample::of(games.iter().filter_map(|game| game.digest?.accuracy).map(f32::from))
}

fn stretches(games: &[&Played]) -> Vec<Stretch> {
    let count = (games.len() / FEWEST_GAMES as usize).min(MOST_STRETCHES);
    let stretch = |index: usize| {
        let games = &games[index * games.len() / count..(index + 1) * games.len() / count];
        Stretch {
            period: [games[0].when, games[games.len() - 1].when],
            has_positions: games.iter().any(|game| game.digest.is_some_and(Digest::has_slips)),
            games: games.len() as u32,
            accuracy: accuracy(games).mean().round() as u32,
        }
    };
    (0..count).map(stretch).collect()
}

fn trend(games: &[&Played]) -> Trend {
    let (earlier, later) = games.split_at(games.len() / 2);
    // Games that came on one day with no dates, as an import does, are in no order.
    let is_dated = games
        .first()
        .zip(games.last())
        .is_some_and(|(first, last)| last.when.saturating_sub(first.when) >= 24 * 60 * 60 * 1000);
    match (accuracy(earlier), accuracy(later)) {
        (earlier, _) if earlier.size < 2 * FEWEST_GAMES || !is_dated => Trend::TooFew,
        (earlier, later) if later.exceeds(earlier) => Trend::Rising,
        (earlier, later) if earlier.exceeds(later) => Trend::Falling,
        _ => Trend::Unclear,
    }
}
