//! Games as addresses, both ways.

use oware_library::{Entry, Opponent};
pub use oware_link::LinkError;
pub use oware_link::game::{is_described as describes_game, read as read_game, route as to_game};
use oware_link::seats::{self, Seats};
use oware_rules::Game;
use oware_session::TimeControl;

use super::route::{Route, Screen};
use super::settings::Seating;

pub fn read<T>(
    route: &Route,
    name: &'static str,
    expected: &'static str,
    parse: fn(&str) -> Option<T>,
) -> Result<Option<T>, LinkError> {
    route.read(name, expected, parse)
}

/// The id in `game`, if it has the form of ours.
pub fn game_id(route: &Route) -> Option<&str> {
    route.get("game").filter(|id| oware_library::is_id(id))
}

pub fn read_clock(route: &Route) -> Result<Option<TimeControl>, LinkError> {
    let clock = oware_link::clock::Clock::read(route)?;
    Ok(clock.and_then(|clock| TimeControl::new(clock.minutes, clock.increment)))
}

pub fn to_play(game: &Game, seating: Seating) -> Route {
    let opponent = match seating.opponent {
        Opponent::Computer(level) => seats::Opponent::Computer(Some(level)),
        Opponent::Human => seats::Opponent::Human,
        Opponent::Link => seats::Opponent::Link,
    };
    Seats { opponent, side: Some(seating.side) }.write(to_game(Screen::Play, game))
}

pub fn seating_of(entry: &Entry) -> Seating {
    Seating::of(entry)
}

pub fn with_clock(route: Route, clock: Option<TimeControl>) -> Route {
    let Some(TimeControl { start, increment }) = clock else { return route };
    let minutes = start[0].max(start[1]) / 60_000;
    oware_link::clock::Clock { minutes, increment: increment / 1000 }.write(route)
}
