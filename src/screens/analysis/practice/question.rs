//! One mistake asked as a question: the try, the engine's verdict on it, and its refutation.

use oware_protocol::{Analysis, Line};
use oware_rules::{Game, Pit};
use oware_tactics::{Explanation, explain_mistake, is_good_enough};

/// A refutation is played out for at most this many moves after the wrong one.
const LONGEST_REFUTATION: usize = 7;

/// Why a try fails. It does not name the better move, which is still to be found.
#[derive(Clone, Debug, PartialEq)]
pub struct Refutation {
    pub tried: Pit,
    /// The opponent's answer and what follows.
    pub line: Vec<Pit>,
    /// How many more seeds the opponent captures over the try and `line`.
    pub seeds_lost: u8,
    /// Expected scores in thousandths: with the best move, and with the try.
    pub scores: [u16; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Asking,
    /// The engine is thinking about this try.
    Judging(Pit),
    Wrong(Refutation),
    /// With the engine's own choice.
    Right {
        tried: Pit,
        best: Pit,
    },
    /// The engine is looking for the answer, which was asked for.
    GivingUp,
    Shown {
        best: Pit,
        why: Option<Explanation>,
    },
}

/// The engine's `line` for the try, cut where the opponent has won seeds for good, if they do.
fn refute(game: &Game, line: &Line, best: &Line) -> Refutation {
    let (tried, mut game) = (line.moves[0], game.clone());
    let deficit = |game: &Game| {
        let position = game.position();
        i16::from(position.store(tried.side().opponent())) - i16::from(position.store(tried.side()))
    };
    let before = deficit(&game);
    let played = line.moves.iter().take(1 + LONGEST_REFUTATION);
    let losses: Vec<i16> =
        played.map_while(|&pit| game.play(pit).ok().map(|()| deficit(&game) - before)).collect();
    let lost = losses.last().copied().unwrap_or(0).max(0);
    let settled = losses.iter().rposition(|&loss| loss != lost).map_or(1, |last| last + 2);
    let length = if lost > 0 { settled } else { losses.len().min(4) };
    Refutation {
        tried,
        line: line.moves[1..length.max(1)].to_vec(),
        seeds_lost: lost as u8,
        scores: [best, line].map(|line| line.chances.expectation()),
    }
}

impl Stage {
    /// The move that the engine must be asked about, given the one `played` in the game.
    pub fn awaits(&self, played: Pit) -> Option<Pit> {
        match self {
            Stage::Judging(tried) => Some(*tried),
            Stage::GivingUp => Some(played),
            _ => None,
        }
    }

    /// What follows the engine's review of the move that was awaited.
    pub fn after(&self, game: &Game, analysis: &Analysis) -> Option<Stage> {
        let (best, other) = (analysis.lines.first()?, analysis.lines.last()?);
        Some(match *self {
            Stage::Judging(tried) if is_good_enough(analysis, tried) => {
                Stage::Right { tried, best: best.moves[0] }
            }
            Stage::Judging(_) => Stage::Wrong(refute(game, other, best)),
            _ => Stage::Shown { best: best.moves[0], why: explain_mistake(game, other, best) },
        })
    }
}

#[cfg(test)]
mod tests {
    use oware_protocol::Chances;
    use oware_rules::letters;

    use super::*;

    fn verdict(tried: &str, win: u16) -> Stage {
        let game =
            Game::new("0-1-0-0-3-2-4-0-0-0-0-2-18-18-S".parse().unwrap(), Default::default());
        let line = |moves: &str, win| Line {
            moves: moves.chars().filter_map(Pit::from_letter).collect(),
            chances: Chances { win, draw: 0, loss: 1000 - win },
            proven: false,
            count: None,
        };
        let analysis = Analysis { depth: 1, lines: vec![line("B", 600), line(tried, win)] };
        Stage::Judging(analysis.lines[1].moves[0]).after(&game, &analysis).unwrap()
    }

    #[test]
    fn a_move_nearly_as_good_as_the_best_is_accepted() {
        assert!(matches!(verdict("E", 560), Stage::Right { best, .. } if best.letter() == 'B'));
    }

    #[test]
    fn a_wrong_move_is_played_out_as_far_as_the_capture_that_it_allows() {
        let Stage::Wrong(refutation) = verdict("FfAa", 200) else { panic!() };
        assert_eq!((letters(&refutation.line), refutation.seeds_lost), ("f".into(), 2));
        assert_eq!(refutation.scores, [600, 200]);
        assert!(matches!(verdict("F", 200), Stage::Wrong(it) if it.line.is_empty()));
    }
}
