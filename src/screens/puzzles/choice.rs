//! Which puzzle to offer.

use oware_puzzle::{Puzzle, Theme};

use crate::state::progress::{LEVEL, Progress};

/// A prime larger than the collection, so that every candidate has its day before any returns.
const DAILY_STRIDE: u64 = 7_919;

/// The same for everyone on a given date: neither trivial nor a marathon. `day` counts from 1970.
pub fn of_the_day(puzzles: &[Puzzle], day: u32) -> Option<&Puzzle> {
    let suits =
        |puzzle: &&Puzzle| (2..=4).contains(&puzzle.goal.moves) && (3..=8).contains(&puzzle.level);
    let count = puzzles.iter().filter(suits).count() as u64;
    puzzles.iter().filter(suits).nth((u64::from(day) * DAILY_STRIDE).checked_rem(count)? as usize)
}

/// A puzzle near the solver's rating: a new one if there is any, else one not yet solved, else any.
pub fn next<'a>(
    puzzles: &'a [Puzzle],
    progress: &Progress,
    theme: Option<Theme>,
    except: Option<u16>,
    seed: u32,
) -> Option<&'a Puzzle> {
    let wanted = |puzzle: &&Puzzle| {
        Some(puzzle.id) != except && theme.is_none_or(|theme| puzzle.themes.contains(theme))
    };
    puzzles.iter().filter(wanted).min_by_key(|puzzle| {
        // People find a long solution harder than a computer does.
        let difficulty =
            u32::from(puzzle.level) * u32::from(LEVEL) + 25 * u32::from(puzzle.goal.moves - 1);
        let luck =
            ((u32::from(puzzle.id) ^ seed).wrapping_mul(0x9e37_79b9) >> 16) % u32::from(LEVEL);
        let seen = u8::from(progress.tried.contains(&puzzle.id))
            + u8::from(progress.solved.contains(&puzzle.id));
        (seen, difficulty.abs_diff(progress.rating.into()) + luck)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn puzzles() -> Vec<Puzzle> {
        oware_puzzle::read_puzzles(include_str!("../../../public/puzzles.txt")).unwrap()
    }

    #[test]
    fn a_hundred_days_bring_a_hundred_puzzles() {
        let puzzles = puzzles();
        let ids: BTreeSet<u16> =
            (20_000..20_100).map(|day| of_the_day(&puzzles, day).unwrap().id).collect();
        assert_eq!(ids.len(), 100);
        assert_eq!(of_the_day(&[], 1), None);
    }

    #[test]
    fn the_offer_is_near_the_rating_and_keeps_to_its_theme() {
        let puzzles = puzzles();
        for level in 1..=9 {
            let progress = Progress { rating: level * LEVEL, ..Progress::default() };
            let offer = |theme| next(&puzzles, &progress, theme, None, level.into()).unwrap();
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
