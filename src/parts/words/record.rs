//! Why a record was refused, or read with a warning: its line, its move and the cause.

use oware_record::{
    AualeNote, Cause, Doubt, MAX_BYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS, MAX_VARIATION_MOVES,
    Notation, Place, PositionError, ReadError, Warning,
};
use oware_rules::{MoveError, Stop};

use super::position_refused;
use crate::state::language::message;

pub fn record_refused(error: &ReadError) -> String {
    let cause = match error.cause {
        Cause::NoGame => return tr!("record-no-game"),
        Cause::NotText => return tr!("record-not-text"),
        Cause::TooLarge => return tr!("record-too-large", limit = MAX_BYTES >> 20),
        Cause::Position(error) => tr!("record-position", cause = typed_position_refused(error)),
        Cause::NotAMove => tr!("record-not-a-move"),
        Cause::Illegal(error) => message(move_refused(error), &[]),
        Cause::IllegalIn(notation, error) => {
            let cause = message(move_refused(error), &[]);
            tr!("record-illegal-in", notation = notation_name(notation), cause = cause)
        }
        Cause::Ambiguous(one, other) => {
            tr!("record-ambiguous", one = notation_name(one), other = notation_name(other))
        }
        Cause::ZeroToEleven => tr!("record-zero-to-eleven"),
        Cause::LettersToL => tr!("record-letters-to-l"),
        Cause::LinkWithoutGame => tr!("record-link-without-game"),
        Cause::LinkValue => tr!("record-link-value"),
        Cause::DamagedLink => tr!("refused-link", cause = tr!("refused-damaged")),
        Cause::LinkTooLarge => tr!("refused-link", cause = tr!("refused-too-large")),
        Cause::NoBeginning => tr!("record-no-beginning"),
        Cause::OtherVariant => tr!("record-other-variant"),
        Cause::UnknownEnding => tr!("record-unknown-ending"),
        Cause::UnclosedTag => tr!("record-unclosed-tag"),
        Cause::ConflictingTag => tr!("record-conflicting-tag"),
        Cause::UnclosedComment => tr!("record-unclosed-comment"),
        Cause::UnclosedVariation => tr!("record-unclosed-variation"),
        Cause::TooManyMoves => tr!("record-too-many-moves", limit = MAX_MOVES),
        Cause::TooManyVariations => tr!("record-too-many-variations", limit = MAX_VARIATION_MOVES),
        Cause::TooDeep => tr!("record-too-deep", limit = MAX_NESTING),
        Cause::TooManyTags => tr!("record-too-many-tags", limit = MAX_TAGS),
    };
    placed(&error.place, cause)
}

fn move_refused(error: MoveError) -> &'static str {
    match error {
        MoveError::GameOver => "record-game-over",
        MoveError::WrongSide => "record-wrong-side",
        MoveError::EmptyPit => "record-empty-pit",
        MoveError::GrandSlam => "record-grand-slam",
        MoveError::SingleSeed => "record-single-seed",
        MoveError::Endless => "record-endless",
        MoveError::MustFeed => "record-must-feed",
    }
}

fn notation_name(notation: Notation) -> String {
    match notation {
        Notation::Capitals => tr!("record-notation-capitals"),
        Notation::SmallLetters => tr!("record-notation-small-letters"),
        Notation::SmallSouth => tr!("record-notation-small-south"),
        Notation::OneToSix => tr!("record-notation-side", first = 1, last = 6),
        Notation::ZeroToFive => tr!("record-notation-side", first = 0, last = 5),
        Notation::StartAndEnd => tr!("record-notation-start-and-end"),
        Notation::OneToTwelve => tr!("record-notation-round"),
        Notation::Letters => tr!("record-notation-letters"),
    }
}

pub fn record_doubted(warning: &Warning) -> String {
    let score = |[south, north]: [u8; 2]| format!("{south}–{north}");
    let cause = match warning.doubt {
        Doubt::Gain { captured } => tr!("record-gain", captured = captured),
        Doubt::Gap => tr!("record-gap"),
        Doubt::OtherResult { score: seeds } => {
            tr!("record-other-result", score = score(seeds))
        }
        Doubt::Declared => tr!("record-declared"),
        Doubt::Unfinished => tr!("record-unfinished"),
        Doubt::Notation(notation) => tr!("record-notation", notation = notation_name(notation)),
        Doubt::PlayedOn { score: seeds } => tr!("record-played-on", score = score(seeds)),
        Doubt::TwoRows => tr!("record-two-rows"),
        Doubt::AGameALine => tr!("record-a-game-a-line"),
    };
    placed(&warning.place, cause)
}

/// For [`oware_record::Document::to_auale_ogn_with`] and [`oware_record::auale_zip`].
pub fn auale_note(note: AualeNote) -> String {
    match note {
        AualeNote::WentOnAfterRepeat => tr!("record-auale-repeat"),
        AualeNote::WentOnUnderOtherRules => tr!("record-auale-other-rules"),
        AualeNote::Stopped(Stop::Agreement) => tr!("record-auale-agreement"),
        AualeNote::Stopped(Stop::Resignation(loser)) => tr!("record-auale-resigned", side = loser),
        AualeNote::Stopped(Stop::Time(loser)) => tr!("record-auale-time", side = loser),
        AualeNote::Stopped(Stop::Draw) => tr!("record-auale-draw"),
        AualeNote::MoveLimit => tr!("record-auale-move-limit"),
    }
}

/// For [`oware_record::read_position`].
pub fn typed_position_refused(error: PositionError) -> String {
    match error {
        PositionError::Fen(error) => position_refused(error),
        PositionError::Layout => tr!("record-position-layout"),
    }
}

fn placed(place: &Place, cause: String) -> String {
    let mut told = match place.move_number {
        Some(number) => tr!("record-line-move", line = place.line, number = number),
        None => tr!("record-line", line = place.line),
    };
    if !place.found.is_empty() {
        told = tr!("record-found", place = told, found = place.found.as_str());
    }
    tr!("record-problem", place = told, cause = cause)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::state::language::in_every_language;

    #[test]
    fn a_refusal_gives_line_move_and_cause() {
        let refusal = oware_record::read_text("\n1. A a 2. A", Default::default())
            .next()
            .unwrap()
            .unwrap_err();
        in_every_language(|language| {
            let told = record_refused(&refusal).replace('\u{a0}', " ");
            match language {
                "en" => assert_eq!(told, "Line 2, move 3 (“2. A”): that pit is empty."),
                "fr" => assert_eq!(told, "Ligne 2, coup 3 (« 2. A ») : ce trou est vide."),
                _ => assert!(told.contains("2. A")),
            }
        });
    }

    #[test]
    fn another_notation_is_named() {
        let first = |text| oware_record::read_text(text, Default::default()).next().unwrap();
        let (read, refused) =
            (first("1. 2 11 2. 5 8").unwrap(), first("1. 2 2 2. 3 1").unwrap_err());
        in_every_language(|_| {
            assert!(record_doubted(&read.warnings[0]).contains("12"));
            assert!(['0', '5', '6'].iter().all(|&it| record_refused(&refused).contains(it)));
        });
    }

    #[test]
    fn every_cause_has_words_of_its_own() {
        use Cause::*;
        let mut causes = vec![
            NoGame,
            NotText,
            TooLarge,
            NotAMove,
            NoBeginning,
            OtherVariant,
            UnknownEnding,
            UnclosedTag,
            ConflictingTag,
            UnclosedComment,
            UnclosedVariation,
            TooManyMoves,
            TooManyVariations,
            TooDeep,
            TooManyTags,
            Position(PositionError::Layout),
        ];
        use MoveError::*;
        causes.extend([GameOver, WrongSide, EmptyPit, MustFeed].map(Illegal));
        let place = Place { line: 1, move_number: None, found: String::new() };
        in_every_language(|_| {
            let told = |&cause| record_refused(&ReadError { place: place.clone(), cause });
            assert_eq!(causes.iter().map(told).collect::<HashSet<_>>().len(), causes.len());
        });
    }
}
