//! The analysis board's keys. The board itself hears 1 to 6.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::history::Way;
use super::state::{Dialog, Study};
use super::{edits, place};
use crate::platform;
use crate::state::preferences;

pub fn listen(study: Study) {
    platform::on_shortcut(move |event| {
        if navigate(study, event) || !event.repeat() && edit(study, event) {
            event.prevent_default();
        }
    });
    let on_key = move |event: web_sys::Event| {
        // In a dialog, these keys undo typing.
        let is_free = platform::find("dialog[open]").is_none();
        if let Some(way) = event.dyn_ref().and_then(history_key).filter(|_| is_free) {
            event.prevent_default();
            study.travel(way);
        }
    };
    platform::listen(&window(), "keydown", on_key).while_mounted();
}

/// Returns whether the key was used. Up and down scroll the page where there is no other line.
fn navigate(study: Study, event: &KeyboardEvent) -> bool {
    let step = match event.key().as_str() {
        "Home" => place::FIRST,
        "ArrowLeft" => place::BACK,
        "ArrowRight" => place::NEXT,
        "End" => place::LAST,
        "ArrowUp" => return study.step(place::LINE_ABOVE),
        "ArrowDown" => return study.step(place::LINE_BELOW),
        _ => return false,
    };
    study.step(step);
    true
}

fn edit(study: Study, event: &KeyboardEvent) -> bool {
    match event.key().to_lowercase().as_str() {
        "delete" => edits::delete(study),
        // Keys that type a character can be turned off, for those who dictate.
        _ if !preferences::now().number_keys => return false,
        "m" => study.dialog(Dialog::Move).set(true),
        "n" => study.dialog(Dialog::Comment).set(true),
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
