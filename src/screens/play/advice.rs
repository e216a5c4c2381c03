//! What the engine has to say on a person's turn: hints, the coach's warnings, and whether to stop.

use std::sync::Arc;

use leptos::prelude::*;
use oware_library::Help;
use oware_protocol::{Analysis, Chances};
use oware_rules::{Game, Pit, PitSet, Stop};
use oware_session::{Event, Seat};
use oware_tactics::Reason;

use super::coach;
use super::remark::{Advice, PendingRequest, Remark};
use super::state::Play;
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::{keep, memo_flag, watch};
use crate::parts::words;
use crate::state::engine;

/// Enough for sound advice, and a fraction of a second on a slow phone.
const EVALUATION_NODES: u32 = 250_000;
/// In thousandths of a game: less than this to play for is nothing.
const NOTHING_TO_GAIN: u16 = 30;

/// Draws nothing: it keeps [`Play::evaluation`] up to date, and answers what waits for it.
pub fn consult_engine(play: Play) {
    let is_wanted = memo_flag(move || {
        let is_under_way =
            play.with(|session, game| !game.moves().is_empty() || session.offer().is_some());
        play.game.read().session.level().is_some() && is_under_way || play.pending.get().is_some()
    });
    watch(move || {
        if is_wanted.get() && play.awaits_person() && play.evaluation.read().is_none() {
            let keep_it = move |analysis| play.evaluation.set(Some(analysis));
            keep(engine::analyse(play.game.read().game(), EVALUATION_NODES, false, keep_it));
        }
    });
    watch(move || match (play.pending.get(), play.evaluation.get()) {
        (Some(request), Some(analysis)) => {
            play.pending.set(None);
            untrack(|| answer(play, request, &analysis));
        }
        (Some(PendingRequest::Move(pit)), None) if engine::gave_up() => play.send(Event::Pick(pit)),
        _ => {}
    });
    watch(move || answer_offer(play));
}

fn marks(pit: Pit, kind: MarkKind, concerned: PitSet) -> Vec<Mark> {
    let others = concerned.filter(|&other| other != pit).map(|pit| Mark::new(pit, MarkKind::Focus));
    others.chain([Mark::new(pit, kind)]).collect()
}

fn answer(play: Play, request: PendingRequest, analysis: &Analysis) {
    let game = play.game.peek().game().clone();
    let advice = match request {
        PendingRequest::Hint => oware_tactics::hint(&game, analysis).map(|hint| Advice {
            marks: marks(hint.pit, MarkKind::Hint, hint.marks),
            demonstration: hint.demonstration.clone(),
            text: Arc::new(move || words::hint_told(&hint)),
            warns_of: None,
        }),
        PendingRequest::Move(pit) => {
            let Some(why) = oware_tactics::warning(&game, analysis, pit) else {
                return play.send(Event::Pick(pit));
            };
            let mut marks = marks(pit, MarkKind::Danger, why.marks);
            if let Reason::CaptureAllowed(reply) = why.reason
                && reply.index == 1
                && let Ok(trace) = game.position().after(pit).trace(reply.origin)
            {
                marks.push(coach::attacker(trace.origin, trace.landing()));
            }
            Some(Advice {
                marks,
                demonstration: why.demonstration().to_vec(),
                text: Arc::new(move || words::warning_told(&why)),
                warns_of: Some(pit),
            })
        }
    };
    if advice.is_some() {
        play.note_help(Help::Hint);
    }
    play.shown.demonstration.set(None);
    play.remark.set(advice.map(Remark::Advice));
}

/// The computer's answer when the player offers to end and count.
fn answer_offer(play: Play) {
    let asked = play.with(|session, game| {
        let side = game.position().turn().opponent();
        session
            .offer_to(side)
            .filter(|_| matches!(session.seat(side), Seat::Engine(_)))
            .map(|_| side)
    });
    if let Some((side, analysis)) = asked.zip(play.evaluation.get()) {
        let agrees = opponent_agrees(play.game.peek().game(), &analysis);
        play.send(Event::Answer(side, agrees));
    }
}

/// Whether the side not to move would gain nothing by playing on rather than counting now.
fn opponent_agrees(game: &Game, analysis: &Analysis) -> bool {
    let position = game.position();
    let by_counting = match Stop::Agreement.outcome(&position).winner {
        Some(side) if side == position.turn() => Chances::LOST,
        Some(_) => Chances::WON,
        None => Chances::DRAWN,
    };
    let by_playing = analysis.lines.first().map_or(by_counting, |line| line.chances.reversed());
    by_playing.expectation() < by_counting.expectation() + NOTHING_TO_GAIN
}

#[cfg(test)]
mod tests {
    use oware_protocol::Line;
    use oware_rules::EndingRule;

    use super::*;

    #[test]
    fn the_computer_agrees_to_count_only_when_playing_on_gains_it_nothing() {
        let agrees = |fen: &str, chances| {
            let game = Game::new(fen.parse().unwrap(), EndingRule::Standard);
            let line = Line {
                moves: game.legal_moves().take(1).collect(),
                chances,
                proven: true,
                count: None,
            };
            opponent_agrees(&game, &Analysis { depth: 1, lines: vec![line] })
        };
        let (level, player_ahead, player_behind) = (
            "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S",
            "2-0-0-0-0-0-1-0-0-0-0-0-23-22-S",
            "1-0-0-0-0-0-2-0-0-0-0-0-22-23-S",
        );
        assert!(
            agrees(level, Chances::DRAWN)
                && agrees(level, Chances::WON)
                && !agrees(level, Chances::LOST)
        );
        assert!(agrees(player_ahead, Chances::WON) && !agrees(player_ahead, Chances::DRAWN));
        assert!(agrees(player_behind, Chances::LOST));
    }
}
