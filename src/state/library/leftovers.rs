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

/// What `text` under `key` would change. `None` if it cannot all be read.
fn changes_in(key: &str, text: &str) -> Option<Vec<Change>> {
    let id = id_in(key)?;
    if key.starts_with(GAME_KEY) {
        return Some(vec![Change::TakeIn(oware_library::read_kept(id, text)?)]);
    }
    text.lines().map(|line| Entry::decode(id, line).map(Change::Save)).collect()
}

fn read(key: &str) -> Option<(String, Vec<Change>)> {
    let text = local::text(key)?;
    let changes = changes_in(key, &text);
    storage::report(|health| health.found_unreadable |= changes.is_none());
    Some((text, changes?))
}

/// The changes still to be made to the games whose ids are `wanted`.
pub fn changes(wanted: impl Fn(&str) -> bool) -> Vec<Change> {
    let keys = local::keys().into_iter().filter(|key| id_in(key).is_some_and(&wanted));
    keys.filter_map(|key| Some(read(&key)?.1)).flatten().collect()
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
    let changes = found.iter().flat_map(|(_, (_, changes))| changes.clone());
    let written = database::write(changes.collect()).await.ok()?;
    if written.iter().any(|it| it.applied != oware_library::Applied::Unchanged) {
        note_change(true);
    }
    let ids: Vec<String> = written.into_iter().map(|it| it.id).collect();
    let copies = database::read(async |store| oware_library::load(store, &ids).await).await.ok()?;
    let mut copies = copies.into_iter();
    for (key, (text, changes)) in found {
        let is_missing =
            |(change, copy): (Change, Option<Entry>)| !copy.is_some_and(|it| change.is_held_by(it));
        let is_whole =
            changes.into_iter().zip(&mut copies).map(is_missing).filter(|&it| it).count() == 0;
        if is_whole && database::is_lasting() && local::text(key) == Some(text) {
            local::remove(key);
        }
    }
    Some(())
}
