//! What every board does about a move: tell of it.

use oware_rules::{Game, Position, Side, Trace};

use super::ui::announce_with;
use super::{embed, words};

/// Speaks a move, and reports it to an embed's host.
pub fn tell(trace: &Trace) {
    tell_to(Side::South, trace);
}

/// [`tell`], with the `listener`'s seeds first in the score.
pub fn tell_to(listener: Side, trace: &Trace) {
    embed::report_move(trace);
    let trace = trace.clone();
    announce_with(move || words::move_told_to(listener, &trace));
}

/// [`tell`] of the last move of `game`, and report its end if it has one.
pub fn tell_last(game: &Game) {
    game.last_trace().inspect(tell);
    embed::report_end(game);
}

/// Speaks the whole board, after a change that is not one move.
pub fn tell_position(position: &Position) {
    let position = *position;
    announce_with(move || words::position_told(&position));
}
