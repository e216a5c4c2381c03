//! The ten levels. None depends on the clock, so each plays the same on every device.

mod novice;

use oware_protocol::TOP_LEVEL;

pub(crate) use self::novice::Novice;
use crate::endgame::Reach;
use crate::score::Score;

/// Whoever has a clock stops a level's search after this long, for the sake of slow devices.
pub const TIME_CAP_MS: f64 = 2_500.0;
/// Enough nodes to see each move and the likeliest replies.
pub(crate) const GLANCE: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

#[derive(Clone, Copy)]
pub(crate) enum Style {
    Novice(Novice),
    Searcher(Searcher),
}

#[derive(Clone, Copy)]
pub(crate) struct Searcher {
    pub nodes: u64,
    /// The percentage of moves made at a glance, on [`GLANCE`] nodes.
    pub haste: u8,
    pub tables: Reach,
    /// In the opening, any move this close to the best may be played.
    pub variety: Score,
}

const fn novice(sight: u8, haste: u8, counts_to: u8, slips: u8, insight: Score) -> Style {
    Style::Novice(Novice { sight, haste, counts_to, slips, insight })
}

const fn searcher(nodes: u64, haste: u8, tables: Reach, variety: Score) -> Style {
    Style::Searcher(Searcher { nodes, haste, tables, variety })
}

/// Haste makes a level beatable now and then. Without it, nine steps that a player can climb would
/// not reach from a beginner to the full engine.
const STYLES: [Style; TOP_LEVEL as usize] = [
    novice(1, 0, 3, 77, 0),
    novice(2, 83, 4, 62, 1),
    novice(2, 76, 5, 56, 3),
    novice(2, 62, 7, 50, 11),
    novice(4, 52, 11, 48, 35),
    searcher(300, 62, Reach::None, 100),
    searcher(1_500, 36, Reach::None, 80),
    searcher(10_000, 17, Reach::Small, 60),
    searcher(80_000, 5, Reach::Small, 40),
    searcher(1_000_000, 0, Reach::Large, 25),
];

impl Level {
    pub const TOP: Level = Level(TOP_LEVEL);

    /// `None` unless `number` is from 1 to 10.
    pub fn new(number: u8) -> Option<Level> {
        (1..=TOP_LEVEL).contains(&number).then_some(Level(number))
    }

    /// Weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> {
        (1..=TOP_LEVEL).map(Level)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn style(self) -> Style {
        STYLES[usize::from(self.0) - 1]
    }
}
