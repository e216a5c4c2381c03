//! Games as records, and records as files to keep.

use leptos::prelude::*;
use oware_library::{Entry, Origin};
use oware_record::Document;
use oware_rules::Side;
use oware_session::Seat;
use wasm_bindgen_futures::spawn_local;

use super::ui::toast;
use super::words;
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

/// Gathers games, and then downloads them as one file.
pub struct Export {
    format: Format,
    /// Under [`Format::Ogn`] each game is written as it comes, which takes far less memory.
    text: String,
    documents: Vec<Document>,
    count: usize,
    played: u64,
}

impl Export {
    pub fn new(format: Format) -> Export {
        Export { format, text: String::new(), documents: Vec::new(), count: 0, played: 0 }
    }

    pub fn add(&mut self, entry: &Entry) {
        match self.format {
            Format::Ogn if self.count > 0 => self.text.extend(["\n", &document(entry).to_ogn()]),
            Format::Ogn => self.text = document(entry).to_ogn(),
            Format::Auale => self.documents.push(document(entry)),
        }
        (self.count, self.played) = (self.count + 1, entry.facts.played);
    }

    /// The file is named after the date of a lone game, or else today's.
    pub fn download(self) {
        let date = files::numeric_date(if self.count == 1 { self.played } else { now_ms() }, '-');
        let save = move |extension: &str, bytes: &[u8]| {
            super::save::file(format!("oware-{date}.{extension}"), bytes.to_vec())
        };
        if self.documents.is_empty() {
            return save("ogn", self.text.as_bytes());
        }
        spawn_local(async move {
            let Some(write) = load_auale_writer().await else {
                return toast(|| tr!("download-failed"));
            };
            let (extension, bytes) = write(&self.documents);
            save(extension, &bytes);
        });
    }
}

later!(tools, load_auale_writer: fn(&[Document]) -> (&'static str, Vec<u8>) = auale_file);

/// The file's extension and contents.
fn auale_file(documents: &[Document]) -> (&'static str, Vec<u8>) {
    untrack(|| match documents {
        [only] => ("ogn", only.to_auale_ogn_with(&words::auale_note).into_bytes()),
        several => ("zip", oware_record::auale_zip(several, &words::auale_note)),
    })
}

pub fn download_one(entry: &Entry, format: Format) {
    let mut export = Export::new(format);
    export.add(entry);
    export.download();
}
