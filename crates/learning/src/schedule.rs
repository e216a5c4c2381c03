//! When a question comes back: soon after a miss, then at widening gaps until it is learnt.

use serde::{Deserialize, Serialize};

/// A missed question comes back after the first of these many days, and each right answer after that
/// moves it on to the next.
const GAPS: [u32; 4] = [1, 3, 7, 21];

/// Days count from 1970, by the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// The day on which it is next asked. `None` once it is learnt.
    pub due: Option<u32>,
    /// Right answers since the last miss. `None` if it has never been missed.
    run: Option<u8>,
    /// When it was last answered, in milliseconds since 1970.
    answered: u64,
}

impl Schedule {
    pub fn new(today: u32) -> Schedule {
        Schedule { due: Some(today), run: None, answered: 0 }
    }

    pub fn is_due(&self, today: u32) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    pub fn was_missed_on(&self, day: u32) -> bool {
        (self.run, self.due) == (Some(0), Some(day + GAPS[0]))
    }

    /// A right answer counts only when the question is due, so that repeating it at once proves nothing.
    pub fn answer(&mut self, is_right: bool, today: u32, now: u64) {
        if is_right && !self.is_due(today) {
            return;
        }
        self.run = if is_right { self.run.map(|run| run.saturating_add(1)) } else { Some(0) };
        self.due = self.run.and_then(|run| GAPS.get(usize::from(run))).map(|gap| today + gap);
        // Later than the last answer even if the clock has gone back, so that a merge keeps it.
        self.answered = now.max(self.answered.saturating_add(1));
    }

    /// Keeps the one answered last.
    pub fn merge(&mut self, other: Schedule) {
        if other.answered > self.answered {
            *self = other;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_question_comes_back_at_widening_gaps_until_it_is_learnt() {
        let mut schedule = Schedule::new(100);
        let mut answer = |day, is_right| {
            schedule.answer(is_right, day, 1);
            (schedule.due, schedule.was_missed_on(day))
        };
        assert_eq!([answer(100, false), answer(100, true)], [(Some(101), true); 2]);
        assert_eq!(
            [answer(101, true), answer(104, false)],
            [(Some(104), false), (Some(105), true)]
        );
        let days = [105, 108, 120, 141].map(|day| answer(day, true).0);
        assert_eq!(days, [Some(108), Some(115), Some(141), None]);
    }
}
