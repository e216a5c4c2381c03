//! Which puzzle to offer.

use std::ops::RangeInclusive;

use oware_puzzle::{Puzzle, Theme};

use crate::progress::{LEVEL, Progress};

/// How much harder each puzzle of a streak is than the one before: three of them climb a level.
const STREAK_STEP: u32 = 35;

/// On the rating's scale. People find a long solution harder than a computer does.
fn difficulty(puzzle: &Puzzle) -> u32 {
    u32::from(puzzle.level) * u32::from(LEVEL) + 25 * u32::from(puzzle.goal.moves - 1)
}

/// A number below 65,536 that shuffles the puzzles differently for each seed.
fn luck(puzzle: &Puzzle, seed: u32) -> u32 {
    (u32::from(puzzle.id) ^ seed).wrapping_mul(0x9e37_79b9) >> 16
}

fn on_offer(puzzles: &[Puzzle], theme: Option<Theme>) -> impl Iterator<Item = &Puzzle> {
    let fits = move |puzzle: &&Puzzle| theme.is_none_or(|theme| puzzle.themes.contains(theme));
    puzzles.iter().filter(|puzzle| puzzle.is_rated()).filter(fits)
}

/// A puzzle near the solver's rating: a new one if there is any, else one not yet solved, else any.
pub fn next<'a>(
    puzzles: &'a [Puzzle],
    progress: &Progress,
    theme: Option<Theme>,
    except: Option<u16>,
    seed: u32,
) -> Option<&'a Puzzle> {
    on_offer(puzzles, theme).filter(|puzzle| Some(puzzle.id) != except).min_by_key(|puzzle| {
        let seen =
            u8::from(progress.has_seen(puzzle.id)) + u8::from(progress.solved.contains(&puzzle.id));
        (
            seen,
            difficulty(puzzle).abs_diff(progress.rating.into())
                + luck(puzzle, seed) % u32::from(LEVEL),
        )
    })
}

/// The puzzle to follow those `solved` in a streak: no easier than the last while there is such a
/// one, and new to the solver if that does not make it much harder.
pub fn in_streak<'a>(
    puzzles: &'a [Puzzle],
    progress: &Progress,
    solved: &[u16],
    seed: u32,
) -> Option<&'a Puzzle> {
    let floor =
        puzzles.iter().find(|puzzle| Some(&puzzle.id) == solved.last()).map_or(0, difficulty);
    let target = u32::from(LEVEL) + STREAK_STEP * solved.len() as u32;
    on_offer(puzzles, None).filter(|puzzle| !solved.contains(&puzzle.id)).min_by_key(|puzzle| {
        let stale = if progress.has_seen(puzzle.id) { u32::from(LEVEL) } else { 0 };
        (
            difficulty(puzzle) < floor,
            difficulty(puzzle).abs_diff(target) + stale,
            luck(puzzle, seed),
        )
    })
}

/// Puzzles for a worksheet in a random order, leaving out those already `taken`.
pub fn some<'a>(
    puzzles: &'a [Puzzle],
    theme: Option<Theme>,
    levels: RangeInclusive<u8>,
    taken: &[u16],
    seed: u32,
) -> impl Iterator<Item = &'a Puzzle> {
    let suits = |puzzle: &&Puzzle| levels.contains(&puzzle.level) && !taken.contains(&puzzle.id);
    let mut left: Vec<&Puzzle> = on_offer(puzzles, theme).filter(suits).collect();
    std::iter::from_fn(move || {
        let luckiest = (0..left.len()).min_by_key(|&index| luck(left[index], seed))?;
        Some(left.swap_remove(luckiest))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::puzzles;

    #[test]
    fn a_streak_starts_easy_never_gets_easier_and_repeats_nothing() {
        let (puzzles, mut solved, mut levels) = (puzzles(), Vec::new(), Vec::new());
        for seed in 0..30 {
            let puzzle = in_streak(puzzles, &Progress::default(), &solved, seed).unwrap();
            assert!(!solved.contains(&puzzle.id));
            solved.push(puzzle.id);
            levels.push(difficulty(puzzle));
        }
        assert!(levels.is_sorted() && levels[0] == 100 && levels[10] < 500 && levels[29] > 1000);
    }

    #[test]
    fn an_unrated_puzzle_is_never_offered() {
        let (mut unrated, progress) = (puzzles().to_vec(), Progress::default());
        unrated.retain(|puzzle| !puzzle.is_rated());
        assert!(!unrated.is_empty() && some(&unrated, None, 0..=10, &[], 1).next().is_none());
        assert_eq!(
            next(&unrated, &progress, None, None, 1).or(in_streak(&unrated, &progress, &[], 1)),
            None
        );
    }

    #[test]
    fn the_offer_is_near_the_rating_and_keeps_to_its_theme() {
        let puzzles = puzzles();
        for level in 1..=9 {
            let progress = Progress { rating: level * LEVEL, ..Progress::default() };
            let offer = |theme| next(puzzles, &progress, theme, None, level.into()).unwrap();
            assert!(level.abs_diff(offer(None).level.into()) <= 2);
            assert!(Theme::ALL.into_iter().all(|theme| offer(Some(theme)).themes.contains(theme)));
        }
    }

    #[test]
    fn nothing_returns_until_all_are_tried_and_then_the_unsolved_come_first() {
        let (puzzles, mut progress) = (puzzles(), Progress::default());
        let puzzles = &puzzles[..40];
        for seed in 0..40 {
            let id = next(puzzles, &progress, None, None, seed).unwrap().id;
            assert!(!progress.tried.contains(&id));
            progress.tried.push(id);
        }
        progress.solved = progress.tried[1..].to_vec();
        assert_eq!(next(puzzles, &progress, None, None, 0).unwrap().id, progress.tried[0]);
    }
}
