//! One online game, connected: what is heard goes to its table, and what the table says goes out.

use leptos::prelude::*;
use oware_library::{Entry, Standing};
use oware_online::{Deed, Signed, Table};
use oware_session::Moment;
use wasm_bindgen_futures::spawn_local;

use super::relays;
use crate::platform::nostr::{self, Channel, Delivery, Topic};
use crate::platform::reactive::{keep, watch};
use crate::platform::{self, Timer, now};
use crate::state::library::{self, OpenGame};

const DAY_SECONDS: u64 = 24 * 60 * 60;
/// Relays may drop a message after this long. One half as old is sent afresh.
const LIFETIME_SECONDS: u64 = 60 * DAY_SECONDS;

#[derive(Clone, Copy)]
pub struct Room {
    pub game: OpenGame,
    /// Follows `game`, where it is stored.
    pub table: Memo<Table>,
    pub delivery: RwSignal<Delivery>,
    /// The opponent has been silent past their time.
    pub can_claim: RwSignal<bool>,
    channel: StoredValue<Option<Channel>, LocalStorage>,
}

fn topic(table: &Table) -> Topic {
    Topic { name: table.invitation().id().to_owned(), secret: table.invitation().secret.clone() }
}

impl Room {
    /// It stays connected for as long as the present owner lives. `table` is `entry`'s.
    pub fn open(entry: Entry, table: Table) -> Room {
        let slot = StoredValue::new(None::<Room>);
        let game = OpenGame::new(entry, move || slot.get_value().map_or((), Room::pick_up));
        let room = Room {
            game,
            table: Memo::new(move |_| game.read().table().unwrap_or_else(|| table.clone())),
            delivery: RwSignal::new(Delivery::Connecting),
            can_claim: RwSignal::new(false),
            channel: StoredValue::new_local(None),
        };
        slot.set_value(Some(room));
        room.pick_up();
        room.change(|table, _| {
            let sealed = table.own_side().map_or(u64::MAX, |side| table.envelope(side).1);
            if sealed < relays::now().saturating_sub(LIFETIME_SECONDS / 2) {
                table.renew();
            }
        });
        room.connect();
        room.keep_time();
        room.watch_silence();
        room
    }

    /// Whether it needs a connection even when it is not on show.
    pub fn is_running(self) -> bool {
        let (entry, is_seated) = (self.game.read(), self.table.read().own_side().is_some());
        let is_settled = entry.game().is_over() && self.delivery.get() == Delivery::Sent;
        is_seated && entry.facts.deleted.is_none() && !is_settled
    }

    pub fn waits_for_player(self) -> bool {
        let entry = self.game.read();
        self.table.read().seated().is_some()
            && entry.facts.deleted.is_none()
            && Standing::of(&entry) == Standing::YourTurn
    }

    /// Returns false if the deed is not allowed now.
    pub fn act(self, deed: Deed) -> bool {
        self.change(|table, now| table.act(deed, now))
    }

    /// Takes the host's seat with the host's keys, and otherwise asks for the guest's.
    pub fn sit(self, keys: oware_online::KeyPair, name: &str) {
        self.change(|table, now| table.sit(keys, name, now));
    }

    pub fn ask_for_rematch(self) {
        self.change(|table, now| nostr::new_keys().map(|keys| table.ask_for_rematch(keys, now)));
    }

    /// A socket can die without a word, so a relay is asked once more before the game is claimed.
    pub fn claim(self) {
        let refreshed = self.channel.read_value().as_ref().map(Channel::refresh);
        let turn = self.table.read_untracked().turn_number();
        spawn_local(async move {
            let Some(refreshed) = refreshed else { return };
            refreshed.await;
            if self.table.try_with_untracked(Table::turn_number) == Some(turn) {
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
        self.change(|table, now| {
            messages.sort_by_key(|it| (it.author != table.invitation().host, it.time));
            messages.into_iter().for_each(|message| table.hear(message, now));
        });
    }

    /// Edits the table, seals what it then has to say, and saves. A game that is only watched is not kept.
    fn change<R>(self, edit: impl FnOnce(&mut Table, Moment) -> R) -> R {
        let before = self.table.get_untracked();
        let mut table = before.clone();
        let result = edit(&mut table, now());
        seal(&mut table);
        let store = |entry: &mut Entry| entry.set_table(&table, platform::now_ms());
        match (before.own_side(), table.own_side()) {
            _ if table == before => {}
            (None, None) => self.game.draft(store),
            _ => self.game.edit(store),
        }
        if table.own_side().is_some_and(|side| table.envelope(side) != before.envelope(side)) {
            // The seat's key, and what it has signed, must outlast even a crash.
            library::keep_now();
            self.send(&table);
        }
        result
    }

    fn send(self, table: &Table) {
        if let Some((channel, side)) = self.channel.read_value().as_ref().zip(table.own_side()) {
            channel.keep(table.envelope(side).0, table.envelope(side.opponent()).0);
        }
    }

    /// The stored table was timed by another page.
    fn pick_up(self) {
        let mut table = self.table.get_untracked();
        table.pick_up(now());
        self.game.draft(|entry| entry.set_table(&table, entry.facts.played));
    }

    fn connect(self) {
        // Once both seats are taken, nobody else need be heard.
        let authors =
            Memo::new(move |_| self.table.read().seated().map(|keys| keys.map(Clone::clone)));
        watch(move || {
            let (authors, table) = (authors.get(), self.table.get_untracked());
            let authors: Vec<&str> = authors.iter().flatten().map(|key| key.as_str()).collect();
            let (hear, report) =
                (move |messages| self.hear(messages), move |it| self.delivery.set(it));
            let relays = relays::usable(&table.invitation().relays);
            self.channel.set_value(Some(topic(&table).join(&relays, &authors, hear, report)));
            self.send(&table);
        });
        watch(move || self.send(&self.table.read()));
    }

    fn keep_time(self) {
        let checks = Trigger::new();
        watch(move || {
            checks.track();
            let left =
                self.table.with(|table| table.time_left(now()).filter(|_| !table.is_behind()));
            match left {
                Some(0) => _ = self.act(Deed::OutOfTime),
                Some(ms) => keep(Timer::after(ms, move || checks.notify())),
                None => {}
            }
        });
        let put_down = move |_| {
            if self.table.read_untracked().time_left(now()).is_some() {
                self.change(Table::put_down);
                library::keep_now();
            }
        };
        platform::listen(&window(), "pagehide", put_down).while_mounted();
        platform::listen(&document(), "visibilitychange", put_down).while_mounted();
    }

    /// Counts only the time for which a relay has held our last message and has been within reach.
    fn watch_silence(self) {
        let wait = Memo::new(move |_| {
            self.table.with(|table| (table.turn_number(), table.silence_before_claim()))
        });
        let (mut turn, mut silent, mut since) = (None, 0, None::<u64>);
        watch(move || {
            let ((number, needed), steady) = (wait.get(), now().steady);
            silent += since.take().map_or(0, |since| steady - since);
            if turn.replace(number) != Some(number) {
                silent = 0;
            }
            self.can_claim.set(false);
            if let Some(needed) = needed.filter(|_| self.delivery.get() == Delivery::Sent) {
                since = Some(steady);
                keep(Timer::after(u64::from(needed).saturating_sub(silent) as u32, move || {
                    self.can_claim.set(true)
                }));
            }
        });
    }
}

/// Each message must be dated after the one before, or a relay may keep the older.
fn seal(table: &mut Table) {
    let (Some(text), Some(side), Some(keys)) = (table.unsent(), table.own_side(), table.keys())
    else {
        return;
    };
    let time = relays::now().max(table.envelope(side).1 + 1);
    if let Some(envelope) = topic(table).seal(&text, keys, time, LIFETIME_SECONDS) {
        table.note_sealed(envelope, time);
    }
}
