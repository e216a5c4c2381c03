//! What can be done to one game or to many: export, file, delete and put back.

use oware_library::{Change, Failure};
use wasm_bindgen_futures::spawn_local;

use crate::parts::export::{Export, Format};
use crate::parts::ui::{toast, toast_with_action};
use crate::platform::{self, now_ms};
use crate::state::library;

/// Games are read and written this many at a time, so that the page answers in between.
const BATCH: usize = 200;

pub fn export(ids: Vec<String>, format: Format) {
    spawn_local(async move {
        let mut export = Export::new(format);
        for batch in ids.chunks(BATCH) {
            library::load_many(batch).await.iter().flatten().for_each(|entry| export.add(entry));
        }
        export.download();
    });
}

async fn change_all(changes: Vec<Change>) -> Result<(), Failure> {
    for batch in changes.chunks(BATCH) {
        library::change(batch.to_vec()).await?;
    }
    Ok(())
}

fn tell_failure(failure: Failure) {
    let why = if failure == Failure::Full { "full" } else { "blocked" };
    toast(move || tr!("games-not-changed", why = why));
}

pub fn file(id: String, collection: String) {
    spawn_local(async move {
        let Some(Some(mut entry)) = library::load_many(&[id]).await.pop() else { return };
        entry.facts.collection = collection;
        entry.stamp(platform::random().max(1), now_ms());
        change_all(vec![Change::Save(entry)]).await.unwrap_or_else(tell_failure);
    });
}

/// Puts the games in the bin.
pub fn delete(ids: Vec<String>) {
    spawn_local(async move {
        let (now, count) = (Some(now_ms()), ids.len());
        match change_all(ids.iter().map(|id| Change::Bin(id.clone(), now)).collect()).await {
            Ok(()) => {
                let told = move || tr!("games-deleted", count = count);
                toast_with_action(told, || tr!("games-undo"), move || put_back(ids.clone()));
            }
            Err(Failure::Full) => {
                toast_with_action(
                    || tr!("games-no-room-for-bin"),
                    || tr!("games-erase"),
                    move || erase(ids.clone()),
                );
            }
            Err(failure) => tell_failure(failure),
        }
    });
}

pub fn put_back(ids: Vec<String>) {
    let changes = ids.into_iter().map(|id| Change::Bin(id, None)).collect();
    spawn_local(async { change_all(changes).await.unwrap_or_else(tell_failure) });
}

pub fn erase(ids: Vec<String>) {
    spawn_local(async move { library::erase(&ids).await.unwrap_or_else(tell_failure) });
}
