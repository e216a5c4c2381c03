//! A game's start, rules, moves and end: `fen`, `rules`, `ending`, `pass`, `moves` and `stop`.

use oware_rules::{EndingRule, Game, MatchLength, Position, Round, Side, Stop, Tradition, letters};

use crate::{LinkError, Route, Screen};

/// The most moves in a game, whether it comes in a link or in a file.
pub const MAX_MOVES: usize = 10_000;

const STOPS: [(&str, Stop); 6] = [
    ("agreement", Stop::Agreement),
    ("draw", Stop::Draw),
    ("south-resigned", Stop::Resignation(Side::South)),
    ("north-resigned", Stop::Resignation(Side::North)),
    ("south-timed-out", Stop::Time(Side::South)),
    ("north-timed-out", Stop::Time(Side::North)),
];

/// Whether the address says anything about which game to open.
pub fn is_described(route: &Route) -> bool {
    ["fen", "moves", "ending", "rules", "opponent", "level", "side", "minutes"]
        .iter()
        .any(|name| route.get(name).is_some())
}

pub fn read(route: &Route) -> Result<Game, LinkError> {
    let moves = route.get("moves").unwrap_or_default();
    if moves.len() > MAX_MOVES {
        return Err(LinkError::TooLong);
    }
    let start =
        route.get("fen").map_or(Ok(Position::START), str::parse).map_err(LinkError::Position)?;
    let traditions = "abapa, slam-forbidden, slam-captures, ouril, nam-nam";
    let tradition = route.read("rules", traditions, Tradition::from_name)?;
    let rule = route.read("ending", "standard, repetition", EndingRule::from_name)?;
    let pass = route.read("pass", "0, 1, 2…", |text| text.parse().ok())?;
    let stops = "agreement, draw, south-resigned, north-resigned, south-timed-out, north-timed-out";
    let stop = route.read("stop", stops, |text| Some(STOPS.iter().find(|it| it.0 == text)?.1))?;
    // A position that gives the number of South's pits is Nam-Nam's without being told.
    let start =
        tradition.map_or(Ok(start), |it| start.try_under(it)).map_err(LinkError::Position)?;
    let mut game = Game::new(start, rule.unwrap_or_default())
        .letting_repeats_pass_before(pass.unwrap_or(0))
        .followed_by(moves)
        .map_err(LinkError::Moves)?;
    // A game that ended on the board keeps that ending.
    let _ = stop.map(|stop| game.stop(stop));
    Ok(game)
}

pub fn route(screen: Screen, game: &Game) -> Route {
    let stop = STOPS.iter().find(|(_, stop)| Some(*stop) == game.stopped_by());
    Route::to(screen)
        .with_unless(game.start().is_usual_start(), "fen", game.start())
        .with("moves", &letters(game.moves()))
        .with_unless(game.tradition().is_abapa(), "rules", game.tradition().name())
        .with_unless(game.rule() == EndingRule::Standard, "ending", game.rule().name())
        .with_unless(game.repeats_pass_before() == 0, "pass", game.repeats_pass_before())
        .with("stop", stop.map_or("", |(name, _)| name))
}

/// A round of Nam-Nam's place in its match: `match`, `round` and `won`. `None` in any other game.
pub fn round(route: &Route, game: &Game) -> Result<Option<Round>, LinkError> {
    let length =
        route.read("match", "two-rounds, ten-pits, twelve-pits", MatchLength::from_name)?;
    let number =
        route.read("round", "1, 2, 3…", |text| text.parse().ok().filter(|&it| it > 0))?;
    let seeds = route.read("won", "28-20", |text| {
        let (south, north) = text.split_once('-')?;
        Some([south.parse().ok()?, north.parse().ok()?])
    })?;
    let (length, number, seeds) =
        (length.unwrap_or_default(), number.unwrap_or(1), seeds.unwrap_or_default());
    Ok(game.tradition().is_nam_nam().then_some(Round { length, number, seeds }))
}

pub fn with_round(route: Route, round: Option<Round>) -> Route {
    let Some(Round { length, number, seeds: [south, north] }) = round else { return route };
    route
        .with_unless(length == MatchLength::default(), "match", length.name())
        .with_unless(number == 1, "round", number)
        .with_unless(number == 1, "won", format!("{south}-{north}"))
}
