//! What can be done to one game or to many: export, delete and back up.

use wasm_bindgen_futures::spawn_local;

use super::shelf;
use crate::parts::records;
use crate::parts::ui::toast_with_action;
use crate::platform::slices::give_way;
use crate::platform::{files, now_ms};
use crate::state::storage::games::{self, SavedGame};
use crate::state::storage::merge::{self, IfFull};
use crate::state::storage::{self, backup};

pub fn export(ids: Vec<String>) {
    records::export(Box::new(ids.into_iter().filter_map(|id| games::load(&id))));
}

pub fn delete(ids: Vec<String>) {
    spawn_local(async move {
        let mut deleted = Vec::new();
        for id in &ids {
            let key = games::key(id);
            deleted.extend(storage::read(&key).map(|text| (id.clone(), text)));
            storage::remove(&key);
            give_way().await;
        }
        storage::retry_held();
        shelf::touch(ids);
        let count = deleted.len();
        let told = move || tr!("games-deleted", count = count);
        toast_with_action(told, || tr!("games-undo"), move || put_back(deleted.clone()));
    });
}

/// Merges, because another tab may have played on in a game since it was deleted here.
fn put_back(deleted: Vec<(String, String)>) {
    spawn_local(async move {
        let mut ids = Vec::new();
        for (id, text) in deleted {
            let Ok(saved) = storage::decode::<SavedGame>(&text) else { continue };
            let merged = merge::game(SavedGame { id, ..saved }, IfFull::HoldInMemory);
            ids.extend(merged.ok().map(|merged| merged.id));
            give_way().await;
        }
        shelf::touch(ids);
    });
}

pub fn back_up() {
    spawn_local(async {
        let mut writer = backup::Writer::of_everything();
        while writer.write_next() {
            give_way().await;
        }
        let name = format!("oware-backup-{}.json", files::numeric_date(now_ms(), '-'));
        files::download(&name, &writer.finish());
    });
}
