//! A clock for a wooden board. Times are in milliseconds, and `now` is the date, so that the clock
//! runs on while its page is closed, as the game does.

use oware_rules::Side;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Control {
    /// For the whole game, `[south, north]`.
    pub game: Option<[u32; 2]>,
    pub increment: u32,
    /// For each move. What is not used is not kept.
    pub per_move: Option<u32>,
}

/// The Mind Sports Olympiad's.
impl Default for Control {
    fn default() -> Control {
        Control { game: Some([15 * 60_000; 2]), increment: 5000, per_move: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Running(Side),
    Paused(Side),
    OutOfTime(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Turn {
    side: Side,
    /// On this move, up to the last pause.
    spent: u32,
    running_since: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardClock {
    control: Control,
    /// As the present move began.
    left: [u32; 2],
    moves: [u32; 2],
    turn: Option<Turn>,
}

impl Default for BoardClock {
    fn default() -> BoardClock {
        BoardClock::new(Control::default())
    }
}

impl BoardClock {
    pub fn new(control: Control) -> BoardClock {
        BoardClock {
            control,
            left: control.game.unwrap_or([u32::MAX; 2]),
            moves: [0; 2],
            turn: None,
        }
    }

    pub fn control(&self) -> Control {
        self.control
    }

    pub fn moves(&self, side: Side) -> u32 {
        self.moves[side.index()]
    }

    /// The longest that `side`'s move may take.
    fn allowed(&self, side: Side) -> u32 {
        self.left[side.index()].min(self.control.per_move.unwrap_or(u32::MAX))
    }

    fn spent(&self, side: Side, now: u64) -> u32 {
        let Some(turn) = self.turn.filter(|turn| turn.side == side) else { return 0 };
        let running = turn.running_since.map_or(0, |since| now.saturating_sub(since));
        running.saturating_add(turn.spent.into()).min(self.allowed(side).into()) as u32
    }

    /// Until `side` loses on time, by either limit.
    pub fn left(&self, side: Side, now: u64) -> u32 {
        self.allowed(side) - self.spent(side, now)
    }

    pub fn game_left(&self, side: Side, now: u64) -> Option<u32> {
        self.control.game.map(|_| self.left[side.index()] - self.spent(side, now))
    }

    /// The last tenth of the game's time, between 10 s and a minute, or the last third of a move's, up to 10 s.
    pub fn is_low(&self, side: Side, now: u64) -> bool {
        let in_game = self.control.game.zip(self.game_left(side, now));
        in_game
            .is_some_and(|(start, left)| left <= (start[side.index()] / 10).clamp(10_000, 60_000))
            || self
                .control
                .per_move
                .is_some_and(|limit| limit - self.spent(side, now) <= (limit / 3).min(10_000))
    }

    pub fn phase(&self, now: u64) -> Phase {
        match self.turn {
            None => Phase::Ready,
            Some(Turn { side, .. }) if self.left(side, now) == 0 => Phase::OutOfTime(side),
            Some(Turn { side, running_since: Some(_), .. }) => Phase::Running(side),
            Some(Turn { side, running_since: None, .. }) => Phase::Paused(side),
        }
    }

    /// `side` taps their half, which starts the other's time. Returns whether it was theirs to tap.
    pub fn press(&mut self, side: Side, now: u64) -> bool {
        match self.phase(now) {
            Phase::Ready => {}
            Phase::Running(mover) if mover == side => {
                if let Some(left) = self.game_left(side, now) {
                    self.left[side.index()] = left.saturating_add(self.control.increment);
                }
                self.moves[side.index()] += 1;
            }
            Phase::Running(_) | Phase::Paused(_) | Phase::OutOfTime(_) => return false,
        }
        self.turn = Some(Turn { side: side.opponent(), spent: 0, running_since: Some(now) });
        true
    }

    pub fn pause(&mut self, now: u64) {
        self.turn = self.turn.map(|turn| Turn {
            spent: self.spent(turn.side, now),
            running_since: None,
            ..turn
        });
    }

    pub fn resume(&mut self, now: u64) {
        self.turn =
            self.turn.map(|turn| Turn { running_since: turn.running_since.or(Some(now)), ..turn });
    }
}
