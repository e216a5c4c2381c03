//! Sides, levels, moves and endings in words.

use oware_library::Entry;
use oware_rules::{
    Ending, EndingRule, Game, MoveError, Outcome, Pit, Position, Side, Trace, Tradition,
};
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

/// The computer's level, or 0 for the gentle opponent. It picks the face, the name and the line.
pub fn opponent_number(entry: &Entry) -> Option<u8> {
    entry.session.level().map(|level| if entry.facts.is_gentle { 0 } else { level })
}

/// Such as "Level 3 · Sapling". See [`opponent_number`].
pub fn level_label(number: u8) -> String {
    match number {
        0 => tr!("level-gentle"),
        level => tr!("level-label", level = level, name = level_name(level)),
    }
}

pub fn opponent_label(entry: &Entry) -> Option<String> {
    opponent_number(entry).map(level_label)
}

/// A level of the ladder, and whether it has been beaten unaided.
pub fn rung_told(level: u8, is_beaten: bool) -> String {
    let label = level_label(level);
    if is_beaten { tr!("level-beaten", label = label) } else { label }
}

pub fn tradition_name(tradition: Tradition) -> String {
    tr!("tradition-name", rules = tradition.name())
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
        Seat::Elsewhere => tr!("player-elsewhere"),
    })
}

/// [`player_name`], cut to fit in a sentence.
pub fn short_name(entry: &Entry, side: Side) -> String {
    super::shortened(&player_name(entry, side))
}

/// The moves as a list numbers them: each row has South's move, North's, or both.
pub fn move_rows(game: &Game) -> Vec<[String; 2]> {
    let mut rows: Vec<[String; 2]> = Vec::new();
    for (before, &pit) in game.positions().iter().zip(game.moves()) {
        if before.turn() == Side::South || rows.last().is_none_or(|row| !row[1].is_empty()) {
            rows.push(["…".into(), String::new()]);
        }
        let last = rows.len() - 1;
        rows[last][before.turn().index()] = move_notation(before, pit);
    }
    rows
}

/// As in a move list: `F+3`.
pub fn move_notation(before: &Position, pit: Pit) -> String {
    match before.after(pit).store(before.turn()) - before.store(before.turn()) {
        0 => pit.to_string(),
        gain => format!("{pit}+{gain}"),
    }
}

/// What a grand slam did, if the move was one.
pub fn slam_told(trace: &Trace) -> Option<String> {
    let (letter, side) = (trace.origin, trace.mover);
    Some(match (trace.slam_cancelled, trace.is_capturing_slam()) {
        (true, _) => tr!("slam-cancelled", letter = letter),
        (_, true) if trace.moves_again() && !trace.after.has_majority() => {
            tr!("slam-moves-again", letter = letter, side = side)
        }
        (_, true) => tr!("slam-captured", letter = letter),
        _ => return None,
    })
}

/// Everything a move did, for a screen reader.
pub fn move_told(trace: &Trace) -> String {
    move_told_to(Side::South, trace)
}

/// [`move_told`], with the `listener`'s seeds first in the score.
pub fn move_told_to(listener: Side, trace: &Trace) -> String {
    let (side, letter, landing) = (trace.mover, trace.origin, pit_name(trace.landing()));
    let sown = match trace.laps() {
        1 => tr!(
            "told-move",
            side = side,
            letter = letter,
            seeds = trace.lifted(),
            landing = landing
        ),
        laps => tr!("told-relay", side = side, letter = letter, laps = laps, landing = landing),
    };
    let store = |side| format!("{} {}", side_name(side), trace.after.store(side));
    let score = || [listener, listener.opponent()].map(store).join(", ");
    let gains = match (trace.captured(), trace.gain(side.opponent())) {
        (0, 0) => None,
        (seeds, 0) => Some(tr!("told-capture", seeds = seeds, score = score())),
        (seeds, given) => Some(tr!("told-given", seeds = seeds, given = given, score = score())),
    };
    [Some(sown), gains, slam_told(trace)].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The whole board, for a screen reader.
pub fn position_told(position: &Position) -> String {
    let row = |side: Side| {
        let pits: Vec<String> =
            position.pits_of(side).map(|pit| format!("{pit} {}", position.seeds(pit))).collect();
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

/// Whom a sentence is about: `who` is `you` or `named`.
pub struct Subject {
    pub who: &'static str,
    pub name: String,
}

impl Subject {
    pub fn of(entry: &Entry, side: Side) -> Subject {
        let who = if entry.session.own_side() == Some(side) { "you" } else { "named" };
        match entry.session.seat(side) {
            Seat::Engine(_) => Subject { who, name: tr!("play-the-computer") },
            Seat::Here | Seat::Elsewhere => Subject { who, name: short_name(entry, side) },
        }
    }
}

/// Why a finished game ended, where the players are known only by their sides.
pub fn ending_told(game: &Game, outcome: &Outcome) -> String {
    ending_told_of(game, outcome, &|side| Subject { who: "named", name: side_name(side) })
}

/// Why a finished game ended.
pub fn ending_told_of(game: &Game, outcome: &Outcome, subject: &dyn Fn(Side) -> Subject) -> String {
    let position = game.position();
    let winner = outcome.winner.unwrap_or(Side::South);
    let Subject { who, name } = subject(match outcome.ending {
        Ending::Majority => winner,
        Ending::Resignation | Ending::Time => winner.opponent(),
        _ => position.turn(),
    });
    let slam = game.last_trace().filter(Trace::is_capturing_slam);
    let ban = position.pits_of(position.turn()).find_map(|pit| position.forbids(pit));
    let reason = match outcome.ending {
        Ending::Majority => {
            tr!("ending-majority", who = who, name = name, seeds = position.store(winner))
        }
        Ending::LastFour => tr!("ending-last-four"),
        Ending::NoMove if position.row_seeds(position.turn()) == 0 => {
            tr!("ending-no-seeds", who = who, name = name)
        }
        Ending::NoMove if ban == Some(MoveError::GrandSlam) => {
            tr!("ending-only-slams", who = who, name = name)
        }
        Ending::NoMove if ban == Some(MoveError::Endless) => tr!("ending-endless"),
        Ending::NoMove if ban.is_some() => tr!("ending-only-single-seed", who = who, name = name),
        Ending::NoMove => tr!("ending-cannot-feed", who = who, name = name),
        Ending::MoveLimit => tr!("ending-move-limit"),
        Ending::Repetition => tr!("ending-repetition"),
        Ending::Draw => tr!("ending-draw"),
        Ending::Agreement => tr!("ending-agreement"),
        Ending::Resignation => tr!("ending-resignation", who = who, name = name),
        Ending::Time => tr!("ending-time", who = who, name = name),
    };
    match slam.filter(|_| matches!(outcome.ending, Ending::Majority | Ending::NoMove)) {
        Some(slam) => format!("{} {reason}", tr!("slam-captured", letter = slam.origin)),
        None => reason,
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
    fn an_ending_is_explained_by_the_tradition_in_force() {
        in_every_language(|language| {
            for (tradition, fen, moves, english) in [
                (
                    Tradition::SlamForbidden,
                    "0-0-0-0-0-1-1-0-0-0-0-0-23-23-S",
                    "",
                    "only grand slams",
                ),
                (
                    Tradition::SlamCaptures,
                    "2-0-0-0-0-1-1-0-0-0-0-0-21-23-S",
                    "F",
                    "had. North has no",
                ),
                (
                    Tradition::Ouril,
                    "2-0-0-0-0-1-0-0-0-0-0-0-22-23-S",
                    "",
                    "only with a single seed",
                ),
                (
                    Tradition::Ouril,
                    "1-0-0-0-0-1-1-0-0-0-0-0-22-23-S",
                    "F",
                    "had. South cannot feed",
                ),
                (Tradition::Abapa, "1-0-0-0-0-0-0-0-0-0-0-0-24-23-S", "", "South cannot feed"),
            ] {
                let start = fen.parse::<Position>().unwrap().under(tradition);
                let game = Game::replay(start, EndingRule::Standard, moves).unwrap();
                let told = ending_told(&game, &game.outcome().unwrap());
                assert!(language != "en" || told.contains(english), "{told}");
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
