//! How bad a move is, by the winning chances that it gives up.

use oware_protocol::{Analysis, Line};
use oware_rules::Pit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    pub const ALL: [Judgement; 3] = [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder];

    pub const fn name(self) -> &'static str {
        match self {
            Judgement::Inaccuracy => "inaccuracy",
            Judgement::Mistake => "mistake",
            Judgement::Blunder => "blunder",
        }
    }

    /// The least that such a move gives up, in thousandths of the expected score.
    pub const fn threshold(self) -> u16 {
        match self {
            Judgement::Inaccuracy => 80,
            Judgement::Mistake => 160,
            Judgement::Blunder => 300,
        }
    }
}

/// In thousandths of the expected score. Both lines start from the same position.
pub fn chances_lost(played: &Line, best: &Line) -> u16 {
    best.chances.expectation().saturating_sub(played.chances.expectation())
}

/// `None` for a move that is good enough.
pub fn judge(played: &Line, best: &Line) -> Option<Judgement> {
    Judgement::ALL.into_iter().rfind(|kind| chances_lost(played, best) >= kind.threshold())
}

/// The engine's line for `pit`, and its best line.
pub(crate) fn line_and_best(analysis: &Analysis, pit: Pit) -> Option<(&Line, &Line)> {
    let line = analysis.lines.iter().find(|line| line.moves.first() == Some(&pit))?;
    Some((line, &analysis.lines[0]))
}

/// Whether `pit` puts a mistake right: it is legal, and a review would not flag it.
pub fn is_good_enough(analysis: &Analysis, pit: Pit) -> bool {
    line_and_best(analysis, pit).is_some_and(|(line, best)| judge(line, best).is_none())
}

/// A percentage, from what each of a player's moves [lost](chances_lost). `None` with no moves.
///
/// It is 100 when nothing was lost, and 50 when the typical move was a [`Judgement::Mistake`].
/// "Typical" is the root mean square, so that one blunder is not lost among many easy moves.
pub fn accuracy(losses: impl IntoIterator<Item = u16>) -> Option<u8> {
    let add = |(sum, moves): (f32, f32), loss| (sum + f32::from(loss).powi(2), moves + 1.0);
    let (sum, moves) = losses.into_iter().fold((0.0, 0.0), add);
    let mistakes = (sum / moves).sqrt() / f32::from(Judgement::Mistake.threshold());
    (moves > 0.0).then(|| (100.0 / (1.0 + mistakes)).round() as u8)
}
