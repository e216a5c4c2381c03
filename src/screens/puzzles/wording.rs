//! Goals, hints and themes in words.

use oware_course::{Assignment, AssignmentError};
use oware_puzzle::{Aim, Puzzle, Theme};
use oware_rules::{PitSet, Position, Tradition};

use crate::parts::exercise::Attempt;
use crate::parts::words;
use crate::state::preferences;

/// The themes that make good first hints, the most telling first.
const IDEAS: [Theme; 9] = [
    Theme::Defence,
    Theme::Starving,
    Theme::Sacrifice,
    Theme::GrandSlam,
    Theme::Kroo,
    Theme::Feeding,
    Theme::Threat,
    Theme::Chain,
    Theme::Capture,
];

pub fn theme_name(theme: Option<Theme>) -> String {
    tr!("puzzles-theme", theme = theme.map_or("any", Theme::name))
}

pub fn goal(puzzle: &Puzzle) -> String {
    let moves = puzzle.goal.moves;
    match puzzle.goal.aim {
        Aim::Gain(seeds) => tr!("puzzles-goal-gain", seeds = seeds, moves = moves),
        Aim::Hold => tr!("puzzles-goal-hold", moves = moves),
        Aim::Win => tr!("puzzles-goal-win", moves = moves),
    }
}

/// The goal, then its fine print or how far the solver has come.
pub fn prompt(puzzle: &Puzzle, attempt: &Attempt) -> String {
    let (goal, moves) = (goal(puzzle), puzzle.goal.moves);
    let aim = match puzzle.goal.aim {
        Aim::Gain(_) => "gain",
        Aim::Hold => "hold",
        Aim::Win => "win",
    };
    let played = attempt.accepted.div_ceil(2);
    let rest = match usize::from(moves) - played {
        _ if played == 0 => tr!("puzzles-terms", aim = aim, moves = moves),
        left => tr!("puzzles-going-well", moves = left),
    };
    format!("*{goal}* {rest}")
}

/// Only the first move has one: after it, a hint shows the move.
pub fn idea(puzzle: &Puzzle, attempt: &Attempt) -> String {
    let theme =
        IDEAS.into_iter().find(|&theme| attempt.accepted == 0 && puzzle.themes.contains(theme));
    theme.map(|theme| tr!("puzzles-idea", theme = theme.name())).unwrap_or_default()
}

pub fn praise(puzzle: &Puzzle, attempt: &Attempt, first_try: bool) -> String {
    let verdict = if first_try { tr!("puzzles-solved-unaided") } else { tr!("puzzles-solved") };
    let result = attempt
        .game
        .outcome()
        .map(|end| tr!("puzzles-won", south = end.score[0], north = end.score[1]));
    let themes: Vec<String> = puzzle.themes.iter().map(Some).map(theme_name).collect();
    format!("*{verdict}* {}\n{}", result.unwrap_or_default(), themes.join(" · "))
}

/// The end of a puzzle's details, for a player whose games follow another tradition.
pub fn abapa_note() -> String {
    match preferences::with(|settings| settings.tradition) {
        Tradition::Abapa => String::new(),
        _ => format!(" · {}", tr!("puzzles-abapa-short")),
    }
}

/// Who is to move and, unless they are the usual ones, by which rules.
pub fn conditions(position: &Position) -> String {
    tr!("assignment-conditions", side = position.turn(), rules = position.tradition().name())
}

/// `A, C or D`.
pub fn either(pits: PitSet) -> String {
    let mut letters: Vec<String> = pits.map(|pit| pit.to_string()).collect();
    match (letters.pop().unwrap_or_default(), letters.join(", ")) {
        (only, others) if others.is_empty() => only,
        (last, others) => tr!("assignment-either", first = others, last = last),
    }
}

pub fn refusal(error: AssignmentError) -> String {
    match error {
        AssignmentError::Position(error) => words::position_refused(error),
        AssignmentError::Tradition => tr!("assignment-unknown-rules"),
        AssignmentError::GameOver => tr!("assignment-game-over"),
        AssignmentError::NotAMove(found) => tr!("assignment-not-a-move", found = found.to_string()),
        AssignmentError::LongQuestion => {
            tr!("assignment-long-question", most = Assignment::LONGEST_QUESTION)
        }
        _ => tr!("assignment-no-answer"),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::state::language::in_every_language;

    #[test]
    fn every_theme_has_a_name_and_every_idea_a_hint_of_its_own() {
        in_every_language(|_| {
            let names: BTreeSet<_> =
                Theme::ALL.into_iter().map(Some).chain([None]).map(theme_name).collect();
            let hints =
                BTreeSet::from(IDEAS.map(|theme| tr!("puzzles-idea", theme = theme.name())));
            assert_eq!((names.len(), hints.len()), (Theme::ALL.len() + 1, IDEAS.len()));
        });
    }
}
