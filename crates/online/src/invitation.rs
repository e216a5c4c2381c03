//! What a link must hold for somebody to join a game, or watch it.

use oware_rules::{AfterRound, EndingRule, Game, MatchLength, Position, Round, Side, Tradition};
use oware_session::TimeControl;
use serde::{Deserialize, Serialize};

use crate::Key;

/// An invitation names no more relays than this.
pub const MAX_RELAYS: usize = 3;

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
    /// In Nam-Nam, the game's place in its match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    round: Option<Round>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Terms {
    /// Play starts from where `game` stands, under its rules.
    pub fn new(game: &Game, host_side: Side, clock: Option<TimeControl>) -> Terms {
        let start = Some(game.position().under(Tradition::Abapa)).filter(|it| !it.is_usual_start());
        let round = game.tradition().is_nam_nam().then(|| Round::first(MatchLength::default()));
        Terms { host_side, clock, start, rules: game.tradition(), ending: game.rule(), round }
    }

    /// Only Nam-Nam has rounds.
    #[must_use]
    pub fn in_round(self, round: Option<Round>) -> Terms {
        Terms { round: self.round.and(round.or(self.round)), ..self }
    }

    pub fn round(&self) -> Option<Round> {
        self.round
    }

    /// After `game`: the match's next round, or else a new game with the sides swapped.
    pub(crate) fn after(&self, game: &Game) -> Terms {
        let swapped = Terms { host_side: self.host_side.opponent(), ..*self };
        match self.round.map(|round| (round, round.after(game))) {
            Some((_, Some(AfterRound::Next { round, start }))) => {
                Terms::new(&Game::new(start, self.ending), self.host_side, self.clock)
                    .in_round(Some(round))
            }
            Some((round, _)) => {
                Terms { start: None, round: Some(Round::first(round.length)), ..swapped }
            }
            None => swapped,
        }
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
        self.host.id()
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
