//! Reads records and backups one game at a time, and keeps count of what happened.

use std::collections::HashSet;
use std::task::Poll;

use oware_library::{Applied, Change, Entry, Failure, Recogniser, Undo, backup};
use oware_record::{Documents, ReadError, Warning};
use serde::{Deserialize, Serialize};

use crate::parts::{export, words};
use crate::state::backup::{DocumentUndo, Restore};

/// Problems past this many are only counted.
const PROBLEMS_KEPT: usize = 20;
/// An import that changes more games than this can be undone only until a reload.
const MOST_KEPT: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Refused(ReadError),
    Doubted(Warning),
    UnreadableBackup,
    BackupTooLarge,
    UnreadableFile,
    NeedsConnection,
}

impl Problem {
    pub fn told(&self) -> String {
        match self {
            Problem::Refused(error) => words::record_refused(error),
            Problem::Doubted(warning) => words::record_doubted(warning),
            Problem::UnreadableBackup => tr!("games-bad-backup"),
            Problem::BackupTooLarge => {
                tr!("games-huge-backup", megabytes = backup::MAX_BYTES >> 20)
            }
            Problem::UnreadableFile => tr!("games-bad-file"),
            Problem::NeedsConnection => tr!("file-needs-connection"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Named {
    pub id: String,
    pub name: String,
}

#[derive(Debug, Default)]
pub struct Report {
    /// By what came of them.
    pub games: Vec<(Applied, Vec<Named>)>,
    /// The ids that the games of [`Applied::LeftOut`] came under.
    pub left_out: HashSet<String>,
    /// A backup's games that are damaged or from a later release.
    pub unreadable: usize,
    pub undos: Vec<Undo>,
    pub document_undos: Vec<DocumentUndo>,
    pub is_backup: bool,
    pub has_replaced_settings: bool,
    /// Each with its file's name, which is empty for pasted text.
    pub problems: Vec<(String, Problem)>,
    pub untold_problems: usize,
    pub is_stopped: bool,
    /// Why the import ended early, or will not last.
    pub failure: Option<Failure>,
}

/// The games that were changed, how to put them and the documents back, whether it was a backup, and
/// whether it was still running.
type Undoable = (Vec<(Applied, Vec<Named>)>, Vec<Undo>, Vec<DocumentUndo>, bool, bool);

impl Report {
    /// What Undo needs after a reload. Empty if that is too much to read each time that Games opens.
    pub fn to_text(&self, is_running: bool) -> String {
        if self.undos.len() > MOST_KEPT {
            return String::new();
        }
        let changed = [Applied::Added, Applied::Changed, Applied::Clashed, Applied::Binned];
        let games = changed.map(|applied| (applied, self.of(applied).to_vec())).into();
        let kept: Undoable =
            (games, self.undos.clone(), self.document_undos.clone(), self.is_backup, is_running);
        serde_json::to_string(&kept).unwrap_or_default()
    }

    pub fn from_text(text: &str) -> Option<Report> {
        let (games, undos, document_undos, is_backup, is_stopped): Undoable =
            serde_json::from_str(text).ok()?;
        Some(Report { games, undos, document_undos, is_backup, is_stopped, ..Report::default() })
    }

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

    pub fn of(&self, applied: Applied) -> &[Named] {
        self.games.iter().find(|it| it.0 == applied).map_or(&[], |it| &it.1)
    }

    pub fn add(&mut self, applied: Applied, game: Named) {
        match self.games.iter_mut().find(|it| it.0 == applied) {
            Some((_, games)) => games.push(game),
            None => self.games.push((applied, vec![game])),
        }
    }

    /// Whether all of it was read, and went in.
    pub fn is_clean(&self) -> bool {
        self.problems.is_empty() && self.failure.is_none() && !self.is_stopped
    }

    pub fn summary(&self) -> String {
        let count = |applied| self.of(applied).len();
        let some = |count: usize, tell: fn(usize) -> String| (count > 0).then(|| tell(count));
        let what = if self.is_backup { "restore" } else { "import" };
        let is_whole = !self.is_stopped && self.failure.is_none();
        let has_changed_any =
            [Applied::Changed, Applied::Clashed, Applied::Binned].map(count) != [0; 3];
        let sentences = [
            self.is_stopped.then(|| tr!("games-stopped", what = what)),
            (self.is_backup && is_whole).then(|| tr!("games-restored")),
            self.has_replaced_settings.then(|| tr!("games-settings-replaced")),
            (count(Applied::Added) > 0 || !has_changed_any)
                .then(|| tr!("games-added", count = count(Applied::Added))),
            some(count(Applied::Changed), |count| tr!("games-updated", count = count)),
            some(count(Applied::Clashed), |count| tr!("games-clashed", count = count)),
            some(count(Applied::Binned), |count| tr!("games-binned", count = count)),
            some(count(Applied::Unchanged), |count| tr!("games-known", count = count)),
            some(count(Applied::Earlier), |count| tr!("games-earlier", count = count)),
            some(count(Applied::LeftOut), |count| tr!("games-left-out", count = count)),
            some(self.unreadable, |count| tr!("games-backup-unreadable", count = count)),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// One file being read.
pub enum Source {
    /// Its games are dated a millisecond apart, going back from `time`, to keep the file's order.
    Records {
        documents: Box<Documents>,
        known: Recogniser,
        time: u64,
    },
    Backup {
        restore: Restore,
        total: usize,
    },
}

impl Source {
    /// What the next game brings. `Pending` means that this step found none, and `None` that the
    /// file is done.
    pub fn poll(&mut self, file: &str, report: &mut Report) -> Poll<Option<Vec<Change>>> {
        match self {
            Source::Records { documents, known, time } => match std::task::ready!(documents.poll())
            {
                Some(Ok(mut document)) => {
                    document
                        .warnings
                        .drain(..)
                        .for_each(|it| report.note(file, Problem::Doubted(it)));
                    *time = time.saturating_sub(1);
                    let mut entry = Entry::from_document(document, *time);
                    known.recognise(&mut entry, export::date_tag);
                    return Poll::Ready(Some(vec![Change::TakeIn(entry)]));
                }
                Some(Err(error)) => report.note(file, Problem::Refused(error)),
                None => return Poll::Ready(None),
            },
            Source::Backup { restore, .. } if restore.games_left() == 0 => {
                return Poll::Ready(None);
            }
            Source::Backup { restore, .. } => match restore.next_game() {
                Some(changes) => return Poll::Ready(Some(changes)),
                None => report.unreadable += 1,
            },
        }
        Poll::Pending
    }

    /// In thousandths.
    pub fn progress(&self) -> usize {
        match self {
            Source::Records { documents, .. } => documents.progress().into(),
            Source::Backup { restore, total } => {
                1000 - restore.games_left() * 1000 / (*total).max(1)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::language::in_every_language;

    #[test]
    fn a_refused_game_hides_neither_the_others_nor_itself_among_doubts() {
        let rounds = |count, moves: &str| {
            (0..count).map(|it| format!("[Round \"{it}\"]\n{moves} *\n\n")).collect::<String>()
        };
        let file = rounds(30, "1. F+2 f") + &rounds(1, "1. A a 2. A") + &rounds(1, "1. B");
        let documents = Box::new(oware_record::read_text(&file, Default::default()));
        let mut source = Source::Records { documents, known: Recogniser::default(), time: 1000 };
        let mut report = Report::default();
        let steps = std::iter::repeat_with(|| source.poll("club.ogn", &mut report));
        let games = steps
            .take_while(|step| !matches!(step, Poll::Ready(None)))
            .filter(Poll::is_ready)
            .count();
        assert_eq!((games, report.untold_problems), (31, 11));
        assert!(matches!(report.problems.last(), Some((_, Problem::Refused(_)))));
    }

    #[test]
    fn only_a_whole_restore_is_called_one() {
        in_every_language(|_| {
            let backup = || Report { is_backup: true, ..Report::default() };
            let is_called_restored =
                |report: Report| report.summary().contains(&tr!("games-restored"));
            let cut_short = [
                Report { is_stopped: true, ..backup() },
                Report { failure: Some(Failure::Interrupted), ..backup() },
            ];
            assert!(is_called_restored(backup()) && !cut_short.into_iter().any(is_called_restored));
        });
    }
}
