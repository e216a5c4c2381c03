//! The people who share this device. A page belongs to one of them, and changing player reloads it.

use leptos::prelude::*;
use oware_library::{FIRST_PLAYER, Failure};
pub use oware_library::{Player, Players};

use super::library;
use super::storage::{self, Document};
use crate::platform::{self, local};

impl Document for Players {
    const KEY: &'static str = "players";

    fn merge(&mut self, other: Players) {
        self.take_in(other);
    }
}

pub fn current() -> u32 {
    local::player()
}

/// Cheap, and false for somebody alone, who then needs none of the code for several.
pub fn are_several() -> bool {
    storage::is_stored(Players::KEY)
}

pub fn add(name: &str, face: u8) {
    storage::change(|players: &mut Players| players.add(name, face, platform::random().max(1)));
}

pub fn edit(id: u32, edit: impl FnOnce(&mut Player)) {
    storage::change(|players: &mut Players| players.edit(id, edit));
}

pub fn switch_to(id: u32) {
    library::keep_now();
    local::choose_player(id);
    let location = window().location();
    let _ = (location.set_hash("#/play"), location.reload());
}

/// Erases everything of a removed player's but the games that they share with another.
pub async fn erase(id: u32) -> Result<(), Failure> {
    library::erase_player(id).await?;
    local::as_player(id, || {
        local::keys()
            .iter()
            .filter(|key| !local::is_shared(key))
            .for_each(|key| local::remove(key));
    });
    storage::change(|players: &mut Players| players.forget(id));
    let players: Players = storage::load();
    if players.all().iter().all(|player| player.id == FIRST_PLAYER) {
        storage::put(Players::KEY, None);
    }
    Ok(())
}
