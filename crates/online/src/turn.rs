//! Time. Each player times their own moves, from when their device first has their turn. So the
//! devices need not agree on the time, and the network's delay is charged to nobody.

use oware_rules::Side;
use oware_session::{Clock, Moment};
use serde::{Deserialize, Serialize};

use crate::{Deed, Replay, Table};

/// How long past their time a silent opponent is waited for, since their move may be on its way.
pub const CLAIM_GRACE_MS: u32 = 30_000;
/// The date may have been changed, so it alone never takes the last of a player's time.
const LAST_CHANCE_MS: u32 = 15_000;
/// The date and the steady clock drift apart by less than this unless the device has slept.
const DRIFT_MS: u64 = 2000;
/// A move that took longer than this to arrive has used up much of the grace.
const LATE_SECONDS: u64 = 10;

/// The present turn, as this device has timed it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// [`Replay::turns`].
    number: u32,
    /// How often the mover has said [`Deed::Here`] in it.
    #[serde(default)]
    heres: u8,
    /// In milliseconds, as far as `at`.
    spent: u32,
    at: Moment,
    /// The opponent is to move, but may not have our message or be able to reach us.
    #[serde(default)]
    is_paused: bool,
}

fn short(ms: u64) -> u32 {
    ms.try_into().unwrap_or(u32::MAX)
}

impl Turn {
    pub fn spent(&self, now: Moment) -> u32 {
        let running = if self.is_paused { 0 } else { now.steady.saturating_sub(self.at.steady) };
        self.spent.saturating_add(short(running))
    }

    pub fn later(self, other: Turn) -> Turn {
        if (other.number, other.at.wall) > (self.number, self.at.wall) { other } else { self }
    }

    pub fn undated(self) -> Turn {
        Turn { at: Moment::default(), is_paused: true, ..self }
    }
}

impl Replay {
    /// The side whose clock runs, and its time at the start of the turn. No clock runs for a
    /// player who has not been shown that the game is on.
    fn running(&self) -> Option<(Side, u32)> {
        let clock = self.session.clock().filter(|_| self.called_off.is_none())?;
        let side = clock.running_for().filter(|&side| self.is_told(side))?;
        Some((side, clock.left(side, Moment::at(self.elapsed))))
    }
}

impl Table {
    /// Returns whether the move has changed hands.
    pub(crate) fn note_turn(&mut self, now: Moment) -> bool {
        let Replay { turns: number, heres, here_at: spent, .. } = self.replay();
        let is_new = number != self.turn.number;
        if is_new || heres != self.turn.heres {
            self.turn = Turn { number, heres, spent, at: now, is_paused: false };
        }
        is_new
    }

    /// Changes whenever the move changes hands.
    pub fn turn_number(&self) -> u32 {
        self.turn.number
    }

    /// Starts the present turn's time again, when the second seat is taken.
    pub(crate) fn restart_turn(&mut self, now: Moment) {
        self.turn = Turn { spent: 0, at: now, ..self.turn };
    }

    /// The game is on the player's screen. If their clock was waiting for that, it starts.
    pub fn note_shown(&mut self, now: Moment) {
        let clock = self.replay().session.clock().copied();
        if clock.and_then(|it| it.running_for()).is_some_and(|it| self.own_side() == Some(it)) {
            self.announce_presence(now);
        }
    }

    pub(crate) fn announce_presence(&mut self, now: Moment) {
        let is_timed = self.is_confirmed && self.invitation.terms.clock.is_some();
        if let Some(side) = self.own_side().filter(|&it| is_timed && !self.replay().is_told(it))
            && self.log(side, Deed::Here, now)
        {
            self.stamp(side, now);
            self.note_turn(now);
        }
    }

    /// Tells the opponent how the player's clock really stands, so that they wait for it.
    fn say_here(&mut self, now: Moment) {
        if let Some(side) = self.own_side().filter(|_| self.time_left(now).is_some()) {
            self.log(side, Deed::Here, now);
            self.note_turn(now);
        }
    }

    /// The opponent's move has come `age` seconds after they made it.
    pub(crate) fn note_lateness(&mut self, age: u64, now: Moment) {
        // Their date may be out, but it cannot have waited longer than since the player's own move.
        let waited = self.stamps.last().map_or(age, |&(_, at)| now.wall.saturating_sub(at) / 1000);
        if age.min(waited) > LATE_SECONDS {
            self.say_here(now);
        }
    }

    pub(crate) fn stamp(&mut self, side: Side, now: Moment) {
        self.stamps.push((self.players[side.index()].log.0.len() - 1, now.wall));
        self.stamps.drain(..self.stamps.len().saturating_sub(2));
    }

    /// Notes the time spent so far, for whichever page has the game next.
    pub fn put_down(&mut self, now: Moment) {
        self.keep_time(now);
        self.turn = Turn { spent: self.turn.spent(now), at: now, ..self.turn };
    }

    /// Goes on timing a turn that another page began. Only the date can tell how long ago that was.
    pub fn pick_up(&mut self, now: Moment) {
        let gone = now.wall.saturating_sub(self.turn.at.wall);
        self.turn.at = now;
        self.charge(gone, now);
    }

    /// Whether the date has run on while the steady clock stood still. See [`Table::keep_time`].
    pub fn has_slept(&self, now: Moment) -> bool {
        self.asleep(now) > DRIFT_MS && self.replay().running().is_some()
    }

    fn asleep(&self, now: Moment) -> u64 {
        let Moment { steady, wall } = self.turn.at;
        now.wall.saturating_sub(wall).saturating_sub(now.steady.saturating_sub(steady))
    }

    /// Charges any time for which the device has slept.
    pub fn keep_time(&mut self, now: Moment) {
        if self.has_slept(now) {
            let gone = self.asleep(now);
            self.turn = Turn { spent: self.turn.spent(now), at: now, ..self.turn };
            self.charge(gone, now);
        }
    }

    fn charge(&mut self, gone: u64, now: Moment) {
        let own_left = self.time_left(now);
        let most = own_left.map_or(u32::MAX, |left| left - LAST_CHANCE_MS.min(left / 2));
        let gone = if self.turn.is_paused { 0 } else { short(gone) };
        self.turn.spent = self.turn.spent.saturating_add(gone.min(most));
        self.turn.is_paused &= own_left.is_none();
        if gone > most {
            self.say_here(now);
        }
    }

    /// Says whether a relay holds the player's last message and is within reach. The opponent's
    /// time is counted only while it does.
    pub fn set_delivered(&mut self, is_delivered: bool, now: Moment) {
        let is_paused = !is_delivered && self.until_claim(now).is_some();
        if is_paused != self.turn.is_paused {
            self.put_down(now);
            self.turn.is_paused = is_paused;
        }
    }

    /// [`Table::replay`], with a clock that shows the present turn too.
    pub fn replay_live(&self) -> Replay {
        let mut replay = self.replay();
        let Some(clock) = replay.session.clock().copied().filter(|it| it.running_for().is_some())
        else {
            return replay;
        };
        let mut live = Clock::new(clock.control());
        if let Some((mover, _)) = replay.running().filter(|_| self.guest.is_some()) {
            let now = Moment::at(replay.elapsed + u64::from(self.turn.spent));
            live = Clock::stopped(clock.control(), Side::BOTH.map(|side| clock.left(side, now)));
            live.start(mover, self.turn.at);
        }
        replay.session = replay.session.with_clock(Some(live));
        replay
    }

    /// The player's own time, while it runs. At 0, give [`Deed::OutOfTime`].
    pub fn time_left(&self, now: Moment) -> Option<u32> {
        let (_, left) =
            self.replay().running().filter(|(side, _)| self.own_side() == Some(*side))?;
        Some(left.saturating_sub(self.turn.spent(now)))
    }

    /// How much longer the opponent must be silent before [`Deed::Claim`], while their time runs.
    pub fn until_claim(&self, now: Moment) -> Option<u32> {
        let opponent = self.own_side().filter(|_| self.is_confirmed)?.opponent();
        let (_, left) = self.replay().running().filter(|(side, _)| *side == opponent)?;
        Some(left.saturating_add(CLAIM_GRACE_MS).saturating_sub(self.turn.spent(now)))
    }

    /// The opponent's wait began after the last move of the player's that they had seen. If too
    /// little time has passed since then, or the player was never told of the game, the claim is void.
    pub(crate) fn judge_claim(&mut self, now: Moment) {
        let Some(claim) = self.replay().claim.filter(|it| self.own_side() == Some(it.against))
        else {
            return;
        };
        let began = self.stamps.iter().rfind(|(place, _)| *place < claim.seen);
        let passed = began.and_then(|&(_, at)| now.wall.checked_sub(at));
        let needed = u64::from(claim.left) + u64::from(CLAIM_GRACE_MS / 2);
        if !claim.was_told || passed.is_some_and(|passed| passed < needed) {
            self.log(claim.against, Deed::Dispute, now);
            self.say_here(now);
        }
    }

    /// For when relays have made the player's move wait: a claim that crossed it is void.
    pub fn excuse_delay(&mut self, now: Moment) {
        let Some(claim) = self.replay().claim.filter(|it| self.own_side() == Some(it.against))
        else {
            return;
        };
        let unseen = self.players[claim.against.index()].log.0.iter().skip(claim.seen);
        if unseen.clone().any(|it| matches!(it.deed, Deed::Move(_))) {
            self.act(Deed::Dispute, now);
        }
    }
}
