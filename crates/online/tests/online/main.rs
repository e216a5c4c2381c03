//! Players and a network, all in memory.

mod cases;
mod simulation;

use oware_online::*;
use oware_rules::Side::{North, South};
use oware_rules::{Game, Pit, Side, letters};
use oware_session::{Moment, Request, TimeControl};

fn keys(number: u32) -> KeyPair {
    KeyPair {
        public: format!("{number:064x}").parse().unwrap(),
        private: format!("private {number}"),
    }
}

fn invitation(game: &Game, clock: Option<TimeControl>) -> Invitation {
    let terms = Terms::new(game, South, clock);
    Invitation { host: keys(1).public, secret: keys(0).public, relays: Vec::new(), terms }
}

/// A table, and a clock that agrees with nobody else's.
#[derive(Clone)]
struct Device {
    table: Table,
    now: Moment,
    /// Every message that it has sealed.
    sent: Vec<Signed>,
}

impl Device {
    fn new(invitation: &Invitation, key: Option<u32>) -> Device {
        let now = Moment {
            steady: 7000 * u64::from(key.unwrap_or(9)),
            wall: 3_600_000 * u64::from(key.unwrap_or(9)),
        };
        let mut device = Device { table: Table::new(invitation.clone()), now, sent: Vec::new() };
        if let Some(key) = key {
            device.table.sit(keys(key), &format!("Player {key}"), now);
        }
        device.seal();
        device
    }

    fn seal(&mut self) {
        let (Some(text), Some(side)) = (self.table.unsent(), self.table.own_side()) else { return };
        let (author, time) =
            (self.table.keys().unwrap().public.clone(), self.table.envelope(side).1 + 1);
        self.table.note_sealed(text.clone(), time);
        self.sent.push(Signed { author, time, envelope: text.clone(), text });
    }

    fn wait(&mut self, ms: u64) {
        self.now = Moment { steady: self.now.steady + ms, wall: self.now.wall + ms };
    }

    fn act(&mut self, deed: Deed) -> bool {
        let counts = self.table.act(deed, self.now);
        self.seal();
        counts
    }

    fn play(&mut self, letter: char) -> bool {
        self.act(Deed::Move(Pit::from_letter(letter).unwrap()))
    }

    fn hear(&mut self, message: &Signed) {
        self.table.hear(message.clone(), self.now);
        self.seal();
    }

    fn latest(&self) -> Signed {
        self.sent.last().unwrap().clone()
    }

    fn game(&self) -> Game {
        self.table.replay().tree.game().clone()
    }
}

fn exchange(one: &mut Device, other: &mut Device) {
    for _ in 0..2 {
        one.hear(&other.latest());
        other.hear(&one.latest());
    }
}
