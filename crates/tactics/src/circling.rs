//! When to offer to stop and count.

use oware_rules::Game;

use crate::threat::captures;

/// With more seeds than this, a long quiet spell is a build-up and not a chase.
const FEW_SEEDS: u8 = 18;
/// The quiet moves allowed, beyond one for each seed on the board.
const PATIENCE: usize = 6;

/// Whether the seeds are only going round: a position has come back, or few seeds are left, none
/// has been captured for a while and none can be now. With four seeds, "a while" is ten moves.
pub fn is_circling(game: &Game) -> bool {
    let (now, positions) = (game.position(), game.positions());
    let quiet =
        &positions[positions.partition_point(|position| position.stores() != now.stores())..];
    let seeds = now.seeds_on_board();
    let is_a_chase = seeds <= FEW_SEEDS
        && quiet.len() > usize::from(seeds) + PATIENCE
        && captures(&now).next().is_none();
    let recent = &quiet[quiet.len().saturating_sub(oware_rules::MOVE_LIMIT)..];
    let has_repeated = || (1..recent.len()).any(|index| recent[..index].contains(&recent[index]));
    !game.is_over() && (is_a_chase || has_repeated())
}
