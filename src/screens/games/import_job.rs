//! The import under way. It outlives the screen, so leaving does not cut it short.

use std::cell::{Cell, RefCell};
use std::task::Poll;

use leptos::prelude::*;
use oware_library::{Change, Failure, Recogniser, backup};
use oware_record::{Documents, Options};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::import::{Problem, Report, Source};
use crate::parts::online_news;
use crate::platform::slices::give_way;
use crate::platform::{files, now_ms};
use crate::state::online::stored;
use crate::state::{library, storage, study_link};

/// Games are written this many at a time.
const BATCH: usize = 125;

pub enum Input {
    File(File),
    Text(String),
}

global! {
    /// Thousandths of the present file, while an import runs.
    static PROGRESS: Option<usize> = None
}

thread_local! {
    static WAITING: RefCell<Vec<Input>> = RefCell::default();
    static CANCELLED: Cell<bool> = const { Cell::new(false) };
    static REPORT: RefCell<Option<Report>> = RefCell::default();
}

// The tables that tell a file's encoding are heavy, and pasted text needs none of them.
later!(files, load_file_reader: fn(&[u8], Options) -> Documents = oware_record::read_documents);

/// Tracked.
pub fn progress() -> Option<usize> {
    PROGRESS.get()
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
        PROGRESS.set(Some(0));
        spawn_local(run());
    }
}

async fn run() {
    let mut report = Report::default();
    while let Some(input) = WAITING.with_borrow_mut(Vec::pop) {
        CANCELLED.set(false);
        let name = if let Input::File(file) = &input { file.name() } else { String::new() };
        match open(input, &mut report).await {
            Ok(source) => {
                report.failure = take_in(source, &name, &mut report).await.err().or(report.failure)
            }
            Err(problem) => report.note(&name, problem),
        }
    }
    if report.games() > 0 && !library::is_lasting() && storage::is_expected() {
        report.failure = Some(Failure::Blocked);
    }
    if report.restored_backup && stored::has_games() {
        online_news::start_later();
    }
    REPORT.set(Some(report));
    PROGRESS.set(None);
}

async fn open(input: Input, report: &mut Report) -> Result<Source, Problem> {
    let documents = match input {
        Input::Text(text) => match Source::backup(&text, report) {
            Some(source) => return source,
            None => {
                let text = study_link::expand(text).map_err(Problem::Link)?;
                oware_record::read_text(&text, Options::default())
            }
        },
        Input::File(file) if file.size() > backup::MAX_BYTES as f64 => {
            return Err(if file.name().ends_with(".json") {
                Problem::BackupTooLarge
            } else {
                Problem::too_large()
            });
        }
        Input::File(file) => {
            let bytes = files::contents(&file).await.ok_or(Problem::UnreadableFile)?;
            match Source::backup(&String::from_utf8_lossy(&bytes), report) {
                Some(source) => return source,
                None => load_file_reader().await.ok_or(Problem::NotDownloaded)?(
                    &bytes,
                    Options::default(),
                ),
            }
        }
    };
    let known = library::catalogue().await.map(|all| Recogniser::new(&all)).unwrap_or_default();
    Ok(Source::Records { documents: Box::new(documents), known, time: now_ms() })
}

async fn take_in(mut source: Source, name: &str, report: &mut Report) -> Result<(), Failure> {
    let mut is_done = false;
    while !is_done {
        let (mut batch, mut is_listed) = (Vec::new(), Vec::new());
        while batch.len() < BATCH && !is_done {
            match source.poll(name, report) {
                Poll::Ready(Some(entry)) => {
                    is_listed.push(!entry.is_blank() && entry.facts.deleted.is_none());
                    batch.push(Change::TakeIn(entry));
                }
                Poll::Ready(None) => is_done = true,
                Poll::Pending => {}
            }
            is_done |= CANCELLED.get();
            give_way().await;
        }
        let written = library::change(batch).await?.into_iter().zip(is_listed);
        written.filter(|(_, is_listed)| *is_listed).for_each(|(written, _)| report.count(written));
        PROGRESS.set(Some(source.progress()));
    }
    Ok(())
}
