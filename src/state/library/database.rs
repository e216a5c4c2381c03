//! The connection to the database, and the word that goes to other tabs when it changes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::document;
use oware_library::{Change, Failure, MemoryStore, Store, Written, apply};
use wasm_bindgen::JsValue;
use web_sys::BroadcastChannel;

use super::note_change;
use crate::platform::database::{self, Database};
use crate::platform::{self, local};

thread_local! {
    static CONNECTION: RefCell<Option<Database>> = const { RefCell::new(None) };
    static IS_LASTING: Cell<bool> = const { Cell::new(false) };
    static HAS_STARTED: Cell<bool> = const { Cell::new(false) };
    static MEMORY: Rc<MemoryStore> = Rc::default();
    static OTHER_TABS: Option<BroadcastChannel> = BroadcastChannel::new("oware.library").ok();
}

pub enum Transaction {
    Browser(database::Transaction),
    /// In an embed, and where the browser blocks storage.
    Memory(Rc<MemoryStore>),
}

impl Store for Transaction {
    async fn read(&self, keys: &[String]) -> Result<Vec<Option<String>>, Failure> {
        match self {
            Transaction::Browser(store) => store.read(keys).await,
            Transaction::Memory(store) => store.read(keys).await,
        }
    }

    fn write(&self, changes: Vec<(String, Option<String>)>) -> Result<(), Failure> {
        match self {
            Transaction::Browser(store) => store.write(changes),
            Transaction::Memory(store) => store.write(changes),
        }
    }

    fn decompose(&self, text: &str) -> String {
        database::decompose(text)
    }
}

impl Transaction {
    /// Waits until the writes are kept, and tells the other tabs.
    async fn commit(self) -> Result<(), Failure> {
        if let Transaction::Browser(transaction) = self {
            transaction.commit().await?;
            OTHER_TABS.with(|tabs| tabs.as_ref().map(|tabs| tabs.post_message(&JsValue::NULL)));
        }
        Ok(())
    }

    pub async fn keys(&self) -> Result<Vec<String>, Failure> {
        match self {
            Transaction::Browser(store) => store.keys().await,
            Transaction::Memory(store) => Ok(store.texts.borrow().keys().cloned().collect()),
        }
    }
}

/// Whether what has been written will still be there at the next visit.
pub fn is_lasting() -> bool {
    IS_LASTING.get()
}

/// Connects again if the browser has closed the connection, as an iPhone does in the background.
pub async fn begin(writes: bool) -> Result<Transaction, Failure> {
    let on_connection = || CONNECTION.with_borrow(|it| it.as_ref()?.begin(writes));
    let mut transaction = on_connection();
    if transaction.is_none() && local::is_open() && (is_lasting() || !HAS_STARTED.get()) {
        let opened = Database::open().await;
        if on_connection().is_none() {
            CONNECTION.set(opened);
        }
        transaction = on_connection();
        IS_LASTING.set(is_lasting() || transaction.is_some());
    }
    if !HAS_STARTED.replace(true) {
        listen_to_other_tabs();
    }
    match transaction {
        Some(transaction) => Ok(Transaction::Browser(transaction)),
        None if is_lasting() => Err(Failure::Blocked),
        None => Ok(Transaction::Memory(MEMORY.with(Rc::clone))),
    }
}

fn listen_to_other_tabs() {
    if let Some(channel) = OTHER_TABS.with(Option::clone).filter(|_| is_lasting()) {
        platform::listen(&channel, "message", |_| note_change(true)).forever();
    }
    // A tab that the browser has put to sleep hears nothing.
    let on_shown = |_| {
        if !document().hidden() {
            note_change(true);
        }
    };
    platform::listen(&document(), "visibilitychange", on_shown).forever();
}

/// Makes `changes`, all or none.
pub async fn write(changes: Vec<Change>) -> Result<Vec<Written>, Failure> {
    let transaction = begin(true).await?;
    let written = apply(&transaction, changes).await?;
    transaction.commit().await?;
    Ok(written)
}

/// Removes games for good, even when storage is full.
pub async fn erase(ids: &[String]) -> Result<(), Failure> {
    let transaction = begin(true).await?;
    oware_library::discard(&transaction, ids)?;
    transaction.commit().await?;
    // The room may take a moment to come free. Until then the list passes over these games.
    let _ = drop_summaries(ids).await;
    note_change(true);
    Ok(())
}

/// See [`oware_library::drop_summaries`].
pub async fn drop_summaries(ids: &[String]) -> Result<(), Failure> {
    let transaction = begin(true).await?;
    oware_library::drop_summaries(&transaction, ids).await?;
    transaction.commit().await
}
