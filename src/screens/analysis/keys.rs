//! The analysis board's keys. The board itself hears 1 to 6.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use web_sys::{KeyboardEvent, MouseEvent};

use super::dialogs::{Dialogs, Sheet};
use super::history::Way;
use super::study::Study;
use super::{edits, place};
use crate::platform;
use crate::state::preferences;

pub fn listen(study: Study, dialogs: Dialogs) {
    platform::on_shortcut(move |event| {
        if navigate(study, event) || !event.repeat() && edit(study, dialogs, event) {
            event.prevent_default();
        }
    });
    let _ = use_event_listener(window(), ev::keydown, move |event| {
        // In a dialog, these keys undo typing.
        if let Some(way) = history_key(&event).filter(|_| platform::find("dialog[open]").is_none())
        {
            event.prevent_default();
            study.travel(way);
        }
    });
}

/// A focused pit or tab would take the arrow keys, which after a click should step through the moves.
pub fn free_after_click(event: MouseEvent) {
    if event.detail() > 0 {
        platform::focus("main");
    }
}

/// Returns whether the key was used. Up and down scroll the page where there is no other line.
fn navigate(study: Study, event: &KeyboardEvent) -> bool {
    let step = match event.key().as_str() {
        "Home" => place::FIRST,
        "ArrowLeft" => place::BACK,
        "ArrowRight" => place::NEXT,
        "End" => place::LAST,
        "ArrowUp" => return study.cursor.step(place::LINE_ABOVE),
        "ArrowDown" => return study.cursor.step(place::LINE_BELOW),
        _ => return false,
    };
    study.cursor.step(step);
    true
}

fn edit(study: Study, dialogs: Dialogs, event: &KeyboardEvent) -> bool {
    match event.key().to_lowercase().as_str() {
        "delete" => edits::delete(study),
        // Keys that type a character can be turned off, for those who dictate.
        _ if !preferences::now().number_keys => return false,
        "m" => dialogs.open(Sheet::Move),
        "n" => dialogs.open(Sheet::Note),
        "p" if event.shift_key() => edits::make_main_line(study),
        "p" => edits::promote(study),
        _ => return false,
    }
    true
}

fn history_key(event: &KeyboardEvent) -> Option<Way> {
    match event.key().to_lowercase().as_str() {
        _ if !(event.ctrl_key() || event.meta_key()) || event.alt_key() => None,
        "z" if !event.shift_key() => Some(Way::Undo),
        "z" | "y" => Some(Way::Redo),
        _ => None,
    }
}
