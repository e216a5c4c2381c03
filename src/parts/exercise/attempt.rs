//! A lesson's step or a puzzle being played: what was tried, and what came of it.

use oware_course::{Miss, Step};
use oware_puzzle::{Prover, Puzzle};
use oware_rules::{EndingRule, Game, MoveError, Pit};

#[derive(Clone, Copy, Debug)]
pub enum Question {
    Step(&'static Step),
    Puzzle(&'static Puzzle),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong(Miss),
    Solved,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    question: Question,
    pub game: Game,
    /// The moves that stand. Any beyond them are a wrong try and its refutation.
    pub accepted: usize,
    /// Moves still to be shown, the next one first.
    pub pending: Vec<Pit>,
    /// `None` while there are moves to find.
    pub verdict: Option<Verdict>,
    /// Why the last pit chosen could not be played.
    pub refusal: Option<(Pit, MoveError)>,
    /// Hints asked for at this move.
    pub hints: u8,
    /// No hint has been asked for, and no wrong move tried.
    pub unaided: bool,
}

impl Attempt {
    pub fn new(question: Question) -> Attempt {
        let start = match question {
            Question::Step(step) => step.start(),
            Question::Puzzle(puzzle) => puzzle.start,
        };
        Attempt {
            question,
            game: Game::new(start, EndingRule::Standard),
            accepted: 0,
            pending: Vec::new(),
            verdict: None,
            refusal: None,
            hints: 0,
            unaided: true,
        }
    }

    pub fn awaits_move(&self) -> bool {
        self.verdict.is_none() && self.pending.is_empty()
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Wrong(_)))
    }

    /// A right move, while one is awaited.
    pub fn answer(&self) -> Option<Pit> {
        match self.question {
            _ if !self.awaits_move() => None,
            Question::Step(step) => step.answers().next(),
            Question::Puzzle(puzzle) => puzzle.line.get(self.accepted).copied(),
        }
    }

    pub fn ask_for_hint(&mut self) {
        (self.hints, self.unaided, self.refusal) = (self.hints.saturating_add(1), false, None);
    }

    /// Plays and judges `pit`, and says whether it was played.
    pub fn try_move(&mut self, pit: Pit) -> bool {
        if !self.awaits_move() {
            return false;
        }
        self.refusal = self.game.play(pit).err().map(|cause| (pit, cause));
        if self.refusal.is_some() {
            return false;
        }
        let (miss, reply, length) = match self.question {
            Question::Step(step) => (step.miss(pit), step.reply(), 1),
            Question::Puzzle(puzzle) => {
                let refute = || {
                    puzzle.challenge(self.accepted).after(pit).refutation(&mut Prover::default())
                };
                let miss = (puzzle.line[self.accepted] != pit).then(|| Miss::Refuted(refute()));
                (miss, puzzle.line.get(self.accepted + 1).copied(), puzzle.line.len())
            }
        };
        if let Some(miss) = miss {
            if let Miss::Refuted(refutation) = &miss {
                self.pending.clone_from(&refutation.line);
            }
            (self.verdict, self.unaided) = (Some(Verdict::Wrong(miss)), false);
        } else {
            self.pending.extend(reply);
            (self.accepted, self.hints) = (self.accepted + 1 + self.pending.len(), 0);
            self.verdict = (self.accepted >= length).then_some(Verdict::Solved);
        }
        true
    }

    /// Plays the next pending move, and says whether there was one.
    pub fn advance(&mut self) -> bool {
        !self.pending.is_empty() && self.game.play(self.pending.remove(0)).is_ok()
    }

    /// Undoes a wrong try, however much of its refutation has been shown.
    pub fn take_back(&mut self) {
        if self.is_wrong() {
            self.game = self.game.truncated(self.accepted);
            self.pending.clear();
            self.verdict = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use oware_course::LESSONS;
    use oware_puzzle::read_puzzles;

    use super::*;
    use crate::parts::exercise::explain::miss_told;
    use crate::state::language::in_every_language;

    fn questions() -> impl Iterator<Item = Question> {
        let puzzles = read_puzzles(include_str!("../../../public/puzzles.txt")).unwrap().leak();
        let steps = LESSONS.iter().flat_map(|lesson| lesson.steps).map(Question::Step);
        steps.chain(puzzles.iter().step_by(5).map(Question::Puzzle))
    }

    fn play_out(attempt: &mut Attempt, pit: Pit) {
        assert!(attempt.try_move(pit));
        while attempt.advance() {}
        assert!(attempt.pending.is_empty());
    }

    #[test]
    fn every_wrong_try_is_explained_and_taken_back_and_the_answers_solve() {
        in_every_language(|_| {
            for mut attempt in questions().map(Attempt::new) {
                while let Some(answer) = attempt.answer() {
                    for pit in attempt.game.legal_moves() {
                        let mut tried = attempt.clone();
                        play_out(&mut tried, pit);
                        if let Some(Verdict::Wrong(miss)) = &tried.verdict {
                            assert!(miss_told(&tried, miss).ends_with('.') && pit != answer);
                            tried.take_back();
                            assert_eq!(tried.game, attempt.game);
                            assert!(tried.awaits_move() && !tried.unaided);
                        }
                    }
                    play_out(&mut attempt, answer);
                }
                assert!(attempt.verdict == Some(Verdict::Solved) && attempt.unaided);
            }
        });
    }

    #[test]
    fn an_illegal_move_is_refused_without_counting_as_a_mistake() {
        let mut attempt = Attempt::new(Question::Step(&LESSONS[9].steps[0]));
        let short = Pit::from_letter('A').unwrap();
        assert!(!attempt.try_move(short));
        assert_eq!(attempt.refusal, Some((short, MoveError::MustFeed)));
        assert!(attempt.awaits_move() && attempt.unaided);
    }
}
