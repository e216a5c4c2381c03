//! What was practised and when. It has a key of its own beside [`Progress`], so that a tab of an
//! earlier release, which rewrites that one, cannot drop it.

use oware_puzzle::{Puzzle, Theme};
use serde::{Deserialize, Serialize};

use super::progress::{self, Progress};
use super::storage::{self, Document};
use crate::platform;

const MINUTES_A_DAY: u64 = 24 * 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// Oldest first.
    pub results: Vec<RatedPuzzle>,
    /// The days on which something was solved, oldest first, as [`today`] counts them.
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

impl Document for Practice {
    const KEY: &'static str = "practice";

    fn merge(&mut self, other: Self) {
        Practice::merge(self, other);
    }
}

impl Practice {
    /// The rating at the end of each day that has a result.
    pub fn rating_by_day(&self) -> Vec<(u32, u16)> {
        let days = self.results.chunk_by(|one, next| one.day == next.day);
        days.filter_map(<[_]>::last).map(|last| (last.day, last.rating)).collect()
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

    pub fn step_reached(&self, lesson: &str) -> u8 {
        self.steps.iter().find(|(id, _)| id == lesson).map_or(1, |&(_, step)| step)
    }

    pub fn reach_step(&mut self, lesson: &str, step: u8) {
        match self.steps.iter_mut().find(|(id, _)| id == lesson) {
            Some((_, reached)) => *reached = step.max(*reached),
            None => self.steps.push((lesson.to_owned(), step)),
        }
    }

    pub fn has_passed(&self, drill: &str) -> bool {
        self.drills.iter().any(|passed| passed == drill)
    }

    pub fn pass_drill(&mut self, drill: &str) {
        progress::add(&mut self.drills, drill.to_owned());
    }

    /// Counts `puzzle` if it is the one that the streak is waiting on.
    pub fn extend_streak(&mut self, puzzle: u16) {
        if self.streak_next.take_if(|next| *next == puzzle).is_some() {
            self.streak.push(puzzle);
            self.best_streak = self.best_streak.max(self.streak.len() as u16);
        }
    }

    pub fn end_streak(&mut self) {
        (self.streak, self.streak_next) = (Vec::new(), None);
    }

    fn add_day(&mut self, day: u32) {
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

/// Edits what is stored now, so that another tab's practice is kept.
pub fn change(edit: &dyn Fn(&mut Practice)) -> Practice {
    storage::change(|practice: &mut Practice| {
        edit(practice);
        practice.clone()
    })
}

/// Something was solved today: a puzzle, a lesson's step or a drill.
pub fn note_solved() {
    change(&|practice| practice.add_day(today()));
}

/// Counts a puzzle's outcome towards the rating if it is the first, and says whether it was.
pub fn rate(puzzle: &Puzzle, solved: bool, day: u32) -> bool {
    let is_first = !storage::load::<Progress>().has_seen(puzzle.id);
    if is_first && puzzle.is_rated() {
        let rating = progress::change(&|it| it.rate(puzzle.id, puzzle.level, solved)).rating;
        let themes = puzzle.themes.iter().fold(0, |bits, theme| bits | 1 << theme as u16);
        change(&|it| it.add_result(RatedPuzzle { id: puzzle.id, day, solved, rating, themes }));
    } else if is_first {
        progress::change(&|progress| progress.see(puzzle.id));
    }
    is_first
}

/// Days since 1970, by the player's own calendar.
pub fn today() -> u32 {
    let minutes_behind = js_sys::Date::new_0().get_timezone_offset() as i64;
    ((platform::now_ms() / 60_000).saturating_add_signed(-minutes_behind) / MINUTES_A_DAY) as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::storage::{decode, encode, load};

    const FIXTURE: &str = include_str!("../../tests/fixtures/practice/v1.json");

    fn puzzles() -> Vec<Puzzle> {
        oware_puzzle::read_puzzles(include_str!("../../public/puzzles.txt")).unwrap()
    }

    #[test]
    fn the_version_1_fixture_opens_whole() {
        let practice: Practice = decode(FIXTURE).unwrap();
        assert_eq!(encode(&practice), FIXTURE.trim());
        assert_eq!(practice.rating_by_day(), [(20_000, 120), (20_002, 180)]);
        assert_eq!([Theme::Capture, Theme::Kroo].map(|it| practice.by_theme(it)), [(2, 2), (0, 1)]);
        let days = [20_000, 20_003, 20_004, 20_005];
        assert_eq!(days.map(|today| practice.days_in_a_row(today)), [1, 2, 2, 0]);
    }

    #[test]
    fn merging_loses_nothing_and_can_be_repeated() {
        let backup: Practice = decode(FIXTURE).unwrap();
        rate(&puzzles()[9], true, 20_001);
        let mut here = change(&|here| {
            here.add_day(20_001);
            here.pass_drill("hold-1");
            here.reach_step("kroo", 3);
            here.streak_next = Some(7);
        });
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

    #[test]
    fn only_the_first_sight_of_a_rated_puzzle_is_recorded() {
        let puzzles = puzzles();
        let unrated = puzzles.iter().find(|puzzle| !puzzle.is_rated()).unwrap();
        progress::change(&|progress| progress.see(2));
        let tries = [&puzzles[0], &puzzles[0], &puzzles[1], unrated, unrated];
        assert_eq!(tries.map(|puzzle| rate(puzzle, true, 5)), [true, false, false, true, false]);
        assert_eq!(load::<Practice>().rating_by_day(), [(5, 160)]);
        assert_eq!(load::<Progress>().rating, 160);
    }
}
