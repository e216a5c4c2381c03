//! What to believe of a message, and of another copy of the same table.

use std::cmp::Ordering;

use oware_rules::Side;
use oware_session::Moment;
use serde::{Deserialize, Serialize};

use crate::fork::Forks;
use crate::keys::OwnKey;
use crate::message::{self, Message, VERSION};
use crate::{Deed, Key, Keyring, Log, Table, tidy_name};

/// A longer one is not ours to send back.
const MAX_MARK_LETTERS: usize = 32;

/// A message whose signature has been checked, and which has been decrypted.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Signed {
    pub author: Key,
    /// In seconds, by its author's clock. It orders one author's messages.
    pub time: u64,
    /// How many seconds ago that seems to be.
    #[serde(default)]
    pub age: u64,
    pub text: String,
    /// The message as it travelled.
    pub envelope: String,
}

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    /// What this side did on this device has given way to what it did on another.
    Contradiction(Side),
    /// The opponent's messages are in a later version.
    NewerVersion,
    /// The host gave the seat to somebody who asked at the same time.
    SeatTaken,
}

impl Table {
    pub fn trouble(&self) -> Option<Trouble> {
        let is_own = |side| self.own_side() == Some(side);
        self.trouble.filter(|it| !matches!(*it, Trouble::Contradiction(side) if !is_own(side)))
    }

    /// Anything malformed, too long, or from a key that has no seat changes nothing.
    pub fn hear(&mut self, signed: Signed, keyring: &dyn Keyring, now: Moment) {
        if message::version(&signed.text) > Some(VERSION) && self.side_of(&signed.author).is_some()
        {
            self.trouble = Some(Trouble::NewerVersion);
        }
        let message = message::read::<Message>(&signed.text);
        let Some(mut message) = message.filter(|it| it.terms == self.invitation.terms) else {
            return;
        };
        self.consider_guest(&signed.author, &message, now);
        let Some(side) = self.side_of(&signed.author) else { return };
        let is_own = self.own_side() == Some(side);
        if side == self.invitation.terms.host_side {
            if message.guest.as_ref().is_some_and(|guest| !self.confirm(guest)) {
                return self.outdo(is_own, signed.time);
            }
            self.score = message.score;
            // The host will never give the seat, so nothing that a guest has done can stand against this.
            if !self.is_confirmed && !self.is_host() && message.own.calls_off() {
                self.take_log(side, &message.own);
            }
        }
        if !self.vet(side, &mut message, keyring) {
            return;
        }
        let (before, age) = (self.replay(), signed.age);
        self.believe(side, message, signed, keyring, now);
        if before.claim.is_none() {
            self.judge_claim(now);
        }
        self.was_reopened |= before.has_ended() && !self.has_ended();
        if self.note_turn(now) && !is_own {
            self.note_lateness(age, now);
        }
    }

    /// The first to ask has the seat, unless they give up before it is theirs.
    fn consider_guest(&mut self, author: &Key, message: &Message, now: Moment) {
        if self.is_confirmed || *author == self.invitation.host || self.key() == Some(author) {
            return;
        }
        let gives_up = message.own.calls_off();
        if gives_up && self.guest.as_ref() == Some(author) {
            self.vacate();
        } else if !gives_up && self.guest.is_none() && self.replay().called_off.is_none() {
            self.guest = Some(author.clone());
            self.is_confirmed = self.is_host();
            self.has_news |= self.is_confirmed;
            self.restart_turn(now);
        }
    }

    /// What the opponent says of the player's log counts only with the player's own mark on it.
    /// Returns whether the rest of the message can be used.
    fn vet(&self, side: Side, message: &mut Message, keyring: &dyn Keyring) -> bool {
        // Until the host has named a guest, neither knows whom the other is talking about.
        let is_for_another = side == self.invitation.terms.host_side && message.guest.is_none();
        if is_for_another || !self.is_confirmed {
            message.other = Log::default();
        }
        if self.own_side() != Some(side.opponent()) {
            return true;
        }
        let mark = self.mark(&message.other, &message.own, keyring);
        if mark.as_ref() == Some(&message.echo) {
            return true;
        }
        let said = std::mem::take(&mut message.other);
        mark.is_none() || self.players[side.opponent().index()].log.continues(&said)
    }

    fn believe(
        &mut self,
        side: Side,
        message: Message,
        signed: Signed,
        keyring: &dyn Keyring,
        now: Moment,
    ) {
        let own = self.own_side();
        let is_own = own == Some(side);
        let heard = Side::BOTH.map(|it| if it == side { &message.own } else { &message.other });
        let forks = Forks::new(self.logs(), heard);
        let is_later =
            signed.time.saturating_add(own.is_none().into()) > self.players[side.index()].time;
        let is_forked = forks.any();
        let is_undecided = is_forked && forks.order() == Ordering::Equal;
        // Only the opponent can decide, so the player says which line they hold.
        let decides = is_undecided && own.is_some_and(|own| forks.at(own.opponent()).is_some());
        // The players settle a fork and then say so, so somebody who watches follows the latest word.
        let wins = if own.is_none() {
            is_later
        } else if is_undecided {
            !decides && is_later && forks.at(side).is_some()
        } else {
            forks.order() == Ordering::Greater
        };
        let to_take = forks.to_take(wins);
        for (side, takes) in Side::BOTH.into_iter().zip(to_take) {
            if takes {
                self.take_log(side, heard[side.index()]);
            }
        }
        // A deed that reached only those who watch, from a device that has since fallen silent.
        let rests_on = self.logs()[side.opponent().index()].0.last().map_or(0, |it| it.seen.into());
        if own.is_none() && is_later && !is_forked && rests_on <= message.own.0.len() {
            self.take_log(side, &message.own);
        }
        if decides && self.key().is_some_and(|key| keyring.find(key).is_some()) {
            self.act(Deed::Hold, now);
        }

        let agrees = !Forks::new(self.logs(), heard).any();
        let names_guest = side != self.invitation.terms.host_side
            || !self.is_confirmed
            || message.guest == self.guest;
        let other = &mut self.players[side.opponent().index()];
        let fits = agrees || to_take[side.opponent().index()];
        if is_own && fits && other.log == message.other && !message.echo.is_empty() {
            other.mark = message.echo;
        }
        let player = &mut self.players[side.index()];
        if player.log == message.own && (agrees || to_take[side.index()]) {
            player.mark = message.mark.chars().take(MAX_MARK_LETTERS).collect();
        }
        if !(agrees && names_guest && player.log == message.own) {
            // The opponent's device knows less of their own seat than we do, so it is told.
            self.has_news |=
                is_later && agrees && names_guest && own.is_some() && !player.mark.is_empty();
            return self.outdo(is_own, signed.time);
        }
        if signed.time >= player.time || !is_own && player.envelope.is_empty() {
            player.name = tidy_name(&message.name);
            (player.envelope, player.time) = (signed.envelope, signed.time);
            self.has_news &= !is_own;
        } else {
            // Ours is dated later but says less.
            self.has_news |= is_own && to_take[side.index()];
        }
    }

    fn take_log(&mut self, side: Side, log: &Log) {
        let is_own = self.own_side() == Some(side);
        let player = &mut self.players[side.index()];
        let kept =
            player.log.0.iter().zip(&log.0).take_while(|(ours, theirs)| ours == theirs).count();
        let lost = &player.log.0[kept..];
        if is_own && lost.iter().any(|it| !matches!(it.deed, Deed::Here | Deed::Hold)) {
            self.trouble = Some(Trouble::Contradiction(side));
        }
        if !lost.is_empty() {
            player.envelope.clear();
            // Whichever log it was, the player's last message now tells of a line that has lost.
            self.has_news = true;
            self.stamps.clear();
        }
        (player.log, player.mark) = (log.clone(), String::new());
    }

    /// Relays would keep a later message of the player's and drop ours, so ours must be dated after it.
    fn outdo(&mut self, is_own: bool, time: u64) {
        if let Some(side) = self.own_side().filter(|_| is_own)
            && time >= self.players[side.index()].time
        {
            (self.players[side.index()].time, self.has_news) = (time, true);
        }
    }

    /// Takes in what another tab or device knew of this game.
    pub fn merge(&mut self, other: &Table) {
        if other.invitation.host != self.invitation.host {
            return;
        }
        match &other.guest {
            Some(guest) if other.is_confirmed => _ = self.confirm(guest),
            _ if self.guest.is_none() => self.guest.clone_from(&other.guest),
            _ => {}
        }
        if other.guest.is_none() || other.guest == self.guest {
            let had_ended = self.has_ended() || other.has_ended();
            self.merge_players(other);
            self.was_reopened |= other.was_reopened || had_ended && !self.has_ended();
        }
        let fits = |keys: &_| {
            let table = Table { keys: Some(Clone::clone(keys)), ..self.clone() };
            table.own_side().is_some() && !table.is_replaced()
        };
        if let Some(theirs) = other.keys.as_ref().filter(|keys| fits(keys)) {
            let is_better = |ours: &OwnKey| {
                !fits(ours) || ours.public == theirs.public && theirs.private.is_some()
            };
            if self.keys.as_ref().is_none_or(is_better) {
                self.keys = Some(theirs.clone());
                self.friend = other.friend.clone().or(self.friend.take());
            }
        }
        self.next_keys = self.next_keys.take().or(other.next_keys.clone());
        self.friend = self.friend.take().or(other.friend.clone());
        self.parent = self.parent.take().or(other.parent.clone());
        self.salt = self.salt.take().or(other.salt.clone());
        self.first_round = self.first_round.take().or(other.first_round.clone());
        self.deadline = self.deadline.max(other.deadline);
        self.trouble = self.trouble.or(other.trouble);
        self.turn = self.turn.later(other.turn);
        if other.stamps.last() > self.stamps.last() {
            self.stamps.clone_from(&other.stamps);
        }
    }

    fn merge_players(&mut self, other: &Table) {
        let forks = Forks::new(self.logs(), other.logs());
        let age = |table: &Table| table.players.each_ref().map(|it| (it.time, it.log.to_string()));
        let wins = forks.order().then_with(|| age(other).cmp(&age(self))) == Ordering::Greater;
        let (is_forked, to_take) = (forks.any(), forks.to_take(wins));
        let own = self.own_side().or(other.own_side());
        for side in Side::BOTH {
            let (ours, theirs) = (&mut self.players[side.index()], &other.players[side.index()]);
            let time = ours.time.max(theirs.time);
            if to_take[side.index()] || ours.log == theirs.log && theirs.time > ours.time {
                *ours = theirs.clone();
                self.has_news = if own == Some(side) { other.has_news } else { self.has_news };
            }
            if is_forked && own == Some(side) {
                (ours.time, self.has_news) = (time, true);
            }
        }
    }
}
