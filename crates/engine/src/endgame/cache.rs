//! The tables that an engine keeps: small ones for every search, and large ones on demand.

use oware_protocol::SOLVED_SEEDS;
use oware_rules::{EndingRule, Tradition};

use super::{TABLE_SEEDS, Tables};
use crate::Host;

/// Holds tables of one size, for the rules last asked for.
pub struct Slot {
    seeds: u8,
    tables: Option<Tables>,
    /// There was no memory for them.
    is_refused: bool,
}

impl Slot {
    pub fn new(seeds: u8) -> Slot {
        Slot { seeds, tables: None, is_refused: false }
    }

    fn begun(&self, tradition: Tradition, rule: EndingRule) -> Option<&Tables> {
        self.tables.as_ref().filter(|tables| tables.are_for(tradition, rule))
    }

    pub fn get(&self, tradition: Tradition, rule: EndingRule) -> Option<&Tables> {
        self.begun(tradition, rule).filter(|tables| tables.is_complete())
    }

    /// The percentage built. `None` once there is nothing more to wait for.
    pub fn progress(&self, tradition: Tradition, rule: EndingRule) -> Option<u8> {
        let percent = self.begun(tradition, rule).map_or(0, Tables::percent_built);
        (percent < 100 && !self.is_refused && !tradition.is_nam_nam()).then_some(percent)
    }

    /// One short step of building.
    pub fn grow(&mut self, tradition: Tradition, rule: EndingRule) {
        match self.tables.as_mut().filter(|tables| tables.are_for(tradition, rule)) {
            Some(tables) => tables.grow(),
            None => {
                // The old ones go first, so that the new can have their memory.
                self.tables = None;
                self.tables = Tables::new(tradition, rule, self.seeds).ok();
                self.is_refused = self.tables.is_none();
            }
        }
    }

    pub async fn build(&mut self, tradition: Tradition, rule: EndingRule, host: &mut impl Host) {
        while self.progress(tradition, rule).is_some() && host.proceed().await {
            self.grow(tradition, rule);
        }
    }
}

/// Which tables a search may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    None,
    Small,
    /// The large ones if they are ready. The search does not wait for them.
    Large,
}

pub struct Endgames {
    small: Slot,
    large: Slot,
}

impl Default for Endgames {
    fn default() -> Endgames {
        Endgames::up_to(SOLVED_SEEDS)
    }
}

impl Endgames {
    /// With [`TABLE_SEEDS`] or fewer, there are no large tables.
    pub fn up_to(seeds: u8) -> Endgames {
        let large = Slot { is_refused: seeds <= TABLE_SEEDS, ..Slot::new(seeds) };
        Endgames { small: Slot::new(TABLE_SEEDS), large }
    }

    /// Whether a board of `seeds` is in the large tables alone.
    pub fn needs_large(&self, seeds: u8) -> bool {
        (TABLE_SEEDS + 1..=self.large.seeds).contains(&seeds)
    }

    /// The percentage of the large tables that is built. `None` if they are ready, or cannot be had.
    pub fn progress(&self, tradition: Tradition, rule: EndingRule) -> Option<u8> {
        self.large.progress(tradition, rule)
    }

    /// One short step of building the large tables, while there is [`Endgames::progress`] to make.
    pub fn grow(&mut self, tradition: Tradition, rule: EndingRule) {
        self.large.grow(tradition, rule);
    }

    /// Builds the small tables now, and not during a search that is timed.
    pub async fn build_small(
        &mut self,
        tradition: Tradition,
        rule: EndingRule,
        host: &mut impl Host,
    ) {
        self.small.build(tradition, rule, host).await;
    }

    pub async fn build(&mut self, tradition: Tradition, rule: EndingRule, host: &mut impl Host) {
        self.small.build(tradition, rule, host).await;
        self.large.build(tradition, rule, host).await;
    }

    pub(crate) async fn tables(
        &mut self,
        reach: Reach,
        (tradition, rule): (Tradition, EndingRule),
        host: &mut impl Host,
    ) -> Option<&Tables> {
        match reach {
            Reach::None => None,
            Reach::Large if self.large.get(tradition, rule).is_some() => {
                self.large.get(tradition, rule)
            }
            Reach::Small | Reach::Large => {
                self.small.build(tradition, rule, host).await;
                self.small.get(tradition, rule)
            }
        }
    }
}
