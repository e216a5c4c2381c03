//! Games as addresses, both ways.

use oware_protocol::TOP_LEVEL;
use oware_rules::{EndingRule, FenError, Game, Position, ReplayError, Side, Stop, letters};

use crate::state::route::{Route, Screen};
use crate::state::storage::games::{Opponent, SavedGame, Seating};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Position(FenError),
    Moves(ReplayError),
    Value {
        name: &'static str,
        found: String,
        expected: &'static str,
    },
    /// `game` alone names a game that this browser does not hold.
    NoSuchGame,
}

const STOPS: [(&str, Stop); 5] = [
    ("agreement", Stop::Agreement),
    ("south-resigned", Stop::Resignation(Side::South)),
    ("north-resigned", Stop::Resignation(Side::North)),
    ("south-timed-out", Stop::Time(Side::South)),
    ("north-timed-out", Stop::Time(Side::North)),
];

fn read<T>(
    route: &Route,
    name: &'static str,
    expected: &'static str,
    parse: fn(&str) -> Option<T>,
) -> Result<Option<T>, LinkError> {
    let read = |found: &str| {
        parse(found).ok_or_else(|| LinkError::Value { name, found: found.to_owned(), expected })
    };
    route.get(name).map(read).transpose()
}

/// Whether the address says anything about which game to open.
pub fn describes_game(route: &Route) -> bool {
    ["fen", "moves", "ending", "opponent", "level", "side"]
        .iter()
        .any(|name| route.get(name).is_some())
}

/// The id in `game`, if it has the form of ours.
pub fn game_id(route: &Route) -> Option<&str> {
    route
        .get("game")
        .filter(|id| id.len() <= 24 && id.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

pub fn read_game(route: &Route) -> Result<Game, LinkError> {
    let start =
        route.get("fen").map_or(Ok(Position::START), str::parse).map_err(LinkError::Position)?;
    let rule = read(route, "ending", "standard, repetition", EndingRule::from_name)?;
    let pass = read(route, "pass", "0, 1, 2…", |text| text.parse().ok())?;
    let stop = read(
        route,
        "stop",
        "agreement, south-resigned, north-resigned, south-timed-out, north-timed-out",
        |text| STOPS.iter().find(|(name, _)| *name == text).map(|&(_, stop)| stop),
    )?;
    let mut game = Game::new(start, rule.unwrap_or_default())
        .letting_repeats_pass_before(pass.unwrap_or(0))
        .followed_by(route.get("moves").unwrap_or_default())
        .map_err(LinkError::Moves)?;
    // A game that ended on the board keeps that ending.
    let _ = stop.map(|stop| game.stop(stop));
    Ok(game)
}

/// Without `side`, the visitor takes the side to move, so that a link always opens on its own position.
pub fn read_seating(route: &Route, game: &Game, usual_level: u8) -> Result<Seating, LinkError> {
    let level = read(route, "level", "1–10", |text| {
        text.parse().ok().filter(|level| (1..=TOP_LEVEL).contains(level))
    })?;
    let side = read(route, "side", "south, north", Side::from_name)?;
    let person = read(route, "opponent", "computer, human, link", |text| match text {
        "computer" => Some(None),
        "human" => Some(Some(Opponent::Human)),
        "link" => Some(Some(Opponent::Link)),
        _ => None,
    })?;
    let opponent = person.flatten().unwrap_or(Opponent::Computer(level.unwrap_or(usual_level)));
    let usual_side = if opponent == Opponent::Human { Side::South } else { game.position().turn() };
    Ok(Seating { opponent, side: side.unwrap_or(usual_side) })
}

pub fn to_game(screen: Screen, game: &Game) -> Route {
    let unless_usual = |usual: bool, value: String| if usual { String::new() } else { value };
    let stop = STOPS.iter().find(|(_, stop)| Some(*stop) == game.stopped_by());
    Route::to(screen)
        .with("fen", &unless_usual(game.start() == Position::START, game.start().to_string()))
        .with("moves", &letters(game.moves()))
        .with(
            "ending",
            &unless_usual(game.rule() == EndingRule::Standard, game.rule().name().to_owned()),
        )
        .with(
            "pass",
            &unless_usual(game.repeats_pass_before() == 0, game.repeats_pass_before().to_string()),
        )
        .with("stop", stop.map_or("", |(name, _)| name))
}

pub fn to_play(game: &Game, seating: Seating) -> Route {
    let route = to_game(Screen::Play, game).with("side", seating.side.name());
    match seating.opponent {
        Opponent::Computer(level) => route.with("level", &level.to_string()),
        Opponent::Human => route.with("opponent", "human"),
        Opponent::Link => route.with("opponent", "link"),
    }
}

/// In a game by link, it seats the friend. Otherwise it opens the game for study.
pub fn to_share(saved: &SavedGame) -> Route {
    if saved.seating.opponent != Opponent::Link {
        return to_game(Screen::Analysis, &saved.game);
    }
    let seating = Seating { side: saved.seating.side.opponent(), ..saved.seating };
    to_play(&saved.game, seating).with("game", &saved.id)
}

#[cfg(test)]
mod tests {
    use oware_rules::{MoveError, Pit};

    use super::*;

    #[test]
    fn a_game_and_its_seating_survive_a_link() {
        let start = "0-0-2-7-7-0-0-2-8-8-7-7-0-0-N".parse().unwrap();
        let mut game = Game::replay(start, EndingRule::Repetition, "bCd")
            .unwrap()
            .letting_repeats_pass_before(9);
        game.stop(Stop::Time(Side::North)).unwrap();
        for opponent in [Opponent::Computer(7), Opponent::Human, Opponent::Link] {
            let seating = Seating { opponent, side: Side::North };
            let route = Route::parse(&to_play(&game, seating).href());
            assert_eq!(read_game(&route).as_ref(), Ok(&game));
            assert_eq!(read_seating(&route, &game, 2), Ok(seating));
        }
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        let game = |query| read_game(&Route::parse(query));
        assert_eq!(game("?fen=4-4"), Err(LinkError::Position(FenError::FieldCount(2))));
        let pit = Pit::new(Side::South, 0);
        let illegal = ReplayError::Illegal { number: 3, pit, cause: MoveError::EmptyPit };
        assert_eq!(game("?moves=AaA"), Err(LinkError::Moves(illegal)));
        for query in ["?level=0", "?level=11", "?side=east", "?opponent=cat"] {
            let seating = read_seating(&Route::parse(query), &Game::default(), 2);
            assert!(
                matches!(seating, Err(LinkError::Value { name, .. }) if query.contains(name)),
                "{query}"
            );
        }
    }
}
