//! Players and a network, all in memory.

mod cases;
mod friends;
mod simulation;
mod time;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use oware_online::*;
use oware_rules::Side::{North, South};
use oware_rules::{Game, Pit, Stop, letters};
use oware_session::{Moment, Request, TimeControl};

fn number(number: u64) -> Key {
    format!("{number:016x}").repeat(4).parse().unwrap()
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Hashes in place of curves. `tests/online/` tries the real ones.
#[derive(Clone, Default)]
struct Keys(RefCell<BTreeMap<Key, Key>>);

impl Keyring for Keys {
    fn secret(&self) -> Option<Key> {
        thread_local!(static MADE: Cell<u64> = const { Cell::new(0) });
        Some(number(hash(("secret", MADE.replace(MADE.get() + 1)))))
    }

    fn public(&self, private: &Key) -> Option<Key> {
        Some(number(hash(("public", private.as_str()))))
    }

    fn agree(&self, private: &Key, other: &Key) -> Option<Key> {
        Some(number(hash(self.public(private)?.as_str()) ^ hash(other.as_str())))
    }

    fn derive(&self, private: &Key, salt: &Key) -> Option<Key> {
        Some(number(hash((private.as_str(), salt.as_str()))))
    }

    fn mark(&self, private: &Key, text: &str) -> Option<String> {
        Some(format!("{:x}", hash((private.as_str(), text))))
    }

    fn find(&self, public: &Key) -> Option<Key> {
        self.0.borrow().get(public).cloned()
    }

    fn keep(&self, private: &Key) -> Option<Key> {
        self.0.borrow_mut().insert(self.public(private)?, private.clone());
        self.public(private)
    }
}

fn key(player: u64) -> Key {
    Keys::default().public(&number(player)).unwrap()
}

fn invitation(game: &Game, clock: Option<TimeControl>) -> Invitation {
    let terms = Terms::new(game, South, clock);
    Invitation { host: key(1), secret: number(0), relays: Vec::new(), terms }
}

/// A table, its keys, and a clock that agrees with nobody else's.
#[derive(Clone)]
struct Device {
    table: Table,
    keys: Keys,
    now: Moment,
    /// Every message that it has sealed.
    sent: Vec<Signed>,
}

impl Device {
    fn new(invitation: &Invitation, player: Option<u64>) -> Device {
        let scale = player.unwrap_or(9);
        let now = Moment { steady: 7000 * scale, wall: 3_600_000 * scale };
        let (mut table, keys) = (Table::new(invitation.clone()), Keys::default());
        if let Some(player) = player {
            table.sit(keys.keep(&number(player)).unwrap(), &format!("Player {player}"), now);
        }
        Device::at(table, keys, now)
    }

    fn at(mut table: Table, keys: Keys, now: Moment) -> Device {
        table.unlock(&keys);
        let mut device = Device { table, keys, now, sent: Vec::new() };
        device.seal();
        device
    }

    fn seal(&mut self) {
        let Some((text, side)) = self.table.unsent(&self.keys).zip(self.table.own_side()) else {
            return;
        };
        let (author, time) = (self.table.key().unwrap().clone(), self.table.envelope(side).1 + 1);
        self.table.note_sealed(text.clone(), time);
        self.sent.push(Signed { author, time, age: 0, envelope: text.clone(), text });
    }

    fn wait(&mut self, ms: u64) {
        self.now = Moment { steady: self.now.steady + ms, wall: self.now.wall + ms };
    }

    fn change<R>(&mut self, edit: impl FnOnce(&mut Table, &Keys, Moment) -> R) -> R {
        let result = edit(&mut self.table, &self.keys, self.now);
        self.seal();
        result
    }

    fn act(&mut self, deed: Deed) -> bool {
        self.change(|table, _, now| table.act(deed, now))
    }

    fn play(&mut self, letter: char) -> bool {
        self.act(Deed::Move(Pit::from_letter(letter).unwrap()))
    }

    fn hear(&mut self, message: &Signed) {
        self.change(|table, keys, now| table.hear(message.clone(), keys, now));
    }

    fn rematch(&mut self) -> bool {
        self.change(|table, keys, now| table.ask_for_rematch(keys, now))
    }

    fn latest(&self) -> Signed {
        self.sent.last().unwrap().clone()
    }

    fn game(&self) -> Game {
        self.table.replay().tree.game().clone()
    }

    fn moves(&self) -> String {
        letters(self.game().moves())
    }
}

fn exchange(one: &mut Device, other: &mut Device) {
    for _ in 0..2 {
        other.sent.last().into_iter().for_each(|message| one.hear(message));
        one.sent.last().into_iter().for_each(|message| other.hear(message));
    }
}

/// Two players who have just sat down to a 5+3 game.
fn seated() -> (Device, Device) {
    let invitation = invitation(&Game::default(), TimeControl::new(5, 3));
    let [mut south, mut north] = [1, 2].map(|key| Device::new(&invitation, Some(key)));
    exchange(&mut south, &mut north);
    (south, north)
}

/// The same after `F f`, North's move taking two seconds.
fn under_way() -> (Device, Device) {
    let (mut south, mut north) = seated();
    south.play('F');
    exchange(&mut south, &mut north);
    north.change(|table, _, now| table.note_shown(now));
    north.wait(2000);
    north.play('f');
    exchange(&mut south, &mut north);
    (south, north)
}

/// Relays keep one message for each author: the latest, or the first of those in one second.
#[derive(Default)]
struct Relay(BTreeMap<Key, Signed>);

impl Relay {
    /// Returns whether it was new.
    fn post(&mut self, message: &Signed) -> bool {
        let is_new = self.0.get(&message.author).is_none_or(|held| held.time < message.time);
        self.0.extend(is_new.then(|| (message.author.clone(), message.clone())));
        is_new
    }
}
