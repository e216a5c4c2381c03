//! Why a move is worse than the engine's choice.

use oware_protocol::{Chances, Line};
use oware_rules::{Game, Outcome, Position, Side};

use crate::explanation::Finding;
use crate::sequel::{LASTING, SHORT, Sequel, only, percent};
use crate::threat::{captures, given, has_waiting_move};
use crate::{Capture, Explanation, Reason, nam_nam};

/// With this few seeds on the board, play is about who runs out of moves first.
const ENDGAME_SEEDS: u8 = 20;
/// The smallest capture, and so the smallest difference worth naming.
pub(crate) const TELLING: i32 = 2;

/// Both lines start from the game's present position. `None` if they start with the same move, or
/// with one that is not legal.
pub fn explain_mistake(game: &Game, played: &Line, best: &Line) -> Option<Explanation> {
    let pair = Pair {
        mover: game.position().turn(),
        played: Sequel::new(game, played)?,
        best: Sequel::new(game, best)?,
    };
    if pair.played.pit() == pair.best.pit() {
        return None;
    }
    let finding = pair.ending(played, best, 2).or_else(|| match game.position() {
        Position::Abapa(_) => pair
            .slam()
            .or_else(|| (0..SHORT).find_map(|index| pair.capture(index)))
            .or_else(|| pair.ending(played, best, SHORT))
            .or_else(|| pair.squeeze())
            .or_else(|| pair.gift()),
        Position::NamNam(_) => nam_nam::mistake(&pair.played, &pair.best),
    });
    let finding = finding.unwrap_or_else(|| pair.verdict(played, best));
    Some(Explanation::new(pair.mover, pair.played.pit(), pair.best.pit(), finding))
}

/// Whether about as much can be captured after the other first move too, even though the engine
/// would not take it: at the same point of the other line, or after the same replies.
fn is_open_in_both(capture: Capture, line: &Sequel, other: &Sequel) -> bool {
    let offers_as_much = |position: Position| {
        position.turn() == capture.origin.side()
            && captures(&position)
                .any(|it| i32::from(capture.seeds) - i32::from(it.seeds) < TELLING)
    };
    let Some(replies) = line.traces.get(1..capture.index) else { return false };
    let transposed = replies.iter().try_fold(other.after(1), |now, reply| now.play(reply.origin));
    offers_as_much(other.after(capture.index)) || transposed.is_ok_and(offers_as_much)
}

struct Pair {
    mover: Side,
    played: Sequel,
    best: Sequel,
}

impl Pair {
    /// The seeds by which the best line is ahead of the played one after `moves` moves.
    fn cost(&self, moves: usize) -> i32 {
        self.best.net(self.mover, moves) - self.played.net(self.mover, moves)
    }

    /// As [`Pair::cost`], but as if each side then added its own row. Lines are compared at the
    /// same length, unless the shorter one ends the game.
    fn cost_with_rows(&self) -> i32 {
        let reach =
            |line: &Sequel| if line.outcome.is_some() { usize::MAX } else { line.traces.len() };
        let moves = reach(&self.played).min(reach(&self.best));
        let total = |line: &Sequel| i32::from(line.after(moves).gathered()[self.mover.index()]);
        total(&self.best) - total(&self.played)
    }

    /// An end of the game within `most` moves, on one line and not to be expected on the other.
    fn ending(&self, played: &Line, best: &Line, most: usize) -> Option<Finding> {
        let worth = |outcome: &Outcome| match outcome.winner {
            Some(side) if side == self.mover => Chances::WON.expectation(),
            Some(_) => Chances::LOST.expectation(),
            None => Chances::DRAWN.expectation(),
        };
        let finish = |line: &Sequel| line.finish().filter(|_| line.traces.len() <= most);
        let winner = |line: &Sequel| line.finish().map(|end| end.winner);
        if winner(&self.best) == winner(&self.played) {
            return None;
        }
        let won = finish(&self.best).filter(|end| end.winner == Some(self.mover));
        if let Some(end) = won.filter(|end| worth(end) > played.chances.expectation()) {
            return Some(self.best.show_finish(Reason::FinishMissed(end)));
        }
        let end = finish(&self.played).filter(|end| worth(end) < best.chances.expectation())?;
        Some(self.played.show_finish(Reason::EndsBadly(end)))
    }

    fn slam(&self) -> Option<Finding> {
        let trace = &self.played.traces[0];
        let full = self.mover.opponent().pits().filter(|&pit| trace.after.seeds(pit) > 0);
        (trace.slam_cancelled && !self.best.traces[0].slam_cancelled)
            .then(|| self.played.show(Reason::SlamCancelled, 1, full.collect()))
    }

    /// The capture at `index`: the mover's in the best line, or the opponent's in the played one.
    fn capture(&self, index: usize) -> Option<Finding> {
        let missed = self.telling_capture(index, self.mover, &self.best, &self.played);
        let allowed =
            || self.telling_capture(index, self.mover.opponent(), &self.played, &self.best);
        missed.map(|capture| self.best.show_capture(Reason::CaptureMissed, capture)).or_else(|| {
            allowed().map(|capture| self.played.show_capture(Reason::CaptureAllowed, capture))
        })
    }

    /// A capture by `side` in `line` that sets it apart from `other`.
    fn telling_capture(
        &self,
        index: usize,
        side: Side,
        line: &Sequel,
        other: &Sequel,
    ) -> Option<Capture> {
        let capture = line.capture(index).filter(|capture| capture.origin.side() == side)?;
        // One turn further, in case the other line makes the same capture a move later.
        let moves = index + 3;
        let is_its_own = line.gain(side, index + 1) - other.gain(side, index + 1) >= TELLING
            && line.gain(side, moves) - other.gain(side, moves) >= TELLING;
        let is_known = other.traces.len() > index || other.outcome.is_some() || index < 2;
        let lasts = self.cost(moves) >= TELLING && self.cost(LASTING) > 0;
        (is_its_own && is_known && lasts && !is_open_in_both(capture, line, other))
            .then_some(capture)
    }

    /// The mover soon has to give seeds away, which the best line puts off and is better for it.
    fn squeeze(&self) -> Option<Finding> {
        let is_squeezed = |line: &Sequel, index: usize| {
            let position = line.after(index);
            position.row_seeds(self.mover.opponent()) == 0 || !has_waiting_move(&position)
        };
        let first = |line: &Sequel| {
            let is_movers = |index: usize| line.traces[index].origin.side() == self.mover;
            (2..line.traces.len()).find(|&index| is_movers(index) && is_squeezed(line, index))
        };
        let index = first(&self.played).filter(|&index| index < SHORT)?;
        let is_put_off = first(&self.best).unwrap_or(self.best.traces.len() - 1) > index;
        let position = self.played.after(index);
        let reason =
            if has_waiting_move(&position) { Reason::ForcedToFeed } else { Reason::MovesRunOut };
        let marks = only(self.played.traces[index].origin);
        (position.seeds_on_board() <= ENDGAME_SEEDS && is_put_off && self.cost_with_rows() > 0)
            .then(|| self.played.show(reason, index + 1, marks))
    }

    fn gift(&self) -> Option<Finding> {
        let trace = &self.played.traces[0];
        let (seeds, best_seeds) = (given(trace), given(&self.best.traces[0]));
        let is_endgame = self.played.start.seeds_on_board() <= ENDGAME_SEEDS;
        let marks = trace.drops().into_iter().filter(|pit| pit.side() != self.mover);
        (is_endgame && seeds > best_seeds && trace.captured() == 0 && self.cost_with_rows() > 0)
            .then(|| self.played.show(Reason::GivesSeeds { seeds, best_seeds }, 1, marks.collect()))
    }

    /// Only what the engine knows.
    fn verdict(&self, played: &Line, best: &Line) -> Finding {
        let is = |line: &Line, chances| line.proven && line.chances == chances;
        let lost = is(played, Chances::LOST);
        if is(best, Chances::WON) && !is(played, Chances::WON) {
            self.best.glimpse(Reason::WinThrownAway { proven: played.proven, lost })
        } else if is(best, Chances::DRAWN) && lost {
            self.best.glimpse(Reason::DrawThrownAway)
        } else if lost && !best.proven {
            self.played.glimpse(Reason::ProvenLoss)
        } else {
            self.best.glimpse(Reason::Unclear { played: percent(played), best: percent(best) })
        }
    }
}
