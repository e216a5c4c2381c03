//! What was practised and when. It has a key of its own beside [`crate::Progress`], so that a tab of an
//! earlier release, which rewrites that one, cannot drop it.

use oware_puzzle::{Puzzle, Theme};
use serde::{Deserialize, Serialize};

use crate::add;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// Oldest first.
    pub results: Vec<RatedPuzzle>,
    /// The days on which something was solved, oldest first, counted from 1970 by the player's own calendar.
    pub days: Vec<u32>,
    pub best_streak: u16,
    /// The puzzles solved in the streak under way on this device.
    pub streak: Vec<u16>,
    /// The puzzle that the streak is waiting on.
    pub streak_next: Option<u16>,
    /// Ids of the drills passed.
    pub drills: Vec<String>,
    /// Each lesson's id and the furthest step reached, counted from 1.
    pub steps: Vec<(String, u8)>,
    /// The puzzles whose answers were shown lately, each with the day.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    given_away: Vec<(u16, u32)>,
}

/// The first outcome of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedPuzzle {
    pub id: u16,
    pub day: u32,
    pub solved: bool,
    /// The solver's rating afterwards.
    pub rating: u16,
    /// Bit `n` stands for `Theme::ALL[n]`.
    themes: u16,
}

impl Practice {
    /// The day of each result, and the rating after it.
    pub fn ratings(&self) -> Vec<(u32, u16)> {
        self.results.iter().map(|result| (result.day, result.rating)).collect()
    }

    /// How many puzzles of `theme` were solved at the first try, and how many were tried.
    pub fn by_theme(&self, theme: Theme) -> (usize, usize) {
        let tried = || self.results.iter().filter(|result| result.themes >> theme as u16 & 1 == 1);
        (tried().filter(|result| result.solved).count(), tried().count())
    }

    /// A run that reached yesterday still stands, since today is not over.
    pub fn days_in_a_row(&self, today: u32) -> usize {
        let has = |day: &u32| self.days.binary_search(day).is_ok();
        let last = if has(&today) { today } else { today.saturating_sub(1) };
        (0..=last).rev().take_while(has).count()
    }

    pub(crate) fn step_reached(&self, lesson: &str) -> u8 {
        self.steps.iter().find(|(id, _)| id == lesson).map_or(1, |&(_, step)| step)
    }

    pub(crate) fn reach_step(&mut self, lesson: &str, step: u8) {
        match self.steps.iter_mut().find(|(id, _)| id == lesson) {
            Some((_, reached)) => *reached = step.max(*reached),
            None => self.steps.push((lesson.to_owned(), step)),
        }
    }

    pub fn has_passed(&self, drill: &str) -> bool {
        self.drills.iter().any(|passed| passed == drill)
    }

    pub(crate) fn pass_drill(&mut self, drill: &str) {
        add(&mut self.drills, drill.to_owned());
    }

    pub(crate) fn extend_streak(&mut self, puzzle: u16) {
        self.streak.push(puzzle);
        (self.streak_next, self.best_streak) =
            (None, self.best_streak.max(self.streak.len() as u16));
    }

    /// Ends the streak, if it is waiting on `puzzle`.
    pub(crate) fn end_streak_at(&mut self, puzzle: u16) {
        if self.streak_next.take_if(|next| *next == puzzle).is_some() {
            self.streak.clear();
        }
    }

    pub(crate) fn give_away(&mut self, puzzle: u16, today: u32) {
        self.given_away.retain(|&(_, day)| day == today);
        add(&mut self.given_away, (puzzle, today));
    }

    /// Playing such a puzzle to its end is not solving it, until another day.
    pub fn was_given_away(&self, puzzle: u16, today: u32) -> bool {
        self.given_away.contains(&(puzzle, today))
    }

    pub(crate) fn add_rated(&mut self, puzzle: &Puzzle, solved: bool, rating: u16, day: u32) {
        let themes = puzzle.themes.iter().fold(0, |bits, theme| bits | 1 << theme as u16);
        self.add_result(RatedPuzzle { id: puzzle.id, day, solved, rating, themes });
    }

    pub(crate) fn add_day(&mut self, day: u32) {
        if let Err(place) = self.days.binary_search(&day) {
            self.days.insert(place, day);
        }
    }

    fn add_result(&mut self, result: RatedPuzzle) {
        let end = self.results.partition_point(|held| held.day <= result.day);
        let mut same_day =
            self.results[..end].iter().rev().take_while(|held| held.day == result.day);
        if !same_day.any(|held| *held == result) {
            self.results.insert(end, result);
        }
    }

    /// Keeps everything from both. A streak under way here is kept rather than the other's.
    pub fn merge(&mut self, other: Practice) {
        other.results.into_iter().for_each(|result| self.add_result(result));
        other.days.into_iter().for_each(|day| self.add_day(day));
        other.drills.iter().for_each(|drill| self.pass_drill(drill));
        other.steps.iter().for_each(|(lesson, step)| self.reach_step(lesson, *step));
        self.best_streak = self.best_streak.max(other.best_streak);
        if self.streak.is_empty() && self.streak_next.is_none() {
            (self.streak, self.streak_next) = (other.streak, other.streak_next);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{puzzles, stored};

    const FIXTURE: &str = include_str!("../../../tests/fixtures/practice/v1.json");

    #[test]
    fn the_version_1_fixture_is_understood() {
        let practice: Practice = stored(FIXTURE);
        assert_eq!(practice.ratings()[1..], [(20_000, 120), (20_002, 180)]);
        assert_eq!([Theme::Capture, Theme::Kroo].map(|it| practice.by_theme(it)), [(2, 2), (0, 1)]);
        let days = [20_000, 20_003, 20_004, 20_005];
        assert_eq!(days.map(|today| practice.days_in_a_row(today)), [1, 2, 2, 0]);
    }

    #[test]
    fn merging_loses_nothing_and_can_be_repeated() {
        let backup: Practice = stored(FIXTURE);
        let mut here = Practice { streak_next: Some(7), ..Practice::default() };
        here.add_rated(&puzzles()[9], true, 160, 20_001);
        here.add_day(20_001);
        here.pass_drill("hold-1");
        here.reach_step("kroo", 3);
        for _ in 0..2 {
            here.merge(backup.clone());
            assert_eq!(here.results.iter().map(|it| it.id).collect::<Vec<_>>(), [3, 1, 10, 2]);
            assert_eq!(
                (here.days_in_a_row(20_003), here.best_streak, here.streak_next),
                (4, 6, Some(7))
            );
            assert_eq!(here.drills, ["hold-1", "win-1"]);
            assert_eq!(["kroo", "lap"].map(|lesson| here.step_reached(lesson)), [3, 2]);
        }
        let mut fresh = Practice::default();
        fresh.merge(backup.clone());
        assert_eq!(fresh, backup);
    }
}
