//! Which proven puzzles are worth a player's time.

use oware_engine::score::{DECIDED, LOGIT, Score, is_decided};
use oware_engine::{Engine, Limits, Patient, Variation, finish};
use oware_puzzle::{Aim, Challenge, Goal, Prover, Puzzle};
use oware_rules::{EndingRule, Game, Position, Side};

/// Legal moves at the start.
const FEWEST_CHOICES: usize = 3;
const GLANCE_NODES: u64 = 1_500;
const REVIEW_NODES: u64 = 50_000;
const DEEP_NODES: u64 = 1_000_000;
/// A move this close to the best is as good as the best, for a player.
const AS_GOOD: Score = LOGIT / 10;
/// A solution that leaves less than this is a detail in a lost game.
const STILL_IN_THE_GAME: Score = -LOGIT;
/// How much better than the next move a solution must be, for the game as a whole.
const CLEARLY_BEST: Score = LOGIT / 3;
/// In a puzzle about winning, no other first move may look this good.
const ALSO_WINNING: Score = 2 * LOGIT;

/// What a position might be a puzzle about.
#[derive(Clone, Copy, Default)]
pub struct Promise {
    pub seeds: bool,
    pub win: bool,
}

/// A quick look, which spares most positions the cost of a proof that would be turned down.
pub fn glance(start: Position, engine: &mut Engine) -> Promise {
    if start.legal_moves().len() < FEWEST_CHOICES {
        return Promise::default();
    }
    let moves = ranked_moves(start, GLANCE_NODES, engine);
    let (best, second) = (moves[0].score, moves[1].score);
    Promise {
        seeds: best >= STILL_IN_THE_GAME.max(second + CLEARLY_BEST) && !is_decided(best),
        win: best >= ALSO_WINNING.max(second + LOGIT) && second < ALSO_WINNING,
    }
}

fn ranked_moves(position: Position, nodes: u64, engine: &mut Engine) -> Vec<Variation> {
    let game = Game::new(position, EndingRule::Standard);
    finish(engine.analyse(&game, Limits::nodes(nodes), &mut Patient)).variations
}

/// Whether the goal's plain words describe the solution, and every move of it is needed.
pub fn is_natural(puzzle: &Puzzle) -> bool {
    let Puzzle { start, goal, ref line, .. } = *puzzle;
    let at = |plies| puzzle.challenge(plies).position();
    let (end, last_move) = (at(line.len()), (line.len() - 1) & !1);
    let shorter = Challenge::new(start, Goal { moves: goal.moves - 1, ..goal });
    let prover = &mut Prover::default();
    match goal.aim {
        Aim::Win => true,
        _ if end.outcome().is_some() => false,
        Aim::Gain(_) => {
            end.store(Side::South) > at(last_move).store(Side::South)
                && end.store(Side::North) == at(last_move).store(Side::North)
                && !shorter.holds(prover)
        }
        Aim::Hold => {
            end.stores() == start.stores()
                && (goal.moves == 1 || shorter.solutions(prover).len() > 1)
        }
    }
}

/// Whether the engine, which plays for the whole game and knows no goal, agrees with the solution.
pub fn is_good_play(puzzle: &Puzzle, engine: &mut Engine) -> bool {
    // The proof already shows that the later moves of a win are the quickest.
    let reviewed = if puzzle.goal.aim == Aim::Win { 1 } else { puzzle.line.len() };
    (0..reviewed).step_by(2).all(|ply| {
        let moves = ranked_moves(puzzle.challenge(ply).position(), REVIEW_NODES, engine);
        let Some(solution) = moves.iter().find(|v| v.moves[0] == puzzle.line[ply]) else {
            return false;
        };
        let others = moves.iter().filter(|other| *other != solution);
        others.map(|other| other.score).all(|other| match (puzzle.goal.aim, ply) {
            (Aim::Win, _) => other < ALSO_WINNING,
            (_, 0) => solution.score >= STILL_IN_THE_GAME.max(other + CLEARLY_BEST),
            _ => solution.score >= STILL_IN_THE_GAME.max(other),
        })
    })
}

/// Whether a deep search finds each of the solver's moves as good as its own choice: a proven win,
/// or within [`AS_GOOD`] of the best.
pub fn costs_nothing(puzzle: &Puzzle, engine: &mut Engine) -> bool {
    puzzle.goal.aim == Aim::Win
        || (0..puzzle.line.len()).step_by(2).all(|ply| {
            let moves = ranked_moves(puzzle.challenge(ply).position(), DEEP_NODES, engine);
            let enough = (moves[0].score - AS_GOOD).min(DECIDED);
            moves.iter().any(|v| v.moves[0] == puzzle.line[ply] && v.score >= enough)
        })
}
