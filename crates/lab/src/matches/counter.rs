//! A yardstick that owes nothing to the engine: plain alpha-beta that counts seeds in store.

use oware_engine::Random;
use oware_rules::{Game, Pit, Position, Side};

/// More than any lead in seeds.
const WIN: i32 = 1_000;

/// One of the moves that lead by most after `depth` moves.
pub fn choose(game: &Game, depth: u8, random: &mut Random) -> Option<Pit> {
    let (position, side) = (game.position(), game.position().turn());
    let value = |pit| lead(&position.after(pit), side, depth - 1, i32::MIN, i32::MAX);
    game.legal_moves().max_by_key(|&pit| (value(pit), random.bits()))
}

fn lead(position: &Position, side: Side, depth: u8, mut floor: i32, mut ceiling: i32) -> i32 {
    let difference =
        |score: [u8; 2]| i32::from(score[side.index()]) - i32::from(score[side.opponent().index()]);
    if let Some(outcome) = position.outcome() {
        // At Nam-Nam the seeds of every round count towards the match.
        let lead = difference(outcome.score);
        let is_round = position.tradition().is_nam_nam();
        return if is_round { lead } else { lead.signum() * (WIN + i32::from(depth)) };
    }
    if depth == 0 {
        return difference(position.stores());
    }
    let choosing = position.turn() == side;
    for pit in position.legal_moves() {
        let value = lead(&position.after(pit), side, depth - 1, floor, ceiling);
        if choosing {
            floor = floor.max(value)
        } else {
            ceiling = ceiling.min(value)
        }
        if floor >= ceiling {
            break;
        }
    }
    if choosing { floor } else { ceiling }
}
