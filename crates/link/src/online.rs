//! The links of online play: an invitation, an offer of friendship, and seats for another device.
//! Each holds a secret, in the fragment, which browsers send to no server.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::{Route, Screen};

/// What the link is for, with the public key of its maker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// `host`. The other parameters of a game give its terms.
    Game(String),
    /// `friend`.
    Friendship(String),
    /// `seats`: `own`, or `friend` when a friend lets the player back in.
    Seats { is_from_friend: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub purpose: Purpose,
    /// Its maker's nickname.
    pub from: String,
    pub relays: Vec<String>,
    pub secret: String,
}

/// Part of the link is missing or damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CutOff;

/// Where a game with somebody far away is set up.
pub fn home() -> Route {
    Route::to(Screen::Play).with("opponent", "online")
}

fn key(text: Option<&str>) -> Result<String, CutOff> {
    let is_key = |it: &&str| it.len() == 64 && it.bytes().all(|byte| byte.is_ascii_hexdigit());
    text.filter(is_key).map(str::to_ascii_lowercase).ok_or(CutOff)
}

impl Link {
    /// `None` if the address has no part of one.
    pub fn read(route: &Route) -> Result<Option<Link>, CutOff> {
        let purpose = match ["host", "friend", "seats"].map(|name| route.get(name)) {
            [host @ Some(_), ..] => Purpose::Game(key(host)?),
            [_, friend @ Some(_), _] => Purpose::Friendship(key(friend)?),
            [.., Some(whose)] => Purpose::Seats { is_from_friend: whose == "friend" },
            _ if ["from", "relays", "secret"].iter().any(|it| route.get(it).is_some()) => {
                return Err(CutOff);
            }
            _ => return Ok(None),
        };
        let relays = route.get("relays").unwrap_or_default().split_whitespace().map(String::from);
        let from = route.get("from").unwrap_or_default().to_owned();
        Ok(Some(Link {
            purpose,
            from,
            relays: relays.collect(),
            secret: key(route.get("secret"))?,
        }))
    }

    /// `terms` holds a game's parameters. They lie between the purpose and the secret, so that a link
    /// cut anywhere among them is known to be cut.
    pub fn write(&self, terms: &Route) -> Route {
        let route = match &self.purpose {
            Purpose::Game(host) => home().with("host", host),
            Purpose::Friendship(key) => home().with("friend", key),
            Purpose::Seats { is_from_friend } => {
                home().with("seats", if *is_from_friend { "friend" } else { "own" })
            }
        };
        let terms = terms.href();
        let route = Route::parse(&format!(
            "{}&{}",
            route.href(),
            terms.split_once('?').map_or("", |it| it.1)
        ));
        route
            .with("from", &self.from)
            .with("relays", &self.relays.join(" "))
            .with("secret", &self.secret)
    }
}

/// `message`: a signed message that travels with an invitation, for when no relay can carry it.
pub fn read_message(route: &Route) -> Option<Result<String, CutOff>> {
    let bytes = URL_SAFE_NO_PAD.decode(route.get("message")?).ok();
    Some(bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(CutOff))
}

pub fn write_message(route: Route, envelope: &str) -> Route {
    route.with("message", &URL_SAFE_NO_PAD.encode(envelope))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_survives_its_address_and_one_cut_anywhere_says_so() {
        let key = "a".repeat(64);
        for purpose in [
            Purpose::Game(key.clone()),
            Purpose::Friendship(key),
            Purpose::Seats { is_from_friend: true },
        ] {
            let relays = vec!["wss://a.example".into(), "wss://b.example/x".into()];
            let link =
                Link { purpose, from: "Ɔpɔku & co".into(), relays, secret: "b".repeat(64) };
            let href = link.write(&Route::default().with("minutes", "5")).href();
            assert_eq!(Link::read(&Route::parse(&href)), Ok(Some(link)));
            for length in home().href().len() + "&friend=a".len()..href.len() {
                assert_eq!(
                    Link::read(&Route::parse(&href[..length])),
                    Err(CutOff),
                    "{}",
                    &href[..length]
                );
            }
        }
        assert_eq!(Link::read(&home().with("minutes", "5")), Ok(None));
    }
}
