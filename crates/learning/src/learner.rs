//! Writing down what came of an attempt: lessons, drills, the puzzle rating and the streak.

use oware_course::Lesson;
use oware_puzzle::Puzzle;

use crate::{Attempt, Practice, Progress, Question};

/// The two documents that an attempt changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Learner {
    pub progress: Progress,
    pub practice: Practice,
}

impl Learner {
    /// To be called at each of the attempt's outcomes, so that a reload forgets no miss.
    /// Returns whether a puzzle was solved unaided at first sight.
    pub fn note(&mut self, attempt: &Attempt, today: u32) -> bool {
        if attempt.is_solved() {
            self.practice.add_day(today);
        }
        match attempt.question {
            Question::Puzzle(puzzle) => return self.note_puzzle(puzzle, attempt, today),
            _ if !attempt.is_solved() => {}
            Question::Step(lesson, step) => self.solve_step(lesson, step),
            Question::Drill(drill) => self.practice.pass_drill(drill.id),
            Question::Assignment(_) | Question::Among { .. } | Question::Mistake { .. } => {}
        }
        false
    }

    /// The solver is about to see the answer elsewhere, so the puzzle counts neither way.
    pub fn peek(&mut self, puzzle: &Puzzle, today: u32) {
        self.progress.see(puzzle.id);
        self.practice.give_away(puzzle.id, today);
        self.practice.end_streak_at(puzzle.id);
    }

    /// The first step of `lesson` that is still to be solved, from 0. `None` once it is finished.
    pub fn next_step(&self, lesson: &Lesson) -> Option<usize> {
        let step = usize::from(self.practice.step_reached(lesson.id)).clamp(1, lesson.steps.len());
        (!self.progress.has_finished(lesson.id)).then_some(step - 1)
    }

    /// A step counts only after those before it, however it was reached.
    fn solve_step(&mut self, lesson: &Lesson, step: usize) {
        if self.next_step(lesson) != Some(step) {
            return;
        }
        match lesson.steps.get(step + 1) {
            Some(_) => self.practice.reach_step(lesson.id, step as u8 + 2),
            None => self.progress.finish_lesson(lesson.id),
        }
    }

    fn note_puzzle(&mut self, puzzle: &Puzzle, attempt: &Attempt, today: u32) -> bool {
        let Learner { progress, practice } = self;
        let (is_new, is_clean) = (!progress.has_seen(puzzle.id), attempt.is_unaided);
        // The puzzle that a streak waits on is the streak's, wherever it is opened, and is not rated.
        let is_in_streak = practice.streak_next == Some(puzzle.id);
        if is_in_streak && is_clean {
            practice.extend_streak(puzzle.id);
        } else if is_in_streak || !puzzle.is_rated() {
            progress.see(puzzle.id);
            practice.end_streak_at(puzzle.id);
        } else if is_new {
            progress.rate(puzzle.id, puzzle.level, is_clean);
            practice.add_rated(puzzle, is_clean, progress.rating, today);
        }
        if attempt.shows_answer() {
            practice.give_away(puzzle.id, today);
        } else if attempt.is_solved() && !practice.was_given_away(puzzle.id, today) {
            progress.solve(puzzle.id);
        }
        is_new && is_clean
    }
}
