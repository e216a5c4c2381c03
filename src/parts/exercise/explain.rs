//! A wrong move, in words.

use oware_course::Miss;
use oware_puzzle::{Refutation, Shortfall};

use super::Attempt;

/// The attempt's game must have reached the end of the refutation.
pub fn miss_told(attempt: &Attempt, miss: &Miss) -> String {
    match *miss {
        Miss::Landed { lifted, pit } => tr!("learn-miss-landed", seeds = lifted, pit = pit),
        Miss::OwnRow(pit) => tr!("learn-miss-own-row", pit = pit),
        Miss::Count { pit, seeds } => tr!("learn-miss-count", pit = pit, seeds = seeds),
        Miss::Slam => tr!("learn-miss-slam"),
        Miss::TooFew(seeds) => tr!("learn-miss-too-few", seeds = seeds),
        Miss::Gave(seeds) => tr!("learn-miss-gave", seeds = seeds),
        Miss::Hasty(moves) => tr!("learn-miss-hasty", moves = moves),
        Miss::Refuted(ref refutation) => refutation_told(attempt, refutation),
    }
}

fn refutation_told(attempt: &Attempt, refutation: &Refutation) -> String {
    let mut sentences = Vec::new();
    if attempt.game.trace(attempt.accepted).is_some_and(|tried| tried.slam_cancelled) {
        sentences.push(tr!("learn-miss-slam"));
    }
    if let Some(reply) = attempt.game.trace(attempt.accepted + 1) {
        sentences.push(tr!("exercise-reply", pit = reply.origin, seeds = reply.captured()));
    }
    if refutation.line.len() > 1 {
        let moves: Vec<String> =
            refutation.line[1..].iter().map(|pit| format!("*{pit}*")).collect();
        sentences.push(tr!("exercise-sequel", moves = moves.join(" ")));
    }
    sentences.push(match refutation.shortfall {
        Shortfall::Lost => tr!("exercise-lost"),
        Shortfall::Drawn => tr!("exercise-drawn"),
        Shortfall::NoWin => tr!("exercise-no-win"),
        Shortfall::Balance(seeds @ 0..) => tr!("exercise-ahead", seeds = i32::from(seeds)),
        Shortfall::Balance(seeds) => tr!("exercise-behind", seeds = -i32::from(seeds)),
    });
    sentences.join(" ")
}
