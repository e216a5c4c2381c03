//! `localStorage` and `sessionStorage`. Keys here go without [`PREFIX`], and each player has their own.

use std::cell::Cell;

use gloo_storage::errors::StorageError;
use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Other sites may share our origin.
const PREFIX: &str = "oware.";
/// Holds the id of the player, in hexadecimal. The keys of all but the first start with this too:
/// `player.<id>.settings`. web/page/appearance.js knows this.
const PLAYER_KEY: &str = "player";
/// These, and the keys that start with one and a dot, belong to the device.
const SHARED: [&str; 7] = [PLAYER_KEY, "players", "game", "pending", "aside", "club", "clock"];

thread_local! {
    static IS_OPEN: Cell<bool> = const { Cell::new(false) };
    static PLAYER: Cell<u32> = const { Cell::new(0) };
}

/// Until this has succeeded, nothing is found and nothing can be written.
pub fn open() -> bool {
    // gloo-storage throws where storage is blocked, so ask the window first.
    let allowed = [window().local_storage(), window().session_storage()];
    IS_OPEN.set(allowed.iter().all(|storage| matches!(storage, Ok(Some(_)))));
    let player = tab_text(PLAYER_KEY).or_else(|| text(PLAYER_KEY));
    PLAYER.set(player.as_ref().and_then(|id| u32::from_str_radix(id, 16).ok()).unwrap_or(0));
    // A reload keeps its player, whoever another tab has turned to.
    player.inspect(|id| set_tab_text(PLAYER_KEY, id));
    is_open()
}

pub fn is_open() -> bool {
    IS_OPEN.get()
}

/// Whose page this is.
pub fn player() -> u32 {
    PLAYER.get()
}

/// For this tab once it reloads, and for new tabs.
pub fn choose_player(player: u32) {
    set_tab_text(PLAYER_KEY, &format!("{player:x}"));
    set_text(PLAYER_KEY, &format!("{player:x}"));
}

/// Does `work` with another player's keys. As the first player, it also reaches [`all_keys`].
pub fn as_player<R>(player: u32, work: impl FnOnce() -> R) -> R {
    let own = PLAYER.replace(player);
    let result = work();
    PLAYER.set(own);
    result
}

pub fn is_shared(key: &str) -> bool {
    SHARED.contains(&key.split('.').next().unwrap_or_default())
}

/// The player's `key` as it is stored.
pub fn stored_key(key: &str) -> String {
    match player() {
        player if player == 0 || is_shared(key) => key.into(),
        player => format!("{PLAYER_KEY}.{player:x}.{key}"),
    }
}

/// The reverse of [`stored_key`]. The device's keys have no player.
pub fn split_key(stored: &str) -> (Option<u32>, &str) {
    let split = || {
        let (id, key) = stored.strip_prefix(PLAYER_KEY)?.strip_prefix('.')?.split_once('.')?;
        Some((Some(u32::from_str_radix(id, 16).ok()?), key))
    };
    split().unwrap_or(((!is_shared(stored)).then_some(0), stored))
}

fn own_key(stored: &str) -> Option<&str> {
    let (owner, key) = split_key(stored);
    owner.is_none_or(|owner| owner == player()).then_some(key)
}

fn full_key(key: &str) -> Option<String> {
    is_open().then(|| format!("{PREFIX}{}", stored_key(key)))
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

/// The player's and the device's, in no order.
pub fn keys() -> Vec<String> {
    all_keys().iter().filter_map(|key| own_key(key)).map(String::from).collect()
}

/// Everybody's, as they are stored, but for the choice of player.
pub fn all_keys() -> Vec<String> {
    if !is_open() {
        return Vec::new();
    }
    let keys = js_sys::Object::keys(LocalStorage::raw().as_ref() as &js_sys::Object);
    keys.iter()
        .filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned()))
        .filter(|key| key != PLAYER_KEY)
        .collect()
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
        if let Some(key) = key.as_deref().and_then(|key| own_key(key.strip_prefix(PREFIX)?))
            && is_written
        {
            handler(key);
        }
    })
}
