//! What a move costs, by the engine's review of it.

use oware_protocol::Line;
use oware_rules::{Game, Pit};

/// A refutation is played out for at most this many moves after the wrong one.
const LONGEST_REFUTATION: usize = 7;

/// Why a try fails. It does not name the better move, which is still to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setback {
    /// The opponent's answer and what follows.
    pub line: Vec<Pit>,
    /// How many more seeds the opponent captures over the try and `line`.
    pub seeds_lost: u8,
    /// Expected scores in thousandths: with the best move, and with the try.
    pub scores: [u16; 2],
}

impl Setback {
    /// The engine's line for the move `tried`, cut where the opponent has won seeds for good.
    pub(crate) fn new(game: &Game, tried: &Line, best: &Line) -> Setback {
        let (solver, mut game) = (game.position().turn(), game.clone());
        let deficit = |game: &Game| {
            let position = game.position();
            i16::from(position.store(solver.opponent())) - i16::from(position.store(solver))
        };
        let before = deficit(&game);
        let played = tried.moves.iter().take(1 + LONGEST_REFUTATION);
        let losses: Vec<i16> = played
            .map_while(|&pit| game.play(pit).ok().map(|()| deficit(&game) - before))
            .collect();
        let lost = losses.last().copied().unwrap_or(0).max(0);
        let settled = losses.iter().rposition(|&loss| loss != lost).map_or(1, |last| last + 2);
        let length = if lost > 0 { settled } else { losses.len().min(4) };
        Setback {
            line: tried.moves[1..length.max(1)].to_vec(),
            seeds_lost: lost as u8,
            scores: [best, tried].map(|line| line.chances.expectation()),
        }
    }
}
