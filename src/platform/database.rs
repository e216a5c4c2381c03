//! IndexedDB, as one table of text by key.

use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Request, TransactionMode};
use js_sys::JsString;
use oware_library::{Failure, Store};
use wasm_bindgen::JsValue;

const NAME: &str = "oware.library";
const TABLE: &str = "texts";

pub struct Database(idb::Database);

pub struct Transaction {
    table: ObjectStore,
    whole: idb::Transaction,
}

impl Database {
    /// `None` where the browser does not allow it.
    pub async fn open() -> Option<Database> {
        let mut request = Factory::new().ok()?.open(NAME, Some(1)).ok()?;
        request.on_upgrade_needed(|event| {
            let _ =
                event.database().map(|it| it.create_object_store(TABLE, ObjectStoreParams::new()));
        });
        let mut database = request.await.ok()?;
        // A later release, or the player clearing their data, must not have to wait for this tab.
        database.on_version_change(|event| _ = event.database().map(|it| it.close()));
        Some(Database(database))
    }

    /// `None` once the connection has been closed.
    pub fn begin(&self, writes: bool) -> Option<Transaction> {
        let mode = if writes { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
        let whole = self.0.transaction(&[TABLE], mode).ok()?;
        Some(Transaction { table: whole.object_store(TABLE).ok()?, whole })
    }
}

impl Transaction {
    pub async fn keys(&self) -> Result<Vec<String>, Failure> {
        let request = self.table.get_all_keys(None, None).map_err(|_| Failure::Blocked)?;
        let keys = request.await.map_err(|_| Failure::Blocked)?;
        Ok(keys.iter().filter_map(JsValue::as_string).collect())
    }

    /// Waits until the writes are kept. Browsers give up on them only for want of room.
    pub async fn commit(self) -> Result<(), Failure> {
        self.whole.await.ok().filter(|result| result.is_committed()).map(drop).ok_or(Failure::Full)
    }
}

impl Store for Transaction {
    async fn read(&self, keys: &[String]) -> Result<Vec<Option<String>>, Failure> {
        let ask = |key: &String| self.table.get(JsValue::from(key)).map_err(|_| Failure::Blocked);
        let mut requests = keys.iter().map(ask).collect::<Result<Vec<_>, _>>()?;
        // Requests finish in order, so only the last needs waiting for.
        let Some(last) = requests.pop() else { return Ok(Vec::new()) };
        let last = last.await.map_err(|_| Failure::Blocked)?;
        let values = requests.iter().map(|request| request.result().ok()).chain([last]);
        Ok(values.map(|value| value?.as_string()).collect())
    }

    fn write(&self, changes: Vec<(String, Option<String>)>) -> Result<(), Failure> {
        let written = changes.into_iter().try_for_each(|(key, text)| match text {
            Some(text) => self.table.put(&text.into(), Some(&key.into())).map(drop),
            None => self.table.delete(JsValue::from(key)).map(drop),
        });
        written.map_err(|_| {
            let _ = self.table.transaction().abort();
            Failure::Full
        })
    }

    fn decompose(&self, text: &str) -> String {
        decompose(text)
    }
}

/// See [`Store::decompose`].
pub fn decompose(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    JsString::from(text).to_lower_case().normalize("NFKD").into()
}
