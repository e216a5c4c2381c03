//! The ten levels at Nam-Nam. None depends on the clock.

use oware_protocol::TOP_LEVEL;

use crate::{Level, Limits, Random};

const HASTY_DEPTH: u8 = 4;

#[derive(Clone, Copy)]
pub struct Style {
    pub limits: Limits,
    /// The percentage of moves made in haste: with no tables, and looking at most half as far.
    /// For a level that looks one move ahead, that is not looking at all.
    pub haste: u8,
    pub tables: bool,
}

const fn sees(depth: u8, haste: u8) -> Style {
    Style { limits: Limits { depth, ..Limits::NONE }, haste, tables: false }
}

const fn searches(nodes: u64, haste: u8) -> Style {
    Style { limits: Limits::nodes(nodes), haste, tables: true }
}

const STYLES: [Style; TOP_LEVEL as usize] = [
    sees(1, 90),
    sees(1, 50),
    sees(2, 85),
    sees(2, 30),
    sees(4, 35),
    sees(5, 15),
    sees(7, 10),
    searches(3_000, 30),
    searches(50_000, 6),
    searches(1_500_000, 0),
];

impl Style {
    /// How `level` makes its next move.
    pub fn of(level: Level, random: &mut Random) -> Style {
        let style = STYLES[usize::from(level.number()) - 1];
        if random.percent(style.haste.into()) {
            sees((style.limits.depth / 2).min(HASTY_DEPTH), 0)
        } else {
            style
        }
    }
}
