//! Edits on their way to the database.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use oware_library::{Change, Entry, Failure, Written};
use wasm_bindgen_futures::spawn_local;

use super::leftovers::{self, PENDING_KEY};
use super::{Task, database, note_change};
use crate::platform::{self, Timer, local};
use crate::state::storage;

type Writer = fn(Vec<Change>) -> Task<Option<Vec<Written>>>;

thread_local! {
    static UNSAVED: RefCell<Vec<ArcRwSignal<Entry>>> = RefCell::default();
    static TIMER: RefCell<Option<Timer>> = const { RefCell::new(None) };
    static IS_WRITING: Cell<bool> = const { Cell::new(false) };
    static HAS_WRITTEN: Cell<bool> = const { Cell::new(false) };
    static PAGE: u32 = {
        // A write to the database may not finish once the page is going.
        platform::listen(&window(), "pagehide", |_| keep_now()).forever();
        platform::listen(&document(), "visibilitychange", |_| keep_now()).forever();
        platform::random()
    };
}

later!(extras, load_writer: Writer = |changes| Box::pin(async {
    leftovers::watch();
    database::write(changes).await.ok()
}));

fn key(id: &str) -> String {
    format!("{PENDING_KEY}{id}.{}", PAGE.with(|page| *page))
}

pub fn all() -> Vec<Entry> {
    UNSAVED.with_borrow(|unsaved| unsaved.iter().map(GetUntracked::get_untracked).collect())
}

pub fn find(id: &str) -> Option<ArcRwSignal<Entry>> {
    UNSAVED.with_borrow(|unsaved| unsaved.iter().find(|it| it.read_untracked().id == id).cloned())
}

/// Saves `entry` as it then stands, once `ms` have passed with no other edit.
pub fn add(entry: ArcRwSignal<Entry>, ms: u32) {
    PAGE.with(|_| {});
    if find(&entry.read_untracked().id).is_none() {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.push(entry));
    }
    if document().hidden() {
        keep_now();
    }
    TIMER.set(Some(Timer::after(ms, || spawn_local(save()))));
}

/// Keeps a copy of this game's edits, because its signal is about to hold another.
pub fn detach(id: &str) {
    UNSAVED.with_borrow_mut(|unsaved| {
        for held in unsaved.iter_mut().filter(|held| held.read_untracked().id == id) {
            *held = ArcRwSignal::new(held.get_untracked());
        }
    });
}

/// Puts the unsaved edits in `localStorage` at once, since the page may be about to close.
pub fn keep_now() {
    all_kept();
}

fn all_kept() -> bool {
    let keep = |entry: &Entry| local::set_text(&key(&entry.id), &entry.encode());
    UNSAVED.with_borrow(|unsaved| unsaved.iter().filter(|it| !it.with_untracked(keep)).count() == 0)
}

/// Makes `changes`, all or none, after any edits that are waiting.
pub async fn change(changes: Vec<Change>) -> Result<Vec<Written>, Failure> {
    save().await;
    let written = database::write(changes).await?;
    note_change(true);
    // There may be room now for what did not fit.
    spawn_local(save());
    Ok(written)
}

pub async fn save() {
    if IS_WRITING.replace(true) {
        return;
    }
    if !HAS_WRITTEN.get() {
        // Fetching the database's code may take a while.
        keep_now();
    }
    let mut is_safe = true;
    let writer = load_writer().await;
    while UNSAVED.with_borrow(|unsaved| !unsaved.is_empty()) {
        let sent = all();
        let written = match writer {
            Some(write) => write(sent.iter().cloned().map(Change::Save).collect()).await,
            None => None,
        };
        let is_lasting = written.is_some() && database::is_lasting();
        is_safe = is_lasting || all_kept();
        HAS_WRITTEN.set(is_lasting);
        let Some(written) = written else { break };
        let is_merged = sent.iter().zip(&written).any(|(sent, it)| it.version != sent.version);
        sent.iter().zip(&written).for_each(|(sent, written)| settle(sent, written, is_lasting));
        note_change(is_merged);
    }
    IS_WRITING.set(false);
    let loses_games = !is_safe && storage::is_expected();
    storage::report(|health| health.loses_games = loses_games);
}

/// Notes that `sent` is in the database. Its game stays unsaved if it has been edited since.
fn settle(sent: &Entry, written: &Written, is_lasting: bool) {
    let Some(entry) = find(&sent.id) else { return };
    if written.version == sent.version {
        entry.write_untracked().base = sent.version;
    }
    if entry.read_untracked().version == sent.version {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|held| *held != entry));
        if is_lasting {
            local::remove(&key(&sent.id));
        }
    }
}
