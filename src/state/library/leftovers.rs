//! Games in `localStorage`: those of format 1, which an old tab may still be writing, and edits
//! that a page left when it closed. Each is removed only once its copy has been read back.

use std::cell::Cell;

use oware_library::{Change, Entry, GAME_KEY};
use wasm_bindgen_futures::spawn_local;

use super::{database, note_change};
use crate::platform::{self, local};
use crate::state::storage;

/// An edit that has not reached the database is kept under this, its game's id and its page's number.
pub const PENDING_KEY: &str = "pending.";
const BATCH: usize = 100;

thread_local! {
    static IS_WATCHING: Cell<bool> = const { Cell::new(false) };
    static IS_MOVING: Cell<bool> = const { Cell::new(false) };
}

/// The id of the game that `key` holds, if it holds one.
pub fn id_in(key: &str) -> Option<&str> {
    key.strip_prefix(GAME_KEY).or_else(|| key.strip_prefix(PENDING_KEY)?.split('.').next())
}

fn read(key: &str) -> Option<(String, Change)> {
    let (id, text) = (id_in(key)?, local::text(key)?);
    let Some(entry) = Entry::decode(id, &text) else {
        storage::report(|health| health.found_unreadable = true);
        return None;
    };
    Some((
        text,
        if key.starts_with(GAME_KEY) { Change::TakeIn(entry) } else { Change::Save(entry) },
    ))
}

/// The changes still to be made to the games whose ids are `wanted`.
pub fn changes(wanted: impl Fn(&str) -> bool) -> Vec<Change> {
    let keys = local::keys().into_iter().filter(|key| id_in(key).is_some_and(&wanted));
    keys.filter_map(|key| Some(read(&key)?.1)).collect()
}

/// Moves what is there now, and what other tabs put there later.
pub fn watch() {
    if IS_WATCHING.replace(true) {
        return;
    }
    spawn_local(move_all());
    local::on_written(|key| {
        if id_in(key).is_some() {
            let keys = vec![key.to_owned()];
            spawn_local(async move { _ = move_batch(&keys).await });
        }
    })
    .forever();
}

/// Returns when nothing more can be moved.
pub async fn move_all() {
    while IS_MOVING.replace(true) {
        platform::sleep(20).await;
    }
    let keys: Vec<String> = local::keys().into_iter().filter(|key| id_in(key).is_some()).collect();
    for batch in keys.chunks(BATCH) {
        if move_batch(batch).await.is_none() {
            break;
        }
    }
    IS_MOVING.set(false);
}

async fn move_batch(keys: &[String]) -> Option<()> {
    let found: Vec<_> = keys.iter().filter_map(|key| Some((key, read(key)?))).collect();
    if found.is_empty() {
        return Some(());
    }
    let written = database::write(found.iter().map(|(_, (_, change))| change.clone()).collect())
        .await
        .ok()?;
    if written.iter().any(|it| it.applied != oware_library::Applied::Unchanged) {
        note_change(true);
    }
    let ids: Vec<String> = written.into_iter().map(|it| it.id).collect();
    let copies = oware_library::load(&database::begin(false).await.ok()?, &ids).await.ok()?;
    for ((key, (text, change)), copy) in found.into_iter().zip(copies) {
        let is_whole = copy.is_some_and(|copy| change.is_held_by(copy));
        if is_whole && database::is_lasting() && local::text(key) == Some(text) {
            local::remove(key);
        }
    }
    Some(())
}
