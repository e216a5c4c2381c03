//! The ways in which people name the pits.

use std::fmt;

use oware_rules::{Pit, Position, Side};

/// Pits are counted in sowing order, from each player's left. The examples are all the same game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// Ours, `1. B e 2. E b`, and PlayStrategy's squares.
    #[default]
    Letters,
    /// `1. B E 2. E B`
    Capitals,
    /// `1. b e 2. e b`
    SmallLetters,
    /// `1. b E 2. e B`
    SmallSouth,
    /// `1. 2 5 2. 5 2`
    OneToSix,
    /// `1. 1 4 2. 4 1`
    ZeroToFive,
    /// `1. 2 11 2. 5 8`
    OneToTwelve,
    /// `1. 26 53 2. 54 21`: the pit that is emptied, then the one where its last seed falls.
    StartAndEnd,
}

/// A move as it is written, before a notation gives it a meaning.
#[derive(Clone, Copy)]
pub enum Label {
    /// The pit that the letter names in our notation.
    Letter(Pit),
    Number(usize),
}

impl Notation {
    pub const OTHERS: &[Notation] = &[
        Notation::Capitals,
        Notation::SmallLetters,
        Notation::SmallSouth,
        Notation::OneToSix,
        Notation::ZeroToFive,
        Notation::OneToTwelve,
        Notation::StartAndEnd,
    ];

    pub(crate) fn has_numbers(self) -> bool {
        use Notation::*;
        matches!(self, OneToSix | ZeroToFive | OneToTwelve | StartAndEnd)
    }

    /// The pit that `label` names when it is `turn`'s move. `None` if it is not of this notation.
    pub(crate) fn pit(self, label: Label, turn: Side) -> Option<Pit> {
        use Label::{Letter, Number};
        let (side, column) = match (self, label) {
            (Notation::Letters, Letter(pit)) => return Some(pit),
            (Notation::Capitals, Letter(pit)) if pit.side() == Side::South => (turn, pit.column()),
            (Notation::SmallLetters, Letter(pit)) if pit.side() == Side::North => {
                (turn, pit.column())
            }
            (Notation::SmallSouth, Letter(pit)) => (pit.side().opponent(), pit.column()),
            (Notation::OneToSix, Number(number @ 1..=6)) => (turn, number - 1),
            (Notation::ZeroToFive, Number(number @ 0..=5)) => (turn, number),
            (Notation::OneToTwelve, Number(number @ 1..=6)) => (Side::South, number - 1),
            (Notation::OneToTwelve, Number(number @ 7..=12)) => (Side::North, number - 7),
            (Notation::StartAndEnd, Number(pits @ 11..=66)) if (1..=6).contains(&(pits % 10)) => {
                (turn, pits / 10 - 1)
            }
            _ => return None,
        };
        Some(Pit::new(side, column))
    }

    /// Whether `pit` ends where `label` says, if it says.
    pub(crate) fn lands(self, label: Label, position: &Position, pit: Pit) -> bool {
        let (Notation::StartAndEnd, Label::Number(pits)) = (self, label) else { return true };
        position.trace(pit).is_ok_and(|trace| trace.landing().column() + 1 == pits % 10)
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Notation::Letters => "capitals for South and small letters for North",
            Notation::Capitals => "capitals for both sides",
            Notation::SmallLetters => "small letters for both sides",
            Notation::SmallSouth => "small letters for South and capitals for North",
            Notation::OneToSix => "numbers 1-6 on each side",
            Notation::ZeroToFive => "numbers 0-5 on each side",
            Notation::OneToTwelve => "numbers 1-12 round the board",
            Notation::StartAndEnd => "two digits for where each move starts and ends",
        })
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Label::Letter(pit) => pit.fmt(f),
            Label::Number(number) => number.fmt(f),
        }
    }
}
