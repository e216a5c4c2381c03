//! How hard a puzzle is, on the scale of the computer's levels.

use oware_engine::{Engine, Level};
use oware_puzzle::Puzzle;
use oware_rules::{EndingRule, Game};

use super::select;

/// A level solves a puzzle if it plays the whole solution in all but one of this many attempts.
const ATTEMPTS: u32 = 6;

/// The level to write in the file. A solution that no level plays earns the top level only if it
/// is also good play in the game.
pub fn level(puzzle: &Puzzle, engine: &mut Engine) -> u8 {
    match weakest_solver(puzzle, engine) {
        Some(level) => level.number(),
        None if select::costs_nothing(puzzle, engine) => Level::TOP.number(),
        None => Puzzle::UNRATED,
    }
}

pub fn weakest_solver(puzzle: &Puzzle, engine: &mut Engine) -> Option<Level> {
    Level::all().find(|&level| {
        // The top level leaves nothing to chance, so one attempt speaks for all.
        if level == Level::TOP {
            return plays_solution(puzzle, level, 0, engine);
        }
        let mut failures =
            (0..ATTEMPTS).filter(|&seed| !plays_solution(puzzle, level, seed, engine));
        failures.nth(1).is_none()
    })
}

fn plays_solution(puzzle: &Puzzle, level: Level, seed: u32, engine: &mut Engine) -> bool {
    let mut game = Game::new(puzzle.start, EndingRule::Standard);
    puzzle.line.iter().enumerate().all(|(ply, &pit)| {
        (ply % 2 == 1 || engine.play(&game, level, seed) == Some(pit)) && game.play(pit).is_ok()
    })
}
