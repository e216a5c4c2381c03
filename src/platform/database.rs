//! IndexedDB, as one table of text by key.

use std::cell::Cell;
use std::rc::Rc;

use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Request,
    TransactionMode,
};
use js_sys::{JsString, Promise, Uint8Array};
use oware_library::{Failure, PAGE_KEY, Store};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

const NAME: &str = "oware.library";
const TABLE: &str = "texts";

pub struct Database {
    connection: idb::Database,
    /// There was none until it was opened.
    pub is_new: bool,
}

pub struct Transaction {
    table: ObjectStore,
    /// Gives the event with which it ended.
    end: Promise,
}

impl Database {
    /// `None` where the browser does not allow it.
    pub async fn open() -> Option<Database> {
        let mut request = Factory::new().ok()?.open(NAME, Some(1)).ok()?;
        let is_new = Rc::new(Cell::new(false));
        let made = is_new.clone();
        request.on_upgrade_needed(move |event| {
            made.set(true);
            let _ =
                event.database().map(|it| it.create_object_store(TABLE, ObjectStoreParams::new()));
        });
        let mut connection = request.await.ok()?;
        // A later release, or the player clearing their data, must not have to wait for this tab.
        connection.on_version_change(|event| _ = event.database().map(|it| it.close()));
        Some(Database { connection, is_new: is_new.get() })
    }

    /// `None` once the connection has been closed.
    pub fn begin(&self, writes: bool) -> Option<Transaction> {
        let mode = if writes { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
        let whole = self.connection.transaction(&[TABLE], mode).ok()?;
        let (table, whole) = (whole.object_store(TABLE).ok()?, JsValue::from(whole));
        // idb's own future stops listening at a request's error, and throws at the abort that follows.
        let end = Promise::new(&mut |resolve, _| {
            for name in ["complete", "abort"] {
                super::call(&whole, "addEventListener", &[name.into(), resolve.clone().into()]);
            }
        });
        Some(Transaction { table, end })
    }

    pub fn close(self) {
        self.connection.close();
    }
}

/// Safari aborts a transaction in the same way when it loses its connection as when it has no room.
fn failure(error: Option<JsValue>) -> Failure {
    let name = error.and_then(|error| super::property(&error, "name")?.as_string());
    if name.as_deref() == Some("QuotaExceededError") { Failure::Full } else { Failure::Interrupted }
}

/// Why the browser gave up the transaction on `table`.
fn abandoned(table: &ObjectStore) -> Failure {
    failure(table.transaction().error().map(Into::into))
}

fn starting_with(prefix: &str) -> Option<Query> {
    let range = KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None);
    range.ok().map(Query::KeyRange)
}

/// The catalogue's pages are kept as UTF-8 bytes, which reach the wasm five times as fast as strings.
fn value_of(key: &str, text: &str) -> JsValue {
    if key.starts_with(PAGE_KEY) { Uint8Array::from(text.as_bytes()).into() } else { text.into() }
}

/// What is not text is damaged, and reads as empty, which is not the same as missing.
fn text_of(value: JsValue) -> String {
    let text = match value.dyn_ref::<Uint8Array>() {
        Some(bytes) => String::from_utf8(bytes.to_vec()).ok(),
        None => value.as_string(),
    };
    text.unwrap_or_default()
}

impl Transaction {
    /// Waits until the writes are kept.
    pub async fn commit(self) -> Result<(), Failure> {
        let end = JsFuture::from(self.end).await.ok();
        let is_kept = end
            .and_then(|event| super::property(&event, "type"))
            .is_some_and(|it| it == "complete");
        if is_kept { Ok(()) } else { Err(abandoned(&self.table)) }
    }
}

impl Store for Transaction {
    async fn read(&self, keys: &[String]) -> Result<Vec<Option<String>>, Failure> {
        let failed = |_| abandoned(&self.table);
        let ask = |key: &String| self.table.get(JsValue::from(key)).map_err(failed);
        let mut requests = keys.iter().map(ask).collect::<Result<Vec<_>, _>>()?;
        // Requests finish in order, so only the last needs waiting for.
        let Some(last) = requests.pop() else { return Ok(Vec::new()) };
        let last = last.await.map_err(failed)?;
        let values = requests.iter().map(|request| request.result().ok()).chain([last]);
        Ok(values.map(|value| value.filter(|it| !it.is_undefined()).map(text_of)).collect())
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Failure> {
        let keys = async { self.table.get_all_keys(starting_with(prefix), None)?.await };
        let keys = keys.await.map_err(|_| abandoned(&self.table))?;
        Ok(keys.iter().filter_map(JsValue::as_string).collect())
    }

    async fn count(&self, prefix: &str) -> Result<usize, Failure> {
        let count = async { self.table.count(starting_with(prefix))?.await };
        count.await.map(|count| count as usize).map_err(|_| abandoned(&self.table))
    }

    fn write(&self, changes: Vec<(String, Option<String>)>) -> Result<(), Failure> {
        let written = changes.into_iter().try_for_each(|(key, text)| match text {
            Some(text) => self.table.put(&value_of(&key, &text), Some(&key.into())).map(drop),
            None => self.table.delete(JsValue::from(key)).map(drop),
        });
        written.map_err(|error| {
            let _ = self.table.transaction().abort();
            failure(if let idb::Error::UpdateFailed(thrown) = error { Some(thrown) } else { None })
        })
    }

    fn decompose(&self, text: &str) -> String {
        decompose(text)
    }
}

/// Whether the browser has promised not to erase the site's data by itself.
pub async fn is_persistent() -> bool {
    let navigator = leptos::prelude::window().navigator();
    let Some(storage) = super::property(&navigator, "storage") else { return false };
    super::call_async(&storage, "persisted", &[])
        .await
        .is_some_and(|it| it.is_ok_and(|it| it.is_truthy()))
}

/// See [`Store::decompose`].
pub fn decompose(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    JsString::from(text).to_lower_case().normalize("NFKD").into()
}
