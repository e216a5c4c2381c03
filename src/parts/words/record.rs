//! Why a record was refused, or read with a warning: its line, its move and the cause.

use oware_record::{
    AualeNote, Cause, Caution, Concern, Doubt, MAX_BYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS,
    MAX_VARIATION_MOVES, Notation, Place, PositionError, Reason, Rejection,
};
use oware_rules::{MoveError, Stop};

use super::position_refused;
use crate::state::language::message;

pub fn record_refused(rejection: &Rejection) -> String {
    let (place, reason) = (&rejection.place, rejection.reason);
    let id = match reason {
        Reason::Cause(cause) => return caused(place, cause),
        Reason::IllegalIn(notation, error) => {
            let cause = message(move_refused(error), &[]);
            let told = tr!("record-illegal-in", notation = notation_name(notation), cause = cause);
            return placed(place, told);
        }
        Reason::Ambiguous(one, other) => {
            let (one, other) = (notation_name(one), notation_name(other));
            return placed(place, tr!("record-ambiguous", one = one, other = other));
        }
        Reason::ZeroToEleven => "record-zero-to-eleven",
        Reason::LettersToL => "record-letters-to-l",
        Reason::LinkWithoutGame => "record-link-without-game",
        Reason::LinkValue => "record-link-value",
    };
    placed(place, message(id, &[]))
}

fn caused(place: &Place, cause: Cause) -> String {
    let (id, limit) = match cause {
        Cause::NoGame => return tr!("record-no-game"),
        Cause::NotText => return tr!("record-not-text"),
        Cause::TooLarge => return tr!("record-too-large", limit = MAX_BYTES >> 20),
        Cause::Position(error) => {
            let cause = tr!("record-position", cause = typed_position_refused(error));
            return placed(place, cause);
        }
        Cause::NotAMove => ("record-not-a-move", 0),
        Cause::Illegal(error) => (move_refused(error), 0),
        Cause::NoBeginning => ("record-no-beginning", 0),
        Cause::OtherVariant => ("record-other-variant", 0),
        Cause::UnknownEnding => ("record-unknown-ending", 0),
        Cause::UnclosedTag => ("record-unclosed-tag", 0),
        Cause::ConflictingTag => ("record-conflicting-tag", 0),
        Cause::UnclosedComment => ("record-unclosed-comment", 0),
        Cause::UnclosedVariation => ("record-unclosed-variation", 0),
        Cause::TooManyMoves => ("record-too-many-moves", MAX_MOVES),
        Cause::TooManyVariations => ("record-too-many-variations", MAX_VARIATION_MOVES),
        Cause::TooDeep => ("record-too-deep", MAX_NESTING),
        Cause::TooManyTags => ("record-too-many-tags", MAX_TAGS),
    };
    placed(place, message(id, &[("limit", limit.into())]))
}

fn move_refused(error: MoveError) -> &'static str {
    match error {
        MoveError::GameOver => "record-game-over",
        MoveError::WrongSide => "record-wrong-side",
        MoveError::EmptyPit => "record-empty-pit",
        MoveError::GrandSlam => "record-grand-slam",
        MoveError::SingleSeed => "record-single-seed",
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
        Notation::OneToTwelve => tr!("record-notation-round"),
        _ => notation.to_string(),
    }
}

pub fn record_doubted(caution: &Caution) -> String {
    let (place, concern) = (&caution.place, caution.concern);
    let score = |[south, north]: [u8; 2]| format!("{south}–{north}");
    let cause = match concern {
        Concern::Doubt(Doubt::Gain { captured }) => tr!("record-gain", captured = captured),
        Concern::Doubt(Doubt::Gap) => tr!("record-gap"),
        Concern::Doubt(Doubt::OtherResult { score: seeds }) => {
            tr!("record-other-result", score = score(seeds))
        }
        Concern::Doubt(Doubt::Unfinished) => tr!("record-unfinished"),
        Concern::Notation(notation) => tr!("record-notation", notation = notation_name(notation)),
        Concern::PlayedOn { score: seeds } => tr!("record-played-on", score = score(seeds)),
        Concern::TwoRows => tr!("record-two-rows"),
        Concern::AGameALine => tr!("record-a-game-a-line"),
    };
    placed(place, cause)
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
            let told = |&cause| record_refused(&Rejection::new(place.clone(), cause));
            assert_eq!(causes.iter().map(told).collect::<HashSet<_>>().len(), causes.len());
        });
    }
}
