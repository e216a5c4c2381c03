//! Everything that a player can be asked to solve on a board.

use oware_course::{Assignment, Drill, Lesson};
use oware_puzzle::Puzzle;
use oware_rules::{EndingRule, Game, Pit, PitSet};

#[derive(Clone, Debug)]
pub enum Question {
    /// A lesson, and which of its steps, from 0.
    Step(&'static Lesson, usize),
    Puzzle(&'static Puzzle),
    Drill(&'static Drill),
    Assignment(Assignment),
    /// Any of `answers` is the right way to go on with `game`.
    Among {
        game: Game,
        answers: PitSet,
    },
    /// Find a better move than the one `played` after `game`. The engine judges.
    Mistake {
        game: Game,
        played: Pit,
    },
}

impl Question {
    /// The game as it stands when the question is put.
    pub fn game(&self) -> Game {
        let from = |start| Game::new(start, EndingRule::Standard);
        match self {
            Question::Step(lesson, step) => from(lesson.steps[*step].start()),
            Question::Puzzle(puzzle) => from(puzzle.start),
            Question::Drill(drill) => drill.game(),
            Question::Assignment(assignment) => from(assignment.start),
            Question::Among { game, .. } | Question::Mistake { game, .. } => game.clone(),
        }
    }
}
