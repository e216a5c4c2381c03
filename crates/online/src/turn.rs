//! Time. Each player times their own moves, from when their device first shows that it is their
//! turn. So the devices need not agree on the time, and the network's delay is charged to nobody.

use oware_rules::Side;
use oware_session::{Clock, Moment};
use serde::{Deserialize, Serialize};

use crate::{Replay, Table};

/// How long past their time a silent opponent is waited for, since their move may be on its way.
pub const CLAIM_GRACE_MS: u32 = 30_000;

/// The present turn, as this device has timed it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// [`Replay::turns`].
    number: u32,
    /// In milliseconds, as far as `at`.
    spent: u32,
    at: Moment,
}

impl Turn {
    pub fn spent(&self, now: Moment) -> u32 {
        self.spent.saturating_add(
            now.steady.saturating_sub(self.at.steady).try_into().unwrap_or(u32::MAX),
        )
    }

    pub fn later(self, other: Turn) -> Turn {
        if (other.number, other.at.wall) > (self.number, self.at.wall) { other } else { self }
    }
}

impl Replay {
    /// The side whose clock runs, and its time at the start of the turn.
    fn running(&self) -> Option<(Side, u32)> {
        let clock = self.session.clock()?;
        clock.running_for().map(|side| (side, clock.left(side, Moment::at(self.elapsed))))
    }
}

impl Table {
    pub(crate) fn note_turn(&mut self, now: Moment) {
        let number = self.replay().turns;
        if number != self.turn.number {
            self.turn = Turn { number, spent: 0, at: now };
        }
    }

    /// Changes whenever the move changes hands.
    pub fn turn_number(&self) -> u32 {
        self.turn.number
    }

    /// Starts the present turn's time again, when the second seat is taken.
    pub(crate) fn restart_turn(&mut self, now: Moment) {
        self.turn = Turn { spent: 0, at: now, ..self.turn };
    }

    /// Notes the time spent so far, for whichever page has the game next.
    pub fn put_down(&mut self, now: Moment) {
        self.turn = Turn { spent: self.turn.spent(now), at: now, ..self.turn };
    }

    /// Goes on timing a turn that another page began. Only the date can tell how long ago that
    /// was, and it may be wrong, so it costs at most half the time that was left.
    pub fn pick_up(&mut self, now: Moment) {
        let left =
            self.replay().running().map_or(0, |(_, left)| left.saturating_sub(self.turn.spent));
        let gone = now.wall.saturating_sub(self.turn.at.wall).min(u64::from(left / 2));
        self.turn = Turn { spent: self.turn.spent + gone as u32, at: now, ..self.turn };
    }

    /// [`Table::replay`], with a clock that shows the present turn too.
    pub fn replay_live(&self) -> Replay {
        let mut replay = self.replay();
        if let Some(((mover, _), clock)) = replay.running().zip(replay.session.clock().copied()) {
            let left = Side::BOTH.map(|side| {
                clock.left(side, Moment::at(replay.elapsed + u64::from(self.turn.spent)))
            });
            let mut live = Clock::stopped(clock.control(), left);
            // Nobody's time runs while a seat is empty.
            if self.guest.is_some() {
                live.start(mover, self.turn.at);
            } else {
                live = Clock::new(clock.control());
            }
            replay.session = replay.session.with_clock(Some(live));
        }
        replay
    }

    /// The player's own time, while it runs. At 0, give [`crate::Deed::OutOfTime`].
    pub fn time_left(&self, now: Moment) -> Option<u32> {
        let (_, left) =
            self.replay().running().filter(|(side, _)| self.own_side() == Some(*side))?;
        Some(left.saturating_sub(self.turn.spent(now)))
    }

    /// How long the opponent must be silent before [`crate::Deed::Claim`]. Count only the time
    /// for which a relay has held the player's last message and has been within reach.
    pub fn silence_before_claim(&self) -> Option<u32> {
        let opponent = self.own_side().filter(|_| self.is_confirmed)?.opponent();
        let (_, left) = self.replay().running().filter(|(side, _)| *side == opponent)?;
        Some(left.saturating_add(CLAIM_GRACE_MS))
    }
}
