//! One online game, connected: what is heard goes to its table, and what the table says goes out.

use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use oware_library::{Entry, Standing};
use oware_online::{Deed, Key, Keyring, Signed, Table, Trouble};
use oware_session::Moment;
use wasm_bindgen_futures::spawn_local;

use super::keyring::Keys;
use super::relays;
use crate::platform::nostr::{Channel, Delivery, Topic};
use crate::platform::{self, Timer, now};
use crate::state::library::{self, OpenGame};

/// A finished game is listened to for this long, for a rematch, a new friend or a disputed claim.
const AFTERMATH_MS: u64 = 24 * 60 * 60 * 1000;
/// No timer counts sleep, so a running clock is looked at this often.
const TICK_MS: u32 = 1000;
/// What format 2 sent, which relays keep from the opponent.
const OLD_KIND: &str = "\"kind\":30078";

#[derive(Clone, Copy)]
pub struct Room {
    pub game: OpenGame,
    /// Follows `game`, where it is stored.
    pub table: Memo<Table>,
    pub delivery: RwSignal<Delivery>,
    /// The opponent has been silent past their time.
    pub can_claim: RwSignal<bool>,
    /// How many screens show it.
    pub visitors: RwSignal<usize>,
    /// This device can sign for the player's seat. A backup alone brings a seat without its key.
    has_key: RwSignal<bool>,
    /// The player has chosen this game, so it may use relays that only its invitation names.
    is_chosen: RwSignal<bool>,
    channel: StoredValue<Option<Channel>, LocalStorage>,
}

fn topic(table: &Table) -> Topic {
    Topic { name: table.invitation().id().to_owned(), secret: table.invitation().secret.clone() }
}

impl Room {
    /// It stays connected for as long as the present owner lives. `table` is `entry`'s.
    pub fn open(entry: Entry, table: Table) -> Room {
        let game = OpenGame::of(entry);
        let room = Room {
            game,
            table: Memo::new(move |_| game.read().table().unwrap_or_else(|| table.clone())),
            delivery: RwSignal::new(Delivery::Connecting),
            can_claim: RwSignal::new(false),
            visitors: RwSignal::new(0),
            has_key: RwSignal::new(false),
            is_chosen: RwSignal::new(false),
            channel: StoredValue::new_local(None),
        };
        game.on_followed(move || room.pick_up());
        room.pick_up();
        room.change(|table, _| {
            let Some((envelope, time)) = table.own_side().map(|side| table.envelope(side)) else {
                return;
            };
            let is_old = !envelope.is_empty() && relays::is_old(time);
            if if is_old { !table.has_ended() } else { envelope.contains(OLD_KIND) } {
                table.renew(time.min(relays::now()));
            }
        });
        room.connect();
        room.keep_time();
        room
    }

    pub fn id(self) -> String {
        self.game.peek().id.clone()
    }

    /// Tracked.
    pub fn has_key(self) -> bool {
        self.has_key.get()
    }

    /// Tracked: whether it needs a connection even when it is not on show.
    pub fn is_running(self) -> bool {
        let (entry, table) = (self.game.read(), self.table.read());
        let is_kept = entry.facts.deleted.is_none() && table.own_side().is_some();
        let is_fresh = entry.facts.played + AFTERMATH_MS > platform::now_ms();
        let owes = table.own_side().is_some_and(|side| !relays::is_old(table.envelope(side).1))
            && self.has_key()
            && self.delivery.get() != Delivery::Sent;
        owes || is_kept && (is_fresh || !table.has_ended())
    }

    /// Tracked.
    pub fn waits_for_player(self) -> bool {
        let (entry, table) = (self.game.read(), self.table.read());
        let is_due = self.can_claim.get() || Standing::of(&entry) == Standing::YourTurn;
        is_due
            && self.has_key()
            && table.has_opponent()
            && !table.is_replaced()
            && entry.facts.deleted.is_none()
    }

    /// Returns false if the deed is not allowed now.
    pub fn act(self, deed: Deed) -> bool {
        self.has_key.get_untracked() && self.change(|table, now| table.act(deed, now))
    }

    /// Calls the game off, or resigns if it is too late for that.
    pub fn leave(self) {
        self.table.with_untracked(Table::way_out).map(|deed| self.act(deed));
    }

    /// Takes the host's seat with the host's key, and otherwise asks for the guest's.
    pub fn sit(self, key: Key, name: &str) {
        self.change(|table, now| table.sit(key, name, now));
    }

    /// Lets it use the relays that its invitation names.
    pub fn choose(self) {
        self.is_chosen.set(true);
    }

    /// Tracked: the relays that it names, and that will not be contacted until it is chosen.
    pub fn unlisted_relays(self) -> Vec<String> {
        let named = relays::usable(&self.table.read().invitation().relays);
        named.into_iter().filter(|it| !self.is_chosen.get() && !relays::is_listed(it)).collect()
    }

    pub fn ask_for_rematch(self) {
        self.change(|table, now| table.ask_for_rematch(&Keys, now));
    }

    /// A socket can die without a word, so the relays are asked once more before the game is claimed.
    pub fn claim(self) {
        let refreshed = self.channel.read_value().as_ref().map(Channel::refresh);
        spawn_local(async move {
            if let Some(refreshed) = refreshed
                && refreshed.await
                && !self.delivery.is_disposed()
            {
                self.act(Deed::Claim);
            }
        });
    }

    /// A message that came in a link. Returns whether it could be opened.
    pub fn hear_envelope(self, envelope: &str) -> bool {
        let signed = topic(&self.table.read_untracked()).unseal(envelope);
        signed.map(|signed| self.hear(vec![signed])).is_some()
    }

    /// The host is heard first, who may have given the seat already, and then the earliest to ask.
    fn hear(self, mut messages: Vec<Signed>) {
        let is_held_up = self.delivery.get_untracked() == Delivery::Resting;
        self.change(|table, now| {
            messages.sort_by_key(|it| (it.author != table.invitation().host, it.time));
            for message in messages {
                let age = relays::now().saturating_sub(message.time);
                table.hear(Signed { age, ..message }, &Keys, now);
            }
            if is_held_up {
                table.excuse_delay(now);
            }
        });
    }

    /// Edits the table, seals what it then has to say, and saves. A game that is only watched is not kept.
    pub fn change<R>(self, edit: impl FnOnce(&mut Table, Moment) -> R) -> R {
        let (before, now) = (self.table.get_untracked(), now());
        let mut table = before.clone();
        table.keep_time(now);
        let result = edit(&mut table, now);
        let has_key = table.unlock(&Keys);
        if has_key && self.visitors.get_untracked() > 0 && !document().hidden() {
            table.note_shown(now);
        }
        let has_sealed = seal(&mut table);
        table.set_delivered(!has_sealed && self.delivery.get_untracked() == Delivery::Sent, now);
        if table != before {
            self.store(&before, &table);
        }
        if has_sealed {
            // What the seat has signed must outlast even a crash.
            library::keep_now();
            self.send(&table);
        }
        if has_key != self.has_key.get_untracked() {
            self.has_key.set(has_key);
            self.choose();
        }
        result
    }

    /// A game that was called off, or whose seat went to somebody else, leaves the player's list.
    fn store(self, before: &Table, table: &Table) {
        let is_void = |it: &Table| {
            it.trouble() == Some(Trouble::SeatTaken) || it.replay().called_off.is_some()
        };
        let (was_void, is_void, now) = (is_void(before), is_void(table), platform::now_ms());
        let deleted = if was_void == is_void {
            self.game.peek().facts.deleted
        } else {
            is_void.then_some(now)
        };
        self.game.draft(|entry| entry.set_table(table, now));
        if before.own_side().or(table.own_side()).is_some() {
            self.game.save();
            // Saving takes a game out of the bin, but a message is not the player's edit.
            self.game.change_quietly(|entry| entry.facts.deleted = deleted);
        }
    }

    fn send(self, table: &Table) {
        let side = table.own_side().filter(|&side| !relays::is_old(table.envelope(side).1));
        if let Some((channel, side)) = self.channel.read_value().as_ref().zip(side) {
            channel.keep(table.envelope(side).0, table.envelope(side.opponent()).0);
        }
    }

    /// The stored table was timed by another page.
    fn pick_up(self) {
        let mut table = self.table.get_untracked();
        table.pick_up(now());
        table.set_delivered(self.delivery.get_untracked() == Delivery::Sent, now());
        self.game.draft(|entry| entry.set_table(&table, entry.facts.played));
        // Two versions that have been merged may have something to say.
        if table.unsent(&Keys).is_some() {
            self.change(|_, _| ());
        }
    }

    fn report(self, delivery: Delivery) {
        self.delivery.set(delivery);
        self.change(|_, _| ());
        let time = self.table.with_untracked(|table| Some(table.envelope(table.own_side()?).1));
        if let Some(time) = time.filter(|_| delivery == Delivery::Refused) {
            spawn_local(async move {
                if relays::is_misdated(time).await && !self.delivery.is_disposed() {
                    self.change(|table, _| table.renew(0));
                }
            });
        }
    }

    fn connect(self) {
        // Once both seats are taken, nobody else need be heard.
        let authors =
            Memo::new(move |_| self.table.read().seated().map(|keys| keys.map(Key::clone)));
        let unlisted = Memo::new(move |_| self.unlisted_relays());
        let is_urgent = Memo::new(move |_| {
            let table = self.table.read();
            self.visitors.get() > 0
                || table.invitation().terms.clock.is_some() && !table.has_ended()
        });
        Effect::new(move || {
            let (authors, table) = (authors.get(), self.table.get_untracked());
            let mut named = relays::usable(&table.invitation().relays);
            named.retain(|relay| !unlisted.read().contains(relay));
            unlisted.track();
            let (hear, report) = (move |messages| self.hear(messages), move |it| self.report(it));
            let authors: Vec<&Key> = authors.iter().flatten().collect();
            let channel = topic(&table).join(&named, &relays::chosen(), &authors, hear, report);
            channel.hurry(is_urgent.get_untracked());
            self.channel.set_value(Some(channel));
            self.send(&table);
        });
        Effect::new(move || {
            self.send(&self.table.read());
            let is_urgent = is_urgent.get();
            self.channel.read_value().as_ref().inspect(|channel| channel.hurry(is_urgent));
        });
    }

    fn keep_time(self) {
        let tick = Trigger::new();
        Effect::new(move |_: Option<Option<Timer>>| {
            tick.track();
            let (table, now) = (self.table.get(), now());
            let (left, patience, claim) =
                (table.time_left(now), table.patience(now), table.until_claim(now));
            let can_claim =
                claim == Some(0) && self.has_key() && self.delivery.get() == Delivery::Sent;
            if can_claim != self.can_claim.get_untracked() {
                self.can_claim.set(can_claim);
            }
            untrack(|| match (left, patience) {
                _ if table.has_slept(now) => self.change(|_, _| ()),
                (Some(0), _) => _ = self.act(Deed::OutOfTime),
                (_, Some(0)) => _ = self.act(Deed::CallOff),
                _ => {}
            });
            let next = [left, patience, claim].into_iter().flatten().filter(|&ms| ms > 0).min()?;
            Some(Timer::after(next.min(TICK_MS), move || tick.notify()))
        });
        Effect::new(move || {
            if self.visitors.get() > 0 {
                untrack(|| self.change(|_, _| ()));
            }
        });
        let put_down = move || {
            let is_timed = |it: &Table| it.time_left(now()).or(it.until_claim(now())).is_some();
            let is_timed = self.table.with_untracked(is_timed);
            self.change(|table, now| is_timed.then(|| table.put_down(now)));
            library::keep_now();
        };
        let _ = use_event_listener(window(), leptos::ev::pagehide, move |_| put_down());
        let _ = use_event_listener(document(), leptos::ev::visibilitychange, move |_| put_down());
    }
}

/// Returns whether there was anything to seal.
fn seal(table: &mut Table) -> bool {
    let sealed = table.unsent(&Keys).and_then(|text| {
        let time = relays::date_after(table.envelope(table.own_side()?).1);
        Some((
            topic(table).seal(&text, &Keys.find(table.key()?)?, time, relays::LIFETIME_SECONDS)?,
            time,
        ))
    });
    sealed.map(|(envelope, time)| table.note_sealed(envelope, time)).is_some()
}
