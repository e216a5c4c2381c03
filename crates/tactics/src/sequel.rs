//! An engine line played out, so that what it wins and loses can be counted.

use oware_protocol::Line;
use oware_rules::{Game, Outcome, Pit, PitSet, Position, Side, Trace};

use crate::explanation::Finding;
use crate::threat::{best_capture, taken};
use crate::{Capture, Reason, Shape};

/// The most moves that a reason may need before its point is made.
pub const SHORT: usize = 9;
/// A gain must still stand this far down the engine's line.
pub const LASTING: usize = 14;
/// The moves shown of a line that has no short point.
const GLIMPSE: usize = 4;

pub struct Sequel {
    pub start: Position,
    /// Never empty.
    pub traces: Vec<Trace>,
    /// Set if the last of `traces` ends the game.
    pub outcome: Option<Outcome>,
}

impl Sequel {
    /// `None` if the line has no legal first move.
    pub fn new(game: &Game, line: &Line) -> Option<Sequel> {
        let (start, mut game, mut traces) = (game.position(), game.clone(), Vec::new());
        let mut moves = line.moves.iter().copied().take(2 * LASTING);
        // A line may stop in the middle of an exchange, so the captures are played out.
        let pending = |game: &Game| best_capture(&game.position()).map(|(pit, _)| pit);
        game.check(*line.moves.first()?).ok()?;
        while let Some(pit) = moves.next().or_else(|| pending(&game)) {
            let Some(trace) = game.play(pit).ok().and_then(|()| game.last_trace()) else { break };
            traces.push(trace);
        }
        Some(Sequel { start, traces, outcome: game.outcome() })
    }

    pub fn pit(&self) -> Pit {
        self.traces[0].origin
    }

    /// The position after `moves` moves, or after the last.
    pub fn after(&self, moves: usize) -> Position {
        self.traces[..moves.min(self.traces.len())].last().map_or(self.start, |trace| trace.after)
    }

    /// The first `moves` moves and any captures that follow on from them, as a count of moves.
    fn settled(&self, moves: usize) -> usize {
        moves + self.traces.iter().skip(moves).take_while(|trace| trace.captured() > 0).count()
    }

    /// What `side` has captured once the first `moves` moves have settled.
    pub fn gain(&self, side: Side, moves: usize) -> i32 {
        i32::from(self.after(self.settled(moves)).store(side) - self.start.store(side))
    }

    pub fn net(&self, side: Side, moves: usize) -> i32 {
        self.gain(side, moves) - self.gain(side.opponent(), moves)
    }

    /// The capture at `index`, if its side is ahead on the line when the exchange is over.
    pub fn capture(&self, index: usize) -> Option<Capture> {
        let trace = self.traces.get(index).filter(|trace| trace.captured() > 0)?;
        let net = u8::try_from(self.net(trace.mover, index + 1)).ok().filter(|&net| net > 0)?;
        let shape = match (trace.lifted(), trace.captures().len()) {
            (12.., _) => Shape::Kroo,
            (_, 1) => Shape::Pit,
            _ => Shape::Chain,
        };
        Some(Capture { index, origin: trace.origin, seeds: trace.captured(), shape, net })
    }

    /// How the game ends, if it does so within a few moves.
    pub fn finish(&self) -> Option<Outcome> {
        self.outcome.filter(|_| self.traces.len() <= SHORT)
    }

    pub fn show(&self, reason: Reason, moves: usize, marks: PitSet) -> Finding {
        (reason, self.traces.iter().take(moves).map(|trace| trace.origin).collect(), marks)
    }

    pub fn show_capture(&self, reason: fn(Capture) -> Reason, capture: Capture) -> Finding {
        let marks = taken(&self.traces[capture.index]);
        self.show(reason(capture), self.settled(capture.index + 1), marks)
    }

    pub fn show_finish(&self, reason: Reason) -> Finding {
        self.show(reason, SHORT, self.traces.last().map(taken).unwrap_or_default())
    }

    pub fn glimpse(&self, reason: Reason) -> Finding {
        self.show(reason, GLIMPSE, PitSet::EMPTY)
    }
}

pub fn only(pit: Pit) -> PitSet {
    PitSet::from_columns(pit.side(), 1 << pit.column())
}

pub fn percent(line: &Line) -> u8 {
    let rounded = ((line.chances.expectation() + 5) / 10) as u8;
    // 0 and 100 would claim a certainty that the engine does not have.
    if line.proven { rounded } else { rounded.clamp(1, 99) }
}
