//! Which game an address opens. Opening one writes over nothing.

use oware_library::{Entry, Opponent};
use oware_rules::{Game, Position};
use oware_session::{Clock, Letter, Session, TimeControl};

use crate::platform::{local, now_ms};
use crate::state::library;
use crate::state::link::{self, LinkError};
use crate::state::route::{self, Route};
use crate::state::settings::{FIRST_LEVEL, Seating, Settings};

pub struct Opened {
    pub entry: Entry,
    /// The game lives at its own address, beside whatever game the player had in progress.
    pub is_linked: bool,
    /// The address is a link in a game by link.
    pub is_received: bool,
    /// What that link says of a game that we already hold.
    pub letter: Option<Letter>,
    pub fault: Option<LinkError>,
}

impl Opened {
    fn at_link(entry: Entry) -> Opened {
        Opened { entry, is_linked: true, is_received: false, letter: None, fault: None }
    }
}

/// What an address asks for.
struct Wanted {
    game: Game,
    seating: Seating,
    control: Option<TimeControl>,
}

fn wanted(route: &Route, usual_level: u8) -> Result<Wanted, LinkError> {
    let game = link::read_game(route)?;
    let seating = link::read_seating(route, &game, usual_level)?;
    link::read_letter(route, Game::default())?;
    Ok(Wanted { game, seating, control: link::read_clock(route)? })
}

/// A game by link has no clock, since nothing could stop it between two links.
pub fn new_entry(
    game: Game,
    Seating { opponent, side }: Seating,
    control: Option<TimeControl>,
) -> Entry {
    let clock = control.filter(|_| opponent != Opponent::Link).map(Clock::new);
    let mut session = Session::against(opponent.seat(), side).with_clock(clock);
    if session.is_remote() {
        session = session.joined_at(&Letter { game: game.clone(), offer: None, take_backs: 0 });
    }
    let mut entry = Entry::to_play(library::new_id(), session, game, now_ms());
    entry.near = side;
    entry
}

/// The game that the settings describe. A newcomer's is against the gentle opponent.
pub fn fresh_game(settings: &Settings) -> Entry {
    // Format 1 remembered a clock whatever the opponent, and used it only between two people.
    let is_timed = settings.seating.opponent == Opponent::Human || settings.times_computer;
    let control = settings
        .clock
        .filter(|_| is_timed)
        .and_then(|(minutes, more)| TimeControl::new(minutes, more));
    let game = Game::new(Position::START.under(settings.tradition), settings.ending);
    let mut entry = new_entry(game, settings.seating, control);
    // An embed remembers nobody, so everybody would be a newcomer there.
    let is_newcomer = settings.newcomer && !route::is_embedded();
    entry.facts.is_gentle = is_newcomer && entry.session.level() == Some(FIRST_LEVEL);
    entry
}

/// The stored game that [`open`] needs.
pub fn stored_id(route: &Route) -> Option<String> {
    let named = link::game_id(route).map(str::to_owned);
    match link::describes_game(route) {
        true if route.get("opponent") == Some("online") || wanted(route, 1).is_ok() => named,
        true => library::current_id(),
        false => named.or_else(library::current_id),
    }
}

pub fn open(route: &Route, stored: Option<Entry>, settings: &Settings) -> Opened {
    let fault = match link::describes_game(route).then(|| wanted(route, settings.level)) {
        Some(Ok(wanted)) => return from_link(route, wanted, stored),
        Some(Err(fault)) => Some(fault),
        None if route
            .get("game")
            .is_some_and(|id| stored.as_ref().is_none_or(|held| held.id != id)) =>
        {
            Some(LinkError::NoSuchGame)
        }
        None => None,
    };
    // A game in the bin opens only by its own address.
    let stored = stored.filter(|held| held.facts.deleted.is_none() || route.get("game").is_some());
    if let Some(held) = stored.as_ref().filter(|_| fault.is_none()) {
        library::set_current(&held.id);
    }
    // With no game to show, it keeps to its own address, so as not to displace the one in progress.
    let is_linked = stored.is_none() && fault == Some(LinkError::NoSuchGame);
    Opened { is_linked, fault, ..Opened::at_link(stored.unwrap_or_else(|| fresh_game(settings))) }
}

fn from_link(route: &Route, wanted: Wanted, stored: Option<Entry>) -> Opened {
    if wanted.seating.opponent == Opponent::Link {
        return from_friend(route, wanted, stored);
    }
    let Wanted { game, seating, control } = wanted;
    // A reload, or an earlier address of a game that has changed since.
    let is_it = |held: &Entry| {
        let seats = Session::against(seating.opponent.seat(), seating.side).seats();
        held.session.seats() == seats && held.game().continues(&game.truncated(0))
    };
    Opened::at_link(stored.filter(is_it).unwrap_or_else(|| new_entry(game, seating, control)))
}

fn from_friend(
    route: &Route,
    Wanted { game, mut seating, .. }: Wanted,
    stored: Option<Entry>,
) -> Opened {
    let is_received = route.get("game").is_some();
    let letter = link::read_letter(route, game.clone()).ok();
    let is_taken = stored.is_some();
    // We keep our seat, whoever the link was meant for.
    if let Some(held) =
        stored.filter(|it| it.session.is_remote() && it.game().continues(&game.truncated(0)))
    {
        return Opened { is_received, letter, ..Opened::at_link(held) };
    }
    // A link that seats the side that has just moved was copied from that player's address bar.
    let has_just_moved =
        !game.moves().is_empty() && !game.is_over() && seating.side != game.position().turn();
    if has_just_moved && is_received && local::is_open() && route.get("offer").is_none() {
        seating.side = seating.side.opponent();
    }
    let mut entry = new_entry(game, seating, None);
    if let Some(letter) = letter {
        entry.session = entry.session.joined_at(&letter);
    }
    // Both friends file the game under one id.
    if let Some(id) = link::game_id(route).filter(|_| !is_taken) {
        entry.id = id.to_owned();
    }
    Opened { is_received, ..Opened::at_link(entry) }
}
