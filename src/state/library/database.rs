//! The connection to the database, and the word that goes to other tabs when it changes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::document;
use oware_library::{Change, Failure, MemoryStore, Players, Store, Written, apply};
use wasm_bindgen::JsValue;
use web_sys::BroadcastChannel;

use super::note_change;
use crate::platform::database::{self, Database};
use crate::platform::{self, local};
use crate::state::storage;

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

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Failure> {
        match self {
            Transaction::Browser(store) => store.keys(prefix).await,
            Transaction::Memory(store) => store.keys(prefix).await,
        }
    }

    async fn count(&self, prefix: &str) -> Result<usize, Failure> {
        match self {
            Transaction::Browser(store) => store.count(prefix).await,
            Transaction::Memory(store) => store.count(prefix).await,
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
    pub async fn commit(self) -> Result<(), Failure> {
        if let Transaction::Browser(transaction) = self {
            transaction.commit().await?;
            OTHER_TABS.with(|tabs| tabs.as_ref().map(|tabs| tabs.post_message(&JsValue::NULL)));
        }
        Ok(())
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
        if is_lasting() && opened.as_ref().is_some_and(|it| it.is_new) {
            note_cleared();
        }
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
        None if is_lasting() => Err(Failure::Interrupted),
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

/// The browser has erased the site's data while this page was open.
pub fn note_cleared() {
    storage::report(|health| health.was_cleared = true);
    note_change(false);
}

/// Does `work` in one transaction, and once more on a new connection if the browser breaks it off.
async fn transact<T>(
    writes: bool,
    work: impl AsyncFn(&Transaction) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let mut is_last = false;
    loop {
        let attempt = async {
            let transaction = begin(writes).await?;
            let result = work(&transaction).await?;
            if writes {
                transaction.commit().await?;
            }
            Ok(result)
        };
        match attempt.await {
            Err(Failure::Interrupted) if !is_last => is_last = true,
            result => return result,
        }
        CONNECTION.take().into_iter().for_each(Database::close);
    }
}

pub async fn read<T>(work: impl AsyncFn(&Transaction) -> Result<T, Failure>) -> Result<T, Failure> {
    transact(false, work).await
}

pub async fn change<T>(
    work: impl AsyncFn(&Transaction) -> Result<T, Failure>,
) -> Result<T, Failure> {
    transact(true, work).await
}

/// Makes `changes`, all or none.
pub async fn write(mut changes: Vec<Change>) -> Result<Vec<Written>, Failure> {
    let players: Players = storage::load();
    for change in &mut changes {
        if let Change::Save(entry) = change {
            players.share(entry);
        }
    }
    change(async |store| apply(store, changes.clone()).await).await
}
