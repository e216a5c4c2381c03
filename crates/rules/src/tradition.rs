//! The ways of playing: Abapa, three that differ from it over grand slams and single seeds, and Nam-Nam.

use serde::{Deserialize, Serialize};

/// Which rules a [`crate::Position`] follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tradition {
    /// A grand slam is legal, and captures nothing.
    #[default]
    Abapa,
    /// A grand slam is illegal.
    SlamForbidden,
    /// A grand slam captures, which leaves the opponent no move.
    SlamCaptures,
    /// A single seed may be played only by a player who has no larger pit. A grand slam captures,
    /// and the same player moves again.
    Ouril,
    /// Another game on the same board: see [`crate::nam_nam`].
    NamNam,
}

impl Tradition {
    pub const ALL: [Tradition; 5] = [
        Tradition::Abapa,
        Tradition::SlamForbidden,
        Tradition::SlamCaptures,
        Tradition::Ouril,
        Tradition::NamNam,
    ];

    /// Those that [`crate::abapa`] plays.
    pub const TWOS_AND_THREES: [Tradition; 4] =
        [Tradition::Abapa, Tradition::SlamForbidden, Tradition::SlamCaptures, Tradition::Ouril];

    /// As in addresses and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Tradition::Abapa => "abapa",
            Tradition::SlamForbidden => "slam-forbidden",
            Tradition::SlamCaptures => "slam-captures",
            Tradition::Ouril => "ouril",
            Tradition::NamNam => "nam-nam",
        }
    }

    pub fn from_name(name: &str) -> Option<Tradition> {
        Tradition::ALL.into_iter().find(|tradition| tradition.name() == name)
    }

    /// The value of a record's `Variant` tag.
    pub const fn variant_tag(self) -> &'static str {
        match self {
            Tradition::Abapa => "Oware Abapa",
            Tradition::SlamForbidden => "Oware Slam Forbidden",
            Tradition::SlamCaptures => "Oware Slam Captures",
            Tradition::Ouril => "Ouril",
            Tradition::NamNam => "Nam-Nam",
        }
    }

    /// Reads the tag in any letter case. `Ouri` is Ouril's other name, and plain `Oware` is Abapa.
    pub fn from_variant_tag(tag: &str) -> Option<Tradition> {
        let tags = Tradition::ALL.map(|tradition| (tradition.variant_tag(), tradition));
        let mut tags =
            tags.into_iter().chain([("Ouri", Tradition::Ouril), ("Oware", Tradition::Abapa)]);
        tags.find(|(known, _)| known.eq_ignore_ascii_case(tag.trim())).map(|(_, found)| found)
    }

    pub const fn is_abapa(&self) -> bool {
        matches!(self, Tradition::Abapa)
    }

    pub const fn is_nam_nam(self) -> bool {
        matches!(self, Tradition::NamNam)
    }

    /// Whether a move that takes all the opponent's seeds really takes them.
    pub const fn slam_captures(self) -> bool {
        matches!(self, Tradition::SlamCaptures | Tradition::Ouril)
    }
}
