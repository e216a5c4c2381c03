//! The outline of the rules, shared by the app's screen and the static pages.

use oware_rules::{EndingRule, Game, MOVE_LIMIT, Position, Tradition};

/// Its heading is `rules-ID-title`.
#[derive(Debug)]
pub struct Chapter {
    pub id: &'static str,
    pub topics: &'static [Topic],
}

/// Its text is `rules-ID-title`, `rules-ID` and, under its example, `rules-ID-example`.
#[derive(Debug)]
pub struct Topic {
    pub id: &'static str,
    pub example: Option<Example>,
}

#[derive(Debug)]
pub struct Example {
    start: &'static str,
    tradition: Tradition,
    rule: EndingRule,
    moves: &'static str,
    /// How many times over `moves` is played.
    rounds: usize,
    /// The moves already made when the example begins.
    pub unseen: usize,
}

impl Chapter {
    /// [`CHAPTERS`], with the other traditions and Nam-Nam before the closing questions.
    pub fn all() -> impl Iterator<Item = &'static Chapter> {
        let [abapa @ .., questions] = &CHAPTERS;
        abapa.iter().chain([&TRADITIONS, &NAM_NAM, questions])
    }
}

impl Example {
    /// The game at the example's end.
    pub fn game(&self) -> Game {
        let start: Position = self.start.parse().expect("the tests read every example's position");
        Game::replay(start.under(self.tradition), self.rule, &self.moves.repeat(self.rounds))
            .expect("the tests replay every example")
    }
}

/// Two seeds that follow each other round the board, back to where they began.
const CHASE: Example = Example {
    start: "0-0-1-0-0-0-0-0-1-0-0-0-24-22-S",
    tradition: Tradition::Abapa,
    rule: EndingRule::Repetition,
    moves: "CcDdEeFfAaBb",
    rounds: 1,
    unseen: 0,
};

pub static CHAPTERS: [Chapter; 4] = [
    Chapter {
        id: "basics",
        topics: &[
            shown("setup", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", ""),
            shown("sowing", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "E"),
            shown("lap", "2-0-12-1-0-3-4-3-5-0-4-3-5-6-S", "C"),
            shown("capture", "4-5-3-3-3-6-5-1-4-5-5-4-0-0-S", "E"),
            shown("chain", "3-0-2-0-1-5-1-4-1-2-1-3-12-13-S", "F"),
            shown("slam", "0-0-2-0-0-3-1-2-1-0-0-0-19-20-S", "F"),
            shown("feeding", "3-1-0-4-1-0-0-0-0-0-0-0-19-20-S", "D"),
        ],
    },
    Chapter {
        id: "endings",
        topics: &[
            shown("majority", "1-1-0-3-0-5-3-0-0-0-2-0-22-11-S", "F"),
            shown("no-move", "0-0-1-1-1-0-0-0-0-0-0-1-21-23-N", "f"),
            Topic {
                id: "limit",
                example: Some(Example {
                    rule: EndingRule::Standard,
                    rounds: MOVE_LIMIT / CHASE.moves.len(),
                    unseen: MOVE_LIMIT - 2,
                    ..CHASE
                }),
            },
            Topic { id: "repetition", example: Some(CHASE) },
            told("stopping"),
        ],
    },
    Chapter {
        id: "tips",
        topics: &[
            told("count"),
            shown("weak", "2-1-0-3-0-5-3-0-6-4-5-3-8-8-N", "d"),
            shown("kroo", "3-3-0-2-0-13-0-1-4-0-3-0-9-10-S", "F"),
            told("waiting"),
            shown("one-seed", "0-1-0-0-2-2-0-0-0-0-0-0-23-20-S", "EaBbF"),
        ],
    },
    Chapter {
        id: "questions",
        topics: &[told("origin"), told("kalah"), told("draw"), told("free"), told("offline")],
    },
];

/// A topic whose id is a tradition's name introduces that tradition.
static TRADITIONS: Chapter = Chapter {
    id: "traditions",
    topics: &[
        told("abapa"),
        under(Tradition::SlamForbidden, "slam-forbidden", "2-0-0-4-0-3-1-2-1-0-0-0-17-18-S", "D"),
        under(Tradition::SlamCaptures, "slam-captures", "0-0-2-0-0-3-1-2-1-0-0-0-19-20-S", "F"),
        under(Tradition::Ouril, "ouril", "3-0-2-5-0-1-1-4-2-5-0-5-10-10-S", "D"),
        under(Tradition::Ouril, "ouril-slam", "2-0-4-0-4-2-1-1-0-0-0-0-17-17-S", "FC"),
    ],
};

static NAM_NAM: Chapter = Chapter {
    id: "second-game",
    topics: &[
        told("nam-nam"),
        under(Tradition::NamNam, "nam-relay", "0-1-0-1-2-0-1-1-0-0-3-3-16-20-S", "D"),
        under(Tradition::NamNam, "nam-fours", "0-1-0-1-0-2-2-3-2-0-3-2-16-16-S", "F"),
        under(Tradition::NamNam, "nam-passing", "0-2-0-0-5-3-0-2-3-0-2-3-12-16-S", "E"),
        told("nam-feeding"),
        under(Tradition::NamNam, "nam-last", "0-0-0-1-3-1-0-0-0-2-1-0-20-20-S", "D"),
        under(Tradition::NamNam, "nam-pits", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-7", ""),
        told("nam-match"),
    ],
};

const fn shown(id: &'static str, start: &'static str, moves: &'static str) -> Topic {
    under(Tradition::Abapa, id, start, moves)
}

const fn under(
    tradition: Tradition,
    id: &'static str,
    start: &'static str,
    moves: &'static str,
) -> Topic {
    let example =
        Example { start, tradition, rule: EndingRule::Standard, moves, rounds: 1, unseen: 0 };
    Topic { id, example: Some(example) }
}

const fn told(id: &'static str) -> Topic {
    Topic { id, example: None }
}
