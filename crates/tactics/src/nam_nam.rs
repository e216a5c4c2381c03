//! Reasons at Nam-Nam. A relay changes the whole board, so only what a move and its reply do with
//! the fours is given as one.

use oware_rules::{Game, Pit, PitSet, Side, Step, Trace};

use crate::explanation::Finding;
use crate::sequel::{LASTING, Sequel};
use crate::{Capture, Reason, Shape, Tip, Topic, capture_to_take};

/// What the move at `index` takes for its maker, if they are still ahead when the exchange is over.
fn fours_taken(line: &Sequel, index: usize, reason: fn(Capture) -> Reason) -> Option<Finding> {
    let capture = Capture { shape: Shape::Fours, ..line.capture(index)? };
    Some(line.show_capture(reason, capture))
}

fn given(trace: &Trace) -> u8 {
    trace.gain(trace.mover.opponent())
}

fn pits_taken(trace: &Trace, side: Side) -> PitSet {
    trace.captures_by(side).iter().map(|&(pit, _)| pit).collect()
}

/// Why `played` is worse than `best`, if the seeds that it loses at once stay lost down both lines.
pub fn mistake(played: &Sequel, best: &Sequel) -> Option<Finding> {
    let (mover, first, better) = (played.start.turn(), &played.traces[0], &best.traces[0]);
    let costs = |moves| best.net(mover, moves) > played.net(mover, moves);
    if !costs(2) || !costs(LASTING) {
        return None;
    }
    if given(first) > given(better) && given(first) > first.captured() {
        let marks = pits_taken(first, mover.opponent());
        return Some(played.show(Reason::FoursGiven { seeds: given(first) }, 1, marks));
    }
    // Even a reply that the engine would not make must not take as much after the better move.
    let most = better
        .after
        .legal_moves()
        .flat_map(|pit| better.after.trace(pit))
        .map(|it| it.captured())
        .max();
    let is_opened = played.traces.get(1).is_some_and(|reply| Some(reply.captured()) > most);
    let allowed = fours_taken(played, 1, Reason::CaptureAllowed).filter(|_| is_opened);
    allowed
        .or_else(|| fours_taken(best, 0, Reason::CaptureMissed).filter(|_| first.captured() == 0))
}

/// Why the engine's choice is good, if it takes more than it gives.
pub fn merit(best: &Sequel) -> Option<Finding> {
    fours_taken(best, 0, Reason::Captures)
        .filter(|_| best.traces[0].captured() > given(&best.traces[0]))
}

/// A pit that a seed brought to four while others were still in the hand, and that went to `side`.
fn four_in_passing(trace: &Trace, side: Side) -> Option<Pit> {
    trace.steps.windows(2).find_map(|steps| match *steps {
        [Step::Capture { pit, by, .. }, Step::Drop(_)] if by == side => Some(pit),
        _ => None,
    })
}

/// The tips that fit the game as it stands, the most pressing first.
pub fn tips(game: &Game, player: Side) -> [Option<Tip>; 4] {
    let (position, last) = (game.position(), game.last_trace());
    let played = |topic, pits: &dyn Fn(&Trace) -> Option<Pit>| {
        let trace = last.clone()?;
        Some(Tip { topic, pits: [pits(&trace)?].into_iter().collect(), trace, is_played: true })
    };
    let relay =
        |trace: &Trace| (trace.mover == player && trace.laps() > 1).then(|| trace.landing());
    let passing = |trace: &Trace| four_in_passing(trace, trace.mover.opponent());
    let capture = capture_to_take(&position)
        .filter(|it| position.turn() == player && it.pits.contains(it.landing));
    let ends_on_four =
        |trace: &Trace| trace.after.seeds(trace.landing()) == 0 && trace.after.seeds_on_board() > 0;
    let four = capture.and_then(|it| position.trace(it.origin).ok()).filter(ends_on_four);
    let is_last = position.seeds_on_board() == 8 && position.turn() == player;
    [
        played(Topic::Relay, &relay),
        played(Topic::FourInPassing, &passing),
        four.map(|trace| Tip {
            topic: Topic::Four,
            pits: [trace.landing()].into_iter().collect(),
            trace,
            is_played: false,
        }),
        last.clone().filter(|_| is_last).map(|trace| Tip {
            topic: Topic::LastFour,
            trace,
            is_played: true,
            pits: PitSet::EMPTY,
        }),
    ]
}
