//! A newcomer's first game: the gentle opponent's moves, and tips as things happen.

use leptos::prelude::*;
use oware_session::{Event, Seat};
use oware_tactics::{Threat, Tip, Topic, capture_to_take, gentle_move};

use super::state::Play;
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::{keep, watch};
use crate::parts::words;
use crate::platform::Timer;
use crate::state::preferences;

/// The opponent waits this long while a tip about the player's move is on the board.
const READING_MS: u32 = 3000;

/// Draws nothing.
pub fn run(play: Play) {
    choose_tips(play);
    watch(move || {
        let entry = play.game.read();
        let (session, game) = (&entry.session, entry.game());
        let is_to_move = matches!(session.to_move(game), Some(Seat::Engine(_)));
        if !entry.facts.is_gentle || !is_to_move || session.is_paused(game) || play.moving.get() {
            return;
        }
        // Seeded by the game, so that two tabs that show it make the same move.
        let seed = entry.id.bytes().fold(0u32, |seed, byte| seed.rotate_left(5) ^ u32::from(byte));
        let Some(pit) = gentle_move(game, seed) else { return };
        let pause = if tip_on_board(play).is_some() { READING_MS } else { preferences::reply_ms() };
        keep(Timer::after(pause, move || play.send(Event::Move(pit))));
    });
}

fn choose_tips(play: Play) {
    let moment = Memo::new(move |_| {
        let entry = play.game.read();
        play.gives_tips().then(|| (entry.id.clone(), entry.game().moves().len()))
    });
    watch(move || {
        let Some((_, ply)) = moment.get() else { return play.shown.tip.set(None) };
        let (settings, entry) = (preferences::now(), play.game.peek().clone());
        let Some(player) = entry.session.own_side() else { return };
        let seen: Vec<Topic> =
            Topic::ALL.iter().copied().filter(|&topic| settings.has_seen(topic)).collect();
        if let Some(tip) = oware_tactics::tip(entry.game(), player, &seen) {
            preferences::change(|settings| settings.note_seen(tip.topic));
            return play.shown.tip.set(Some((tip, ply)));
        }
        // The words about the player's own move stay through the reply, for a slow reader.
        let stays = |(tip, given_at): &(Tip, usize)| {
            tip.is_played && tip.trace.origin.side() == player && given_at + 1 == ply
        };
        play.shown.tip.update(|shown| *shown = shown.take().filter(stays));
    });
}

/// The tip, if it is about the position on show.
fn tip_on_board(play: Play) -> Option<Tip> {
    let (tip, given_at) = play.shown.tip.get()?;
    (given_at == play.game.read().game().moves().len()).then_some(tip)
}

fn capture(play: Play) -> Option<Threat> {
    let position = play.game.read().game().position();
    (play.gives_tips() && play.awaits_person()).then(|| capture_to_take(&position))?
}

pub fn told(play: Play) -> Option<String> {
    let tip = play.shown.tip.get().map(|(tip, _)| words::tip_told(&tip));
    tip.or_else(|| {
        capture(play).map(|it| tr!("play-can-capture", pit = it.origin, seeds = it.seeds))
    })
}

pub fn marks(play: Play) -> Vec<Mark> {
    let tip = tip_on_board(play);
    // A hint's preview would hide the last move, which the tip may be about.
    let is_about_last_move = tip.as_ref().is_some_and(|tip| tip.is_played);
    let kind = if is_about_last_move { MarkKind::Good } else { MarkKind::Hint };
    let pits = tip.into_iter().flat_map(|tip| tip.pits).map(|pit| Mark::new(pit, MarkKind::Focus));
    pits.chain(capture(play).map(|capture| Mark::new(capture.origin, kind))).collect()
}
