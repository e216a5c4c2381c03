//! Text by key: the browser's storage where it works, and memory where it does not.

use std::cell::RefCell;
use std::collections::HashMap;

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::*;

/// Other sites may share our origin. Keys in this module's functions go without it.
pub const PREFIX: &str = "oware.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Blocked,
    Full,
}

/// What the player should know about their saved data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    pub not_saving: Option<SaveError>,
    pub found_unreadable: bool,
}

enum Backend {
    Browser(web_sys::Storage),
    Blocked,
    /// Embeds and tests. Writes that would pass `capacity` bytes fail.
    Memory {
        entries: HashMap<String, String>,
        capacity: usize,
    },
}

thread_local! {
    static BACKEND: RefCell<Backend> = RefCell::new(Backend::Memory { entries: HashMap::new(), capacity: usize::MAX });
    /// Writes that failed, which reads see first.
    static HELD: RefCell<HashMap<String, String>> = RefCell::default();
    /// What each held write may replace. Anything else found there is another tab's, or unreadable.
    static REPLACEABLE: RefCell<HashMap<String, String>> = RefCell::default();
    static HEALTH: ArcRwSignal<Health> = ArcRwSignal::default();
}

/// Until this is called, everything stays in memory.
pub fn open_browser_storage() {
    // gloo-storage throws where storage is blocked, so ask the window first.
    let allowed = matches!(window().local_storage(), Ok(Some(_)));
    BACKEND.set(if allowed { Backend::Browser(LocalStorage::raw()) } else { Backend::Blocked });
}

/// Tracked.
pub fn health() -> Health {
    HEALTH.with(|health| health.get())
}

fn report(change: impl FnOnce(&mut Health)) {
    let before = untrack(health);
    let mut after = before;
    change(&mut after);
    if after != before {
        HEALTH.with(|health| health.set(after));
    }
}

pub(super) fn note_unreadable() {
    report(|health| health.found_unreadable = true);
}

pub(super) fn hold(key: &str, text: String, error: SaveError, may_replace: bool) {
    let is_first = HELD.with_borrow_mut(|held| held.insert(key.to_owned(), text)).is_none();
    if is_first {
        let stored = read_stored(key).filter(|_| may_replace).unwrap_or_default();
        REPLACEABLE.with_borrow_mut(|texts| texts.insert(key.to_owned(), stored));
    }
    report(|health| health.not_saving = Some(error));
}

/// Tries the writes that failed again, once room has been made.
pub fn retry_held() {
    for (key, replaceable) in REPLACEABLE.with_borrow(HashMap::clone) {
        let text = HELD.with_borrow(|held| held.get(&key).cloned());
        if let Some(text) = text.filter(|_| read_stored(&key).is_none_or(|now| now == replaceable))
        {
            let _ = try_write(&key, &text);
        }
    }
}

fn release(key: &str) {
    REPLACEABLE.with_borrow_mut(|texts| texts.remove(key));
    if HELD.with_borrow_mut(|held| held.remove(key).is_some() && held.is_empty()) {
        report(|health| health.not_saving = None);
    }
}

pub(super) fn read_stored(key: &str) -> Option<String> {
    BACKEND.with_borrow(|backend| match backend {
        Backend::Browser(storage) => storage.get_item(&format!("{PREFIX}{key}")).ok().flatten(),
        Backend::Blocked => None,
        Backend::Memory { entries, .. } => entries.get(key).cloned(),
    })
}

pub fn read(key: &str) -> Option<String> {
    HELD.with_borrow(|held| held.get(key).cloned()).or_else(|| read_stored(key))
}

/// Writes over whatever is there, or changes nothing.
pub fn try_write(key: &str, text: &str) -> Result<(), SaveError> {
    BACKEND.with_borrow_mut(|backend| match backend {
        Backend::Browser(storage) => {
            storage.set_item(&format!("{PREFIX}{key}"), text).map_err(|error| {
                let name =
                    crate::platform::property(&error, "name").and_then(|name| name.as_string());
                if name.as_deref() == Some("SecurityError") {
                    SaveError::Blocked
                } else {
                    SaveError::Full
                }
            })
        }
        Backend::Blocked => Err(SaveError::Blocked),
        Backend::Memory { entries, capacity } => {
            let others: usize =
                entries.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len()).sum();
            (others + text.len() <= *capacity)
                .then(|| drop(entries.insert(key.to_owned(), text.to_owned())))
                .ok_or(SaveError::Full)
        }
    })?;
    release(key);
    Ok(())
}

pub fn remove(key: &str) {
    release(key);
    BACKEND.with_borrow_mut(|backend| match backend {
        Backend::Browser(storage) => drop(storage.remove_item(&format!("{PREFIX}{key}"))),
        Backend::Blocked => {}
        Backend::Memory { entries, .. } => drop(entries.remove(key)),
    });
}

/// Our keys that begin with `start`, in no order.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys: Vec<String> = BACKEND.with_borrow(|backend| match backend {
        Backend::Browser(storage) => js_sys::Object::keys(storage.as_ref() as &js_sys::Object)
            .iter()
            .filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned()))
            .collect(),
        Backend::Blocked => Vec::new(),
        Backend::Memory { entries, .. } => entries.keys().cloned().collect(),
    });
    HELD.with_borrow(|held| {
        keys.extend(held.keys().filter(|key| read_stored(key).is_none()).cloned())
    });
    keys.retain(|key| key.starts_with(start));
    keys
}

/// Storage of this tab alone, which survives a reload.
fn tab_storage() -> Option<web_sys::Storage> {
    let in_browser = BACKEND.with_borrow(|backend| matches!(backend, Backend::Browser(_)));
    (in_browser && matches!(window().session_storage(), Ok(Some(_)))).then(SessionStorage::raw)
}

/// A pointer that each tab keeps for itself, and that a new tab takes from the last to set it.
pub(super) fn read_pointer(key: &str) -> Option<String> {
    tab_storage()
        .and_then(|tab| tab.get_item(&format!("{PREFIX}{key}")).ok().flatten())
        .or_else(|| read(key))
}

pub(super) fn write_pointer(key: &str, value: &str) {
    let _ = tab_storage().map(|tab| tab.set_item(&format!("{PREFIX}{key}"), value));
    if let Err(error) = try_write(key, value) {
        hold(key, value.to_owned(), error, true);
    }
}

#[cfg(test)]
pub fn limit_memory_to(bytes: usize) {
    BACKEND.with_borrow_mut(|backend| {
        if let Backend::Memory { capacity, .. } = backend {
            *capacity = bytes;
        }
    });
}
