//! Reads records and backups one game at a time, and keeps count of what happened.

use std::task::Poll;

use oware_library::{Applied, Entry, Failure, Recogniser, Written, backup};
use oware_record::{Cause, Caution, Documents, Rejection};

use crate::parts::{export, share_game, words};
use crate::state::{self, library, study_link};

/// Problems past this many are only counted.
const PROBLEMS_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Refused(Rejection),
    Doubted(Caution),
    Link(study_link::Fault),
    UnreadableBackup,
    BackupTooLarge,
    UnreadableFile,
    NotDownloaded,
}

impl Problem {
    pub fn too_large() -> Problem {
        Problem::Refused(Cause::TooLarge.into())
    }

    pub fn told(&self) -> String {
        match self {
            Problem::Refused(rejection) => words::record_refused(rejection),
            Problem::Doubted(caution) => words::record_doubted(caution),
            Problem::Link(fault) => tr!("refused-link", cause = share_game::fault_told(*fault)),
            Problem::UnreadableBackup => tr!("games-bad-backup"),
            Problem::BackupTooLarge => {
                tr!("games-huge-backup", megabytes = backup::MAX_BYTES >> 20)
            }
            Problem::UnreadableFile => tr!("games-bad-file"),
            Problem::NotDownloaded => tr!("download-failed"),
        }
    }
}

#[derive(Debug, Default)]
pub struct Report {
    pub added: usize,
    /// Games that were here already, and have gained moves or notes.
    pub merged: usize,
    pub unchanged: usize,
    pub last_id: String,
    pub restored_backup: bool,
    pub replaced_settings: bool,
    /// Each with its file's name, which is empty for pasted text.
    pub problems: Vec<(String, Problem)>,
    pub untold_problems: usize,
    /// Why the import ended early, or will not last.
    pub failure: Option<Failure>,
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

    pub fn count(&mut self, written: Written) {
        *match written.applied {
            Applied::Added => &mut self.added,
            Applied::Changed => &mut self.merged,
            Applied::Unchanged => &mut self.unchanged,
        } += 1;
        self.last_id = written.id;
    }

    pub fn games(&self) -> usize {
        self.added + self.merged + self.unchanged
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
        games: Vec<(String, String)>,
        total: usize,
    },
}

impl Source {
    /// Restores all but the games at once, since they need next to no room. `None` if `text` is not a backup.
    pub fn backup(text: &str, report: &mut Report) -> Option<Result<Source, Problem>> {
        let Ok(entries) = backup::read(text)? else { return Some(Err(Problem::UnreadableBackup)) };
        let (mut games, others): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|(key, _)| library::id_in(key).is_some());
        report.restored_backup = true;
        others
            .iter()
            .for_each(|(key, text)| report.replaced_settings |= state::backup::restore(key, text));
        games.reverse();
        Some(Ok(Source::Backup { total: games.len(), games }))
    }

    /// The next game. `Pending` means that this step found none, and `None` that the file is done.
    pub fn poll(&mut self, file: &str, report: &mut Report) -> Poll<Option<Entry>> {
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
                    return Poll::Ready(Some(entry));
                }
                Some(Err(rejection)) => report.note(file, Problem::Refused(rejection)),
                None => return Poll::Ready(None),
            },
            Source::Backup { games, .. } => {
                let Some((key, text)) = games.pop() else { return Poll::Ready(None) };
                match library::id_in(&key).and_then(|id| Entry::decode(id, &text)) {
                    Some(entry) => return Poll::Ready(Some(entry)),
                    None => _ = state::backup::restore(&key, &text),
                }
            }
        }
        Poll::Pending
    }

    /// In thousandths.
    pub fn progress(&self) -> usize {
        match self {
            Source::Records { documents, .. } => documents.progress().into(),
            Source::Backup { games, total } => 1000 - games.len() * 1000 / (*total).max(1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let games =
            steps.take_while(|step| *step != Poll::Ready(None)).filter(Poll::is_ready).count();
        assert_eq!((games, report.untold_problems), (31, 11));
        assert!(matches!(report.problems.last(), Some((_, Problem::Refused(_)))));
    }
}
