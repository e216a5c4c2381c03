//! Sides, levels, moves and endings in words.

use oware_library::Entry;
use oware_rules::{Ending, EndingRule, Game, Outcome, Pit, Position, Side, Trace};
use oware_session::Seat;

pub fn side_name(side: Side) -> String {
    tr!("side", side = side)
}

/// With its side, since a screen reader says `A` and `a` alike.
pub fn pit_name(pit: Pit) -> String {
    tr!("pit-name", side = pit.side(), letter = pit)
}

pub fn level_name(level: u8) -> String {
    tr!("level-name", level = level)
}

pub fn rule_name(rule: EndingRule) -> String {
    tr!("rule-name", rule = rule.name())
}

/// Who plays `side`: their name, else "You", "Computer", "Your friend" or the side.
pub fn player_name(entry: &Entry, side: Side) -> String {
    let name = entry.facts.player(side).map(super::isolated);
    name.unwrap_or_else(|| match entry.session.seat(side) {
        Seat::Engine(_) => tr!("player-computer"),
        _ if entry.session.own_side().is_none() => side_name(side),
        Seat::Here => tr!("player-you"),
        Seat::Elsewhere => tr!("player-friend"),
    })
}

/// The moves as a list numbers them: each row has South's move, North's, or both.
pub fn move_rows(game: &Game) -> Vec<[String; 2]> {
    let mut rows: Vec<[String; 2]> = Vec::new();
    for (before, &pit) in game.positions().iter().zip(game.moves()) {
        if pit.side() == Side::South || rows.last().is_none_or(|row| !row[1].is_empty()) {
            rows.push(["…".into(), String::new()]);
        }
        let last = rows.len() - 1;
        rows[last][pit.side().index()] = move_notation(before, pit);
    }
    rows
}

/// As in a move list: `F+3`.
pub fn move_notation(before: &Position, pit: Pit) -> String {
    match before.after(pit).store(pit.side()) - before.store(pit.side()) {
        0 => pit.to_string(),
        gain => format!("{pit}+{gain}"),
    }
}

/// Everything a move did, for a screen reader.
pub fn move_told(trace: &Trace) -> String {
    let (side, [south, north]) = (trace.origin.side(), trace.after.stores());
    let sown = tr!(
        "told-move",
        side = side,
        letter = trace.origin,
        seeds = trace.lifted(),
        landing = pit_name(trace.landing())
    );
    if trace.slam_cancelled {
        format!("{sown} {}", tr!("slam-cancelled", letter = trace.origin))
    } else if trace.captures.is_empty() {
        sown
    } else {
        format!(
            "{sown} {}",
            tr!("told-capture", seeds = trace.captured(), south = south, north = north)
        )
    }
}

/// The whole board, for a screen reader.
pub fn position_told(position: &Position) -> String {
    let row = |side: Side| {
        let pits: Vec<String> =
            side.pits().map(|pit| format!("{pit} {}", position.seeds(pit))).collect();
        tr!(
            "told-row",
            side = side_name(side),
            pits = pits.join(", "),
            store = position.store(side)
        )
    };
    format!(
        "{} {} {}",
        row(Side::South),
        row(Side::North),
        tr!("told-turn", side = position.turn())
    )
}

pub fn winner_told(outcome: &Outcome) -> String {
    outcome
        .winner
        .map_or_else(|| tr!("result-draw"), |side| tr!("result-side-wins", side = side_name(side)))
}

/// Why a finished game ended.
pub fn ending_told(game: &Game, outcome: &Outcome) -> String {
    let position = game.position();
    let winner = outcome.winner.unwrap_or(Side::South);
    let (mover, loser) = (side_name(position.turn()), side_name(winner.opponent()));
    match outcome.ending {
        Ending::Majority => {
            tr!("ending-majority", side = side_name(winner), seeds = position.store(winner))
        }
        Ending::NoMove if position.row_seeds(position.turn()) == 0 => {
            tr!("ending-no-seeds", side = mover)
        }
        Ending::NoMove => tr!("ending-cannot-feed", side = mover),
        Ending::MoveLimit => tr!("ending-move-limit"),
        Ending::Repetition => tr!("ending-repetition"),
        Ending::Agreement if game.is_agreed_draw() => tr!("ending-draw"),
        Ending::Agreement => tr!("ending-agreement"),
        Ending::Resignation => tr!("ending-resignation", side = loser),
        Ending::Time => tr!("ending-time", side = loser),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::language::in_every_language;

    #[test]
    fn plurals_follow_the_language() {
        in_every_language(|language| {
            let names = [0, 1, 2].map(|seeds| tr!("board-pit", pit = "A", seeds = seeds));
            match language {
                "en" => assert_eq!(names, ["A, 0 seeds.", "A, 1 seed.", "A, 2 seeds."]),
                "fr" => assert_eq!(names, ["A, 0 graine.", "A, 1 graine.", "A, 2 graines."]),
                _ => assert_ne!(names[1], names[2]),
            }
        });
    }

    #[test]
    fn every_level_has_a_name_of_its_own() {
        in_every_language(|_| {
            let names: std::collections::HashSet<_> =
                (1..=oware_protocol::TOP_LEVEL).map(level_name).collect();
            assert_eq!(names.len(), 10);
        });
    }
}
