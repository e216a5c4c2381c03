//! What to believe of a message, and of another copy of the same table.

use oware_rules::Side;
use oware_session::Moment;
use serde::{Deserialize, Serialize};

use crate::message::{self, Message, VERSION};
use crate::table::Player;
use crate::{Key, Table, tidy_name};

/// A message whose signature has been checked, and which has been decrypted.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Signed {
    pub author: Key,
    /// In seconds, by its author's clock. It only orders one author's messages.
    pub time: u64,
    pub text: String,
    /// The message as it travelled.
    pub envelope: String,
}

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    /// This side has signed two messages that cannot both be true. The first is believed.
    Contradiction(Side),
    /// The opponent's messages are in a later version.
    NewerVersion,
    /// The host gave the seat to somebody who asked at the same time.
    SeatTaken,
}

impl Table {
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// Whether the opponent knows of deeds of ours that this device does not, as after restoring
    /// an old backup. Playing on before they arrive would contradict them.
    pub fn is_behind(&self) -> bool {
        let own = self.own_side().map(|side| &self.players[side.index()]);
        own.is_some_and(|own| own.hearsay.continues(&own.log) && own.hearsay != own.log)
    }

    /// Anything malformed, too long, or from a key that has no seat changes nothing.
    pub fn hear(&mut self, signed: Signed, now: Moment) {
        let version = message::version(&signed.text);
        if version > Some(VERSION) && self.side_of(&signed.author).is_some() {
            self.trouble = Some(Trouble::NewerVersion);
        }
        let text = Some(&signed.text).filter(|_| version == Some(VERSION));
        let Some(message) = text.and_then(|text| serde_json::from_str::<Message>(text).ok()) else {
            return;
        };
        if message.terms == self.invitation.terms
            && self.guest.is_none()
            && signed.author != self.invitation.host
        {
            self.guest = Some(signed.author.clone());
            self.is_confirmed = self.is_host();
            self.has_news |= self.is_confirmed;
            self.restart_turn(now);
        }
        let Some(side) = self.side_of(&signed.author) else { return };
        if self.contradicts(side, &message) {
            self.trouble = Some(Trouble::Contradiction(side));
            return;
        }
        if side == self.invitation.terms.host_side {
            self.score = message.score;
            message.guest.iter().for_each(|guest| self.confirm(guest));
        }
        self.believe(side, message, signed);
        self.note_turn(now);
    }

    fn contradicts(&self, side: Side, message: &Message) -> bool {
        let held = &self.players[side.index()].log;
        let is_from_host = side == self.invitation.terms.host_side;
        let changes_guest = is_from_host
            && self.is_confirmed
            && message.guest.is_some()
            && message.guest != self.guest;
        let changes_past = !message.own.continues(held) && !held.continues(&message.own);
        changes_guest || changes_past || message.terms != self.invitation.terms
    }

    fn confirm(&mut self, guest: &Key) {
        if self.guest.as_ref() != Some(guest) {
            let side = self.invitation.terms.host_side.opponent();
            if self.own_side() == Some(side) {
                (self.keys, self.trouble) = (None, Some(Trouble::SeatTaken));
            }
            self.players[side.index()] = Player::default();
            self.players[side.opponent().index()].hearsay = Default::default();
        }
        (self.guest, self.is_confirmed) = (Some(guest.clone()), true);
    }

    fn believe(&mut self, side: Side, message: Message, signed: Signed) {
        let (is_own, is_host) =
            (self.own_side() == Some(side), side == self.invitation.terms.host_side);
        let player = &mut self.players[side.index()];
        let is_complete = message.own.continues(&player.log)
            && (!is_host || message.guest == self.guest || !self.is_confirmed);
        if is_complete && (signed.time >= player.time || message.own != player.log) {
            *player = Player {
                name: tidy_name(&message.name),
                log: message.own,
                envelope: signed.envelope,
                time: signed.time,
                hearsay: std::mem::take(&mut player.hearsay),
            };
            self.has_news &= !is_own;
        } else if is_own && signed.time >= player.time {
            // Relays would keep this one and drop ours, so ours must be dated after it.
            (player.time, self.has_news) = (signed.time, true);
        }
        let other = &mut self.players[side.opponent().index()];
        if message.other.continues(&other.hearsay) {
            other.hearsay = message.other;
        }
    }

    /// Takes in what another tab or device knew of this game.
    pub fn merge(&mut self, other: &Table) {
        if other.invitation.host != self.invitation.host {
            return;
        }
        match &other.guest {
            Some(guest) if other.is_confirmed && !self.is_confirmed => self.confirm(guest),
            _ if self.guest.is_none() => self.guest.clone_from(&other.guest),
            _ => {}
        }
        if self.keys.is_none() {
            self.keys = other.keys.clone().filter(|keys| self.side_of(&keys.public).is_some());
        }
        for side in Side::BOTH {
            let is_same_person =
                side == self.invitation.terms.host_side || self.guest == other.guest;
            let is_own = self.own_side() == Some(side);
            let (ours, theirs) = (&mut self.players[side.index()], &other.players[side.index()]);
            if is_same_person
                && theirs.log.continues(&ours.log)
                && (theirs.log != ours.log || theirs.time > ours.time)
            {
                *ours = theirs.clone();
                self.has_news = if is_own { other.has_news } else { self.has_news };
            }
        }
        self.next_keys = self.next_keys.take().or(other.next_keys.clone());
        self.trouble = self.trouble.or(other.trouble);
        self.turn = self.turn.later(other.turn);
    }
}
