//! Which game an address opens, and the address of a game. Opening one writes over nothing.

use oware_library::{Entry, Opponent, is_id};
use oware_link::club::Ticket;
use oware_link::seats::{self, Seats};
use oware_link::sitting::{self, Players};
use oware_link::{LinkError, Route, Screen, clock, game};
use oware_online::{ByLink, Logs};
use oware_rules::{Game, Side};
use oware_session::{Offer, Request, TimeControl};

use crate::{Event, Seating, Setup, by_link};

/// What [`open`] needs to know of the device.
pub struct Device {
    /// The game that the settings describe.
    pub usual: Setup,
    /// For a link that names no level.
    pub level: u8,
    /// For a game that has none yet.
    pub new_id: String,
    /// In milliseconds since 1970.
    pub now: u64,
    /// Whether games last from one visit to the next.
    pub keeps_games: bool,
}

pub struct Opened {
    pub entry: Entry,
    /// The game lives at its own address, beside whatever game the player had in progress.
    pub is_linked: bool,
    /// To give after [`Event::Opened`]: what the link says of the game, or what is wrong with it.
    pub news: Option<Event>,
}

fn named_id(route: &Route) -> Option<&str> {
    route.get("game").filter(|id| is_id(id))
}

/// The stored game that [`open`] needs. `current` is the one in progress.
pub fn wanted_id(route: &Route, current: Option<String>) -> Option<String> {
    let named = named_id(route).map(str::to_owned);
    match game::is_described(route) {
        true if route.get("opponent") == Some("online") || read(route, 1).is_ok() => named,
        true => current,
        false => named.or(current),
    }
}

pub fn open(route: &Route, stored: Option<Entry>, device: Device) -> Opened {
    let asked_for = route.get("game");
    let is_missing = asked_for.is_some_and(|id| stored.as_ref().is_none_or(|held| held.id != id));
    let fault = match game::is_described(route).then(|| read(route, device.level)) {
        Some(Ok((setup, Some(logs)))) => return from_friend(route, setup, logs, stored, device),
        Some(Ok((setup, None))) => {
            // A tournament's board keeps the id that its result goes back under.
            let ticket = named_id(route).filter(|id| is_missing && Ticket::is_id(id));
            let id = ticket.map_or(device.new_id, str::to_owned);
            // A reload, or an earlier address of a game that has changed since.
            let fresh = setup.entry(id, device.now);
            let is_it = |held: &Entry| {
                held.session.seats() == fresh.session.seats() && starts_as(held, fresh.game())
            };
            return Opened {
                entry: stored.filter(is_it).unwrap_or(fresh),
                is_linked: true,
                news: None,
            };
        }
        Some(Err(fault)) => Some(fault),
        None => is_missing.then_some(LinkError::NoSuchGame),
    };
    // A game in the bin opens only by its own address.
    let stored = stored.filter(|held| held.facts.deleted.is_none() || asked_for.is_some());
    Opened {
        // With no game to show, it keeps to its own address, so as not to displace the one in progress.
        is_linked: stored.is_none() && fault == Some(LinkError::NoSuchGame),
        entry: stored.unwrap_or_else(|| device.usual.entry(device.new_id, device.now)),
        news: fault.map(Event::BadLink),
    }
}

fn starts_as(entry: &Entry, game: &Game) -> bool {
    entry.game().continues(&game.truncated(0))
}

fn from_friend(
    route: &Route,
    mut setup: Setup,
    logs: Logs,
    stored: Option<Entry>,
    device: Device,
) -> Opened {
    let is_received = route.get("game").is_some();
    let news = is_received.then(|| Event::Received(logs.clone()));
    // Both friends file the game under one id.
    let id = named_id(route).filter(|_| stored.is_none()).map_or(device.new_id, str::to_owned);
    // We keep our seat, whoever the link was meant for.
    if let Some(entry) = stored.filter(|it| it.session.is_remote() && starts_as(it, &setup.game)) {
        return Opened { entry, is_linked: true, news };
    }
    // A link that seats the side that has just moved was copied from that player's address bar.
    let (game, side) = (&setup.game, setup.seating.side);
    let has_just_moved =
        !game.moves().is_empty() && !game.is_over() && side != game.position().turn();
    let is_asked = logs.replay(game, side).session.offer_to(side).is_some();
    if has_just_moved && is_received && device.keeps_games && !is_asked {
        setup.seating.side = side.opponent();
    }
    let link = ByLink::new(setup.seating.side, logs);
    let mut entry = setup.entry(id, device.now);
    entry.session = link.replay(entry.game()).session;
    entry.by_link = Some(link);
    Opened { entry, is_linked: true, news }
}

/// What an address asks for, with the logs if it is a game by link.
fn read(route: &Route, usual_level: u8) -> Result<(Setup, Option<Logs>), LinkError> {
    let game = game::read(route)?;
    let Seats { opponent, side } = Seats::read(route)?;
    let opponent = match opponent {
        seats::Opponent::Computer(level) => Opponent::Computer(level.unwrap_or(usual_level)),
        seats::Opponent::Human => Opponent::Human,
        seats::Opponent::Link | seats::Opponent::Online => Opponent::Link,
    };
    // The visitor takes the side to move, so that a link always opens on its own position.
    let usual_side = if opponent == Opponent::Human { Side::South } else { game.position().turn() };
    let logs = (opponent == Opponent::Link).then(|| read_logs(route, &game)).transpose()?;
    let clock =
        clock::Clock::read(route)?.and_then(|it| TimeControl::new(it.minutes, it.increment));
    let Players { names, allows_help } = Players::read(route)?;
    let round = game::round(route, &game)?;
    let setup = Setup::new(game, Seating { opponent, side: side.unwrap_or(usual_side) });
    Ok((Setup { round, clock, names, allows_help, ..setup }, logs))
}

fn read_logs(route: &Route, game: &Game) -> Result<Logs, LinkError> {
    let leads_to_game = |logs: &Logs| logs.replay(game, Side::South).tree.game() == game;
    let logs = sitting::read_logs(route, |text| text.parse().ok().filter(leads_to_game))?;
    let offer =
        sitting::Offer::read(route)?.map(|sitting::Offer { by, is_take_back, is_declined }| {
            Offer {
                by,
                request: if is_take_back { Request::TakeBack } else { Request::Count },
                is_declined,
            }
        });
    Ok(logs.unwrap_or_else(|| Logs::of(game, offer)))
}

fn write(entry: &Entry, side: Side) -> Route {
    let setup = Setup::again(entry);
    let opponent = match setup.seating.opponent {
        Opponent::Computer(level) => seats::Opponent::Computer(Some(level)),
        Opponent::Human => seats::Opponent::Human,
        Opponent::Link => seats::Opponent::Link,
    };
    let mut route =
        Seats { opponent, side: Some(side) }.write(game::route(Screen::Play, entry.game()));
    route = game::with_round(route, entry.facts.round.as_ref().map(|it| it.round));
    if let Some(TimeControl { start, increment }) = setup.clock {
        let minutes = start[0].max(start[1]) / 60_000;
        route = clock::Clock { minutes, increment: increment / 1000 }.write(route);
    }
    if let Some(link) = by_link::of(entry).filter(|it| *it.logs() != Logs::of(entry.game(), None)) {
        route = sitting::write_logs(route, &link.logs().to_string());
    }
    let is_usual = Setup { allows_help: None, ..setup.clone() }.bans_help() == setup.bans_help();
    let players =
        Players { names: setup.names, allows_help: setup.allows_help.filter(|_| !is_usual) };
    players.write(route).with("game", &entry.id)
}

/// The address of a game being played, which opens it on another device too.
pub fn address(entry: &Entry) -> Route {
    write(entry, Seating::of(entry).side)
}

/// In a game by link, the address that seats the friend.
pub fn friends_address(entry: &Entry) -> Route {
    write(entry, Seating::of(entry).side.opponent())
}
