//! Why a record was refused, or read with a warning: its line, its move and the cause.

use oware_record::{
    Cause, Caution, Concern, Doubt, MAX_BYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS,
    MAX_VARIATION_MOVES, Place, PositionError, Reason, Rejection,
};
use oware_rules::{Ban, MoveError};

use super::position_refused;
use crate::state::language::message;

pub fn record_refused(rejection: &(impl Clone + Into<Rejection>)) -> String {
    let Rejection { place, reason, .. } = rejection.clone().into();
    let id = match reason {
        Reason::Cause(cause) => return caused(&place, cause),
        Reason::Banned(Ban::GrandSlam) => "record-grand-slam",
        Reason::Banned(Ban::SingleSeed) => "record-single-seed",
        _ => "record-not-a-move",
    };
    placed(&place, message(id, &[]))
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
        Cause::Illegal(MoveError::GameOver) => ("record-game-over", 0),
        Cause::Illegal(MoveError::WrongSide) => ("record-wrong-side", 0),
        Cause::Illegal(MoveError::EmptyPit) => ("record-empty-pit", 0),
        Cause::Illegal(MoveError::MustFeed) => ("record-must-feed", 0),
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

pub fn record_doubted(caution: &(impl Clone + Into<Caution>)) -> String {
    let Caution { place, concern, .. } = caution.clone().into();
    let Concern::Doubt(doubt) = concern else { return concern.to_string() };
    let cause = match doubt {
        Doubt::Gain { captured } => tr!("record-gain", captured = captured),
        Doubt::Gap => tr!("record-gap"),
        Doubt::OtherResult { score: [south, north] } => {
            tr!("record-other-result", score = format!("{south}–{north}"))
        }
        Doubt::Unfinished => tr!("record-unfinished"),
    };
    placed(&place, cause)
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
        let refusal = oware_record::read(b"\n1. A a 2. A", None).next().unwrap().unwrap_err();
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
