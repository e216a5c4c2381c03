//! The moves that the coach questions before they are played.

use std::ops::RangeInclusive;

use oware_protocol::{Analysis, Chances, Line};
use oware_rules::{Game, Pit, Position};

use crate::judgement::line_and_best;
use crate::mistake::TELLING;
use crate::sequel::Sequel;
use crate::threat::{best_capture, exchange};
use crate::{Explanation, Judgement, Reason, chances_lost, explain_mistake, judge};

/// Outside these expected scores, in thousandths, every move has much the same chances.
const CONTESTED: RangeInclusive<u16> = 150..=850;
/// In a contested game, a sacrifice may cost this many thousandths and still be sound.
const SOUND_SACRIFICE: u16 = 15;

/// Why to think again before playing `pit`: it gives away seeds that another move keeps, whatever
/// the score, or it is a blunder. `analysis` is of the game's present position.
pub fn warning(game: &Game, analysis: &Analysis, pit: Pit) -> Option<Explanation> {
    let (played, best) = line_and_best(analysis, pit)?;
    giveaway(game, analysis, pit).or_else(|| {
        judge(played, best).filter(|&judgement| judgement == Judgement::Blunder)?;
        explain_mistake(game, played, best)
    })
}

/// The explanation's `best` is the engine's favourite among the safer moves.
pub(crate) fn giveaway(game: &Game, analysis: &Analysis, pit: Pit) -> Option<Explanation> {
    let position = game.position();
    let rank = analysis.lines.iter().position(|line| line.moves[0] == pit)?;
    if position.tradition().is_nam_nam() {
        let why = explain_mistake(game, &analysis.lines[rank], &analysis.lines[0])?;
        let loses = matches!(why.reason, Reason::FoursGiven { .. } | Reason::CaptureAllowed(_));
        return (loses && is_safer(&position, why.best, pit)).then_some(why);
    }
    let safer_rank =
        analysis.lines.iter().position(|line| is_safer(&position, line.moves[0], pit))?;
    let (played, safer) = (&analysis.lines[rank], &analysis.lines[safer_rank]);
    if is_sacrifice(played, safer, rank < safer_rank) {
        return None;
    }
    let (reply, _) = best_capture(&position.after(pit))?;
    let sequel = Sequel::new(game, &Line { moves: vec![pit, reply], ..*played })?;
    let finding = sequel.show_capture(Reason::CaptureAllowed, sequel.capture(1)?);
    Some(Explanation::new(position.turn(), pit, safer.moves[0], finding))
}

/// Whether `pit` loses seeds at once, and `other` loses none or clearly fewer.
pub(crate) fn is_safer(position: &Position, other: Pit, pit: Pit) -> bool {
    let loss = |pit| (-exchange(position, pit)).max(0);
    loss(pit) > 0 && (loss(other) == 0 || loss(pit) - loss(other) >= TELLING)
}

/// Whether the engine sees something in return for the seeds.
fn is_sacrifice(played: &Line, safer: &Line, is_preferred: bool) -> bool {
    let is_lost = played.proven && played.chances == Chances::LOST;
    let is_as_good = CONTESTED.contains(&played.chances.expectation())
        && !played.proven
        && chances_lost(played, safer) <= SOUND_SACRIFICE;
    (is_preferred && !is_lost) || is_as_good
}
