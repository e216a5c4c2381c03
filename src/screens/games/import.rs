//! Takes records and backups into storage, one game at a time, and keeps count of what happened.

use std::task::Poll;

use oware_record::{Cause, Place, Record, Records, Refusal, Warning};

use crate::parts::{records, words};
use crate::state::storage::backup::{self, Backup};
use crate::state::storage::merge::{self, IfFull, Merged};
use crate::state::storage::{self, SaveError};

/// Problems past this many are only counted.
const PROBLEMS_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Refused(Refusal),
    Doubted(Warning),
    TooMuchToStore,
    UnreadableBackup,
    UnreadableFile,
}

impl Problem {
    pub fn too_large() -> Problem {
        let place = Place { line: 1, move_number: None, found: String::new() };
        Problem::Refused(Refusal { place, cause: Cause::TooLarge })
    }

    pub fn told(&self) -> String {
        match self {
            Problem::Refused(refusal) => words::record_refused(refusal),
            Problem::Doubted(warning) => words::record_doubted(warning),
            Problem::TooMuchToStore => tr!("games-too-much"),
            Problem::UnreadableBackup => tr!("games-bad-backup"),
            Problem::UnreadableFile => tr!("games-bad-file"),
        }
    }
}

#[derive(Debug, Default)]
pub struct Report {
    /// Ids of the games that are new here, or have grown.
    pub added: Vec<String>,
    /// Ids of those that were here already.
    pub known: Vec<String>,
    pub restored_backup: bool,
    /// Each with its file's name, which is empty for pasted text.
    pub problems: Vec<(String, Problem)>,
    pub untold_problems: usize,
    /// Why the import ended early.
    pub stopped_by: Option<SaveError>,
}

impl Report {
    pub fn note(&mut self, file: &str, problem: Problem) {
        // A game left out matters more than a doubt about one that was taken.
        let is_doubt = |problem: &Problem| matches!(problem, Problem::Doubted(_));
        if self.problems.len() == PROBLEMS_KEPT {
            self.untold_problems += 1;
            let doubt = self.problems.iter().rposition(|(_, kept)| is_doubt(kept));
            let Some(index) = doubt.filter(|_| !is_doubt(&problem)) else { return };
            self.problems.remove(index);
        }
        self.problems.push((file.to_owned(), problem));
    }

    fn count(&mut self, merged: Result<Option<Merged>, SaveError>) {
        match merged {
            Ok(Some(Merged { id, is_new: true })) => self.added.push(id),
            Ok(Some(Merged { id, is_new: false })) => self.known.push(id),
            Ok(None) => {}
            Err(error) => self.stopped_by = Some(error),
        }
    }

    fn take_record(&mut self, file: &str, mut record: Record, now_ms: u64) {
        for warning in std::mem::take(&mut record.warnings) {
            self.note(file, Problem::Doubted(warning));
        }
        let Some(mut saved) = records::to_saved(record) else {
            return self.note(file, Problem::TooMuchToStore);
        };
        // A millisecond apart, so that the list keeps the file's order.
        saved.updated = now_ms.saturating_sub(self.added.len() as u64);
        self.count(merge::game(saved, IfFull::Refuse).map(Some));
    }
}

/// One file being read.
pub enum Source {
    Records(Records),
    Backup { entries: Vec<(String, String)>, done: usize },
}

impl Source {
    pub fn open(bytes: &[u8]) -> Result<Source, Problem> {
        let Some(text) = backup::recognise(bytes) else {
            return Ok(Source::Records(oware_record::read(bytes, None)));
        };
        let Backup(entries) = storage::decode(&text).map_err(|_| Problem::UnreadableBackup)?;
        Ok(Source::Backup { entries, done: 0 })
    }

    /// Takes in one game or entry. Returns false when there is no more to do.
    pub fn step(&mut self, file: &str, now_ms: u64, report: &mut Report) -> bool {
        match self {
            Source::Records(records) => match records.poll() {
                Poll::Ready(Some(Ok(record))) => report.take_record(file, record, now_ms),
                Poll::Ready(Some(Err(refusal))) => report.note(file, Problem::Refused(refusal)),
                Poll::Ready(None) => return false,
                Poll::Pending => {}
            },
            // It goes on when storage is full: settings and progress need next to no room.
            Source::Backup { entries, done } => {
                report.restored_backup = true;
                let Some((key, text)) = entries.get(*done) else { return false };
                report.count(backup::restore(key, text));
                *done += 1;
                return true;
            }
        }
        report.stopped_by.is_none()
    }

    /// In thousandths.
    pub fn progress(&self) -> usize {
        match self {
            Source::Records(records) => records.progress().into(),
            Source::Backup { entries, done } => done * 1000 / entries.len().max(1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::storage::games;

    fn import(text: &str) -> Report {
        let (mut source, mut report) = (Source::open(text.as_bytes()).unwrap(), Report::default());
        while source.step("club.ogn", 1000, &mut report) {}
        report
    }

    fn rounds(count: usize, moves: &str) -> String {
        (0..count).map(|round| format!("[Round \"{round}\"]\n{moves} *\n\n")).collect()
    }

    #[test]
    fn a_refused_game_hides_neither_the_others_nor_itself_among_doubts() {
        let file = rounds(30, "1. F+2 f") + &rounds(1, "1. A a 2. A") + &rounds(1, "1. B");
        let report = import(&file);
        assert_eq!((report.added.len(), report.untold_problems), (31, 11));
        assert!(matches!(report.problems.last(), Some((_, Problem::Refused(_)))));
        let again = import(&file);
        assert_eq!((again.added.len(), again.known.len(), games::ids().len()), (0, 31, 31));
    }

    #[test]
    fn full_storage_stops_an_import_and_a_second_try_adds_the_rest() {
        games::limit_memory_to(1000);
        let first = import(&rounds(10, "1. F f"));
        assert_eq!((first.stopped_by, games::ids().len()), (Some(SaveError::Full), 4));
        games::limit_memory_to(usize::MAX);
        let second = import(&rounds(10, "1. F f"));
        assert_eq!((second.known, second.added.len()), (first.added, 6));
    }
}
