//! What the play screen says and offers about a match of Nam-Nam.

use leptos::prelude::*;
use oware_library::Entry;
use oware_rules::{AfterRound, Side};
use wasm_bindgen_futures::spawn_local;

use super::context::Play;
use super::scores::by_player;
use crate::parts::words::Subject;
use crate::platform::now_ms;
use crate::state::library;

/// Who has won the round, or the match if that is over.
pub fn headline(entry: &Entry) -> Option<String> {
    let (winner, what) = match entry.after_round()? {
        AfterRound::Next { .. } => (entry.game().outcome()?.winner, "round"),
        AfterRound::Over { winner, .. } => (winner, "match"),
    };
    let number = entry.facts.round.as_ref()?.round.number;
    let Some(Subject { who, name }) = winner.map(|side| Subject::of(entry, side)) else {
        return Some(tr!("round-drawn", what = what, number = number));
    };
    Some(tr!("round-won", who = who, name = name, what = what, number = number))
}

/// What a finished round means for its match.
pub fn standing(entry: &Entry) -> Option<String> {
    let pits = by_player(entry, entry.game().pits_won()?.map(u16::from));
    Some(match entry.after_round()? {
        AfterRound::Next { round, .. } => {
            tr!("round-pits-next", pits = pits, length = round.length.name())
        }
        AfterRound::Over { .. } if entry.match_seeds().is_some() => {
            tr!("round-total", score = by_player(entry, entry.game().score().map(u16::from)))
        }
        AfterRound::Over { .. } => tr!("round-pits", pits = pits),
    })
}

/// As a round begins: how to play, or else how the pits are now shared.
pub fn introduction(entry: &Entry) -> Option<String> {
    let (round, start) = (entry.facts.round.as_ref()?.round, entry.game().start());
    let pits = by_player(entry, Side::BOTH.map(|side| start.pit_count(side).into()));
    let Subject { who, name } = Subject::of(entry, entry.near.opponent());
    let hatched = tr!("round-hatched", who = who, name = name);
    let first = match round.number > 1 || start.is_uneven() {
        true => tr!("round-begins", number = round.number, pits = pits),
        false => tr!("tradition-about", rules = start.tradition().name()),
    };
    Some(format!("{first} {hatched}"))
}

/// Whether this is a finished round, with another to come.
pub fn goes_on(entry: &Entry) -> bool {
    matches!(entry.after_round(), Some(AfterRound::Next { .. }))
}

pub fn begin_next(play: Play) {
    let Some(next) = oware_play::next_round(&play.game.peek(), now_ms()) else { return };
    // It may have been begun already, in another tab or on another day.
    spawn_local(async move {
        let stored = library::load(Some(next.id.clone())).await.flatten();
        if !play.sheet.is_disposed() && play.game.peek().id != next.id {
            play.switch_to(stored.unwrap_or(next));
        }
    });
}
