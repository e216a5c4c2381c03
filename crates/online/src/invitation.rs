//! What a link must hold for somebody to join a game, or watch it.

use std::str::FromStr;

use oware_rules::{EndingRule, Game, Position, Side, Tradition};
use oware_session::TimeControl;
use serde::{Deserialize, Serialize};

/// A game uses no more relays than this, since every move goes to each.
pub const MAX_RELAYS: usize = 3;

/// 32 bytes, as 64 small hexadecimal digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(String);

impl Key {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Key, Self::Error> {
        let is_key =
            text.len() == 64 && text.bytes().all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'));
        is_key.then_some(Key(text)).ok_or("a key is 64 hexadecimal digits")
    }
}

impl FromStr for Key {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Key, Self::Err> {
        text.to_owned().try_into()
    }
}

/// Whoever has `private` has the seat. Each game gets a fresh pair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyPair {
    pub public: Key,
    pub private: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub host_side: Side,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// `None` for the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Position>,
    #[serde(default, skip_serializing_if = "is_default")]
    rules: Tradition,
    #[serde(default, skip_serializing_if = "is_default")]
    ending: EndingRule,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Terms {
    /// Play starts from where `game` stands, under its rules.
    pub fn new(game: &Game, host_side: Side, clock: Option<TimeControl>) -> Terms {
        let start = Some(game.position().under(Tradition::Abapa)).filter(|it| !it.is_usual_start());
        Terms { host_side, clock, start, rules: game.tradition(), ending: game.rule() }
    }

    /// Whether there is a move to make, and any clock is one that the players could have chosen.
    pub fn is_playable(&self) -> bool {
        let is_usual = |clock: TimeControl| {
            TimeControl::new(clock.start[0] / 60_000, clock.increment / 1000) == Some(clock)
        };
        !self.game().is_over() && self.clock.is_none_or(is_usual)
    }

    /// Before any move.
    pub fn game(&self) -> Game {
        Game::new(self.start.unwrap_or(Position::START).under(self.rules), self.ending)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// The public key of the player who invites.
    pub host: Key,
    /// Encrypts the game's messages.
    pub secret: Key,
    pub relays: Vec<String>,
    pub terms: Terms,
}

impl Invitation {
    /// The name that the game's messages are filed under on relays, and its id in the library.
    pub fn id(&self) -> &str {
        &self.host.0[..20]
    }
}

/// Whether `address` is an encrypted socket's, with nothing in it that could mislead.
pub fn is_secure_relay(address: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-:/_".contains(&byte);
    let rest = address.strip_prefix("wss://").unwrap_or_default();
    rest.starts_with(|c: char| c.is_ascii_alphanumeric())
        && rest.len() <= 100
        && rest.bytes().all(is_plain)
}
