//! A two-sided clock. All times are in milliseconds.

use oware_rules::Side;
use serde::{Deserialize, Serialize};

/// One instant on two scales.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Never jumps, but means nothing to another page. A running clock counts this.
    pub steady: u64,
    /// The device's date, which its owner may change. It only carries a clock from page to page.
    pub wall: u64,
}

impl Moment {
    /// For callers with one scale of their own.
    pub const fn at(ms: u64) -> Moment {
        Moment { steady: ms, wall: ms }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// `[south, north]`. They differ under a handicap.
    pub start: [u32; 2],
    pub increment: u32,
}

impl TimeControl {
    pub const MAX_MINUTES: u32 = 180;
    pub const MAX_INCREMENT_SECONDS: u32 = 180;

    /// `None` outside 1 to 180 minutes and 0 to 180 seconds.
    pub fn new(minutes: u32, increment_seconds: u32) -> Option<TimeControl> {
        let is_sound = (1..=Self::MAX_MINUTES).contains(&minutes)
            && increment_seconds <= Self::MAX_INCREMENT_SECONDS;
        is_sound.then(|| TimeControl {
            start: [minutes * 60_000; 2],
            increment: increment_seconds * 1000,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum State {
    /// The first move starts it.
    Waiting,
    Running(Side, Moment),
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// `[south, north]`, as it stood when the clock last started or stopped.
    left: [u32; 2],
    state: State,
}

impl Clock {
    pub const fn new(control: TimeControl) -> Clock {
        Clock { control, left: control.start, state: State::Waiting }
    }

    /// A clock that has been used, and is stopped with these times left.
    pub const fn stopped(control: TimeControl, left: [u32; 2]) -> Clock {
        Clock { control, left, state: State::Stopped }
    }

    pub const fn control(&self) -> TimeControl {
        self.control
    }

    pub const fn running_for(&self) -> Option<Side> {
        if let State::Running(side, _) = self.state { Some(side) } else { None }
    }

    /// Whether it has run, and is not running now.
    pub fn is_stopped(&self) -> bool {
        self.state == State::Stopped
    }

    pub fn left(&self, side: Side, now: Moment) -> u32 {
        let spent = match self.state {
            State::Running(running, since) if running == side => {
                now.steady.saturating_sub(since.steady)
            }
            _ => 0,
        };
        u64::from(self.left[side.index()]).saturating_sub(spent) as u32
    }

    pub fn start(&mut self, side: Side, now: Moment) {
        self.stop(now);
        self.state = State::Running(side, now);
    }

    pub fn stop(&mut self, now: Moment) {
        self.left = Side::BOTH.map(|side| self.left(side, now));
        if self.state != State::Waiting {
            self.state = State::Stopped;
        }
    }

    /// Stops it as it last stood. Returns whether it was running.
    pub(crate) fn stall(&mut self) -> bool {
        let was_running = self.running_for().is_some();
        if was_running {
            self.state = State::Stopped;
        }
        was_running
    }

    /// `mover` has moved, and gets the time then left. A move on a stopped clock earns nothing.
    pub(crate) fn press(&mut self, mover: Side, now: Moment) -> u32 {
        let earned = if self.running_for().is_some() { self.control.increment } else { 0 };
        self.stop(now);
        self.left[mover.index()] = self.left[mover.index()].saturating_add(earned);
        self.left[mover.index()]
    }

    pub(crate) fn set(&mut self, side: Side, left: u32, now: Moment) {
        if let Some(running) = self.running_for() {
            self.start(running, now);
        }
        self.left[side.index()] = left;
    }

    /// Takes over a clock that another page started. If the dates say that it has run out, or has
    /// not started yet, nobody was watching or the date was changed: it stops as it last stood.
    pub(crate) fn take_over(&mut self, now: Moment) {
        let State::Running(side, since) = self.state else { return };
        match now.wall.checked_sub(since.wall).filter(|&gone| gone < self.left[side.index()].into())
        {
            Some(gone) => {
                self.left[side.index()] -= gone as u32;
                self.state = State::Running(side, now);
            }
            None => self.state = State::Stopped,
        }
    }
}
