//! The import under way, and the last one. They outlive the screen, so leaving cuts nothing short.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;
use std::task::Poll;

use leptos::prelude::*;
use oware_library::{Applied, Change, Failure, Recogniser, backup};
use oware_record::{Cause, Options};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::import::{Named, Problem, Report, Source};
use super::row;
use crate::parts::ui::toast;
use crate::parts::{online_news, versions};
use crate::platform::slices::give_way;
use crate::platform::{files, local, now_ms};
use crate::state::backup::{self as backups, Restore};
use crate::state::online::stored;
use crate::state::text::{self, DecodeError};
use crate::state::{library, storage};

/// Games are written this many at a time.
const BATCH: usize = 125;
/// In the tab's own storage, so that a reload leaves Undo on offer.
const LAST_KEY: &str = "last-import";

#[derive(Clone)]
pub enum Input {
    File(File),
    Text(String),
}

/// An import that has ended.
pub struct Done {
    pub report: Report,
    inputs: Vec<Input>,
    /// Whether its outcome has been shown.
    pub is_told: Cell<bool>,
}

global! {
    /// Thousandths of the present file, while an import runs.
    static PROGRESS: Option<usize> = None
}
global!(static LAST: Option<Rc<Done>> = from_before_reload());

thread_local! {
    static WAITING: RefCell<Vec<Input>> = RefCell::default();
    static IS_STOPPED: Cell<bool> = const { Cell::new(false) };
}

/// Tracked.
pub fn progress() -> Option<usize> {
    PROGRESS.get()
}

/// Tracked.
pub fn last() -> Option<Rc<Done>> {
    LAST.get()
}

pub fn forget_last() {
    LAST.set(None);
    local::set_tab_text(LAST_KEY, "");
}

/// An import that the reload cut short is told of, once.
fn from_before_reload() -> Option<Rc<Done>> {
    let report = Report::from_text(&local::tab_text(LAST_KEY)?)?;
    if report.is_stopped {
        local::set_tab_text(LAST_KEY, &report.to_text(false));
    }
    Some(Rc::new(Done { is_told: Cell::new(!report.is_stopped), report, inputs: Vec::new() }))
}

/// The games taken in so far stay.
pub fn stop() {
    IS_STOPPED.set(true);
}

/// Joins the import under way, if there is one.
pub fn start(input: Input) {
    WAITING.with_borrow_mut(|waiting| waiting.insert(0, input));
    if untrack(progress).is_none() {
        begin(None);
    }
}

fn begin(only: Option<HashSet<String>>) {
    IS_STOPPED.set(false);
    PROGRESS.set(Some(0));
    spawn_local(run(only));
}

/// Reads the last import's files again, for the games that were left out.
pub fn bring_back() {
    let Some(done) = untrack(last).filter(|_| untrack(progress).is_none()) else { return };
    WAITING.set(done.inputs.iter().rev().cloned().collect());
    begin(Some(done.report.left_out.clone()));
}

pub fn undo() {
    let Some(done) = LAST.update(Option::take) else { return };
    spawn_local(async move {
        match versions::undo(&done.report.undos).await {
            Ok(kept) => {
                local::set_tab_text(LAST_KEY, "");
                let has_kept_documents = !backups::undo(&done.report.document_undos);
                toast(move || {
                    let documents = has_kept_documents.then(|| tr!("games-undone-documents"));
                    let games = [tr!("games-undone", kept = kept)];
                    Vec::from_iter(games.into_iter().chain(documents)).join(" ")
                });
            }
            Err(failure) => {
                LAST.set(Some(done));
                versions::tell_failure(failure);
            }
        }
    });
}

/// With `only`, it takes just the games with those ids, deleted or not, and adds to the last report.
async fn run(only: Option<HashSet<String>>) {
    let earlier = LAST.update(Option::take).filter(|_| only.is_some());
    let mut report = earlier.and_then(Rc::into_inner).map(|done| done.report).unwrap_or_default();
    report.games.retain(|it| it.0 != Applied::LeftOut);
    report.left_out.clear();
    let mut inputs = Vec::new();
    while let Some(input) = WAITING.with_borrow_mut(Vec::pop) {
        if IS_STOPPED.get() {
            report.is_stopped = true;
            continue;
        }
        let name = if let Input::File(file) = &input { file.name() } else { String::new() };
        match open(&input, only.is_none(), &mut report).await {
            Ok(source) => {
                let outcome = take_in(source, &name, only.as_ref(), &mut report).await;
                report.failure = outcome.err().or(report.failure);
            }
            Err(problem) => report.note(&name, problem),
        }
        inputs.push(input);
    }
    if !report.games.is_empty() && !library::is_lasting() && storage::is_expected() {
        report.failure = Some(Failure::Blocked);
    }
    if report.is_backup && stored::has_games() {
        online_news::start_later();
    }
    inputs.retain(|_| !report.left_out.is_empty());
    local::set_tab_text(LAST_KEY, &report.to_text(false));
    LAST.set(Some(Rc::new(Done { report, inputs, is_told: Cell::new(false) })));
    PROGRESS.set(None);
}

/// `None` if `text` is not a backup.
fn open_backup(text: &str, is_whole: bool, report: &mut Report) -> Option<Result<Source, Problem>> {
    let Ok(mut entries) = backup::read(text)? else { return Some(Err(Problem::UnreadableBackup)) };
    entries.retain(|(key, _)| is_whole || backups::is_for_games(key));
    let mut restore = Restore::begin(entries);
    report.is_backup = true;
    report.has_replaced_settings |= restore.has_replaced_settings;
    report.document_undos.append(&mut restore.undos);
    Some(Ok(Source::Backup { total: restore.games_left(), restore }))
}

async fn open(input: &Input, is_whole: bool, report: &mut Report) -> Result<Source, Problem> {
    let text = match input {
        Input::Text(text) => text.clone(),
        Input::File(file) if file.size() > backup::MAX_BYTES as f64 => {
            return Err(match file.name().ends_with(".json") {
                true => Problem::BackupTooLarge,
                false => Problem::Refused(Cause::TooLarge.into()),
            });
        }
        Input::File(file) => {
            let bytes = files::contents(file).await.ok_or(Problem::UnreadableFile)?;
            text::decode(bytes).await.map_err(|error| match error {
                DecodeError::NeedsConnection => Problem::NeedsConnection,
                DecodeError::Refused(cause) => Problem::Refused(cause.into()),
            })?
        }
    };
    if let Some(source) = open_backup(&text, is_whole, report) {
        return source;
    }
    let documents = oware_record::read_text(&text, Options::default());
    let known = library::catalogue().await.map(|all| Recogniser::new(&all)).unwrap_or_default();
    Ok(Source::Records { documents: Box::new(documents), known, time: now_ms() })
}

async fn take_in(
    mut source: Source,
    file: &str,
    only: Option<&HashSet<String>>,
    report: &mut Report,
) -> Result<(), Failure> {
    let wanted = |change| match (change, only) {
        (change, None) => Some(change),
        (Change::TakeIn(entry), Some(ids)) if ids.contains(&entry.id) => {
            Some(Change::BringBack(entry, library::new_writer()))
        }
        (_, Some(_)) => None,
    };
    // What is wrong with a file has been noted the first time.
    let mut again = Report::default();
    let mut is_done = false;
    while !is_done {
        let mut batch = Vec::new();
        while batch.len() < BATCH && !is_done {
            match source.poll(file, if only.is_some() { &mut again } else { &mut *report }) {
                Poll::Ready(None) => is_done = true,
                _ if IS_STOPPED.get() => (is_done, report.is_stopped) = (true, true),
                Poll::Ready(Some(changes)) => batch.extend(changes.into_iter().filter_map(wanted)),
                Poll::Pending => {}
            }
            give_way().await;
        }
        write(batch, report).await?;
        local::set_tab_text(LAST_KEY, &report.to_text(true));
        PROGRESS.set(Some(source.progress()));
    }
    Ok(())
}

async fn write(batch: Vec<Change>, report: &mut Report) -> Result<(), Failure> {
    let arrival = |change: &Change| (change.id().to_owned(), change.entry().map(row::name));
    let arrivals: Vec<_> = batch.iter().map(arrival).collect();
    for (written, (claimed, name)) in library::change(batch).await?.into_iter().zip(arrivals) {
        report.undos.extend(written.undo);
        let name = match (name, written.applied) {
            (Some(name), applied) if applied != Applied::Unlisted => name,
            // An erasure brings no game to take a name from.
            (None, Applied::Binned) => {
                let held = library::load_many(std::slice::from_ref(&written.id)).await;
                held.iter().flatten().map(row::name).collect()
            }
            _ => continue,
        };
        report.left_out.extend((written.applied == Applied::LeftOut).then_some(claimed));
        report.add(written.applied, Named { id: written.id, name });
    }
    Ok(())
}
