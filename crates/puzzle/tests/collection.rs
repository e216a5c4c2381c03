//! Proves every puzzle that the site offers.

use std::collections::HashSet;

use oware_puzzle::{Daily, Puzzle, Theme, Themes, prove, read_puzzles, write_puzzles};
use oware_rules::Side;

const FILE: &str = include_str!("../../../public/puzzles.txt");
const PACK: &str = include_str!("../../../public/packs/puzzles.txt");

fn puzzles() -> Vec<Puzzle> {
    [FILE, PACK].into_iter().flat_map(|text| read_puzzles(text).unwrap()).collect()
}

fn checksum(numbers: impl Iterator<Item = u16>) -> u64 {
    numbers.fold(0, |sum: u64, number| sum.wrapping_mul(31) ^ u64::from(number))
}

#[test]
fn every_puzzle_is_proven_and_rightly_tagged() {
    for Puzzle { id, level, start, goal, line, themes } in puzzles() {
        assert_eq!(prove(start, goal, &line), Ok(()), "puzzle {id}");
        assert_eq!(themes, Themes::of(start, goal, &line), "puzzle {id}");
        assert!(start.turn() == Side::South && level <= 10, "puzzle {id}");
    }
}

#[test]
fn the_collection_is_large_and_varied() {
    let puzzles = puzzles();
    let count = |wanted: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|p| wanted(p)).count();
    let boards: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.start.pits()).collect();
    assert!(count(&Puzzle::is_rated) >= 2_000 && boards.len() == puzzles.len());
    for level in 1..=10 {
        assert!(count(&|puzzle| puzzle.level == level) >= 30, "level {level}");
    }
    for theme in Theme::ALL {
        assert!(count(&|puzzle| puzzle.themes.contains(theme)) >= 30, "{theme:?}");
    }
    for moves in 1..=8 {
        assert!(count(&|puzzle| puzzle.goal.moves == moves) >= 20, "{moves} moves");
    }
    for text in [FILE, PACK] {
        assert_eq!(write_puzzles(&read_puzzles(text).unwrap()), text);
    }
}

/// Links and saved progress name puzzles by id. Each release that adds puzzles adds a pair here.
#[test]
fn published_ids_keep_their_puzzles() {
    const PUBLISHED: [(usize, u64); 2] =
        [(460, 0xe2b6_ad43_e2c6_a8af), (2210, 0xe6ea_7548_aefd_8f71)];
    let puzzles = puzzles();
    assert!(puzzles.iter().zip(1..).all(|(puzzle, id)| puzzle.id == id));
    for (count, expected) in PUBLISHED {
        let text =
            puzzles[..count].iter().map(|puzzle| format!("{} {}", puzzle.start, puzzle.goal));
        assert_eq!(checksum(text.flat_map(String::into_bytes).map(u16::from)), expected);
    }
}

/// Grading the file again can move a puzzle in or out of a pool, and so change every date.
#[test]
fn published_dates_keep_their_puzzles_with_or_without_the_pack() {
    for puzzles in [puzzles(), read_puzzles(FILE).unwrap()] {
        let ids = |daily: Daily, days: u32| {
            (20_000..20_000 + days)
                .map(|day| daily.on(day, &puzzles).unwrap().id)
                .collect::<Vec<_>>()
        };
        assert_eq!(checksum(ids(Daily::Usual, 1_000).into_iter()), 0x72e3_6e0e_d72a_f212);
        assert_eq!(checksum(ids(Daily::Easy, 1_000).into_iter()), 0x1212_07b3_e98f_f24f);
        for (daily, days) in [(Daily::Usual, 100), (Daily::Easy, 50)] {
            assert_eq!(ids(daily, days).into_iter().collect::<HashSet<_>>().len(), days as usize);
        }
    }
    assert_eq!(Daily::Easy.on(1, &[]), None);
}
