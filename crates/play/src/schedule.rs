//! What the sitting is waiting for: a search, a pause, a clock. It is worked out afresh after every
//! event, and the screen hears only of what differs.

use oware_protocol::TOP_LEVEL;
use oware_rules::Side;
use oware_session::{self as session, Seat};

use crate::step::Step;
use crate::{Effect, Search, View};

/// A player is warned when they have this long left.
pub const SHORT_OF_TIME_MS: u32 = 20_000;
/// A tab that only follows a game leaves the computer's move to the tab where it is being played.
const FOLLOWER_MS: u32 = 6000;
/// The opponent waits this long while a tip about the player's move is on the board.
const READING_MS: u32 = 3000;
/// The pause before each move of a demonstration, and the longer one at its end.
const STEP_MS: u32 = 900;
const END_MS: u32 = 2500;

#[derive(Clone, Debug, Default)]
pub(crate) struct Schedule {
    /// Counts the positions, so that the same search in another position is another search.
    position: u32,
    search: Option<(Search, u32)>,
    /// How long, for which view, in which position.
    wait: Option<(u32, View, u32)>,
    /// On the steady clock.
    alarm: Option<u64>,
    /// `[south, north]`: warned that time is short.
    is_warned: [bool; 2],
}

impl Schedule {
    pub fn forget(&mut self) {
        self.position += 1;
    }
}

/// Whether `held` had to be changed.
fn update<T: PartialEq>(held: &mut T, wanted: T) -> bool {
    std::mem::replace(held, wanted) != *held
}

impl Step<'_> {
    pub fn reschedule(&mut self) {
        self.warn_of_time();
        let (search, wait, alarm) = (self.search(), self.wait(), self.alarm());
        let (view, now) = (self.sitting.view, self.now.steady);
        let held = &mut self.sitting.schedule;
        if update(&mut held.search, search.map(|search| (search, held.position))) {
            self.effects.push(Effect::Search(search));
        }
        if update(&mut held.wait, wait.map(|ms| (ms, view, held.position))) {
            self.effects.push(Effect::Wait(wait));
        }
        if update(&mut held.alarm, alarm.map(|ms| now + u64::from(ms))) {
            self.effects.push(Effect::Alarm(alarm));
        }
    }

    /// The level that is to move now, unless the player has paused the game.
    pub fn computer_to_move(&self) -> Option<u8> {
        let is_paused = self.entry.session.is_paused(self.game()) && !self.sitting.is_stalled;
        match self.entry.session.to_move(self.game()).filter(|_| !is_paused)? {
            Seat::Engine(level) => Some(level),
            Seat::Here if self.sitting.is_finishing => Some(TOP_LEVEL),
            Seat::Here | Seat::Elsewhere => None,
        }
    }

    fn search(&self) -> Option<Search> {
        let (sitting, session) = (&*self.sitting, &self.entry.session);
        if let Some(level) = self.computer_to_move() {
            // The gentle opponent needs no engine: the coach moves for it.
            return (sitting.reply.is_none() && !self.is_gentle_to_move())
                .then_some(Search::Move(level));
        }
        let is_under_way = !self.game().moves().is_empty() || session.offer().is_some();
        let is_wanted = sitting.wish.is_some() || session.level().is_some() && is_under_way;
        let is_due = sitting.evaluation.is_none() && sitting.awaits_person(self.entry);
        (is_wanted && is_due && sitting.coach.is_some()).then_some(Search::Evaluate)
    }

    pub fn is_gentle_to_move(&self) -> bool {
        self.entry.facts.is_gentle
            && matches!(self.entry.session.to_move(self.game()), Some(Seat::Engine(_)))
    }

    fn wait(&self) -> Option<u32> {
        let sitting = &*self.sitting;
        Some(match sitting.view {
            _ if sitting.are_seeds_moving => return None,
            View::Demonstration(played) if played < sitting.demonstration().len() => STEP_MS,
            View::Demonstration(_) => END_MS,
            _ if sitting.reply.is_none() || self.computer_to_move().is_none() => return None,
            _ if sitting.is_following => FOLLOWER_MS,
            _ if sitting.is_finishing => 0,
            _ if sitting.tip_on_board(self.entry).is_some() => READING_MS,
            View::Game | View::Past(_) => sitting.preferences.reply_ms,
        })
    }

    pub fn end_wait(&mut self) {
        if self.sitting.schedule.wait.take().is_none() {
            return;
        }
        match (self.sitting.view, self.sitting.reply) {
            (View::Demonstration(played), _) if played < self.sitting.demonstration().len() => {
                (self.sitting.view, self.sitting.are_seeds_moving) =
                    (View::Demonstration(played + 1), true);
            }
            (View::Demonstration(_), _) => self.sitting.view = View::Game,
            (View::Game | View::Past(_), reply) => reply.into_iter().for_each(|pit| self.play(pit)),
        }
    }

    /// The side whose clock runs, and its time.
    fn time_left(&self) -> Option<(Side, u32)> {
        let clock = self.entry.session.clock().filter(|_| !self.game().is_over())?;
        clock.running_for().map(|side| (side, clock.left(side, self.now)))
    }

    fn alarm(&self) -> Option<u32> {
        let (_, left) = self.time_left()?;
        // Online, the player's own log says when their time is gone.
        let until_the_end = (!self.entry.session.is_remote()).then_some(left);
        left.checked_sub(SHORT_OF_TIME_MS).filter(|&ms| ms > 0).or(until_the_end)
    }

    pub fn ring_alarm(&mut self) {
        self.sitting.schedule.alarm = None;
        self.act(session::Event::Tick);
    }

    /// Once, and again only if increments have built the time well up since.
    fn warn_of_time(&mut self) {
        let Some((side, left)) = self.time_left() else { return };
        let is_warned = &mut self.sitting.schedule.is_warned[side.index()];
        if left > 2 * SHORT_OF_TIME_MS {
            *is_warned = false;
        } else if left <= SHORT_OF_TIME_MS
            && self.entry.session.seat(side) == Seat::Here
            && !std::mem::replace(is_warned, true)
        {
            self.effects.push(Effect::ShortOfTime(side));
        }
    }

    /// An engine that has failed, or is still downloading, does not lose on time: the clocks stop.
    pub fn spare_silent_engine(&mut self) {
        let is_silent = |&(side, left): &(Side, u32)| {
            matches!(self.entry.session.seat(side), Seat::Engine(_))
                && self.sitting.reply.is_none()
                && (left == 0 || self.sitting.has_engine_failed)
        };
        if self.time_left().filter(is_silent).is_some() {
            self.act(session::Event::Stall);
            self.sitting.is_stalled = true;
        }
    }
}
