//! What is stored about online play apart from its games. The first move reads only [`has_games`].

use serde::{Deserialize, Serialize};

use crate::platform::local;
use crate::state::storage::Document;

/// Keys that start with this hold what could move for the player, and never go into a backup.
pub const PRIVATE: &str = "private.";
/// Present while the player has any friend.
pub const FRIENDS_KEY: &str = "private.friends";
/// Present while any game is running.
const RUNNING_KEY: &str = "online-games";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub name: String,
    /// The player's own relays. Empty for the site's.
    pub relays: Vec<String>,
    /// They have been told what relays see, and have gone on.
    pub is_informed: bool,
}

impl Document for Profile {
    const KEY: &'static str = "online";

    /// What this device has chosen stays.
    fn merge(&mut self, other: Profile) {
        if *self == Profile::default() {
            *self = other;
        }
    }
}

global! {
    /// How many online games and challenges are waiting for the player.
    pub static TURNS: usize = 0
}

pub fn has_games() -> bool {
    [RUNNING_KEY, FRIENDS_KEY].into_iter().any(|key| local::text(key).is_some())
}

pub fn is_running_key(key: &str) -> bool {
    key == RUNNING_KEY
}

/// The ids of the games to stay connected to.
pub fn running() -> Vec<String> {
    local::text(RUNNING_KEY).unwrap_or_default().split_whitespace().map(String::from).collect()
}

pub fn set_running(id: &str, is_running: bool) {
    let mut ids = running();
    if ids.iter().any(|held| held == id) == is_running {
        return;
    }
    ids.retain(|held| held != id);
    ids.extend(is_running.then(|| id.to_owned()));
    if ids.is_empty() {
        local::remove(RUNNING_KEY);
    } else {
        local::set_text(RUNNING_KEY, &ids.join(" "));
    }
}
