//! Move counting, to check the rules against other programs.

use crate::{Position, abapa, nam_nam};

/// The number of ways to play exactly `depth` moves.
pub fn perft(position: &Position, depth: u32) -> u64 {
    match position {
        Position::Abapa(position) => in_abapa(position, depth),
        Position::NamNam(position) => in_nam_nam(position, depth),
    }
}

fn in_abapa(position: &abapa::Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().len() as u64,
        _ => position.legal_moves().map(|pit| in_abapa(&position.after(pit), depth - 1)).sum(),
    }
}

fn in_nam_nam(position: &nam_nam::Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ => position.moves().map(|(_, after)| in_nam_nam(&after, depth - 1)).sum(),
    }
}
