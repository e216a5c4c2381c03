//! Online play's links, as the types that they stand for.

use oware_link::clock::Clock;
use oware_link::online::{self, CutOff, Link, Purpose};
use oware_link::{LinkError, Route, Screen, game, seats};
use oware_online::{FriendLink, Invitation, Key, Table, Terms, tidy_name};
use oware_rules::Side;
use oware_session::TimeControl;

use super::parcels::Address;
use super::stored::Profile;
use crate::state::storage;

/// What an address with `opponent=online` asks for. A name is that of the link's maker.
#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    /// The form, filled in with these.
    Setup(Terms),
    Game(Invitation, String),
    Friendship(FriendLink),
    Seats {
        address: Address,
        from: String,
        is_from_friend: bool,
    },
    CutOff,
    Refused(LinkError),
}

pub fn read(route: &Route) -> Wanted {
    let read = || -> Result<Wanted, CutOff> {
        let Some(Link { purpose, from, relays, secret }) = Link::read(route)? else {
            return Ok(terms(route, true).map_or_else(Wanted::Refused, Wanted::Setup));
        };
        let key = |text: String| Key::try_from(text).map_err(|_| CutOff);
        let (from, secret) = (tidy_name(&from), key(secret)?);
        Ok(match (purpose, terms(route, false)) {
            (Purpose::Game(host), Ok(terms)) => {
                Wanted::Game(Invitation { host: key(host)?, secret, relays, terms }, from)
            }
            (Purpose::Game(_), Err(fault)) => Wanted::Refused(fault),
            (Purpose::Friendship(maker), _) => {
                Wanted::Friendship(FriendLink { key: key(maker)?, secret, relays, name: from })
            }
            (Purpose::Seats { is_from_friend }, _) => {
                Wanted::Seats { address: Address { secret, relays }, from, is_from_friend }
            }
        })
    };
    read().unwrap_or(Wanted::CutOff)
}

/// `side` is the visitor's.
fn terms(route: &Route, is_host: bool) -> Result<Terms, LinkError> {
    let side = seats::read_side(route)?.unwrap_or(Side::South);
    let clock = Clock::read(route)?.and_then(|it| TimeControl::new(it.minutes, it.increment));
    let (game, host_side) = (game::read(route)?, if is_host { side } else { side.opponent() });
    Ok(Terms::new(&game, host_side, clock).in_round(game::round(route, &game)?))
}

fn link(purpose: Purpose, from: &str, relays: &[String], secret: &Key) -> Link {
    Link {
        purpose,
        from: from.to_owned(),
        relays: relays.to_vec(),
        secret: secret.as_str().to_owned(),
    }
}

pub fn to(invitation: &Invitation, from: &str) -> Route {
    let Invitation { host, secret, relays, terms } = invitation;
    let route = game::with_round(game::route(Screen::Play, &terms.game()), terms.round())
        .with("side", terms.host_side.opponent().name());
    let clock = terms
        .clock
        .map(|it| Clock { minutes: it.start[0] / 60_000, increment: it.increment / 1000 });
    let route = clock.into_iter().fold(route, |route, clock| clock.write(route));
    link(Purpose::Game(host.as_str().to_owned()), from, relays, secret).write(&route)
}

/// `host_name` stands until the host has said their own.
pub fn address(table: &Table, host_name: &str) -> Route {
    let said = table.name(table.invitation().terms.host_side);
    to(table.invitation(), if said.is_empty() { host_name } else { said })
}

/// The invitation with the player's latest message, for when no relay can carry it.
pub fn with_message(table: &Table) -> Route {
    online::write_message(
        address(table, ""),
        table.own_side().map_or("", |side| table.envelope(side).0),
    )
}

/// A game that this device holds.
pub fn stored(id: &str) -> Route {
    Route::to(Screen::Play).with("game", id)
}

pub fn to_befriend(FriendLink { key, secret, relays, name }: &FriendLink) -> Route {
    link(Purpose::Friendship(key.as_str().to_owned()), name, relays, secret)
        .write(&Route::default())
}

pub fn to_seats(Address { secret, relays }: &Address, is_from_friend: bool) -> Route {
    let from = if is_from_friend { storage::load::<Profile>().name } else { String::new() };
    link(Purpose::Seats { is_from_friend }, &from, relays, secret).write(&Route::default())
}

#[cfg(test)]
mod tests {
    use oware_rules::{EndingRule, Game, Position, Tradition};

    use super::*;

    #[test]
    fn an_invitation_survives_its_address_and_an_earlier_release_s_still_opens() {
        let start: Position = "0-0-2-7-7-0-0-2-8-8-7-7-0-0-N".parse().unwrap();
        let game = Game::new(start.under(Tradition::Ouril), EndingRule::Repetition);
        let terms = Terms::new(&game, Side::North, TimeControl::new(5, 3));
        let [host, secret] = ["a", "b"].map(|digit| digit.repeat(64));
        let relays = vec!["wss://a.example".into(), "wss://b.example/x".into()];
        let invitation = Invitation {
            host: host.parse().unwrap(),
            secret: secret.parse().unwrap(),
            relays,
            terms,
        };
        let earlier = format!(
            "#/play?fen={start}&rules=ouril&ending=repetition&minutes=5&increment=3&opponent=online&side=south\
             &from=Ama&relays=wss%3A%2F%2Fa.example+wss%3A%2F%2Fb.example%2Fx&host={host}&secret={secret}"
        );
        for href in [to(&invitation, "Ama").href(), earlier] {
            assert_eq!(read(&Route::parse(&href)), Wanted::Game(invitation.clone(), "Ama".into()));
            for cut in [10, 72, 150] {
                assert_eq!(read(&Route::parse(&href[..href.len() - cut])), Wanted::CutOff);
            }
        }
    }
}
