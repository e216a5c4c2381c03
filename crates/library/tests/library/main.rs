//! The library as the app uses it, on a store in memory.

mod formats;
mod listing;
mod review;
mod versions;

use std::task::{Context, Poll, Waker};

use oware_library::*;
use oware_rules::{Game, Pit, Side};
use oware_session::{Event, Moment, Seat, Session};
use unicode_normalization::UnicodeNormalization;

/// A store that knows Unicode, as a browser's does.
#[derive(Default)]
struct Library(MemoryStore);

impl Store for Library {
    async fn read(&self, keys: &[String]) -> Result<Vec<Option<String>>, Failure> {
        self.0.read(keys).await
    }

    fn write(&self, changes: Vec<(String, Option<String>)>) -> Result<(), Failure> {
        self.0.write(changes)
    }

    fn decompose(&self, text: &str) -> String {
        text.to_lowercase().nfkd().collect()
    }
}

fn now<T>(future: impl Future<Output = Result<T, Failure>>) -> T {
    match std::pin::pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result.unwrap(),
        Poll::Pending => unreachable!("memory never waits"),
    }
}

impl Library {
    fn change(&self, change: Change) -> Applied {
        now(apply(self, vec![change]))[0].applied
    }

    /// As a screen does: afterwards `entry` is what the library holds.
    fn save(&self, entry: &mut Entry, writer: u32, time: u64) {
        entry.stamp(writer, time);
        self.change(Change::Save(entry.clone()));
        *entry = self.get(&entry.id);
    }

    fn get(&self, id: &str) -> Entry {
        let mut entry = now(load(self, &[id.to_owned()])).remove(0).unwrap();
        entry.base = entry.version;
        entry
    }

    fn catalogue(&self) -> Catalogue {
        now(Catalogue::read(self))
    }

    fn ids(&self, filter: Filter, search: &str) -> Vec<String> {
        let search = searchable(&self.decompose(search));
        self.catalogue().find(filter, &search).iter().map(|game| game.id().to_owned()).collect()
    }

    fn import(&self, text: &str) -> Vec<Applied> {
        let known = Recogniser::new(&self.catalogue());
        let take_in = |document: Result<_, _>| {
            let mut entry = Entry::from_document(document.unwrap(), 5);
            known.recognise(&mut entry, |time| format!("day {time}"));
            self.change(Change::TakeIn(entry))
        };
        oware_record::read_documents(text.as_bytes(), Default::default()).map(take_in).collect()
    }
}

/// A game against level 3.
fn played(id: &str, moves: &str) -> Entry {
    let session = Session::against(Seat::Engine(3), Side::South);
    let mut entry = Entry::to_play(id.into(), session, Game::default(), 1);
    play(&mut entry, moves);
    entry
}

fn play(entry: &mut Entry, moves: &str) {
    for pit in moves.chars().filter_map(Pit::from_letter) {
        entry.handle(Event::Move(pit), Moment::at(1));
    }
}

fn tell(entry: &mut Entry, event: Event) {
    entry.handle(event, Moment::at(1));
}

fn comment(entry: &mut Entry, text: &str) {
    entry.tree.notes_mut(entry.tree.end()).comment = text.into();
}

/// The game as a record writes it, without the tags.
fn moves_text(entry: &Entry) -> String {
    let text = entry.to_document(&[]).to_ogn();
    text.split_once("\n\n").unwrap().1.trim().to_owned()
}
