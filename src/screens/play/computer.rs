//! The computer's turns. Any change to the game drops the job, so a late answer is never played.

use leptos::prelude::*;
use oware_protocol::TOP_LEVEL;

use super::state::Play;
use crate::parts::ui::{keep, watch};
use crate::platform::Timer;
use crate::state::engine;
use crate::state::preferences;

pub fn take_turns(play: Play) {
    watch(move || {
        let saved = play.saved.read();
        let for_player = play.finishing.get() && saved.person_to_move();
        let level = if for_player {
            Some(TOP_LEVEL)
        } else {
            saved.level().filter(|_| saved.computer_to_move())
        };
        play.reply.set(None);
        if let Some(level) = level {
            keep(engine::choose_move(&saved.game, level, move |pit| play.reply.set(Some(pit))));
        }
    });
    watch(move || {
        if let Some(pit) = play.reply.get().filter(|_| !play.moving.get()) {
            // A breath between two moves, so that they do not read as one.
            let pause = if play.finishing.get_untracked() {
                0
            } else {
                80 + preferences::now().pace.min(1000) * 3 / 2
            };
            keep(Timer::after(pause, move || {
                if !play.catch_up() {
                    play.play(pit);
                }
            }));
        }
    });
}
