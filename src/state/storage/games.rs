//! Stored games: one key each, so that tabs playing different games never touch the same entry.

use oware_rules::{Game, Pit, Position, Side};
use serde::{Deserialize, Serialize};

use super::{Document, SaveError, backend};
use crate::state::session::Clock;

/// A game's key is this, then its id.
pub const KEY_START: &str = "game.";
pub(super) const CURRENT: &str = "current";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// At this level.
    Computer(u8),
    /// On this device.
    Human,
    /// Elsewhere: the players send each other the game's link.
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub opponent: Opponent,
    /// The player's side, which is the near one.
    pub side: Side,
}

/// A variation, a comment, or both: after `ply` moves of the game come the letters of `branch`
/// (none for the main line), and `text` comments on the position reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub ply: usize,
    pub branch: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(skip)]
    pub id: String,
    /// Counts the saves, so that a tab can tell when another has been here since.
    pub revision: u32,
    /// Milliseconds since 1970.
    pub updated: u64,
    pub game: Game,
    pub seating: Seating,
    /// Moves taken back, the next to redo last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<Pit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// An imported record's tags, such as `South` and `Event`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

impl Document for SavedGame {}

impl SavedGame {
    /// It gets its id when first saved.
    pub fn new(game: Game, seating: Seating) -> SavedGame {
        let (undone, tags, notes) = (Vec::new(), Vec::new(), Vec::new());
        SavedGame {
            id: String::new(),
            revision: 0,
            updated: 0,
            game,
            seating,
            undone,
            clock: None,
            tags,
            notes,
        }
    }

    /// A board that was set out for play and never touched. An imported game has no revision yet.
    pub fn is_blank(&self) -> bool {
        self.revision > 0
            && !self.has_begun()
            && self.game.start() == Position::START
            && self.tags.is_empty()
            && self.notes.is_empty()
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|value| !["", "?"].contains(value))
    }
}

pub fn key(id: &str) -> String {
    format!("{KEY_START}{id}")
}

/// An id that is free here. With its random part it is all but surely free on other devices too.
pub fn new_id(now_ms: u64, random: u32) -> String {
    let ids = (0..)
        .map(|bump| format!("{:x}{:06x}", now_ms / 1000, random.wrapping_add(bump) & 0xff_ffff));
    ids.into_iter().find(|id| backend::read(&key(id)).is_none()).unwrap_or_default()
}

pub fn ids() -> Vec<String> {
    backend::keys(KEY_START).into_iter().map(|key| key[KEY_START.len()..].to_owned()).collect()
}

pub fn load(id: &str) -> Option<SavedGame> {
    super::load(&key(id)).map(|saved| SavedGame { id: id.to_owned(), ..saved })
}

/// Saves under a new id if another tab has saved this game since it was loaded: both are kept.
pub fn save(saved: &mut SavedGame, now_ms: u64, random: u32) -> Result<(), SaveError> {
    let is_ours = |text: String| {
        super::decode::<SavedGame>(&text).is_ok_and(|held| held.revision == saved.revision)
    };
    if saved.id.is_empty() || !backend::read(&key(&saved.id)).is_none_or(is_ours) {
        saved.id = new_id(now_ms, random);
    }
    saved.revision = saved.revision.wrapping_add(1);
    saved.updated = now_ms;
    super::save(&key(&saved.id), saved)
}

/// The game that `#/play` opens.
pub fn current() -> Option<SavedGame> {
    load(&backend::read_pointer(CURRENT)?)
}

pub fn set_current(id: &str) {
    backend::write_pointer(CURRENT, id);
}

/// For tests of what full storage does.
#[cfg(test)]
pub use backend::limit_memory_to;
