//! Tells the player, on any screen, when an online game needs them.

use std::cell::Cell;
use std::collections::BTreeSet;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::feedback::{self, Cue};
use super::ui::{toast, toast_with_action, watch};
use crate::state::online::{lobby, rooms, stored};
use crate::state::route::{self, Route, Screen};

later!(online, load_online_news: fn() = start);

/// [`start`], from code that must not bring online play's with it.
pub fn start_later() {
    spawn_local(async { load_online_news().await.map_or((), |start| start()) });
}

/// Starts listening, once, and connects to any running game that has no room yet.
pub fn start() {
    thread_local!(static HAS_STARTED: Cell<bool> = const { Cell::new(false) });
    if !HAS_STARTED.replace(true) {
        rooms::lasting(follow_games);
    }
    spawn_local(rooms::resume());
}

fn open_button(text: fn() -> String, id: String) {
    let open = move || route::go(&Route::to(Screen::Play).with("game", &id));
    toast_with_action(text, || tr!("online-open"), open);
}

fn follow_games() {
    let (mut known, mut waiting, mut seated) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    watch(move || {
        let rooms = rooms::all();
        for room in &rooms {
            let id = room.game.read().id.clone();
            let is_news = !known.insert(id.clone());
            let has_begun = room.table.read().seated().is_some() && seated.insert(id.clone());
            let was_waiting = waiting.remove(&id);
            let is_due = room.waits_for_player() && waiting.insert(id.clone()) && !was_waiting;
            if is_news && (has_begun || is_due) && room.table.read().own_side().is_some() {
                feedback::give(Cue::Turn);
                match (rooms::is_on_show(&id), has_begun) {
                    (true, _) => {}
                    (false, true) => open_button(|| tr!("online-opponent-arrived"), id),
                    (false, false) => open_button(|| tr!("online-your-turn"), id),
                }
            }
        }
        stored::TURNS.set(rooms.iter().filter(|room| room.waits_for_player()).count());
    });
    watch(|| {
        if lobby::EXPIRED.get() {
            toast(|| tr!("online-offer-expired"));
        }
    });
}
