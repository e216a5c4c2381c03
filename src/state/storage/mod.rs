//! Versioned JSON documents in `localStorage`.
//!
//! What cannot be written stays in memory, so play goes on. What cannot be read is never overwritten.

mod backend;
pub mod backup;
pub mod games;
pub mod merge;
#[cfg(test)]
mod tests;

pub use backend::{
    Health, PREFIX, SaveError, health, keys, open_browser_storage, read, remove, retry_held,
    try_write,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Unreadable entries are moved under this key, followed by their own and a number.
pub const ASIDE: &str = "aside.";

/// A stored format. To change one, raise `VERSION`, teach `upgrade` the old form and add a fixture.
pub trait Document: Serialize + DeserializeOwned {
    const VERSION: u32 = 1;

    /// Reads `data` as an earlier version wrote it.
    fn upgrade(_version: u32, _data: &str) -> Option<Self> {
        None
    }
}

/// A document of which there is one.
pub trait Single: Document + Default {
    const KEY: &'static str;
}

/// Damaged, or written by a later release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    data: &'a RawValue,
}

fn open_envelope(text: &str) -> Option<(u32, &str)> {
    serde_json::from_str::<Envelope>(text)
        .ok()
        .map(|envelope| (envelope.version, envelope.data.get()))
}

pub fn decode<T: Document>(text: &str) -> Result<T, Unreadable> {
    match open_envelope(text) {
        Some((version, data)) if version == T::VERSION => serde_json::from_str(data).ok(),
        Some((version, data)) if version < T::VERSION => T::upgrade(version, data),
        _ => None,
    }
    .ok_or(Unreadable)
}

pub fn encode<T: Document>(document: &T) -> String {
    format!(
        r#"{{"version":{},"data":{}}}"#,
        T::VERSION,
        serde_json::to_string(document).unwrap_or_default()
    )
}

/// `None` when there is nothing readable. The player is told if something was there.
pub fn load<T: Document>(key: &str) -> Option<T> {
    decode(&read(key)?).inspect_err(|_| backend::note_unreadable()).ok()
}

/// On failure the document stays in memory for this visit, and the player is told.
pub fn save<T: Document>(key: &str, document: &T) -> Result<(), SaveError> {
    let unreadable = backend::read_stored(key).filter(|old| decode::<T>(old).is_err());
    save_text(key, encode(document), unreadable)
}

fn save_text(key: &str, text: String, unreadable: Option<String>) -> Result<(), SaveError> {
    let may_replace = unreadable.is_none();
    let result =
        unreadable.map_or(Ok(()), |old| set_aside(key, &old)).and_then(|()| try_write(key, &text));
    if let Err(error) = result {
        backend::hold(key, text, error, may_replace);
    }
    result
}

fn set_aside(key: &str, text: &str) -> Result<(), SaveError> {
    backend::note_unreadable();
    let is_free = |key: &String| read(key).is_none_or(|held| held == text);
    try_write(
        &(1..).map(|number| format!("{ASIDE}{key}.{number}")).find(is_free).unwrap_or_default(),
        text,
    )
}

pub fn load_single<T: Single>() -> T {
    load(T::KEY).unwrap_or_default()
}

pub fn save_single<T: Single>(document: &T) -> Result<(), SaveError> {
    save(T::KEY, document)
}
