//! Small documents in `localStorage`, such as the settings, and what the player must know of storage.
//!
//! What cannot be written stays in memory, so play goes on. What cannot be read is never written over.

use std::cell::RefCell;

pub use oware_library::Failure;
use oware_library::envelope::{self, Envelope};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::local;

/// An unreadable document is copied under this, followed by its own key and a number.
pub const ASIDE: &str = "aside.";

/// A stored format. A new field needs a default, so that what is stored still opens.
pub trait Document: Serialize + DeserializeOwned {
    const VERSION: u32 = 1;
}

/// A document of which there is one.
pub trait Single: Document + Default {
    const KEY: &'static str;
}

/// Damaged, or written by a later release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    /// Storage is blocked, and this is not an embed, which keeps nothing by design.
    pub is_blocked: bool,
    pub loses_games: bool,
    pub loses_documents: bool,
    pub found_unreadable: bool,
}

global!(static HEALTH: Health = Health::default());

thread_local! {
    /// The keys and texts of documents that could not be written. Reads see these first.
    static HELD: RefCell<Vec<(&'static str, String)>> = RefCell::default();
}

/// Until this is called, everything stays in memory.
pub fn open() {
    let is_blocked = !local::open();
    report(|health| health.is_blocked = is_blocked);
}

/// Tracked.
pub fn health() -> Health {
    HEALTH.get()
}

/// Whether the player expects what they do to be kept.
pub fn is_expected() -> bool {
    local::is_open() || HEALTH.peek(|health| health.is_blocked)
}

pub(super) fn report(change: impl FnOnce(&mut Health)) {
    let mut health = HEALTH.peek(|health| *health);
    change(&mut health);
    if HEALTH.peek(|before| *before != health) {
        HEALTH.set(health);
    }
}

fn opened<T: Document>(envelope: Option<Envelope<T>>) -> Result<T, Unreadable> {
    envelope.filter(|it| it.version == T::VERSION).map(|it| it.data).ok_or(Unreadable)
}

pub fn decode<T: Document>(text: &str) -> Result<T, Unreadable> {
    opened(serde_json::from_str(text).ok())
}

pub fn encode<T: Document>(document: &T) -> String {
    envelope::seal(T::VERSION, document)
}

/// The default if there is nothing readable. The player is told if something was there.
pub fn load_single<T: Single>() -> T {
    let held =
        HELD.with_borrow(|held| held.iter().find(|it| it.0 == T::KEY).map(|it| decode(&it.1)));
    let found = held.or_else(|| local::get(T::KEY).map(opened));
    if matches!(found, Some(Err(_))) {
        report(|health| health.found_unreadable = true);
    }
    found.and_then(Result::ok).unwrap_or_default()
}

/// On failure the document stays in memory for this visit, and the player is told.
pub fn save_single<T: Single>(document: &T) -> Result<(), Failure> {
    let is_unreadable = local::get(T::KEY).is_some_and(|stored| opened::<T>(stored).is_err());
    let unreadable = is_unreadable.then(|| local::text(T::KEY)).flatten();
    let is_saved = unreadable.is_none_or(|text| set_aside(T::KEY, &text))
        && local::set(T::KEY, &Envelope { version: T::VERSION, data: document });
    hold(T::KEY, (!is_saved).then(|| encode(document)));
    is_saved.then_some(()).ok_or(if local::is_open() { Failure::Full } else { Failure::Blocked })
}

fn hold(key: &'static str, text: Option<String>) {
    let holds_any = HELD.with_borrow_mut(|held| {
        held.retain(|it| it.0 != key);
        held.extend(text.map(|text| (key, text)));
        !held.is_empty()
    });
    report(|health| health.loses_documents = holds_any && local::is_open() || health.is_blocked);
}

/// Keeps `text` under a key of its own, once. Returns whether there was room.
pub(super) fn set_aside(key: &str, text: &str) -> bool {
    report(|health| health.found_unreadable = true);
    let is_free = |key: &String| local::text(key).is_none_or(|held| held == text);
    let mut keys = (1..).map(|number| format!("{ASIDE}{key}.{number}"));
    keys.find(is_free).is_some_and(|key| local::set_text(&key, text))
}

/// Every key with its exact text, those held in memory last.
pub(super) fn everything() -> Vec<(String, String)> {
    let stored =
        local::keys().into_iter().filter_map(|key| local::text(&key).map(|text| (key, text)));
    let held = HELD.with_borrow(Vec::clone).into_iter().map(|(key, text)| (key.to_owned(), text));
    stored.chain(held).collect()
}
