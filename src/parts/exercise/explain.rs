//! A wrong or illegal move, in words.

use oware_course::Miss;
use oware_learning::{Attempt, Fault, Question, Setback};
use oware_protocol::Chances;
use oware_puzzle::{Refutation, Shortfall};
use oware_rules::{MoveError, Pit, Trace};

use super::prose::starred;
use crate::parts::words;

/// Below this expected score, in thousandths, the engine thinks the game is probably lost.
const LIKELY_LOST: u16 = 300;

/// Nobody waits for a turn here, so the opponent's pit is refused without a word about turns.
pub fn refusal_told(attempt: &Attempt, pit: Pit, cause: MoveError) -> String {
    if attempt.game.position().owner(pit) == attempt.solver {
        words::move_refused(pit, cause)
    } else {
        tr!("exercise-not-yours", pit = pit)
    }
}

/// The attempt's game must have reached the end of the refutation.
pub fn fault_told(attempt: &Attempt, fault: &Fault) -> String {
    let tried = attempt.game.moves()[attempt.accepted];
    match (fault, &attempt.question) {
        (Fault::Missed(miss), _) => miss_told(attempt, miss),
        (Fault::LetGo(left), Question::Drill(drill)) if drill.is_to_win => {
            format!("{} {}", tr!("drill-win-gone", pit = tried), result_told(*left))
        }
        (Fault::LetGo(left), _) => {
            format!("{} {}", tr!("drill-draw-gone", pit = tried), result_told(*left))
        }
        (Fault::Worse(Setback { line, seeds_lost, scores }), _) => {
            // Neither is certain, so neither is 0 or 100.
            let [best, score] = scores.map(|thousandths| ((thousandths + 5) / 10).clamp(1, 99));
            let line = starred([tried].into_iter().chain(line.iter().copied()), " ");
            let (pit, seeds) = (starred([tried], ""), *seeds_lost);
            tr!("mistakes-wrong", pit = pit, line = line, seeds = seeds, best = best, score = score)
        }
        (Fault::NotAccepted, _) => match attempt.game.trace(attempt.accepted + 1) {
            Some(reply) => tr!(
                "assignment-punished",
                pit = tried,
                reply = reply.origin,
                seeds = reply.captured()
            ),
            None => tr!("assignment-wrong", pit = tried),
        },
    }
}

fn result_told(proven: Chances) -> String {
    match proven {
        Chances::WON => tr!("exercise-slower-win"),
        Chances::DRAWN => tr!("exercise-now-drawn"),
        _ => tr!("exercise-now-lost"),
    }
}

/// Why the try does not win in time, and what becomes of the game if the engine has said.
fn no_win_told(attempt: &Attempt) -> String {
    let given =
        |trace: Trace| trace.drops().iter().filter(|pit| pit.side() != attempt.solver).count();
    let (before, tried) =
        (attempt.game.positions()[attempt.accepted], attempt.game.moves()[attempt.accepted]);
    let mut sentences = Vec::new();
    if let Question::Puzzle(puzzle) = attempt.question
        && let [Ok(tried), Ok(right)] =
            [tried, puzzle.line[attempt.accepted]].map(|pit| before.trace(pit))
    {
        if right.captured() > tried.captured() {
            sentences.push(tr!("exercise-capture-missed"));
        } else if given(tried) > given(right) {
            sentences.push(tr!("exercise-too-generous"));
        }
    }
    sentences.push(tr!("exercise-no-win"));
    let lines = attempt.analysis.iter().flat_map(|analysis| &analysis.lines);
    for line in lines.filter(|line| line.moves[0] == tried) {
        if line.proven {
            sentences.push(result_told(line.chances));
        } else if line.chances.expectation() < LIKELY_LOST {
            sentences.push(tr!("exercise-likely-lost"));
        }
    }
    sentences.join(" ")
}

fn miss_told(attempt: &Attempt, miss: &Miss) -> String {
    match *miss {
        Miss::Landed { lifted, pit } => tr!("learn-miss-landed", seeds = lifted, pit = pit),
        Miss::OwnRow(pit) => tr!("learn-miss-own-row", pit = pit),
        Miss::Count { pit, seeds } => tr!("learn-miss-count", pit = pit, seeds = seeds),
        Miss::Ended(pit) => tr!("learn-miss-ended", pit = pit),
        Miss::NoFour => tr!("learn-miss-no-four"),
        Miss::GaveFour(pit) => tr!("learn-miss-gave-four", pit = pit),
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
        let moves = starred(refutation.line[1..].iter().copied(), " ");
        sentences.push(tr!("exercise-sequel", moves = moves));
    }
    sentences.push(match refutation.shortfall {
        Shortfall::Lost => tr!("exercise-lost"),
        Shortfall::Drawn => tr!("exercise-drawn"),
        Shortfall::NoWin => no_win_told(attempt),
        Shortfall::Balance(seeds @ 0..) => tr!("exercise-ahead", seeds = i32::from(seeds)),
        Shortfall::Balance(seeds) => tr!("exercise-behind", seeds = -i32::from(seeds)),
    });
    sentences.join(" ")
}
