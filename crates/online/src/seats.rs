//! Whose each seat is: asking for one, giving it, and giving it again to a friend who has lost it.

use oware_rules::Side;
use oware_session::Moment;

use crate::keys::OwnKey;
use crate::table::Player;
use crate::{Deed, Key, Keyring, Table, Trouble, tidy_name};

impl Table {
    /// Takes the host's seat with the host's key. With another, asks for the guest's if it is free.
    pub fn sit(&mut self, key: Key, name: &str, now: Moment) {
        if key != self.invitation.host && self.has_free_seat() {
            self.guest = Some(key.clone());
            self.restart_turn(now);
        }
        if let Some(side) = self.side_of(&key).filter(|_| self.keys.is_none()) {
            self.players[side.index()].name = tidy_name(name);
            (self.keys, self.has_news) = (Some(OwnKey::new(key)), true);
        }
    }

    /// Asks for the seat with the key, name and friendship that `other` has at the same game.
    pub fn take_seat_of(&mut self, other: &Table, now: Moment) {
        if let Some((key, side)) = other.key().zip(other.own_side()) {
            self.sit(key.clone(), other.name(side), now);
            (self.friend, self.salt) = (other.friend.clone(), other.salt.clone());
        }
    }

    pub fn has_free_seat(&self) -> bool {
        self.guest.is_none() && self.keys.is_none() && self.replay().called_off.is_none()
    }

    /// The keys of host and guest, once the host has given the seat.
    pub fn seated(&self) -> Option<[&Key; 2]> {
        let host_side = self.invitation.terms.host_side;
        let guest = self.key_of(host_side.opponent()).filter(|_| self.is_confirmed)?;
        Some([self.key_of(host_side)?, guest])
    }

    /// Whether the game is on. Nobody competes for the seat in a friend's challenge.
    pub fn has_opponent(&self) -> bool {
        self.keys.is_some() && (self.is_confirmed || self.friend.is_some() && self.guest.is_some())
    }

    /// The player's public key.
    pub fn key(&self) -> Option<&Key> {
        self.keys.as_ref().map(|keys| &keys.public)
    }

    pub fn own_side(&self) -> Option<Side> {
        let own = self.key()?;
        let sides = || Side::BOTH.into_iter();
        let first = sides().find(|&side| self.first_key(side) == Some(own));
        first.or_else(|| sides().find(|&side| self.later_keys(side).any(|key| key == own)))
    }

    pub fn is_host(&self) -> bool {
        self.own_side() == Some(self.invitation.terms.host_side)
    }

    fn first_key(&self, side: Side) -> Option<&Key> {
        let is_host = side == self.invitation.terms.host_side;
        if is_host { Some(&self.invitation.host) } else { self.guest.as_ref() }
    }

    fn later_keys(&self, side: Side) -> impl Iterator<Item = &Key> {
        let actions = self.players[side.opponent().index()].log.0.iter();
        actions.filter_map(|it| if let Deed::Readmit(key) = &it.deed { Some(key) } else { None })
    }

    /// The opponent may name a new key for the player's seat, but the player's device never believes it.
    pub(crate) fn key_of(&self, side: Side) -> Option<&Key> {
        if self.own_side() == Some(side) {
            return self.key();
        }
        self.later_keys(side).last().or(self.first_key(side))
    }

    pub(crate) fn side_of(&self, key: &Key) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.key_of(side) == Some(key))
    }

    /// Whether the opponent has let the player back in on another device, and no longer hears this one.
    pub fn is_replaced(&self) -> bool {
        let latest = self.own_side().and_then(|side| self.later_keys(side).last());
        latest.is_some_and(|latest| Some(latest) != self.key())
    }

    /// The host says that the seat is `guest`'s. Returns whether that is believed. Should two of
    /// the host's devices each give it, the lower key has it, unless the other has already moved.
    pub(crate) fn confirm(&mut self, guest: &Key) -> bool {
        let side = self.invitation.terms.host_side.opponent();
        if let Some(held) = self.guest.as_ref().filter(|&held| held != guest) {
            let has_moved = self.players[side.index()].log.moves() > 0;
            if self.is_confirmed && (held < guest || has_moved) {
                return false;
            }
            if self.own_side() == Some(side) {
                (self.keys, self.trouble) = (None, Some(Trouble::SeatTaken));
            }
            self.vacate();
        }
        (self.guest, self.is_confirmed) = (Some(guest.clone()), true);
        true
    }

    /// Forgets whoever asked for the guest's seat.
    pub(crate) fn vacate(&mut self) {
        self.guest = None;
        self.players[self.invitation.terms.host_side.opponent().index()] = Player::default();
    }

    /// Moves any private key that the table holds to `keyring`, and works out one that follows from
    /// a key already there. Returns whether this device can sign for the seat.
    pub fn unlock(&mut self, keyring: &dyn Keyring) -> bool {
        self.next_keys.take().into_iter().for_each(|mut keys| keys.stow(keyring));
        self.keys.iter_mut().for_each(|keys| keys.stow(keyring));
        let Some(own) = self.key() else { return false };
        let derives = |root: &Key| {
            self.salt.as_ref().and_then(|salt| keyring.create_from(root, salt)).as_ref()
                == Some(own)
        };
        keyring.find(own).is_some() || self.friend.iter().chain(&self.parent).any(derives)
    }

    /// A copy for another of the player's devices, with the seat's private key.
    pub(crate) fn to_carry(&self, keyring: &dyn Keyring) -> Option<Table> {
        let public = self.key()?.clone();
        Some(self.copy_for(OwnKey { private: keyring.find(&public), public }))
    }

    /// The opponent's copy, for their new device. A running game's seat gets a new key, and the
    /// lost device is no longer heard. `friend` is their key in the friendship.
    pub fn readmit(&mut self, friend: &Key, keyring: &dyn Keyring, now: Moment) -> Option<Table> {
        let side = self.own_side().filter(|_| self.is_confirmed)?.opponent();
        let keys = if self.has_ended() {
            OwnKey::new(self.key_of(side)?.clone())
        } else {
            let keys = OwnKey::to_give(keyring)?;
            self.act(Deed::Readmit(keys.public.clone()), now).then_some(keys)?
        };
        let friend = Some(friend.clone());
        Some(Table { friend, parent: None, salt: None, ..self.copy_for(keys) })
    }

    fn copy_for(&self, keys: OwnKey) -> Table {
        let mut copy = Table { keys: Some(keys), trouble: None, has_news: false, ..self.clone() };
        copy.players.iter_mut().for_each(|player| player.envelope.clear());
        // Another device's date is no measure of anything.
        copy.turn = copy.turn.undated();
        copy.stamps.clear();
        copy
    }
}
