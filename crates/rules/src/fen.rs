//! Positions as text: `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`. In Nam-Nam, where South owns other than
//! six pits, their number comes last: `4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-8`.

use std::fmt;
use std::str::FromStr;

use crate::{Position, Side, nam_nam};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("a position has 15 fields joined by '-', not {0}")]
    FieldCount(usize),
    /// Fields count from 1.
    #[error("field {0} of the position is not a number of seeds")]
    Count(usize),
    #[error("the side to move must be S or N")]
    Turn,
    #[error("the position holds {0} seeds, not 48")]
    Total(u32),
    #[error("the number of South's pits must be from 1 to 11")]
    Pits,
    #[error("only in Nam-Nam can a player own other than six pits")]
    Uneven,
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Position, FenError> {
        let field_count = text.split('-').count();
        if !(15..=16).contains(&field_count) {
            return Err(FenError::FieldCount(field_count));
        }
        let mut fields = text.split('-');
        let (mut pits, mut stores) = ([0; 12], [0; 2]);
        for (index, (seeds, field)) in
            pits.iter_mut().chain(&mut stores).zip(&mut fields).enumerate()
        {
            *seeds = number(field).ok_or(FenError::Count(index + 1))?;
        }
        let turn = match fields.next() {
            Some("S") => Side::South,
            Some("N") => Side::North,
            _ => return Err(FenError::Turn),
        };
        let Some(field) = fields.next() else { return Position::new(pits, stores, turn) };
        let south_pits = number(field).ok_or(FenError::Pits)?;
        nam_nam::Position::new(pits, stores, turn, south_pits).map(Position::from)
    }
}

fn number(field: &str) -> Option<u8> {
    field.parse().ok().filter(|_| field.bytes().all(|byte| byte.is_ascii_digit()))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for seeds in self.pits().iter().chain(&self.stores()) {
            write!(f, "{seeds}-")?;
        }
        f.write_str(if self.turn() == Side::South { "S" } else { "N" })?;
        if self.is_uneven() { write!(f, "-{}", self.pit_count(Side::South)) } else { Ok(()) }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
