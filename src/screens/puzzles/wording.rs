//! Goals, hints and themes in words.

use oware_puzzle::{Aim, Puzzle, Theme};

use crate::parts::exercise::Attempt;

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

/// The goal, then its fine print or how far the solver has come.
pub fn prompt(puzzle: &Puzzle, attempt: &Attempt) -> String {
    let moves = puzzle.goal.moves;
    let (goal, aim) = match puzzle.goal.aim {
        Aim::Gain(seeds) => (tr!("puzzles-goal-gain", seeds = seeds, moves = moves), "gain"),
        Aim::Hold => (tr!("puzzles-goal-hold", moves = moves), "hold"),
        Aim::Win => (tr!("puzzles-goal-win", moves = moves), "win"),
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

pub fn praise(puzzle: &Puzzle, attempt: &Attempt) -> String {
    let verdict =
        if attempt.unaided { tr!("puzzles-solved-unaided") } else { tr!("puzzles-solved") };
    let result = attempt
        .game
        .outcome()
        .map(|end| tr!("puzzles-won", south = end.score[0], north = end.score[1]));
    let themes: Vec<String> = puzzle.themes.iter().map(Some).map(theme_name).collect();
    format!("*{verdict}* {}\n{}", result.unwrap_or_default(), themes.join(" · "))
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
