//! Where the player stands, and the one thing to suggest.

use oware_course::{ESSENTIAL_LESSONS, LESSONS};
use oware_library::Catalogue;
use oware_protocol::TOP_LEVEL;
use oware_puzzle::Theme;

use crate::ladder::{self, RatedGame};
use crate::{Practice, Progress};

/// Fewer tries than this say nothing about a theme.
const TELLING_TRIES: usize = 3;
/// Somebody who plays elsewhere starts half way up the ladder.
const COMPETITORS_LEVEL: u8 = 5;

#[derive(Clone, Default)]
pub struct Standing {
    pub games: Vec<RatedGame>,
    pub progress: Progress,
    /// Its days include those on which a game was played.
    pub practice: Practice,
    pub today: u32,
    pub mistakes_due: usize,
    /// They have brought in several games of their own, played elsewhere.
    pub is_competitor: bool,
    /// The report on their games has something for them to do.
    pub report_has_advice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    Mistakes(usize),
    /// Its place in [`LESSONS`].
    Lesson(usize),
    Report,
    Theme(Theme),
    Level(u8),
    Puzzle,
}

#[derive(Clone, Copy)]
pub struct ThemeScore {
    pub theme: Theme,
    pub solved: usize,
    pub tried: usize,
}

impl ThemeScore {
    /// The puzzle rating settles where two in three are solved.
    pub fn is_strong(self) -> bool {
        self.solved * 3 >= self.tried * 2
    }
}

impl Standing {
    /// `day_of` gives the day of an instant, in milliseconds since 1970.
    pub fn add_games(&mut self, catalogue: &Catalogue, day_of: impl Fn(u64) -> u32) {
        self.games = ladder::rated_games(catalogue);
        let played =
            catalogue.listed().filter(|it| it.is_unaided() || it.counted_level().is_some());
        played.for_each(|game| self.practice.add_day(day_of(game.played())));
    }

    /// A streak, or a look at an answer, gives none.
    pub fn has_puzzle_rating(&self) -> bool {
        !self.practice.results.is_empty() || self.progress.rating != Progress::default().rating
    }

    /// The best first.
    pub fn themes(&self) -> Vec<ThemeScore> {
        let score = |theme| {
            let (solved, tried) = self.practice.by_theme(theme);
            (tried >= TELLING_TRIES).then_some(ThemeScore { theme, solved, tried })
        };
        let mut scores: Vec<ThemeScore> = Theme::ALL.into_iter().filter_map(score).collect();
        scores.sort_by_key(|score| 100 - score.solved * 100 / score.tried);
        scores
    }

    pub fn suggestion(&self) -> Suggestion {
        let best_win = ladder::beaten(&self.games).iter().rposition(|&beaten| beaten);
        let lowest = if self.is_competitor { COMPETITORS_LEVEL } else { 1 };
        let next_level = best_win.map_or(1, |index| index as u8 + 2).max(lowest);
        // Whoever is past level 2 knows what the first lessons teach.
        let essential = if next_level > 2 { &[] } else { &LESSONS[..ESSENTIAL_LESSONS] };
        let lesson = essential.iter().position(|lesson| !self.progress.has_finished(lesson.id));
        let has_solved_today = self.practice.results.last().is_some_and(|it| it.day == self.today);
        let weakest = self.themes().pop().filter(|score| !score.is_strong() && !has_solved_today);
        match (self.mistakes_due, lesson, weakest) {
            (due @ 1.., _, _) => Suggestion::Mistakes(due),
            (_, Some(lesson), _) => Suggestion::Lesson(lesson),
            // Once a day, so that it does not crowd out everything else.
            _ if self.report_has_advice && !self.practice.days.contains(&self.today) => {
                Suggestion::Report
            }
            (_, _, Some(weakest)) => Suggestion::Theme(weakest.theme),
            _ if next_level <= TOP_LEVEL => Suggestion::Level(next_level),
            _ => Suggestion::Puzzle,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_suggestion_moves_on_as_the_player_does() {
        let mut standing = Standing::default();
        assert_eq!(standing.suggestion(), Suggestion::Lesson(0));
        standing.games.push(RatedGame { played: 0, level: 4, half_points: 2 });
        assert_eq!(standing.suggestion(), Suggestion::Level(5));
        standing.games.push(RatedGame { played: 0, level: 10, half_points: 2 });
        assert_eq!(standing.suggestion(), Suggestion::Puzzle);

        let miss = format!(r#"{{"id":1,"day":7,"solved":false,"rating":100,"themes":{}}}"#, 1 << 2);
        standing.practice.results = vec![serde_json::from_str(&miss).unwrap(); TELLING_TRIES];
        assert_eq!(standing.suggestion(), Suggestion::Theme(Theme::Kroo));
        standing.mistakes_due = 2;
        assert_eq!(standing.suggestion(), Suggestion::Mistakes(2));
    }

    #[test]
    fn a_competitor_is_sent_to_the_report_and_never_to_the_first_lesson() {
        let mut standing = Standing { report_has_advice: true, ..Standing::default() };
        assert_eq!(standing.suggestion(), Suggestion::Lesson(0));
        standing.is_competitor = true;
        assert_eq!(standing.suggestion(), Suggestion::Report);
        standing.practice.add_day(standing.today);
        assert_eq!(standing.suggestion(), Suggestion::Level(5));
    }
}
