//! A small summary of every stored game, newest first, kept in step with storage.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use oware_protocol::TOP_LEVEL;
use oware_rules::Position;
use wasm_bindgen_futures::spawn_local;

use crate::parts::records::fingerprint;
use crate::platform;
use crate::platform::slices::give_way;
use crate::state::storage::PREFIX;
use crate::state::storage::games::{self, SavedGame};

/// Another tab's import arrives as thousands of events, which are gathered for this long.
const GATHER_MS: u32 = 100;

/// How a finished game went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    Drawn,
    Lost,
}

pub fn fate(saved: &SavedGame) -> Option<Fate> {
    Some(match saved.game.outcome()?.winner {
        Some(side) if side == saved.seating.side => Fate::Won,
        Some(_) => Fate::Lost,
        None => Fate::Drawn,
    })
}

struct Entry {
    id: String,
    /// Of `id`: far quicker to compare.
    fingerprint: u64,
    updated: u64,
    fate: Option<Fate>,
    /// The computer's level, if the game began from the usual position.
    rated_level: Option<u8>,
    /// The values of its tags, [`folded`].
    words: String,
}

/// Lower case, for Latin-1 alone: Unicode's tables would weigh more than the whole list.
fn folded(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if matches!(c, 'A'..='Z' | 'À'..='Þ') { (c as u8 + 32).into() } else { c })
}

#[derive(Default)]
pub struct Shelf {
    entries: Vec<Entry>,
    pub is_loaded: bool,
}

impl Shelf {
    /// Reads one game again. It may have been changed, added or deleted.
    fn refresh(&mut self, id: String) {
        let fingerprint = fingerprint(&id);
        self.entries.retain(|entry| entry.fingerprint != fingerprint || entry.id != id);
        let Some(saved) = games::load(&id).filter(|saved| !saved.is_blank()) else { return };
        let mut words = String::new();
        for (_, value) in &saved.tags {
            folded(value).for_each(|c| words.push(c));
            words.push(' ');
        }
        let rated_level = saved.level().filter(|_| saved.game.start() == Position::START);
        let (updated, fate) = (saved.updated, fate(&saved));
        let index = self.entries.partition_point(|it| (it.updated, &it.id) > (updated, &id));
        self.entries.insert(index, Entry { id, fingerprint, updated, fate, rated_level, words });
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn has_names(&self) -> bool {
        self.entries.iter().any(|entry| !entry.words.is_empty())
    }

    /// The games whose tags hold every word of `search`.
    pub fn ids(&self, finished: Option<bool>, search: &str) -> Vec<String> {
        let search: String = folded(search).collect();
        let wanted = |entry: &&Entry| {
            finished.is_none_or(|finished| finished == entry.fate.is_some())
                && search.split(' ').all(|word| entry.words.contains(word))
        };
        self.entries.iter().filter(wanted).map(|entry| entry.id.clone()).collect()
    }

    /// Games won, drawn and lost at each level.
    pub fn results(&self) -> [[usize; 3]; TOP_LEVEL as usize] {
        let mut results = [[0; 3]; TOP_LEVEL as usize];
        for entry in &self.entries {
            if let (Some(level), Some(fate)) = (entry.rated_level, entry.fate) {
                results[usize::from(level) - 1][fate as usize] += 1;
            }
        }
        results
    }
}

thread_local! {
    static SHELF: RefCell<Shelf> = RefCell::default();
    static CHANGES: ArcRwSignal<u32> = ArcRwSignal::new(0);
    /// Ids waiting to be read again.
    static STALE: RefCell<Vec<String>> = RefCell::default();
    static READING: Cell<bool> = const { Cell::new(false) };
}

/// Tracked.
pub fn with<T>(look: impl FnOnce(&Shelf) -> T) -> T {
    CHANGES.with(|changes| changes.track());
    SHELF.with_borrow(look)
}

/// Reads every game afresh, and follows other tabs while the view is mounted.
pub fn open() {
    SHELF.take();
    STALE.take();
    touch(games::ids());
    let on_storage = |event: web_sys::Event| {
        match platform::property(&event, "key").and_then(|key| key.as_string()) {
            Some(key) => {
                let id = key.strip_prefix(PREFIX).and_then(|it| it.strip_prefix(games::KEY_START));
                if let Some(id) = id {
                    read_again(vec![id.to_owned()], GATHER_MS);
                }
            }
            // The whole of storage was cleared.
            None => touch(SHELF.with_borrow(|shelf| shelf.ids(None, ""))),
        }
    };
    platform::listen(&window(), "storage", on_storage).while_mounted();
}

/// Notes that this tab has changed these games.
pub fn touch(ids: Vec<String>) {
    read_again(ids, 0);
}

fn read_again(mut ids: Vec<String>, delay_ms: u32) {
    STALE.with_borrow_mut(|stale| stale.append(&mut ids));
    if READING.replace(true) {
        return;
    }
    spawn_local(async move {
        platform::sleep(delay_ms).await;
        while let Some(id) = STALE.with_borrow_mut(Vec::pop) {
            SHELF.with_borrow_mut(|shelf| shelf.refresh(id));
            give_way().await;
        }
        SHELF.with_borrow_mut(|shelf| shelf.is_loaded = true);
        READING.set(false);
        CHANGES.with(|changes| changes.update(|count| *count += 1));
    });
}

#[cfg(test)]
mod tests {
    use oware_rules::{Game, Side, Stop};

    use super::*;
    use crate::state::storage::games::{Opponent, Seating};

    fn add(shelf: &mut Shelf, time: u64, level: u8, edit: &dyn Fn(&mut SavedGame)) -> String {
        let seating = Seating { opponent: Opponent::Computer(level), side: Side::North };
        let mut saved = SavedGame::new(Game::default(), seating);
        edit(&mut saved);
        games::save(&mut saved, time, 0).unwrap();
        shelf.refresh(saved.id.clone());
        saved.id
    }

    #[test]
    fn results_count_whole_games_from_the_players_side() {
        let mut shelf = Shelf::default();
        for stop in [Stop::Resignation(Side::South), Stop::Time(Side::South), Stop::Agreement] {
            add(&mut shelf, 0, 3, &|saved| saved.stop(stop, 0));
        }
        add(&mut shelf, 0, 10, &|saved| saved.stop(Stop::Resignation(Side::North), 0));
        add(&mut shelf, 0, 3, &|saved| {
            let won_already = "1-0-0-0-0-0-1-0-0-0-0-0-16-30-S".parse().unwrap();
            saved.game = Game::new(won_already, Default::default());
        });
        let results = shelf.results();
        assert_eq!((shelf.count(), results[2], results[9]), (5, [2, 1, 0], [0, 0, 1]));
    }

    #[test]
    fn the_list_is_newest_first_and_can_be_narrowed() {
        let mut shelf = Shelf::default();
        let named = add(&mut shelf, 2, 1, &|saved| {
            saved.tags = vec![("South".into(), "Élodie".into()), ("Site".into(), "Accra".into())];
        });
        let finished = add(&mut shelf, 3, 1, &|saved| saved.stop(Stop::Agreement, 0));
        let old = add(&mut shelf, 1, 1, &|saved| saved.stop(Stop::Agreement, 0));
        add(&mut shelf, 4, 1, &|_blank| {});
        assert_eq!(shelf.ids(None, ""), [&*finished, &named, &old]);
        assert_eq!(shelf.ids(Some(true), ""), [&*finished, &old]);
        assert_eq!(shelf.ids(None, "accra élo"), [&*named]);
        crate::state::storage::remove(&games::key(&named));
        shelf.refresh(named);
        assert_eq!(shelf.count(), 2);
    }
}
