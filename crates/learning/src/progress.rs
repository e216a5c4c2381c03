//! Lessons finished, puzzles tried, and how hard the next puzzle should be.

use serde::{Deserialize, Serialize};

use crate::add;

/// Ratings are computer levels, in hundredths.
pub const LEVEL: u16 = 100;
const TOP_RATING: u16 = LEVEL * oware_protocol::TOP_LEVEL as u16;
/// A miss costs more than a success earns, so the rating settles where about two in three are solved.
const RISE: u16 = 20;
const FALL: u16 = 40;
/// The first puzzles count treble, to find a strong solver's level quickly.
const PLACEMENT: usize = 8;
/// Solving a puzzle this much easier than the rating, or missing one this much harder, shows nothing.
const TELLING: u16 = 2 * LEVEL;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Ids of the lessons finished.
    pub lessons: Vec<String>,
    /// Ids of the puzzles that have counted towards the rating, or whose answer was seen.
    pub tried: Vec<u16>,
    /// Ids of the puzzles solved with no move given away.
    pub solved: Vec<u16>,
    pub rating: u16,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress { lessons: Vec::new(), tried: Vec::new(), solved: Vec::new(), rating: LEVEL }
    }
}

impl Progress {
    pub fn has_finished(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|finished| finished == lesson)
    }

    pub(crate) fn finish_lesson(&mut self, lesson: &str) {
        add(&mut self.lessons, lesson.to_owned());
    }

    pub(crate) fn solve(&mut self, puzzle: u16) {
        add(&mut self.solved, puzzle);
    }

    pub fn has_seen(&self, puzzle: u16) -> bool {
        self.tried.contains(&puzzle) || self.solved.contains(&puzzle)
    }

    /// The solver has seen the answer, so this puzzle will never count, for or against.
    pub(crate) fn see(&mut self, puzzle: u16) {
        add(&mut self.tried, puzzle);
    }

    /// Only a puzzle's first outcome counts.
    pub(crate) fn rate(&mut self, puzzle: u16, level: u8, unaided: bool) {
        if self.has_seen(puzzle) {
            return;
        }
        let (rating, difficulty) = (self.rating.clamp(LEVEL, TOP_RATING), u16::from(level) * LEVEL);
        let weight = if self.tried.len() < PLACEMENT { 3 } else { 1 };
        self.tried.push(puzzle);
        if unaided && difficulty + TELLING > rating {
            self.rating = (rating + weight * RISE).min(TOP_RATING);
        } else if !unaided && difficulty < rating + TELLING {
            self.rating = rating.saturating_sub(FALL).max(LEVEL);
        }
    }

    pub fn level(&self) -> u16 {
        (self.rating.clamp(LEVEL, TOP_RATING) + LEVEL / 2) / LEVEL
    }

    /// Keeps everything from both, and the rating that rests on more puzzles.
    pub fn merge(&mut self, other: Progress) {
        if other.tried.len() > self.tried.len() {
            self.rating = other.rating;
        }
        other.lessons.into_iter().for_each(|lesson| add(&mut self.lessons, lesson));
        other.tried.into_iter().for_each(|puzzle| add(&mut self.tried, puzzle));
        other.solved.into_iter().for_each(|puzzle| self.solve(puzzle));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::stored;

    const FIXTURE: &str = include_str!("../../../tests/fixtures/v1/progress.json");

    #[test]
    fn the_version_1_fixture_is_understood() {
        let progress: Progress = stored(FIXTURE);
        assert!(progress.has_finished("capture") && progress.level() == 2);
    }

    #[test]
    fn merging_loses_nothing_and_can_be_repeated() {
        let backup: Progress = stored(FIXTURE);
        let mut here = Progress::default();
        here.finish_lesson("kroo");
        here.rate(99, 1, true);
        here.solve(99);
        for _ in 0..2 {
            here.merge(backup.clone());
            assert_eq!(here.lessons, ["kroo", "sowing", "capture"]);
            assert_eq!(
                (&here.tried[..], &here.solved[..]),
                (&[99, 8, 21, 5][..], &[99, 8, 21][..])
            );
            assert_eq!(here.rating, backup.rating);
        }
    }

    #[test]
    fn the_rating_follows_the_solver() {
        for strength in [2, 5, 8] {
            let mut progress = Progress::default();
            for puzzle in 0..60 {
                let level = progress.level() as u8;
                progress.rate(puzzle, level, level <= strength);
            }
            assert!((0..=1).contains(&(progress.level() - u16::from(strength))), "{progress:?}");
        }
    }

    #[test]
    fn repeats_and_mismatches_leave_the_rating_alone() {
        let mut progress = Progress { rating: 500, tried: vec![1], ..Progress::default() };
        for (puzzle, level, unaided) in [(1, 5, true), (2, 1, true), (3, 9, false)] {
            progress.rate(puzzle, level, unaided);
            assert_eq!(progress.rating, 500);
        }
    }
}
