//! Games as addresses, both ways.

use oware_library::{Entry, Opponent};
use oware_protocol::TOP_LEVEL;
use oware_rules::{
    EndingRule, FenError, Game, Position, ReplayError, Side, Stop, Tradition, letters,
};
use oware_session::{Clock, Letter, Offer, Request, Seat, TimeControl};

use super::route::{Route, Screen};
use super::settings::Seating;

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
    /// More moves than an import takes.
    TooLong,
}

const STOPS: [(&str, Stop); 6] = [
    ("agreement", Stop::Agreement),
    ("south-resigned", Stop::Resignation(Side::South)),
    ("north-resigned", Stop::Resignation(Side::North)),
    ("south-timed-out", Stop::Time(Side::South)),
    ("north-timed-out", Stop::Time(Side::North)),
    ("draw", Stop::Draw),
];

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
    let read = |found: &str| {
        parse(found).ok_or_else(|| LinkError::Value { name, found: found.to_owned(), expected })
    };
    route.get(name).map(read).transpose()
}

fn named<T: Copy>(table: &[(&str, T)], text: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == text).map(|&(_, value)| value)
}

/// Whether the address says anything about which game to open.
pub fn describes_game(route: &Route) -> bool {
    ["fen", "moves", "ending", "rules", "opponent", "level", "side", "minutes"]
        .iter()
        .any(|name| route.get(name).is_some())
}

/// The id in `game`, if it has the form of ours.
pub fn game_id(route: &Route) -> Option<&str> {
    route.get("game").filter(|id| oware_library::is_id(id))
}

pub fn read_game(route: &Route) -> Result<Game, LinkError> {
    if route.get("moves").is_some_and(|moves| moves.len() > oware_record::MAX_MOVES) {
        return Err(LinkError::TooLong);
    }
    let start =
        route.get("fen").map_or(Ok(Position::START), str::parse).map_err(LinkError::Position)?;
    let traditions = "abapa, slam-forbidden, slam-captures, ouril";
    let tradition = read(route, "rules", traditions, Tradition::from_name)?;
    let rule = read(route, "ending", "standard, repetition", EndingRule::from_name)?;
    let pass = read(route, "pass", "0, 1, 2…", |text| text.parse().ok())?;
    let stops = "agreement, draw, south-resigned, north-resigned, south-timed-out, north-timed-out";
    let stop = read(route, "stop", stops, |text| named(&STOPS, text))?;
    let mut game = Game::new(start.under(tradition.unwrap_or_default()), rule.unwrap_or_default())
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
    let person = read(route, "opponent", "computer, human, link, online", |text| match text {
        "computer" => Some(None),
        "human" => Some(Some(Opponent::Human)),
        "link" => Some(Some(Opponent::Link)),
        _ => None,
    })?;
    let opponent = person.flatten().unwrap_or(Opponent::Computer(level.unwrap_or(usual_level)));
    let usual_side = if opponent == Opponent::Human { Side::South } else { game.position().turn() };
    Ok(Seating { opponent, side: side.unwrap_or(usual_side) })
}

pub fn read_clock(route: &Route) -> Result<Option<TimeControl>, LinkError> {
    let minutes = read(route, "minutes", "1–180", |text| {
        text.parse().ok().filter(|&minutes| TimeControl::new(minutes, 0).is_some())
    })?;
    let increment = read(route, "increment", "0–180", |text| {
        text.parse().ok().filter(|&seconds| TimeControl::new(1, seconds).is_some())
    })?;
    Ok(minutes.and_then(|minutes| TimeControl::new(minutes, increment.unwrap_or(0))))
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

pub fn to_game(screen: Screen, game: &Game) -> Route {
    let stop = STOPS.iter().find(|(_, stop)| Some(*stop) == game.stopped_by());
    Route::to(screen)
        .with("fen", &unless_usual(game.start().is_usual_start(), game.start()))
        .with("moves", &letters(game.moves()))
        .with("rules", &unless_usual(game.tradition().is_abapa(), game.tradition().name()))
        .with("ending", &unless_usual(game.rule() == EndingRule::Standard, game.rule().name()))
        .with("pass", &unless_usual(game.repeats_pass_before() == 0, game.repeats_pass_before()))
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
    route
        .with("minutes", &(start[0].max(start[1]) / 60_000).to_string())
        .with("increment", &unless_usual(increment == 0, increment / 1000))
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
    use oware_rules::{MoveError, Pit};
    use oware_session::{Event, Moment, Session};

    use super::*;

    #[test]
    fn a_game_and_its_seating_survive_a_link() {
        let start: Position = "0-0-2-7-7-0-0-2-8-8-7-7-0-0-N".parse().unwrap();
        let mut game = Game::replay(start.under(Tradition::Ouril), EndingRule::Repetition, "bCd")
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

    #[test]
    fn a_bad_link_names_its_fault() {
        let game = |query: &str| read_game(&Route::parse(query));
        assert_eq!(game("?fen=4-4"), Err(LinkError::Position(FenError::FieldCount(2))));
        let endless = format!("?moves={}", "A".repeat(oware_record::MAX_MOVES + 1));
        assert_eq!(game(&endless), Err(LinkError::TooLong));
        let pit = Pit::new(Side::South, 0);
        let illegal = ReplayError::Illegal { number: 3, pit, cause: MoveError::EmptyPit };
        assert_eq!(game("?moves=AaA"), Err(LinkError::Moves(illegal)));
        for query in
            ["?level=0", "?level=11", "?side=east", "?opponent=cat", "?minutes=0", "?increment=x"]
        {
            let route = Route::parse(query);
            let fault =
                read_seating(&route, &Game::default(), 2).err().or(read_clock(&route).err());
            assert!(
                matches!(fault, Some(LinkError::Value { name, .. }) if query.contains(name)),
                "{query}"
            );
        }
    }
}
