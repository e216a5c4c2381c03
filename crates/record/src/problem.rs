//! Why a record is refused, or read with a warning, and where.

use std::fmt;

use oware_rules::MoveError;

use crate::chars::{first_line, head};
use crate::{
    MAX_BYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS, MAX_VARIATION_MOVES, Notation, PositionError,
};

const OUR_LETTERS: &str = "write A-F for South and a-f for North, each from that player's left";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// The move being read, counted from 1 with both players' moves. `None` outside the moves.
    pub move_number: Option<usize>,
    /// The text at fault, such as `2. A`, cut short. May be empty.
    pub found: String,
}

/// Why a game was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct ReadError {
    pub place: Place,
    pub cause: Cause,
}

/// A fault of the whole file, such as [`Cause::TooLarge`].
impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { place: Place { line: 1, move_number: None, found: String::new() }, cause }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("no game found: expected tags, a position or moves such as 1. F f 2. C b")]
    NoGame,
    #[error("this is not a text file: save the game as plain text, in UTF-8")]
    NotText,
    #[error("this is not a move: moves are A-F for South and a-f for North, and notes go in {{}}")]
    NotAMove,
    #[error("{0}")]
    Illegal(#[from] MoveError),
    /// No notation makes the game legal, and this one comes the nearest.
    #[error("read with {0}, {1}")]
    IllegalIn(Notation, MoveError),
    #[error("these moves are one game with {0}, and another with {1}: {OUR_LETTERS}")]
    Ambiguous(Notation, Notation),
    #[error("pits numbered 0-11 are not read: {OUR_LETTERS}")]
    ZeroToEleven,
    #[error("pits lettered A-L are not read: {OUR_LETTERS}")]
    LettersToL,
    #[error("this link does not spell out a game: open it, and export the game from there")]
    LinkWithoutGame,
    #[error("this part of the link is not understood")]
    LinkValue,
    #[error("the game in this link is damaged, perhaps because the link was cut short")]
    DamagedLink,
    #[error("this link holds more than a link may")]
    LinkTooLarge,
    #[error("{0}")]
    Position(PositionError),
    #[error("the moves do not start at 1, and no position is given")]
    NoBeginning,
    #[error(
        "the Variant tag must be Oware Abapa, Oware Slam Forbidden, Oware Slam Captures or Ouril"
    )]
    OtherVariant,
    #[error("the Ending tag must be standard or repetition")]
    UnknownEnding,
    #[error("this tag is not closed")]
    UnclosedTag,
    #[error("this tag is given twice, with different values")]
    ConflictingTag,
    #[error("this comment is not closed")]
    UnclosedComment,
    #[error("this variation is not closed")]
    UnclosedVariation,
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the game has more than {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("the game's variations have more than {MAX_VARIATION_MOVES} moves")]
    TooManyVariations,
    #[error("variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("the game has more than {MAX_TAGS} tags")]
    TooManyTags,
}

/// What to tell the person who imports a game that was read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {doubt}")]
pub struct Warning {
    pub place: Place,
    pub doubt: Doubt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("the move captures {captured} seeds, not the number written")]
    Gain { captured: u8 },
    #[error("the numbering jumps, so moves may be missing")]
    Gap,
    #[error("the moves end {}-{}, not as written", .score[0], .score[1])]
    OtherResult { score: [u8; 2] },
    #[error("the moves stop before this result, so the game is read as unfinished")]
    Unfinished,
    #[error("the moves do not reach this result, so it is kept as the declared result")]
    Declared,
    #[error("the moves were read with {0}")]
    Notation(Notation),
    #[error("the game was won {}-{} before this move, and is kept up to the win", .score[0], .score[1])]
    PlayedOn { score: [u8; 2] },
    #[error("the top row was read as North's, from f to a, and the first store as South's")]
    TwoRows,
    #[error("each line was read as a game: if they are one game, write it on one line")]
    AGameALine,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(number) = self.move_number {
            write!(f, ", move {number}")?;
        }
        if self.found.is_empty() { Ok(()) } else { write!(f, " ({})", self.found) }
    }
}

/// A [`Place`] before its line is counted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spot {
    pub offset: usize,
    pub move_number: Option<usize>,
    pub found: String,
}

impl Spot {
    pub fn new(offset: usize, move_number: Option<usize>, found: &str) -> Spot {
        let first_line = first_line(head(found, 256)).trim_end();
        let mut shown = first_line.chars().filter(|c| !c.is_control());
        let mut found: String = shown.by_ref().take(60).collect();
        found.extend(shown.next().map(|_| '…'));
        Spot { offset, move_number, found }
    }

    pub fn fault(self, cause: impl Into<Cause>) -> Fault {
        (self, cause.into())
    }
}

pub(crate) type Fault = (Spot, Cause);
