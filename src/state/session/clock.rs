//! A two-sided clock kept as wall-clock times, so that reloads and sleeping tabs cannot skew it.

use oware_rules::Side;
use serde::{Deserialize, Serialize};

/// All in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    base: u32,
    increment: u32,
    /// `[south, north]`, as it stood when `running` began.
    left: [u32; 2],
    running: Option<(Side, u64)>,
}

impl Clock {
    pub fn new(minutes: u32, increment_seconds: u32) -> Clock {
        let base = minutes.saturating_mul(60_000);
        Clock {
            base,
            increment: increment_seconds.saturating_mul(1000),
            left: [base; 2],
            running: None,
        }
    }

    #[must_use]
    pub fn reset(self) -> Clock {
        Clock { left: [self.base; 2], running: None, ..self }
    }

    pub fn running_for(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    pub fn left(&self, side: Side, now: u64) -> u32 {
        let spent = self
            .running
            .filter(|&(running, _)| running == side)
            .map_or(0, |(_, since)| now.saturating_sub(since));
        u64::from(self.left[side.index()]).saturating_sub(spent) as u32
    }

    /// The side whose time has run out.
    pub fn flagged(&self, now: u64) -> Option<Side> {
        self.running_for().filter(|&side| self.left(side, now) == 0)
    }

    pub fn pause(&mut self, now: u64) {
        self.left = Side::BOTH.map(|side| self.left(side, now));
        self.running = None;
    }

    pub fn start(&mut self, side: Side, now: u64) {
        self.pause(now);
        self.running = Some((side, now));
    }

    /// `mover` has moved. A move made while the clock is stopped earns nothing.
    pub fn press(&mut self, mover: Side, now: u64) {
        let earned = if self.running.is_some() { self.increment } else { 0 };
        self.start(mover.opponent(), now);
        self.left[mover.index()] = self.left[mover.index()].saturating_add(earned);
    }
}

#[cfg(test)]
mod tests {
    use oware_rules::Side::{North, South};

    use super::*;

    #[test]
    fn it_starts_with_the_first_move_and_adds_the_increment() {
        let mut clock = Clock::new(3, 2);
        clock.press(South, 50_000);
        clock.press(North, 60_000);
        assert_eq!((clock.left(South, 65_000), clock.left(North, 65_000)), (175_000, 172_000));
        assert_eq!((clock.flagged(239_999), clock.flagged(240_000)), (None, Some(South)));
    }

    #[test]
    fn neither_a_pause_nor_a_date_set_back_costs_time() {
        let mut clock = Clock::new(1, 0);
        clock.start(North, 10_000);
        assert_eq!(clock.left(North, 0), 60_000);
        clock.pause(20_000);
        assert_eq!((clock.left(North, u64::MAX), clock.flagged(u64::MAX)), (50_000, None));
    }
}
