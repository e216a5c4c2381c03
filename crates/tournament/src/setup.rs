//! What the organiser chooses before the first round.

use oware_rules::{EndingRule, SEEDS, Tradition};
use serde::{Deserialize, Serialize};

pub const MAX_PLAYERS: usize = 256;
/// Of a Swiss tournament.
pub const MAX_ROUNDS: usize = 30;
/// Of one match, play-offs aside.
pub const MAX_GAMES: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    #[default]
    Swiss,
    RoundRobin,
    Knockout,
}

impl Format {
    pub const ALL: [Format; 3] = [Format::Swiss, Format::RoundRobin, Format::Knockout];

    pub const fn name(self) -> &'static str {
        match self {
            Format::Swiss => "swiss",
            Format::RoundRobin => "round-robin",
            Format::Knockout => "knockout",
        }
    }

    pub fn from_name(name: &str) -> Option<Format> {
        Format::ALL.into_iter().find(|format| format.name() == name)
    }

    /// For Swiss, the usual number: one more than it takes to leave one player unbeaten.
    pub fn rounds_for(self, players: usize) -> usize {
        let halvings = players.next_power_of_two().ilog2() as usize;
        match self {
            Format::Swiss => (halvings + 1).min(players.div_ceil(2)).max(1),
            Format::RoundRobin => players.next_multiple_of(2).saturating_sub(1),
            Format::Knockout => halvings,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TieBreak {
    /// Points from the matches among the tied players, if they have all met.
    HeadToHead,
    /// The points of those beaten, and half the points of those drawn with.
    SonnebornBerger,
    /// The points of all opponents.
    Buchholz,
    /// Seeds taken in all, if every game of the tied players has them.
    Seeds,
}

impl TieBreak {
    pub const ALL: [TieBreak; 4] =
        [TieBreak::HeadToHead, TieBreak::SonnebornBerger, TieBreak::Buchholz, TieBreak::Seeds];

    pub const fn name(self) -> &'static str {
        match self {
            TieBreak::HeadToHead => "head-to-head",
            TieBreak::SonnebornBerger => "sonneborn-berger",
            TieBreak::Buchholz => "buchholz",
            TieBreak::Seeds => "seeds",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub name: String,
    /// Tournaments of one season add up to one table.
    pub season: String,
    pub format: Format,
    /// The last round. Without it, play goes on for as long as the format has pairings.
    pub rounds: Option<usize>,
    /// In each match.
    pub games: usize,
    pub rules: Tradition,
    pub ending: EndingRule,
    /// Minutes each, and seconds added a move.
    pub clock: Option<(u32, u32)>,
    pub tie_breaks: Vec<TieBreak>,
    /// In seeding order.
    pub players: Vec<String>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            name: String::new(),
            season: String::new(),
            format: Format::Swiss,
            rounds: None,
            games: 1,
            rules: Tradition::default(),
            ending: EndingRule::default(),
            clock: None,
            tie_breaks: vec![TieBreak::HeadToHead, TieBreak::SonnebornBerger],
            players: Vec::new(),
        }
    }
}

impl Setup {
    /// What both players can take in one game. At Nam-Nam that is two rounds, so that each starts once.
    pub fn seeds(&self) -> u8 {
        if self.rules.is_nam_nam() { 2 * SEEDS } else { SEEDS }
    }

    pub fn draw_lots(&mut self, seed: u64) {
        fastrand::Rng::with_seed(seed).shuffle(&mut self.players);
    }
}
