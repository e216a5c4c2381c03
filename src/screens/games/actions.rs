//! What can be done to one game or to many: export, file, delete and put back.

use std::collections::HashSet;

use oware_library::{Change, Failure};
use wasm_bindgen_futures::spawn_local;

use crate::parts::export::{Export, Format};
use crate::parts::ui::{toast, toast_with_action};
use crate::parts::versions::tell_failure;
use crate::platform::now_ms;
use crate::state::{library, players};

/// Games are read this many at a time, so that the page answers in between.
const BATCH: usize = 100;

pub fn export(ids: Vec<String>, format: Format) {
    spawn_local(async move {
        let mut export = Export::new(format);
        for batch in ids.chunks(BATCH) {
            library::load_many(batch).await.iter().flatten().for_each(|entry| export.add(entry));
        }
        let (saved, missing) = (export.count(), ids.len() - export.count());
        export.download();
        if missing > 0 {
            toast(move || tr!("games-export-missing", saved = saved, missing = missing));
        }
    });
}

fn change(changes: Vec<Change>) {
    spawn_local(async { library::change_all(changes).await.unwrap_or_else(tell_failure) });
}

pub fn file(ids: Vec<String>, collection: String) {
    spawn_local(async move {
        let mut changes = Vec::new();
        for mut entry in library::load_many(&ids).await.into_iter().flatten() {
            entry.facts.collection.clone_from(&collection);
            entry.stamp(library::new_writer());
            changes.push(Change::Save(entry));
        }
        change(changes);
    });
}

/// Puts the games in the bin. One that another player here has only leaves this player's list.
pub fn delete(ids: Vec<String>) {
    spawn_local(async move {
        let catalogue = library::catalogue().await.unwrap_or_default();
        let shared = catalogue.listed().filter(|game| game.owners().count() > 1);
        let shared: HashSet<&str> = shared.map(|game| game.id()).collect();
        let (shared, own): (Vec<_>, Vec<_>) =
            ids.into_iter().partition(|id| shared.contains(id.as_str()));
        let changes = |deleted: Option<u64>| -> Vec<Change> {
            let owned = shared
                .iter()
                .map(|id| Change::Own(id.clone(), players::current(), deleted.is_none()));
            own.iter().map(|id| Change::Bin(id.clone(), deleted)).chain(owned).collect()
        };
        match library::change_all(changes(Some(now_ms()))).await {
            Ok(()) => {
                let (undo, binned, shared) = (changes(None), own.len(), shared.len());
                let told = move || {
                    let binned = (binned > 0).then(|| tr!("games-deleted", count = binned));
                    let shared = (shared > 0).then(|| tr!("games-left-to-other", count = shared));
                    Vec::from_iter(binned.into_iter().chain(shared)).join(" ")
                };
                toast_with_action(told, || tr!("games-undo"), move || change(undo.clone()));
            }
            Err(Failure::Full) if !own.is_empty() => toast_with_action(
                || tr!("games-no-room-for-bin"),
                || tr!("games-erase"),
                move || erase(own.clone()),
            ),
            Err(failure) => tell_failure(failure),
        }
    });
}

pub fn put_back(ids: Vec<String>) {
    change(ids.into_iter().map(|id| Change::Bin(id, None)).collect());
}

pub fn erase(ids: Vec<String>) {
    spawn_local(async move { library::erase(&ids).await.unwrap_or_else(tell_failure) });
}
