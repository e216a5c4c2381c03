//! The lessons, in order. The learner is always South.

use oware_puzzle::Aim::{self, Gain, Hold, Win};
use oware_puzzle::Goal;
use oware_rules::{Pit, Position, Tradition};

use crate::Step;
use crate::Task::{self, Any, Fours, Give, Land, Relay, Take, Wait};

/// Its text is `learn-ID-title` and `-summary`, then `learn-ID-N` and `learn-ID-N-done` for step N.
#[derive(Debug)]
pub struct Lesson {
    /// Links and saved progress name it, so it never changes.
    pub id: &'static str,
    pub steps: &'static [Step],
}

impl Lesson {
    /// Course by course.
    pub fn all() -> impl Iterator<Item = &'static Lesson> {
        COURSES.into_iter().flatten()
    }

    /// Its course, and its place in it from 0.
    pub fn place(&self) -> (&'static [Lesson], usize) {
        let place = |course: &'static [Lesson]| {
            Some((course, course.iter().position(|it| it.id == self.id)?))
        };
        COURSES.into_iter().find_map(place).expect("every lesson is in a course")
    }

    pub fn first_of(tradition: Tradition) -> Option<&'static Lesson> {
        Lesson::all().find(|lesson| lesson.steps[0].tradition == tradition)
    }

    /// A position and a move that picture the lesson: its first step's answer or, where the task
    /// is to defend, the capture that threatens.
    pub fn idea(&self) -> (Position, Pit) {
        let step = &self.steps[0];
        let (start, passed) = (step.start(), step.start().passed());
        let threat =
            passed.legal_moves().find(|&pit| passed.after(pit).stores() != passed.stores());
        match (step.task, threat) {
            (Task::Reach(Goal { aim: Hold, .. }), Some(threat)) => (passed, threat),
            _ => (start, step.answers().last().expect("the tests find every step's answer")),
        }
    }

    pub fn named(id: &str) -> Option<&'static Lesson> {
        Lesson::all().find(|lesson| lesson.id == id)
    }
}

static COURSES: [&[Lesson]; 3] = [&LESSONS, NAM_NAM_LESSONS, TRADITION_LESSONS];

/// This many lessons are enough for a first game.
pub const ESSENTIAL_LESSONS: usize = 4;

pub static LESSONS: [Lesson; 12] = [
    Lesson {
        id: "sowing",
        steps: &[
            step("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", Any),
            step("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", Land('b')),
            step("5-1-7-2-0-3-5-6-4-5-5-5-0-0-S", Land('d')),
        ],
    },
    Lesson {
        id: "capture",
        steps: &[
            step("4-5-3-3-3-6-5-1-4-5-5-4-0-0-S", Take(2)),
            step("6-2-7-0-4-1-4-5-0-2-6-5-4-2-S", Take(3)),
            step("1-1-0-3-0-5-3-0-0-0-2-0-22-11-S", Take(3)),
        ],
    },
    Lesson {
        id: "chains",
        steps: &[
            step("3-5-0-2-4-1-4-1-2-5-6-5-5-5-S", Take(5)),
            step("2-0-4-5-1-5-1-2-1-4-1-0-11-11-S", Take(7)),
        ],
    },
    Lesson {
        id: "defence",
        steps: &[
            step("5-1-5-3-0-0-3-4-4-4-5-0-7-7-S", reach(Hold, 1)),
            step("2-5-2-0-0-4-3-4-0-5-5-4-7-7-S", reach(Hold, 1)),
            step("2-1-0-3-0-5-3-0-6-4-5-3-8-8-S", reach(Hold, 1)),
        ],
    },
    Lesson {
        id: "look-ahead",
        steps: &[
            step("0-3-4-1-0-3-2-6-1-0-6-1-10-11-S", reach(Gain(2), 1)),
            step("2-5-3-1-0-0-1-3-3-2-3-5-10-10-S", reach(Hold, 1)),
        ],
    },
    Lesson {
        id: "double-threat",
        steps: &[
            answered("3-0-0-2-5-1-0-1-2-0-2-0-16-16-S", reach(Gain(2), 2), 'e'),
            step("4-0-0-0-6-2-0-1-2-0-0-1-16-16-S", Take(2)),
        ],
    },
    Lesson {
        id: "lap",
        steps: &[
            step("2-0-12-1-0-3-4-3-5-0-4-3-5-6-S", Land('D')),
            step("0-13-0-14-1-0-3-4-0-3-3-0-3-4-S", Land('a')),
        ],
    },
    Lesson {
        id: "kroo",
        steps: &[
            step("3-3-0-2-0-13-0-1-4-0-3-0-9-10-S", Take(5)),
            answered("0-1-0-2-3-14-0-0-0-0-4-0-12-12-S", reach(Gain(8), 2), 'e'),
            step("1-2-1-0-4-15-0-0-0-0-0-1-12-12-S", Take(8)),
        ],
    },
    Lesson {
        id: "grand-slam",
        steps: &[
            step("0-0-2-0-0-3-1-2-1-0-0-0-19-20-S", Land('c')),
            step("2-0-0-4-0-3-1-2-1-0-0-0-17-18-S", Take(5)),
        ],
    },
    Lesson {
        id: "feeding",
        steps: &[
            step("3-1-0-4-1-0-0-0-0-0-0-0-19-20-S", Any),
            answered("0-2-0-0-1-0-0-0-0-0-0-1-21-23-S", reach(Win, 1), 'f'),
        ],
    },
    Lesson {
        id: "moves-in-hand",
        steps: &[
            step("0-0-0-2-1-3-0-0-3-0-0-0-19-20-S", Wait(2)),
            answered("1-0-2-0-1-0-0-0-0-0-1-0-20-23-S", reach(Win, 2), 'e'),
            answered("0-1-2-0-1-0-0-0-0-0-0-1-20-23-S", reach(Win, 1), 'f'),
        ],
    },
    Lesson {
        id: "one-seed",
        steps: &[
            answered("0-1-0-0-2-2-0-0-0-0-0-0-23-20-S", Give(1), 'a'),
            answered("0-1-0-0-0-3-0-1-0-0-0-0-23-20-S", reach(Win, 2), 'b'),
            step("0-0-1-0-0-3-0-0-1-0-0-0-23-20-S", Take(2)),
        ],
    },
];

/// Outside the course, so that a beginner never has to meet them.
pub static TRADITION_LESSONS: &[Lesson] = &[Lesson {
    id: "ouril",
    steps: &[
        in_ouril("3-0-2-5-0-1-1-4-2-5-0-5-10-10-S", Take(3)),
        in_ouril("2-0-4-0-4-2-1-1-0-0-0-0-17-17-S", Take(4)),
        in_ouril("2-0-4-0-4-0-0-0-0-0-0-0-21-17-S", Give(1)),
    ],
}];

pub static NAM_NAM_LESSONS: &[Lesson] = &[
    Lesson {
        id: "nam-relay",
        steps: &[
            in_nam_nam("0-1-1-0-0-2-1-0-2-3-0-2-16-20-S", Relay),
            in_nam_nam("0-1-0-1-2-0-1-1-0-0-3-3-16-20-S", Land('d')),
        ],
    },
    Lesson {
        id: "nam-fours",
        steps: &[
            in_nam_nam("0-1-0-1-0-2-2-3-2-0-3-2-16-16-S", Fours(4)),
            in_nam_nam("2-0-0-3-0-3-0-5-0-0-0-3-16-16-S", Fours(4)),
            in_nam_nam("2-0-0-0-3-3-1-2-1-5-3-0-12-16-S", Fours(8)),
        ],
    },
    Lesson {
        id: "nam-giving",
        steps: &[
            in_nam_nam("1-0-0-0-3-2-3-0-0-2-5-0-16-16-S", Fours(0)),
            in_nam_nam("0-2-0-0-5-3-0-2-3-0-2-3-12-16-S", Fours(4)),
        ],
    },
    Lesson {
        id: "nam-pits",
        steps: &[
            in_nam_nam("0-0-0-1-3-1-0-0-0-2-1-0-20-20-S", Fours(8)),
            in_nam_nam("0-0-3-2-0-0-2-2-3-3-0-1-16-16-S-7", Fours(4)),
            in_nam_nam("2-0-0-0-5-0-3-2-2-0-0-2-16-16-S-7", Fours(4)),
        ],
    },
];

const fn in_nam_nam(start: &'static str, task: Task) -> Step {
    Step { tradition: Tradition::NamNam, ..step(start, task) }
}

const fn in_ouril(start: &'static str, task: Task) -> Step {
    Step { tradition: Tradition::Ouril, ..step(start, task) }
}

const fn step(start: &'static str, task: Task) -> Step {
    Step { start, tradition: Tradition::Abapa, task, reply: None }
}

const fn answered(start: &'static str, task: Task, reply: char) -> Step {
    Step { reply: Some(reply), ..step(start, task) }
}

const fn reach(aim: Aim, moves: u8) -> Task {
    Task::Reach(Goal { aim, moves })
}
