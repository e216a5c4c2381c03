//! Why the engine's choice is good.

use oware_protocol::{Analysis, Chances, Line};
use oware_rules::{Game, MAJORITY, PitSet, Position, Trace};

use crate::explanation::Finding;
use crate::sequel::{LASTING, SHORT, Sequel, only, percent};
use crate::threat::{best_capture, exchange, exposed_pits, given, taken};
use crate::{Explanation, Reason, explain_mistake, nam_nam};

/// `analysis` is of the game's present position. `None` when the game is over.
pub fn explain_best(game: &Game, analysis: &Analysis) -> Option<Explanation> {
    let (line, others) = analysis.lines.split_first()?;
    let best = Sequel::new(game, line)?;
    let finding = only_move(&best).or_else(|| finish(&best, line)).or_else(|| match best.start {
        Position::Abapa(_) => capture(&best, 0)
            .or_else(|| defence(&best))
            .or_else(|| only_safe_move(&best))
            .or_else(|| later_capture(game, &best, line, others.first()?))
            .or_else(|| proof(&best, line, others))
            .or_else(|| threat(&best))
            .or_else(|| thrift(game, &best, line, others.first()?)),
        // Once a store holds most of the seeds, every move wins the round or none does.
        Position::NamNam(_) if best.start.stores().iter().any(|&seeds| seeds >= MAJORITY) => {
            nam_nam::merit(&best)
        }
        Position::NamNam(_) => nam_nam::merit(&best).or_else(|| proof(&best, line, others)),
    });
    let finding =
        finding.unwrap_or_else(|| best.glimpse(Reason::Preferred { percent: percent(line) }));
    Some(Explanation::new(best.start.turn(), best.pit(), best.pit(), finding))
}

fn only_move(best: &Sequel) -> Option<Finding> {
    let mover = best.start.turn();
    // Where the tradition forbids a pit, it may be one that would feed too.
    let feeds = best.start.row_seeds(mover.opponent()) == 0
        && best.start.pits_of(mover).all(|pit| best.start.forbids(pit).is_none());
    (best.start.legal_moves().len() == 1)
        .then(|| best.show(Reason::OnlyMove { feeds }, 1, only(best.pit())))
}

fn finish(best: &Sequel, line: &Line) -> Option<Finding> {
    let end = best.finish().filter(|end| end.winner == Some(best.start.turn()))?;
    (line.proven || best.traces.len() == 1).then(|| best.show_finish(Reason::Finishes(end)))
}

fn capture(best: &Sequel, index: usize) -> Option<Finding> {
    let capture = best.capture(index)?;
    let stands = |moves| best.net(best.start.turn(), moves) > 0;
    (index == 0 || stands(index + 3) && stands(LASTING))
        .then(|| best.show_capture(Reason::Captures, capture))
}

/// A capture to come counts only if the next best move does not get it as well.
fn later_capture(game: &Game, best: &Sequel, line: &Line, second: &Line) -> Option<Finding> {
    let Reason::CaptureMissed(missed) = explain_mistake(game, second, line)?.reason else {
        return None;
    };
    capture(best, missed.index).filter(|_| missed.index < SHORT)
}

/// The most that the side not to move could win if it were its turn.
fn standing_threat(position: &Position) -> Option<Trace> {
    let passed = position.passed();
    passed.trace(best_capture(&passed)?.0).ok()
}

fn defence(best: &Sequel) -> Option<Finding> {
    let (mover, trace) = (best.start.turn(), standing_threat(&best.start)?);
    let is_parried = exposed_pits(&best.after(1), mover).is_empty();
    let strikes = |after: Position| after.turn() != mover && best_capture(&after).is_some();
    let would_strike = best.start.legal_moves().any(|pit| strikes(best.start.after(pit)));
    let reason = Reason::Defends { threat: trace.origin, seeds: trace.captured() };
    (is_parried && would_strike && best.net(mover, 4) >= 0)
        .then(|| best.show(reason, 1, taken(&trace)))
}

fn only_safe_move(best: &Sequel) -> Option<Finding> {
    let start = best.start;
    let loses_seeds = |pit| exchange(&start, pit) < 0;
    let mut others = start.legal_moves().filter(|&pit| pit != best.pit());
    (!loses_seeds(best.pit()) && others.all(loses_seeds))
        .then(|| best.show(Reason::OnlySafeMove, 1, PitSet::EMPTY))
}

fn proof(best: &Sequel, line: &Line, others: &[Line]) -> Option<Finding> {
    let does_worse =
        |other: &Line| other.proven && other.chances.expectation() < line.chances.expectation();
    let only = others.len() + 1 == best.start.legal_moves().len() && others.iter().all(does_worse);
    match line.chances {
        Chances::WON if line.proven => Some(best.glimpse(Reason::ProvenWin { only })),
        Chances::DRAWN if line.proven => Some(best.glimpse(Reason::ProvenDraw { only })),
        _ => None,
    }
}

fn threat(best: &Sequel) -> Option<Finding> {
    let trace =
        standing_threat(&best.after(1)).filter(|it| it.origin.side() == best.start.turn())?;
    let reason = Reason::Threatens { threat: trace.origin, seeds: trace.captured() };
    (best_capture(&best.start).is_none() && best.net(best.start.turn(), 2) >= 0)
        .then(|| best.show(reason, 1, taken(&trace)))
}

fn thrift(game: &Game, best: &Sequel, line: &Line, second: &Line) -> Option<Finding> {
    let gives = matches!(explain_mistake(game, second, line)?.reason, Reason::GivesSeeds { .. });
    (gives && given(&best.traces[0]) == 0).then(|| best.show(Reason::KeepsSeeds, 1, PitSet::EMPTY))
}
