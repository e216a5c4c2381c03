//! Sides, pits and sets of pits.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    South,
    North,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::South, Side::North];

    #[inline]
    pub const fn opponent(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }

    /// The side's place in a `[south, north]` pair.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn name(self) -> &'static str {
        match self {
            Side::South => "south",
            Side::North => "north",
        }
    }

    pub fn from_name(name: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.name() == name)
    }

    /// The side's row in sowing order. For the pits that it owns, see [`crate::Position::pits_of`].
    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> {
        (0..6).map(move |column| Pit::new(self, column))
    }
}

/// One of the twelve pits, and so also a move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit(u8);

impl Pit {
    /// `column` counts from the left of the side's row.
    ///
    /// # Panics
    /// If `column` is over 5.
    #[inline]
    pub const fn new(side: Side, column: usize) -> Pit {
        assert!(column < 6);
        Pit(side as u8 * 6 + column as u8)
    }

    /// `A`–`F`, then `a`–`f`.
    pub fn all() -> impl DoubleEndedIterator<Item = Pit> {
        (0..12).map(Pit)
    }

    /// The pit `index` places on from `A`, however many times that goes round the board.
    #[inline]
    pub const fn at(index: usize) -> Pit {
        Pit((index % 12) as u8)
    }

    pub const fn from_letter(letter: char) -> Option<Pit> {
        match letter {
            'A'..='F' => Some(Pit(letter as u8 - b'A')),
            'a'..='f' => Some(Pit(letter as u8 - b'a' + 6)),
            _ => None,
        }
    }

    pub const fn letter(self) -> char {
        b"ABCDEFabcdef"[self.index()] as char
    }

    /// The pit's place in [`Pit::all`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row that the pit is in. For its owner, see [`crate::Position::owner`].
    #[inline]
    pub const fn side(self) -> Side {
        if self.0 < 6 { Side::South } else { Side::North }
    }

    #[inline]
    pub const fn column(self) -> usize {
        (if self.0 < 6 { self.0 } else { self.0 - 6 }) as usize
    }

    /// The following pit, counter-clockwise.
    pub const fn next(self) -> Pit {
        Pit((self.0 + 1) % 12)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

impl fmt::Debug for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of pits. It iterates, and prints, in sowing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PitSet(u16);

impl PitSet {
    pub const EMPTY: PitSet = PitSet(0);

    /// Bit `n` stands for the pit with that [`Pit::index`].
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> PitSet {
        PitSet(bits)
    }

    /// Bit `n` of `columns` stands for the side's column `n`.
    #[inline]
    pub const fn from_columns(side: Side, columns: u8) -> PitSet {
        PitSet((columns as u16 & 0x3f) << (side as u16 * 6))
    }

    #[inline]
    pub const fn contains(self, pit: Pit) -> bool {
        self.0 >> pit.0 & 1 == 1
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for PitSet {
    type Item = Pit;

    #[inline]
    fn next(&mut self) -> Option<Pit> {
        if self.0 == 0 {
            return None;
        }
        let pit = Pit(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(pit)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for PitSet {}

impl FromIterator<Pit> for PitSet {
    fn from_iter<I: IntoIterator<Item = Pit>>(pits: I) -> PitSet {
        PitSet(pits.into_iter().fold(0, |bits, pit| bits | 1 << pit.0))
    }
}

impl fmt::Display for PitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.into_iter().try_for_each(|pit| f.write_char(pit.letter()))
    }
}
