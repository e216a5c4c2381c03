//! The player's games. `oware_library` decides what is written; this module decides when and where.
//!
//! An edit goes from an [`OpenGame`] to `unsaved`, and a moment later to the `database`. If the
//! page closes first it is left in `localStorage`, where `leftovers` finds it, as it finds format 1.

mod database;
mod leftovers;
mod open_game;
mod reading;
mod unsaved;
mod upkeep;

use std::cell::RefCell;
use std::pin::Pin;

pub use database::is_lasting;
pub use leftovers::id_in;
pub use open_game::OpenGame;
use oware_library::Entry;
pub use reading::{back_up, catalogue, detailed_catalogue, load_many, place_for};
pub use unsaved::{change, keep_now};
pub use upkeep::{change_all, erase, erase_player, mend_catalogue, tidy};
use wasm_bindgen_futures::spawn_local;

use crate::platform::{self, local};

pub const CURRENT_KEY: &str = "current";

global! {
    /// Fires when stored games may have changed other than by their own open screen.
    static CHANGED_ELSEWHERE: () = ()
}
global! {
    /// Counts all changes to the library that this tab knows of.
    static CHANGES: u32 = 0
}

thread_local! {
    static CURRENT: RefCell<Option<String>> = RefCell::default();
}

type Task<T> = Pin<Box<dyn Future<Output = T>>>;

// The first move needs none of the database's code.
later!(play, load_reader: fn(String) -> Task<Option<Entry>> = |id| Box::pin(reading::load_whole(id)));

/// The game with this id, if there is one. The outer `None` means that code could not be fetched.
pub async fn load(id: Option<String>) -> Option<Option<Entry>> {
    let Some(id) = id else { return Some(None) };
    Some(load_reader().await?(id).await)
}

/// Tracked: changes whenever the list of games may have.
pub fn changes() -> u32 {
    CHANGES.get()
}

fn note_change(is_elsewhere: bool) {
    CHANGES.update(|count| *count += 1);
    if is_elsewhere {
        CHANGED_ELSEWHERE.set(());
    }
}

/// The time and 32 random bits, so it is all but surely free on other devices too.
pub fn new_id() -> String {
    format!("{:x}{:08x}", platform::now_ms() / 1000, platform::random())
}

/// Names one copy of a game while it is being edited.
pub fn new_writer() -> u32 {
    platform::random().max(2)
}

/// The game that `#/play` opens. Each tab has its own, and a new tab takes the last one set.
pub fn current_id() -> Option<String> {
    let own = CURRENT.with_borrow(Option::clone).or_else(|| local::tab_text(CURRENT_KEY));
    own.or_else(|| local::text(CURRENT_KEY))
}

pub fn set_current(id: &str) {
    if CURRENT.replace(Some(id.to_owned())).as_deref() != Some(id) {
        local::set_tab_text(CURRENT_KEY, id);
    }
    if local::text(CURRENT_KEY).as_deref() != Some(id) {
        local::set_text(CURRENT_KEY, id);
    }
}

/// [`set_current`], unless the player has another game in progress.
pub fn offer_as_current(id: &str) {
    let Some(current) = current_id().filter(|current| current != id) else {
        return set_current(id);
    };
    let id = id.to_owned();
    spawn_local(async move {
        let is_free = |own: Option<Entry>| own.is_none_or(|own| !own.is_in_progress());
        if load(Some(current.clone())).await.is_some_and(is_free) && current_id() == Some(current) {
            set_current(&id);
        }
    });
}
