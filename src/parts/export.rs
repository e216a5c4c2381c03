//! Games as records, and records as files to keep.

use leptos::prelude::*;
use oware_library::{Entry, Origin};
use oware_record::{Document, MAX_EXPORT_BYTES};
use oware_rules::Side;
use oware_session::Seat;

use super::{save, words};
use crate::platform::{files, now_ms};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Keeps everything.
    Ogn,
    /// Keeps within what Aualé opens, which is one game a file.
    Auale,
}

/// A time as a record's `Date` tag has it.
pub fn date_tag(ms: u64) -> String {
    files::numeric_date(ms, '.')
}

/// A game played here gets its date, and the computer its name.
pub fn document(entry: &Entry) -> Document {
    let mut fallbacks = Vec::new();
    if entry.facts.origin == Origin::Played {
        fallbacks.push(("Date", date_tag(entry.facts.played)));
    }
    for (name, side) in [("South", Side::South), ("North", Side::North)] {
        if let Seat::Engine(level) = entry.session.seat(side) {
            fallbacks.push((
                name,
                untrack(|| match entry.facts.is_gentle {
                    true => tr!("level-gentle"),
                    false => tr!("games-computer", level = level),
                }),
            ));
        }
    }
    entry.to_document(&fallbacks)
}

/// Gathers games, and then downloads them.
pub struct Export {
    format: Format,
    /// Under [`Format::Ogn`] each game is written as it comes, which takes far less memory.
    /// No file is larger than can be imported.
    files: Vec<String>,
    documents: Vec<Document>,
    count: usize,
    played: u64,
}

fn for_auale(document: &Document) -> String {
    untrack(|| document.to_auale_ogn_with(&words::auale_note))
}

impl Export {
    pub fn new(format: Format) -> Export {
        Export { format, files: Vec::new(), documents: Vec::new(), count: 0, played: 0 }
    }

    pub fn add(&mut self, entry: &Entry) {
        match self.format {
            Format::Ogn => match (document(entry).to_ogn(), self.files.last_mut()) {
                (text, Some(file)) if file.len() + text.len() < MAX_EXPORT_BYTES => {
                    file.extend(["\n", &text])
                }
                (text, _) => self.files.push(text),
            },
            Format::Auale => {
                self.documents.push(oware_library::as_partial(document(entry), for_auale))
            }
        }
        (self.count, self.played) = (self.count + 1, entry.facts.played);
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The file is named after the date of a lone game, or else today's. No game makes no file.
    pub fn download(self) {
        let date = files::numeric_date(if self.count == 1 { self.played } else { now_ms() }, '-');
        let stem = format!("oware-{date}");
        match &self.documents[..] {
            [] => save::files(&stem, "ogn", self.files),
            [only] => save::files(&stem, "ogn", vec![for_auale(only)]),
            several => {
                let zip = untrack(|| oware_record::auale_zip(several, &words::auale_note));
                save::file(format!("{stem}.zip"), zip);
            }
        }
    }
}

pub fn download_one(entry: &Entry, format: Format) {
    let mut export = Export::new(format);
    export.add(entry);
    export.download();
}
