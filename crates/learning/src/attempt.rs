//! A question being played out on the board: what was tried, and what came of it.

use oware_course::Miss;
use oware_protocol::{Analysis, Chances};
use oware_puzzle::{Aim, Prover, Theme};
use oware_rules::{Game, Pit, Side, Stop};
use oware_tactics::{capture_to_take, is_good_enough};

use crate::{Question, Setback};

/// The themes that make good first hints, the most telling first.
const IDEAS: [Theme; 9] = [
    Theme::Defence,
    Theme::Starving,
    Theme::Sacrifice,
    Theme::GrandSlam,
    Theme::Kroo,
    Theme::Feeding,
    Theme::Threat,
    Theme::Chain,
    Theme::Capture,
];

#[derive(Clone, Debug)]
pub enum Input {
    /// It is ignored unless it is legal and [awaited](Attempt::awaits_move).
    Move(Pit),
    Hint,
    /// The engine's answer to [`Attempt::need`].
    Analysis(Analysis),
    /// Play the next pending move.
    Advance,
    /// Undo a wrong try, however much of its refutation has been shown.
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Missed,
    Hinted,
    Solved,
}

/// What the engine is to be asked about the game after this many `moves`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The worth of every move.
    Analysis { moves: usize },
    /// The best move beside `pit`, by the review's own search, so that the two always agree.
    Review { moves: usize, pit: Pit },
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
    /// The move is not among the answers.
    NotAccepted,
    /// The engine has a much better move.
    Worse(Setback),
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub question: Question,
    pub solver: Side,
    pub game: Game,
    /// The moves that stand. Any beyond them are a try and its refutation.
    pub accepted: usize,
    /// Moves still to be shown, the next one first.
    pub pending: Vec<Pit>,
    /// `None` while there are moves to find.
    pub verdict: Option<Verdict>,
    /// Hints asked for at this move.
    pub hints: u8,
    /// No hint has been asked for, and no wrong move tried.
    pub is_unaided: bool,
    /// The engine's view of the position in which the solver last had to move, once it is heard.
    pub analysis: Option<Analysis>,
}

impl Attempt {
    pub fn new(question: Question) -> Attempt {
        let game = question.game();
        Attempt {
            question,
            solver: game.position().turn(),
            accepted: game.moves().len(),
            game,
            pending: Vec::new(),
            verdict: None,
            hints: 0,
            is_unaided: true,
            analysis: None,
        }
    }

    pub fn handle(&mut self, input: Input) -> Option<Outcome> {
        let had_verdict = self.verdict.is_some();
        match input {
            Input::Move(pit) => self.try_move(pit),
            Input::Hint if self.awaits_move() => {
                (self.hints, self.is_unaided) = (self.hints.saturating_add(1), false);
                return Some(Outcome::Hinted);
            }
            Input::Analysis(analysis) => self.hear(analysis),
            Input::Advance if !self.pending.is_empty() => {
                self.game.play(self.pending.remove(0)).ok()?;
                self.end_passed_drill();
            }
            Input::TakeBack if self.is_wrong() => {
                self.game = self.game.truncated(self.accepted);
                (self.pending, self.verdict) = (Vec::new(), None);
            }
            Input::Hint | Input::Advance | Input::TakeBack => {}
        }
        self.verdict.as_ref().filter(|_| !had_verdict).map(|verdict| match verdict {
            Verdict::Wrong(_) => Outcome::Missed,
            Verdict::Solved => Outcome::Solved,
        })
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Wrong(_)))
    }

    pub fn is_solved(&self) -> bool {
        self.verdict == Some(Verdict::Solved)
    }

    pub fn awaits_move(&self) -> bool {
        self.verdict.is_none() && self.pending.is_empty() && !self.awaits_engine()
    }

    /// A puzzle goes on without the engine, which only adds to what is said of a wrong try.
    pub fn awaits_engine(&self) -> bool {
        self.need().is_some() && !matches!(self.question, Question::Puzzle(_))
    }

    /// The move that has been tried and does not stand.
    pub fn tried(&self) -> Option<Pit> {
        self.game.moves().get(self.accepted).copied()
    }

    pub fn need(&self) -> Option<Need> {
        let moves = self.accepted;
        let is_unheard = self.analysis.is_none() && self.game.moves().len() >= moves;
        match self.question {
            _ if self.is_solved() => None,
            Question::Drill(_) => is_unheard.then_some(Need::Analysis { moves }),
            Question::Puzzle(puzzle) => {
                (is_unheard && puzzle.goal.aim == Aim::Win).then_some(Need::Analysis { moves })
            }
            Question::Mistake { played, .. } => {
                let pit = self.tried().or((is_unheard && self.hints > 0).then_some(played));
                pit.filter(|_| self.verdict.is_none()).map(|pit| Need::Review { moves, pit })
            }
            Question::Step(..) | Question::Assignment(_) | Question::Among { .. } => None,
        }
    }

    /// The theme that a first hint names. Without one, the first hint shows the move.
    pub fn idea(&self) -> Option<Theme> {
        let Question::Puzzle(puzzle) = self.question else { return None };
        IDEAS.into_iter().find(|&theme| self.accepted == 0 && puzzle.themes.contains(theme))
    }

    pub fn shows_answer(&self) -> bool {
        self.hints > u8::from(self.idea().is_some())
    }

    /// A right move, while one is awaited and known.
    pub fn answer(&self) -> Option<Pit> {
        match &self.question {
            _ if !self.awaits_move() => None,
            Question::Step(lesson, step) => lesson.steps[*step].answers().next(),
            Question::Puzzle(puzzle) => puzzle.line.get(self.accepted).copied(),
            Question::Drill(_) | Question::Mistake { .. } => self.engine_choice(),
            Question::Assignment(assignment) => assignment.answers.min(),
            Question::Among { answers, .. } => (*answers).min(),
        }
    }

    pub fn engine_choice(&self) -> Option<Pit> {
        Some(self.analysis.as_ref()?.lines.first()?.moves[0])
    }

    fn hear(&mut self, analysis: Analysis) {
        let (Some(need), Some(best)) = (self.need(), analysis.lines.first()) else { return };
        match (need, self.tried()) {
            (Need::Review { .. }, Some(tried)) if is_good_enough(&analysis, tried) => {
                self.accept(None, true);
                self.analysis = Some(analysis);
            }
            (Need::Review { moves, .. }, Some(_)) => {
                let tried = analysis.lines.last().unwrap_or(best);
                self.refuse(Fault::Worse(Setback::new(&self.game.truncated(moves), tried, best)));
            }
            _ if self.game.positions()[self.accepted].turn() == self.solver => {
                self.analysis = Some(analysis);
            }
            _ => {
                self.pending.push(best.moves[0]);
                self.accepted += 1;
            }
        }
    }

    fn try_move(&mut self, pit: Pit) {
        if !self.awaits_move() || self.game.play(pit).is_err() {
            return;
        }
        let among = |is_accepted: bool| (!is_accepted).then_some(Fault::NotAccepted);
        let (fault, reply, is_last) = match &self.question {
            Question::Step(lesson, step) => {
                let step = &lesson.steps[*step];
                (step.miss(pit).map(Fault::Missed), step.reply(), true)
            }
            Question::Puzzle(puzzle) => {
                let fault = (puzzle.line[self.accepted] != pit).then(|| {
                    let tried = puzzle.challenge(self.accepted).after(pit);
                    Fault::Missed(Miss::Refuted(tried.refutation(&mut Prover::default())))
                });
                let reply = puzzle.line.get(self.accepted + 1).copied();
                (fault, reply, self.accepted + 2 >= puzzle.line.len())
            }
            Question::Drill(drill) => {
                let left = self.analysis.as_ref().and_then(|it| drill.let_go_by(pit, it));
                (left.map(Fault::LetGo), None, false)
            }
            Question::Assignment(it) => (among(it.answers.contains(pit)), None, true),
            Question::Among { answers, .. } => (among(answers.contains(pit)), None, true),
            Question::Mistake { .. } => return,
        };
        match fault {
            Some(fault) => self.refuse(fault),
            None => self.accept(reply, is_last),
        }
    }

    fn accept(&mut self, reply: Option<Pit>, is_last: bool) {
        self.pending.extend(reply);
        self.accepted += 1 + self.pending.len();
        (self.hints, self.analysis) = (0, None);
        self.verdict = is_last.then_some(Verdict::Solved);
        self.end_passed_drill();
    }

    fn refuse(&mut self, fault: Fault) {
        self.pending = match &fault {
            Fault::Missed(Miss::Refuted(refutation)) => refutation.line.clone(),
            Fault::Worse(setback) => setback.line.clone(),
            Fault::NotAccepted => self.punishment().into_iter().collect(),
            Fault::Missed(_) | Fault::LetGo(_) => Vec::new(),
        };
        (self.verdict, self.is_unaided) = (Some(Verdict::Wrong(fault)), false);
    }

    /// The opponent's capture in reply to the move just tried, if there is one.
    fn punishment(&self) -> Option<Pit> {
        let position = self.game.position();
        let can_reply = position.turn() != self.solver && !self.game.is_over();
        capture_to_take(&position).map(|it| it.origin).filter(|_| can_reply)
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
}
