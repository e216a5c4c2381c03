//! A question being played out on the board: what was tried, and what came of it.

use oware_course::{Assignment, Drill, Miss, Step};
use oware_protocol::{Analysis, Chances};
use oware_puzzle::{Aim, Prover, Puzzle};
use oware_rules::{EndingRule, Game, Pit, Side, Stop};
use oware_tactics::capture_to_take;

use crate::parts::moves::Refusal;

#[derive(Clone, Debug)]
pub enum Question {
    Step(&'static Step),
    Puzzle(&'static Puzzle),
    Drill(&'static Drill),
    Assignment(Assignment),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong(Fault),
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The move does not do a step's task, or keep a puzzle's goal.
    Missed(Miss),
    /// The move leaves only these chances in a drill.
    LetGo(Chances),
    /// The move is not among an assignment's answers.
    NotAccepted,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub question: Question,
    pub game: Game,
    /// The moves that stand. Any beyond them are a wrong try and its refutation.
    pub accepted: usize,
    /// Moves still to be shown, the next one first.
    pub pending: Vec<Pit>,
    /// `None` while there are moves to find.
    pub verdict: Option<Verdict>,
    /// The last pit chosen, and why, if it could not be played.
    pub refused: Option<(Pit, Refusal)>,
    /// Hints asked for at this move.
    pub hints: u8,
    /// No hint has been asked for, and no wrong move tried.
    pub unaided: bool,
    /// The engine's view of the position after the moves that stand, once it has been heard.
    pub analysis: Option<Analysis>,
}

impl Attempt {
    pub fn new(question: Question) -> Attempt {
        let start = match &question {
            Question::Step(step) => step.start(),
            Question::Puzzle(puzzle) => puzzle.start,
            Question::Drill(drill) => drill.game().start(),
            Question::Assignment(assignment) => assignment.start,
        };
        Attempt {
            question,
            game: Game::new(start, EndingRule::Standard),
            accepted: 0,
            pending: Vec::new(),
            verdict: None,
            refused: None,
            hints: 0,
            unaided: true,
            analysis: None,
        }
    }

    pub fn solver(&self) -> Side {
        self.game.start().turn()
    }

    pub fn awaits_move(&self) -> bool {
        self.verdict.is_none() && self.pending.is_empty() && !self.awaits_engine()
    }

    /// A drill cannot go on without the engine's tables.
    pub fn awaits_engine(&self) -> bool {
        matches!(self.question, Question::Drill(_)) && self.wants_analysis()
    }

    /// Besides a drill, a puzzle to win uses the engine: to say what a wrong try leads to.
    pub fn wants_analysis(&self) -> bool {
        let has_a_use = match self.question {
            Question::Drill(_) => true,
            Question::Puzzle(puzzle) => puzzle.goal.aim == Aim::Win,
            _ => false,
        };
        has_a_use
            && self.analysis.is_none()
            && self.verdict != Some(Verdict::Solved)
            && self.game.moves().len() >= self.accepted
    }

    /// Takes the [`Attempt::analysis`] that was wanted. On the defender's turn, that gives its move.
    pub fn hear(&mut self, analysis: Analysis) {
        if self.game.positions()[self.accepted].turn() == self.solver() {
            self.analysis = Some(analysis);
        } else if let Some(line) = analysis.lines.first() {
            self.pending.push(line.moves[0]);
            self.accepted += 1;
        }
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Wrong(_)))
    }

    /// A right move, while one is awaited.
    pub fn answer(&self) -> Option<Pit> {
        match &self.question {
            _ if !self.awaits_move() => None,
            Question::Step(step) => step.answers().next(),
            Question::Puzzle(puzzle) => puzzle.line.get(self.accepted).copied(),
            Question::Drill(_) => Some(self.analysis.as_ref()?.lines.first()?.moves[0]),
            Question::Assignment(assignment) => assignment.answers.min(),
        }
    }

    pub fn ask_for_hint(&mut self) {
        (self.hints, self.unaided, self.refused) = (self.hints.saturating_add(1), false, None);
    }

    /// Plays and judges `pit`, and says whether it was played.
    pub fn try_move(&mut self, pit: Pit) -> bool {
        if !self.awaits_move() || self.game.play(pit).is_err() {
            return false;
        }
        self.refused = None;
        if let Some(fault) = self.fault(pit) {
            self.pending = match &fault {
                Fault::Missed(Miss::Refuted(refutation)) => refutation.line.clone(),
                Fault::NotAccepted => self.punishment().into_iter().collect(),
                _ => Vec::new(),
            };
            (self.verdict, self.unaided) = (Some(Verdict::Wrong(fault)), false);
            return true;
        }
        let (reply, length) = match self.question {
            Question::Step(step) => (step.reply(), 1),
            Question::Puzzle(puzzle) => {
                (puzzle.line.get(self.accepted + 1).copied(), puzzle.line.len())
            }
            Question::Drill(_) => (None, usize::MAX),
            Question::Assignment(_) => (None, 1),
        };
        self.pending.extend(reply);
        (self.accepted, self.hints, self.analysis) =
            (self.accepted + 1 + self.pending.len(), 0, None);
        self.verdict = (self.accepted >= length).then_some(Verdict::Solved);
        self.end_passed_drill();
        true
    }

    fn fault(&self, pit: Pit) -> Option<Fault> {
        match &self.question {
            Question::Step(step) => step.miss(pit).map(Fault::Missed),
            Question::Puzzle(puzzle) => (puzzle.line[self.accepted] != pit).then(|| {
                let tried = puzzle.challenge(self.accepted).after(pit);
                Fault::Missed(Miss::Refuted(tried.refutation(&mut Prover::default())))
            }),
            Question::Drill(drill) => {
                drill.let_go_by(pit, self.analysis.as_ref()?).map(Fault::LetGo)
            }
            Question::Assignment(it) => (!it.answers.contains(pit)).then_some(Fault::NotAccepted),
        }
    }

    /// The opponent's capture in reply to the move just tried, if there is one.
    fn punishment(&self) -> Option<Pit> {
        capture_to_take(&self.game.position())
            .map(|it| it.origin)
            .filter(|pit| pit.side() != self.solver())
    }

    fn end_passed_drill(&mut self) {
        if let Question::Drill(drill) = self.question
            && drill.is_passed(&self.game)
        {
            self.verdict = Some(Verdict::Solved);
            if drill.is_to_win {
                // If the seeds were only circling, count them. A finished game refuses this.
                let _ = self.game.stop(Stop::Agreement);
            }
        }
    }

    /// Plays the next pending move, and says whether there was one.
    pub fn advance(&mut self) -> bool {
        let has_moved = !self.pending.is_empty() && self.game.play(self.pending.remove(0)).is_ok();
        if has_moved {
            self.end_passed_drill();
        }
        has_moved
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
