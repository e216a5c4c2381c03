//! The import under way. It outlives the screen, so leaving does not cut it short.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::import::{Problem, Report, Source};
use super::shelf;
use crate::platform::slices::give_way;
use crate::platform::{files, now_ms};
use crate::state::preferences;
use crate::state::storage::backup;

pub enum Input {
    File(File),
    Text(String),
}

thread_local! {
    /// Thousandths of the present file, while an import runs.
    static PROGRESS: ArcRwSignal<Option<usize>> = ArcRwSignal::default();
    static WAITING: RefCell<Vec<Input>> = RefCell::default();
    static CANCELLED: Cell<bool> = const { Cell::new(false) };
    static REPORT: RefCell<Option<Report>> = RefCell::default();
}

/// Tracked.
pub fn progress() -> Option<usize> {
    PROGRESS.with(|progress| progress.get())
}

fn set_progress(thousandths: Option<usize>) {
    PROGRESS.with(|progress| progress.set(thousandths));
}

/// What the last import did, once.
pub fn take_report() -> Option<Report> {
    REPORT.take()
}

/// The games taken in so far stay.
pub fn cancel() {
    WAITING.take();
    CANCELLED.set(true);
}

/// Joins the import under way, if there is one.
pub fn start(input: Input) {
    WAITING.with_borrow_mut(|waiting| waiting.insert(0, input));
    if untrack(progress).is_none() {
        set_progress(Some(0));
        spawn_local(run());
    }
}

async fn run() {
    let (mut report, began) = (Report::default(), now_ms());
    while let Some(input) = WAITING.with_borrow_mut(Vec::pop) {
        CANCELLED.set(false);
        let (name, bytes) = match input {
            Input::Text(text) => (String::new(), Ok(text.into_bytes())),
            Input::File(file) if file.size() > backup::MAX_BYTES as f64 => {
                (file.name(), Err(Problem::too_large()))
            }
            Input::File(file) => {
                (file.name(), files::contents(&file).await.ok_or(Problem::UnreadableFile))
            }
        };
        match bytes.and_then(|bytes| Source::open(&bytes)) {
            Err(problem) => report.note(&name, problem),
            Ok(mut source) => {
                while !CANCELLED.get() && source.step(&name, began, &mut report) {
                    if give_way().await {
                        set_progress(Some(source.progress()));
                    }
                }
            }
        }
    }
    if report.restored_backup {
        preferences::reload();
    }
    shelf::touch(report.added.clone());
    REPORT.set(Some(report));
    set_progress(None);
}
