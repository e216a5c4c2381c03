//! The threats that the coach shows, and a line of advice played out on the board.

use leptos::prelude::*;
use oware_library::Help;
use oware_rules::Pit;
use oware_tactics::Threat;

use super::state::Play;
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::{keep, watch};
use crate::platform::Timer;

/// The pause before each move of a demonstration, and the longer one at its end.
const STEP_MS: u32 = 900;
const END_MS: u32 = 2500;

/// What the opponent could capture, the biggest first.
pub fn threats(play: Play) -> Vec<Threat> {
    let position = play.game.read().game().position();
    let applies = play.is_coached() && play.awaits_person();
    if applies { oware_tactics::threats(&position, position.turn()) } else { Vec::new() }
}

/// A pit that attacks, labelled with the pit that it is aimed at.
pub fn attacker(origin: Pit, landing: Pit) -> Mark {
    Mark { pit: origin, kind: MarkKind::Focus, label: format!("→{landing}") }
}

pub fn marks(play: Play) -> Vec<Mark> {
    let threats = threats(play);
    let position = play.game.read().game().position();
    let is_open = |pit: &Pit| threats.iter().any(|threat| threat.pits.contains(*pit));
    let open = position.turn().pits().filter(is_open).map(|pit| Mark::new(pit, MarkKind::Danger));
    open.chain(threats.iter().map(|threat| attacker(threat.origin, threat.landing))).collect()
}

pub fn demonstrate(play: Play) {
    play.shown.demonstration.set(Some(play.game.peek().game().clone()));
}

/// Draws nothing.
pub fn run(play: Play) {
    watch(move || {
        if !threats(play).is_empty() {
            play.note_help(Help::Hint);
        }
    });
    let shown = play.shown.demonstration;
    watch(move || {
        let Some(mut game) = shown.get().filter(|_| !play.moving.get()) else { return };
        let played = game.moves().len().saturating_sub(play.game.peek().game().moves().len());
        let next = play.advice().and_then(|advice| advice.demonstration.get(played).copied());
        let goes_on = next.is_some_and(|pit| game.play(pit).is_ok());
        let pause = if goes_on { STEP_MS } else { END_MS };
        keep(Timer::after(pause, move || shown.set(goes_on.then_some(game))));
    });
}
