//! Games as addresses, both ways.

use oware_library::{Entry, Opponent};
pub use oware_link::LinkError;
pub use oware_link::game::{is_described as describes_game, read as read_game, route as to_game};
use oware_link::seats::{self, Seats};
use oware_rules::{Game, Side};
use oware_session::{Clock, Letter, Offer, Request, Seat, TimeControl};

use super::route::{Route, Screen};
use super::settings::Seating;

const OFFERS: [(&str, Offer); 4] = [
    ("south-count", Offer::new(Side::South, Request::Count)),
    ("north-count", Offer::new(Side::North, Request::Count)),
    ("south-take-back", Offer::new(Side::South, Request::TakeBack)),
    ("north-take-back", Offer::new(Side::North, Request::TakeBack)),
];

pub fn read<T>(
    route: &Route,
    name: &'static str,
    expected: &'static str,
    parse: fn(&str) -> Option<T>,
) -> Result<Option<T>, LinkError> {
    route.read(name, expected, parse)
}

fn named<T: Copy>(table: &[(&str, T)], text: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == text).map(|&(_, value)| value)
}

/// The id in `game`, if it has the form of ours.
pub fn game_id(route: &Route) -> Option<&str> {
    route.get("game").filter(|id| oware_library::is_id(id))
}

/// Without `side`, the visitor takes the side to move, so that a link always opens on its own position.
pub fn read_seating(route: &Route, game: &Game, usual_level: u8) -> Result<Seating, LinkError> {
    let Seats { opponent, side } = Seats::read(route)?;
    let opponent = match opponent {
        seats::Opponent::Computer(level) => Opponent::Computer(level.unwrap_or(usual_level)),
        seats::Opponent::Human => Opponent::Human,
        seats::Opponent::Link | seats::Opponent::Online => Opponent::Link,
    };
    let usual_side = if opponent == Opponent::Human { Side::South } else { game.position().turn() };
    Ok(Seating { opponent, side: side.unwrap_or(usual_side) })
}

pub fn read_clock(route: &Route) -> Result<Option<TimeControl>, LinkError> {
    let clock = oware_link::clock::Clock::read(route)?;
    Ok(clock.and_then(|clock| TimeControl::new(clock.minutes, clock.increment)))
}

/// What a link says to a friend who is playing by link.
pub fn read_letter(route: &Route, game: Game) -> Result<Letter, LinkError> {
    let offers = "south-count, north-count, south-take-back, north-take-back";
    let offer = read(route, "offer", offers, |text| named(&OFFERS, text))?;
    let declined = read(route, "declined", offers, |text| named(&OFFERS, text))?;
    let offer = offer.or(declined.map(|offer| Offer { is_declined: true, ..offer }));
    let take_backs = read(route, "back", "0, 1, 2…", |text| text.parse().ok())?.unwrap_or(0);
    Ok(Letter { game, offer, take_backs })
}

fn unless_usual(is_usual: bool, value: impl ToString) -> String {
    if is_usual { String::new() } else { value.to_string() }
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
    let side = entry.session.own_side().unwrap_or(entry.near);
    let opponent = match entry.session.seat(side.opponent()) {
        Seat::Here => Opponent::Human,
        Seat::Engine(level) => Opponent::Computer(level),
        Seat::Elsewhere => Opponent::Link,
    };
    Seating { opponent, side }
}

pub fn with_clock(route: Route, clock: Option<TimeControl>) -> Route {
    let Some(TimeControl { start, increment }) = clock else { return route };
    let minutes = start[0].max(start[1]) / 60_000;
    oware_link::clock::Clock { minutes, increment: increment / 1000 }.write(route)
}

/// The address of a game being played, which opens it on another device too.
pub fn to_entry(entry: &Entry) -> Route {
    let clock = entry.session.clock().map(Clock::control);
    let mut route = with_clock(to_play(entry.game(), seating_of(entry)), clock);
    if entry.session.is_remote() {
        let Letter { offer, take_backs, .. } = entry.session.letter(entry.game());
        let is_it = |(_, known): &&(&str, Offer)| {
            offer.is_some_and(|it| (it.by, it.request) == (known.by, known.request))
        };
        let name = if offer.is_some_and(|offer| offer.is_declined) { "declined" } else { "offer" };
        route = route
            .with(name, OFFERS.iter().find(is_it).map_or("", |(name, _)| name))
            .with("back", &unless_usual(take_backs == 0, take_backs));
    }
    route.with("game", &entry.id)
}

/// In a game by link, it seats the friend. Otherwise it opens the game for study.
pub fn to_share(entry: &Entry) -> Route {
    match entry.session.own_side().filter(|_| entry.session.is_remote() && !entry.is_online()) {
        Some(own) => to_entry(entry).with("side", own.opponent().name()),
        None => to_game(Screen::Analysis, entry.game()),
    }
}

#[cfg(test)]
mod tests {
    use oware_session::{Event, Moment, Session};

    use super::*;

    #[test]
    fn a_clock_and_an_offer_survive_a_link() {
        let control = TimeControl::new(5, 3);
        let session =
            Session::against(Seat::Elsewhere, Side::South).with_clock(control.map(Clock::new));
        let mut entry = Entry::to_play("abc".into(), session, Game::default(), 0);
        for event in [Event::Ask(Side::North, Request::Count), Event::Answer(Side::South, false)] {
            entry.handle(event, Moment::at(0));
            let route = Route::parse(&to_share(&entry).href());
            assert_eq!(
                read_letter(&route, Game::default()),
                Ok(entry.session.letter(entry.game()))
            );
            assert_eq!((read_clock(&route), route.get("side")), (Ok(control), Some("north")));
        }
    }
}
