//! The library as the app uses it, on a store in memory.

mod devices;
mod formats;
mod listing;
mod mending;
mod queue;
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

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Failure> {
        self.0.keys(prefix).await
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
    fn save(&self, entry: &mut Entry, writer: u32) {
        entry.stamp(writer);
        self.change(Change::Save(entry.clone()));
        *entry = self.get(&entry.id);
    }

    /// Opens a game on a new screen, edits it and saves it.
    fn edit(&self, id: &str, edit: impl FnOnce(&mut Entry)) {
        let mut entry = self.get(id);
        edit(&mut entry);
        self.save(&mut entry, new_writer());
    }

    fn get(&self, id: &str) -> Entry {
        now(load(self, &[id.to_owned()])).remove(0).unwrap()
    }

    fn backup(&self) -> Vec<(String, String)> {
        self.0.texts.borrow().clone().into_iter().collect()
    }

    fn restore(&self, backup: &[(String, String)]) -> Vec<Applied> {
        let change = |(key, text): &(String, String)| match key.strip_prefix(ERASED_KEY) {
            Some(id) => Some(Change::Erased(id.into(), read_erasure(text)?, 7)),
            None => Entry::decode(key.strip_prefix(GAME_KEY)?, text).map(Change::TakeIn),
        };
        backup.iter().filter_map(change).map(|change| self.change(change)).collect()
    }

    fn export(&self, id: &str) -> String {
        self.get(id).to_document(&[]).to_ogn()
    }

    fn catalogue(&self) -> Catalogue {
        now(Catalogue::read(self, FIRST_PLAYER))
    }

    fn ids(&self, filter: Filter, search: &str) -> Vec<String> {
        let search = searchable(&self.decompose(search));
        self.catalogue().find(filter, &search).iter().map(|game| game.id().to_owned()).collect()
    }

    fn import(&self, text: &str) -> Vec<Applied> {
        let known = Recogniser::new(&self.catalogue());
        let take_in = |document: Result<_, _>| {
            let mut entry = Entry::from_document(document.unwrap(), 5);
            entry.bringer = Some(FIRST_PLAYER);
            known.recognise(&mut entry, |time| format!("day {time}"));
            self.change(Change::TakeIn(entry))
        };
        oware_record::read_documents(text.as_bytes(), Default::default()).map(take_in).collect()
    }
}

fn new_writer() -> u32 {
    thread_local!(static WRITERS: std::cell::Cell<u32> = const { std::cell::Cell::new(1000) });
    WRITERS.replace(WRITERS.get() + 1).wrapping_mul(2_654_435_761)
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
