//! Who is above whom, and why.

use crate::{Format, Match, PlayerId, Points, TieBreak, Tournament, sort};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// From 1. Players whom nothing parts share one.
    pub place: usize,
    pub points: Points,
    /// One for each of [`Tournament::tie_breaks`]. `None` where it does not apply.
    pub tie_breaks: Vec<Option<Points>>,
}

impl Standing {
    fn figures(&self) -> (Points, &[Option<Points>]) {
        (self.points, &self.tie_breaks)
    }

    /// What puts this player above `below`, in a table with these `tie_breaks`.
    pub fn lead_over(&self, below: &Standing, tie_breaks: &[TieBreak]) -> Lead {
        if self.points != below.points {
            return Lead::Points;
        }
        let mut columns = tie_breaks.iter().zip(self.tie_breaks.iter().zip(&below.tie_breaks));
        match columns.find(|(_, (own, other))| own != other) {
            Some((&tie_break, (&Some(own), &Some(other)))) => Lead::TieBreak(tie_break, own, other),
            Some(_) | None => Lead::Level,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Points,
    /// With this player's figure, and the other's.
    TieBreak(TieBreak, Points, Points),
    Level,
}

struct Scorer<'a> {
    histories: Vec<Vec<&'a Match>>,
    points: Vec<Points>,
}

impl Scorer<'_> {
    /// Each decided match's opponent, with what `player` took from it.
    fn results(&self, player: PlayerId) -> impl Iterator<Item = (PlayerId, Points)> {
        let history = self.histories[player].iter();
        history.filter_map(move |played| Some((played.opponent(player)?, played.points(player)?)))
    }

    fn value(&self, tie_break: TieBreak, player: PlayerId, tied: &[Standing]) -> Option<Points> {
        let results = || self.results(player);
        match tie_break {
            TieBreak::HeadToHead => {
                // The mean, where two have met more than once.
                let against = |other: PlayerId| {
                    let all = results().filter(|it| it.0 == other);
                    let (sum, count) =
                        all.fold((0, 0), |(sum, count), it| (sum + it.1.0, count + 1));
                    u32::checked_div(sum, count).map(Points)
                };
                let others = tied.iter().map(|row| row.player).filter(|&other| other != player);
                others.map(against).sum::<Option<Points>>().filter(|_| tied.len() > 1)
            }
            TieBreak::SonnebornBerger => Some(
                results()
                    .map(|(other, taken)| Points(self.points[other].0 * taken.0 / Points::WIN.0))
                    .sum(),
            ),
            TieBreak::Buchholz => Some(results().map(|(other, _)| self.points[other]).sum()),
            TieBreak::Seeds => {
                let games = self.histories[player].iter().flat_map(|played| played.results(player));
                let played = games.filter(|(outcome, _)| !outcome.is_forfeit());
                played
                    .map(|(outcome, side)| {
                        Some(Points::whole(outcome.seeds()?[side.index()].into()))
                    })
                    .sum()
            }
        }
    }
}

impl Tournament {
    /// A knockout has none: those who go out in the same round share a place.
    pub fn tie_breaks(&self) -> &[TieBreak] {
        if self.setup.format == Format::Knockout { &[] } else { &self.setup.tie_breaks }
    }

    pub fn standings(&self) -> Vec<Standing> {
        let histories = self.histories();
        let total = |(player, history): (PlayerId, &Vec<&Match>)| {
            history.iter().filter_map(|played| self.earned(played, player)).sum()
        };
        let scorer =
            Scorer { points: histories.iter().enumerate().map(total).collect(), histories };
        let row = |(player, &points)| Standing { player, place: 0, points, tie_breaks: Vec::new() };
        let mut rows: Vec<Standing> = scorer.points.iter().enumerate().map(row).collect();
        let rank =
            |rows: &mut [Standing]| sort(rows, &|one, other| one.figures() > other.figures());
        let are_level = |one: &Standing, other: &Standing| one.figures() == other.figures();
        rank(&mut rows);
        for &tie_break in self.tie_breaks() {
            for tied in rows.chunk_by_mut(are_level) {
                // It parts nobody unless it applies to all of them.
                let values: Option<Vec<Points>> =
                    tied.iter().map(|row| scorer.value(tie_break, row.player, tied)).collect();
                for (index, row) in tied.iter_mut().enumerate() {
                    row.tie_breaks.push(values.as_ref().map(|values| values[index]));
                }
                rank(tied);
            }
        }
        let mut place = 1;
        for tied in rows.chunk_by_mut(are_level) {
            tied.iter_mut().for_each(|row| row.place = place);
            place += tied.len();
        }
        rows
    }
}
