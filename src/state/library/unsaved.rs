//! Gives the queue of unsaved edits its timer, and `localStorage` for a shelf.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use oware_library::{Change, Draft, Entry, Failure, Flushed, Queue, Shelf, Written};
use wasm_bindgen_futures::spawn_local;

use super::leftovers::{self, PENDING_KEY};
use super::{Task, database, note_change};
use crate::platform::{self, Timer, local};
use crate::state::storage;

#[derive(Clone, PartialEq)]
pub struct Shared(pub ArcRwSignal<Entry>);

impl Draft for Shared {
    fn of(entry: Entry) -> Shared {
        Shared(ArcRwSignal::new(entry))
    }

    fn with<R>(&self, work: impl FnOnce(&mut Entry) -> R) -> R {
        work(&mut self.0.write_untracked())
    }
}

/// This page's keys in `localStorage`.
struct Pending;

impl Shelf for Pending {
    fn put(&self, id: &str, text: &str) -> bool {
        local::set_text(&key(id), text)
    }

    fn clear(&self, id: &str) {
        local::remove(&key(id));
    }
}

thread_local! {
    static QUEUE: &'static Queue<Shared> = Box::leak(Box::default());
    static TIMER: RefCell<Option<Timer>> = const { RefCell::new(None) };
    static HAS_WRITTEN: Cell<bool> = const { Cell::new(false) };
    static PAGE: u32 = {
        // A write to the database may not finish once the page is going.
        platform::listen(&window(), "pagehide", |_| keep_now()).forever();
        platform::listen(&document(), "visibilitychange", |_| keep_now()).forever();
        platform::random()
    };
}

later!(play, load_flush: fn() -> Task<Option<Flushed>> = || Box::pin(async {
    leftovers::watch();
    let write = async |changes| Ok((database::write(changes).await?, database::is_lasting()));
    queue().flush(&Pending, write).await
}));

pub fn queue() -> &'static Queue<Shared> {
    QUEUE.with(|queue| *queue)
}

fn key(id: &str) -> String {
    format!("{PENDING_KEY}{id}.{}", PAGE.with(|page| *page))
}

/// Saves `draft` as it then stands, once `ms` have passed with no other edit.
pub fn add(draft: Shared, ms: u32) {
    PAGE.with(|_| {});
    queue().add(draft);
    if document().hidden() {
        keep_now();
    }
    TIMER.set(Some(Timer::after(ms, || spawn_local(save()))));
}

/// Puts the unsaved edits in `localStorage` at once, since the page may be about to close.
pub fn keep_now() {
    queue().shelve(&Pending);
}

/// Makes `changes`, all or none, after any edits that are waiting.
pub async fn change(mut changes: Vec<Change>) -> Result<Vec<Written>, Failure> {
    save().await;
    changes.iter_mut().for_each(|change| change.give_to(local::player()));
    let written = database::write(changes).await?;
    note_change(true);
    // There may be room now for what did not fit.
    spawn_local(save());
    Ok(written)
}

pub async fn save() {
    if !HAS_WRITTEN.get() {
        // Fetching the database's code may take a while.
        keep_now();
    }
    let flushed = match load_flush().await {
        Some(flush) => flush().await,
        None => {
            let failure = if local::is_open() { Failure::Full } else { Failure::Blocked };
            Some(Flushed {
                loss: (!queue().shelve(&Pending)).then_some(failure),
                ..Flushed::default()
            })
        }
    };
    let Some(Flushed { has_written, is_merged, loss }) = flushed else { return };
    if has_written {
        HAS_WRITTEN.set(true);
        note_change(is_merged);
    }
    storage::report(|health| health.loses_games = loss.filter(|_| storage::is_expected()));
}
