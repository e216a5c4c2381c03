//! Finding an opponent. A public offer is an invitation that anybody can read, so the rule that
//! the host gives the seat to one guest holds here too.

use oware_session::Moment;
use serde::{Deserialize, Serialize};

use crate::message::{self, VERSION};
use crate::{Invitation, Key, Signed, Table, tidy_name};

/// How long an offer stands.
pub const OFFER_SECONDS: u64 = 300;
/// How long the maker of an offer has to answer, before they are taken to have left.
const ANSWER_SECONDS: u64 = 20;
/// An offer dated further ahead than this would stand for too long.
const MOST_AHEAD_SECONDS: u64 = 120;
const MAX_OFFERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicOffer {
    pub invitation: Invitation,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
struct Notice {
    v: u32,
    /// `None` withdraws the author's offer.
    offer: Option<PublicOffer>,
}

/// The latest word from each author, with its time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lobby(Vec<(Key, u64, Option<PublicOffer>)>);

impl Lobby {
    /// The name that offers are filed under on relays.
    pub const TOPIC: &str = "oware-lobby";

    /// The message that makes an offer, or with `None` withdraws it.
    pub fn notice(offer: Option<PublicOffer>) -> String {
        serde_json::to_string(&Notice { v: VERSION, offer }).unwrap_or_default()
    }

    /// `now` is in seconds.
    pub fn hear(&mut self, Signed { author, time, text, .. }: Signed, now: u64) {
        let Some(Notice { offer, .. }) = message::read(&text) else { return };
        let is_stale = self.0.iter().any(|(known, latest, _)| *known == author && *latest >= time);
        if is_stale || time > now + MOST_AHEAD_SECONDS {
            return;
        }
        let is_sound = |offer: &PublicOffer| {
            offer.invitation.host == author && offer.invitation.terms.is_playable()
        };
        let offer = offer
            .filter(is_sound)
            .map(|offer| PublicOffer { name: tidy_name(&offer.name), ..offer });
        self.0.retain(|(known, time, _)| *known != author && time + OFFER_SECONDS > now);
        if self.0.len() < MAX_OFFERS {
            self.0.push((author, time, offer));
        }
    }

    /// Those that stand now. Not every relay drops the others when they expire.
    pub fn offers(&self, now: u64) -> impl Iterator<Item = &PublicOffer> {
        self.0
            .iter()
            .filter(move |(_, time, _)| time + OFFER_SECONDS > now)
            .filter_map(|it| it.2.as_ref())
    }
}

impl Table {
    /// The player has offered the seat in the lobby, or has asked for one offered there.
    pub fn note_public(&mut self, now: Moment) {
        let seconds = if self.is_host() { OFFER_SECONDS } else { ANSWER_SECONDS };
        self.deadline = Some(now.wall + seconds * 1000);
    }

    pub fn is_public(&self) -> bool {
        self.deadline.is_some()
    }

    /// How much longer a game from the lobby waits for its other player. At 0, call it off.
    pub fn patience(&self, now: Moment) -> Option<u32> {
        let waits = self.keys.is_some() && !self.is_confirmed && !self.has_ended();
        let left = self.deadline.filter(|_| waits)?.saturating_sub(now.wall);
        Some(left.min(OFFER_SECONDS * 1000) as u32)
    }

    /// When the player's offer was made, by the device's date.
    pub fn offered_at(&self) -> Option<u64> {
        Some(self.deadline.filter(|_| self.is_host())?.saturating_sub(OFFER_SECONDS * 1000))
    }

    /// Whether the player's own offer should go on standing while they ask for `taken`. Of two who
    /// take each other's, exactly one keeps theirs, so they meet in one game.
    pub fn outlasts(&self, taken: &Invitation) -> bool {
        self.invitation.host < taken.host
    }
}
