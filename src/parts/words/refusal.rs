//! Why a move, a position or a link was refused.

use oware_link::LinkError;
use oware_link::packed::PackError;
use oware_rules::{FenError, MoveError, Pit, ReplayError};

/// Somebody's text, fenced in if it may run from right to left, so that it moves no words round it.
pub fn isolated(text: &str) -> String {
    let is_right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fefc}');
    if text.contains(is_right_to_left) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}

/// [`isolated`], and cut so that it cannot push the rest of a message off the screen.
pub fn shortened(text: &str) -> String {
    let text = text.trim_matches(['\u{2068}', '\u{2069}']);
    let end = text.char_indices().nth(24).map_or(text.len(), |(end, _)| end);
    isolated(&format!("{}{}", &text[..end], if end < text.len() { "…" } else { "" }))
}

pub fn move_refused(pit: Pit, cause: MoveError) -> String {
    match cause {
        MoveError::GameOver => tr!("refused-game-over"),
        MoveError::WrongSide => tr!("refused-wrong-side", letter = pit),
        MoveError::EmptyPit => tr!("refused-empty", letter = pit),
        MoveError::GrandSlam => tr!("refused-slam", letter = pit),
        MoveError::SingleSeed => tr!("refused-single-seed", letter = pit),
        MoveError::Endless => tr!("refused-endless", letter = pit),
        MoveError::MustFeed => tr!("refused-must-feed", letter = pit),
    }
}

pub fn position_refused(error: FenError) -> String {
    match error {
        FenError::FieldCount(count) => tr!("refused-field-count", count = count),
        FenError::Count(field) => tr!("refused-field", field = field),
        FenError::Pits => tr!("refused-pits"),
        FenError::Uneven => tr!("refused-uneven"),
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
        LinkError::TooLong => tr!("refused-too-long", most = oware_record::MAX_MOVES),
        LinkError::Packed(PackError::Damaged) => tr!("refused-damaged"),
        LinkError::Packed(PackError::TooLarge) => tr!("refused-too-large"),
        LinkError::NoSuchGame => tr!("refused-no-such-game"),
    };
    tr!("refused-link", cause = cause)
}
