//! Which games the list shows. The choice is kept in the address, so that Back returns to it.

use std::rc::Rc;

use leptos::prelude::*;
use oware_library::{Catalogue, Entry, Filter, Summary, searchable};
use wasm_bindgen_futures::spawn_local;

use crate::parts::ui::{keep, watch};
use crate::platform::{Timer, database};
use crate::state::library;
use crate::state::route::{self, Route, Screen};

pub const PAGE: usize = 10;
/// The values of `show`, but for the bin's.
pub const SHOWN: [&str; 3] = ["", "unfinished", "finished"];
pub const BIN: &str = "bin";
/// An import, here or in another tab, changes the library many times a second.
const GATHER_MS: u32 = 150;

#[derive(Clone, Copy)]
pub struct Listing {
    /// `None` until it has been read, and `Some(None)` if it cannot be.
    catalogue: RwSignal<Option<Option<Rc<Catalogue>>>, LocalStorage>,
    pub show: RwSignal<String>,
    pub collection: RwSignal<String>,
    pub search: RwSignal<String>,
    /// From 0.
    pub page: RwSignal<usize>,
    /// How many games match.
    pub count: RwSignal<usize>,
    /// The games of the page on show.
    pub games: RwSignal<Option<Vec<Entry>>>,
    /// The game whose menu is open.
    pub chosen: RwSignal<Option<Entry>>,
}

impl Listing {
    pub fn new(route: &Route) -> Listing {
        let param = |name| RwSignal::new(route.get(name).unwrap_or_default().to_owned());
        let page = route.get("page").and_then(|page| page.parse::<usize>().ok());
        let listing = Listing {
            catalogue: RwSignal::new_local(None),
            show: param("show"),
            collection: param("collection"),
            search: param("search"),
            page: RwSignal::new(page.unwrap_or(1).saturating_sub(1)),
            count: RwSignal::new(0),
            games: RwSignal::new(None),
            chosen: RwSignal::new(None),
        };
        listing.follow_library();
        listing.keep_address();
        listing.load_pages();
        listing
    }

    /// Tracked.
    pub fn with_catalogue<T: Default>(self, look: impl FnOnce(&Catalogue) -> T) -> T {
        self.catalogue.read().as_ref().and_then(Option::as_deref).map(look).unwrap_or_default()
    }

    pub fn is_unreadable(self) -> bool {
        matches!(*self.catalogue.read(), Some(None))
    }

    pub fn is_bin(self) -> bool {
        *self.show.read() == BIN
    }

    pub fn is_narrowed(self) -> bool {
        [self.show, self.collection, self.search].iter().any(|choice| !choice.read().is_empty())
    }

    pub fn last_page(self) -> usize {
        self.count.get().saturating_sub(1) / PAGE
    }

    /// Tracked.
    fn with_matches<T: Default>(self, look: impl FnOnce(Vec<Summary>) -> T) -> T {
        let filter = match self.show.read().as_str() {
            "unfinished" => Filter::Unfinished,
            "finished" => Filter::Finished,
            BIN => Filter::Bin,
            _ => Filter::All,
        };
        let (search, collection) =
            (searchable(&database::decompose(&self.search.read())), self.collection.get());
        self.with_catalogue(|catalogue| {
            let mut games = catalogue.find(filter, &search);
            if !collection.is_empty() {
                games.retain(|game| game.collection() == collection);
            }
            look(games)
        })
    }

    /// Of all the games that match.
    pub fn ids(self) -> Vec<String> {
        untrack(|| {
            self.with_matches(|games| games.iter().map(|game| game.id().to_owned()).collect())
        })
    }

    fn follow_library(self) {
        let read = move || {
            spawn_local(
                async move { _ = self.catalogue.try_set(Some(library::catalogue().await)) },
            );
        };
        let mut is_first = true;
        watch(move || {
            library::changes();
            if std::mem::take(&mut is_first) {
                read();
                keep(Timer::after(1000, || spawn_local(library::empty_bin())));
            } else {
                keep(Timer::after(GATHER_MS, read));
            }
        });
    }

    fn keep_address(self) {
        let mut narrowed_by = None;
        watch(move || {
            let choices = [self.show, self.collection, self.search].map(|choice| choice.get());
            if narrowed_by.replace(choices.clone()).is_some_and(|before| before != choices) {
                self.page.set(0);
            }
            let page =
                Some(self.page.get()).filter(|&page| page > 0).map(|page| (page + 1).to_string());
            let params = ["show", "collection", "search"].into_iter().zip(choices);
            let route = params
                .fold(Route::to(Screen::Games), |route, (name, value)| route.with(name, &value));
            route::rewrite(route.with("page", &page.unwrap_or_default()));
        });
    }

    fn load_pages(self) {
        let latest = StoredValue::new(0u32);
        watch(move || {
            let page = self.page.get();
            let (count, ids): (usize, Vec<String>) = self.with_matches(|games| {
                let first = page.min(games.len().saturating_sub(1) / PAGE) * PAGE;
                (
                    games.len(),
                    games[first..].iter().take(PAGE).map(|game| game.id().to_owned()).collect(),
                )
            });
            if self.catalogue.read().is_none() {
                return;
            }
            *latest.write_value() += 1;
            let asked = latest.get_value();
            spawn_local(async move {
                let games: Vec<Entry> =
                    library::load_many(&ids).await.into_iter().flatten().collect();
                if latest.try_get_value() == Some(asked) {
                    if games.len() < ids.len() {
                        let all = self.ids();
                        spawn_local(async move { library::mend_catalogue(&all).await });
                    }
                    self.count.set(count);
                    self.games.maybe_update(|shown| shown.replace(games) != *shown);
                }
            });
        });
    }
}
