//! Why a move, a position or a link was refused.

use oware_rules::{FenError, MoveError, Pit, ReplayError};

use crate::state::link::LinkError;

/// So that a very long value cannot push the rest of a message off the screen.
pub fn shortened(text: &str) -> String {
    text.char_indices()
        .nth(24)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

pub fn move_refused(pit: Pit, cause: MoveError) -> String {
    match cause {
        MoveError::GameOver => tr!("refused-game-over"),
        MoveError::WrongSide => tr!("refused-wrong-side", letter = pit, side = pit.side()),
        MoveError::EmptyPit => tr!("refused-empty", letter = pit),
        MoveError::MustFeed => tr!("refused-must-feed", letter = pit),
    }
}

pub fn position_refused(error: FenError) -> String {
    match error {
        FenError::FieldCount(count) => tr!("refused-field-count", count = count),
        FenError::Count(field) => tr!("refused-field", field = field),
        FenError::Turn => tr!("refused-turn"),
        FenError::Total(seeds) => tr!("refused-total", seeds = seeds),
    }
}

pub fn link_refused(error: &LinkError) -> String {
    let cause = match error {
        LinkError::Position(error) => position_refused(*error),
        LinkError::Moves(ReplayError::NotAPit { number, found }) => {
            tr!("refused-letter", number = *number, found = found.to_string())
        }
        LinkError::Moves(ReplayError::Illegal { number, pit, cause }) => {
            tr!("refused-move", number = *number, cause = move_refused(*pit, *cause))
        }
        LinkError::Value { name, found, expected } => {
            tr!("refused-value", name = *name, found = shortened(found), expected = *expected)
        }
        LinkError::NoSuchGame => tr!("refused-no-such-game"),
    };
    tr!("refused-link", cause = cause)
}
