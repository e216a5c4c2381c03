//! Small documents in `localStorage`, such as the settings, and what the player must know of storage.
//!
//! What cannot be written stays in memory, so play goes on. What cannot be read is never written over.

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::Memo;
use oware_library::envelope::{self, Envelope};
use oware_library::{ASIDE_KEY, FIRST_PLAYER, Failure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::local;

/// What is stored under one key. A new field needs a default, so that what is stored still opens.
/// Each is named in `backup::DOCUMENTS`.
pub trait Document: Serialize + DeserializeOwned + Default {
    const KEY: &'static str;
    const VERSION: u32 = 1;

    /// Takes in a copy from a backup. Doing so twice must change no more than doing so once.
    fn merge(&mut self, other: Self);
}

/// Damaged, or written by a later release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    /// Storage is blocked, and this is not an embed, which keeps nothing by design.
    pub is_blocked: bool,
    /// Why the latest edits to games are kept nowhere.
    pub loses_games: Option<Failure>,
    pub loses_documents: bool,
    pub found_unreadable: bool,
    /// The browser erased the site's data while this page was open.
    pub was_cleared: bool,
}

global!(static HEALTH: Health = Health::default());
global!(
    /// Some document has changed, in this tab or another.
    static CHANGED: () = ()
);

thread_local! {
    /// The keys and texts of documents that could not be written. Reads see these first.
    static HELD: RefCell<Vec<(String, String)>> = RefCell::default();
}

/// Until this is called, everything stays in memory.
pub fn open() {
    let is_blocked = !local::open();
    report(|health| health.is_blocked = is_blocked);
    local::on_written(|_| CHANGED.set(())).forever();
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
pub fn load<T: Document>() -> T {
    let held = HELD.with_borrow(|held| {
        held.iter().find(|it| it.0 == local::stored_key(T::KEY)).map(|it| decode(&it.1))
    });
    let found = held.or_else(|| local::get(T::KEY).map(opened));
    if matches!(found, Some(Err(_))) {
        report(|health| health.found_unreadable = true);
    }
    found.and_then(Result::ok).unwrap_or_default()
}

/// The document for a view, kept up with every change in this tab and in others.
pub fn follow<T: Document + PartialEq + Send + Sync + 'static>() -> Memo<T> {
    Memo::new(|_| {
        CHANGED.track();
        load()
    })
}

/// Edits what is stored now, so that another tab's changes are kept. If it cannot be written, it
/// stays in memory for this visit, and the player is told.
pub fn change<T: Document, R>(edit: impl FnOnce(&mut T) -> R) -> R {
    let mut document = load();
    let result = edit(&mut document);
    save(&document);
    result
}

fn save<T: Document>(document: &T) {
    let is_unreadable = local::get(T::KEY).is_some_and(|stored| opened::<T>(stored).is_err());
    let unreadable = is_unreadable.then(|| local::text(T::KEY)).flatten();
    let is_saved = unreadable.is_none_or(|text| set_aside(T::KEY, &text))
        && local::set(T::KEY, &Envelope { version: T::VERSION, data: document });
    hold(T::KEY, (!is_saved).then(|| encode(document)));
    CHANGED.set(());
}

/// Merges `text` into what is stored, if it is a `T` and `key` is its key. Returns whether it was.
pub(super) fn merge<T: Document>(key: &str, text: &str) -> bool {
    let theirs = (key == T::KEY).then(|| decode(text).ok()).flatten();
    theirs.map(|theirs| change(|ours: &mut T| ours.merge(theirs))).is_some()
}

fn hold(key: &str, text: Option<String>) {
    let key = local::stored_key(key);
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
    let mut keys = (1..).map(|number| format!("{ASIDE_KEY}{key}.{number}"));
    keys.find(is_free).is_some_and(|key| local::set_text(&key, text))
}

/// Tracked.
pub(super) fn is_stored(key: &str) -> bool {
    CHANGED.track();
    local::text(key).is_some()
}

/// Everybody's keys as they are stored, each with its exact text.
pub(super) fn everything() -> BTreeMap<String, String> {
    let with_text = |key: String| local::text(&key).map(|text| (key, text));
    let stored = local::as_player(FIRST_PLAYER, || {
        Vec::from_iter(local::all_keys().into_iter().filter_map(with_text))
    });
    let mut everything = BTreeMap::new();
    everything.extend(stored.into_iter().chain(HELD.with_borrow(Vec::clone)));
    everything
}

/// Sets or removes a key of [`everything`].
pub(super) fn put(key: &str, text: Option<String>) {
    local::as_player(FIRST_PLAYER, || {
        local::remove(key);
        hold(key, text.filter(|text| !local::set_text(key, text)));
    });
    CHANGED.set(());
}
