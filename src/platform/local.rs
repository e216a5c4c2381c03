//! `localStorage` and `sessionStorage`. Keys here go without [`PREFIX`].

use std::cell::Cell;

use gloo_storage::errors::StorageError;
use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Other sites may share our origin.
const PREFIX: &str = "oware.";

thread_local! {
    static IS_OPEN: Cell<bool> = const { Cell::new(false) };
}

/// Until this has succeeded, nothing is found and nothing can be written.
pub fn open() -> bool {
    // gloo-storage throws where storage is blocked, so ask the window first.
    let allowed = [window().local_storage(), window().session_storage()];
    IS_OPEN.set(allowed.iter().all(|storage| matches!(storage, Ok(Some(_)))));
    is_open()
}

pub fn is_open() -> bool {
    IS_OPEN.get()
}

fn full_key(key: &str) -> Option<String> {
    is_open().then(|| format!("{PREFIX}{key}"))
}

/// `None` if there is nothing under `key`, and `Some(None)` if it is not a `T`.
pub fn get<T: DeserializeOwned>(key: &str) -> Option<Option<T>> {
    match LocalStorage::get(full_key(key)?) {
        Err(StorageError::KeyNotFound(_)) => None,
        found => Some(found.ok()),
    }
}

/// Returns whether it was written.
pub fn set(key: &str, value: &impl Serialize) -> bool {
    full_key(key).is_some_and(|key| LocalStorage::set(key, value).is_ok())
}

/// The exact text, for what is not JSON or may not be readable.
pub fn text(key: &str) -> Option<String> {
    full_key(key).and_then(|key| LocalStorage::raw().get_item(&key).ok()?)
}

pub fn set_text(key: &str, text: &str) -> bool {
    full_key(key).is_some_and(|key| LocalStorage::raw().set_item(&key, text).is_ok())
}

pub fn remove(key: &str) {
    full_key(key).into_iter().for_each(LocalStorage::delete);
}

/// In no order.
pub fn keys() -> Vec<String> {
    if !is_open() {
        return Vec::new();
    }
    let keys = js_sys::Object::keys(LocalStorage::raw().as_ref() as &js_sys::Object);
    keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned())).collect()
}

/// Text of this tab alone, which survives a reload.
pub fn tab_text(key: &str) -> Option<String> {
    full_key(key).and_then(|key| SessionStorage::raw().get_item(&key).ok()?)
}

pub fn set_tab_text(key: &str, text: &str) {
    full_key(key).map(|key| SessionStorage::raw().set_item(&key, text));
}

/// Calls `handler` with each of our keys that another tab writes.
pub fn on_written(handler: impl Fn(&str) + 'static) -> super::Listener {
    super::listen(&window(), "storage", move |event| {
        let key = super::property(&event, "key").and_then(|key| key.as_string());
        let is_written = super::property(&event, "newValue").is_some();
        if let Some(key) = key.as_deref().and_then(|key| key.strip_prefix(PREFIX))
            && is_written
        {
            handler(key);
        }
    })
}
