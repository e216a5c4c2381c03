//! One move asked of the learner, and what is wrong with the others.

use oware_puzzle::{Challenge, Goal, Prover, Refutation};
use oware_rules::{Pit, PitSet, Position, Trace, Tradition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Any legal move.
    Any,
    /// End the sowing in the pit with this letter.
    Land(char),
    /// Capture at least this many seeds.
    Take(u8),
    /// Send the opponent at most this many seeds.
    Give(u8),
    /// Play a waiting move that leaves at least this many more.
    Wait(u8),
    /// Keep a puzzle's goal within reach.
    Reach(Goal),
    /// Nam-Nam: sow on from where the last seed falls.
    Relay,
    /// Nam-Nam: take at least this many seeds, and give none away.
    Fours(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    Landed {
        lifted: u8,
        pit: Pit,
    },
    OwnRow(Pit),
    /// The last seed made a count that is not 2 or 3.
    Count {
        pit: Pit,
        seeds: u8,
    },
    Slam,
    TooFew(u8),
    Gave(u8),
    /// The waiting moves that remain.
    Hasty(u8),
    Refuted(Refutation),
    /// Nam-Nam: the move ended in this pit, which was empty.
    Ended(Pit),
    NoFour,
    /// A passing seed made four in this pit of the opponent's.
    GaveFour(Pit),
}

#[derive(Debug)]
pub struct Step {
    pub(crate) start: &'static str,
    pub(crate) tradition: Tradition,
    pub task: Task,
    pub(crate) reply: Option<char>,
}

impl Step {
    pub fn start(&self) -> Position {
        let start: Position = self.start.parse().expect("the tests read every step's position");
        start.under(self.tradition)
    }

    /// North's answer to the right move, where the lesson shows one.
    pub fn reply(&self) -> Option<Pit> {
        self.reply.and_then(Pit::from_letter)
    }

    pub fn answers(&self) -> PitSet {
        self.start().legal_moves().filter(|&pit| self.miss(pit).is_none()).collect()
    }

    /// Why a legal move does not do the task. `None` if it does.
    pub fn miss(&self, pit: Pit) -> Option<Miss> {
        let start = self.start();
        let trace = start.trace(pit).ok()?;
        let given = trace.drops().iter().filter(|drop| drop.side() != pit.side()).count() as u8;
        match self.task {
            Task::Any => None,
            Task::Relay => (trace.laps() == 1).then(|| Miss::Ended(trace.landing())),
            Task::Fours(seeds) => {
                match (trace.captures_by(trace.mover.opponent()).first(), trace.captured()) {
                    (Some(&(pit, _)), _) => Some(Miss::GaveFour(pit)),
                    (None, taken) if taken >= seeds => None,
                    (None, 0) => Some(Miss::NoFour),
                    (None, taken) => Some(Miss::TooFew(taken)),
                }
            }
            Task::Land(letter) if self.tradition.is_nam_nam() => {
                (trace.landing().letter() != letter).then(|| Miss::Ended(trace.landing()))
            }
            Task::Land(letter) => (trace.landing().letter() != letter)
                .then(|| Miss::Landed { lifted: trace.lifted(), pit: trace.landing() }),
            Task::Take(seeds) => (trace.captured() < seeds).then(|| poor_capture(&trace)),
            Task::Give(seeds) => (given > seeds).then_some(Miss::Gave(given)),
            Task::Wait(_) if given > 0 => Some(Miss::Gave(given)),
            Task::Wait(moves) => {
                let left = waiting_moves(&trace.after.passed());
                (left < moves).then_some(Miss::Hasty(left))
            }
            Task::Reach(goal) => {
                let (tried, prover) =
                    (Challenge::new(start, goal).after(pit), &mut Prover::default());
                (!tried.holds(prover)).then(|| Miss::Refuted(tried.refutation(prover)))
            }
        }
    }
}

fn poor_capture(trace: &Trace) -> Miss {
    let pit = trace.landing();
    if trace.slam_cancelled {
        Miss::Slam
    } else if trace.captured() > 0 {
        Miss::TooFew(trace.captured())
    } else if pit.side() == trace.origin.side() {
        Miss::OwnRow(pit)
    } else {
        Miss::Count { pit, seeds: trace.after.seeds(pit) }
    }
}

/// The most moves in a row that the side to move could make without leaving its own row.
pub fn waiting_moves(position: &Position) -> u8 {
    let stays_home = |pit: &Pit| pit.column() + usize::from(position.seeds(*pit)) < 6;
    let moves = position.legal_moves().filter(stays_home);
    moves.map(|pit| 1 + waiting_moves(&position.after(pit).passed())).max().unwrap_or(0)
}
