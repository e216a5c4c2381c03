//! Which games the list shows. The choice is kept in the address, so that Back returns to it.

use std::collections::BTreeSet;
use std::rc::Rc;

use leptos::prelude::*;
use oware_library::{Catalogue, Entry, Filter, Summary, searchable};
use oware_link::{Route, Screen};
use wasm_bindgen_futures::spawn_local;

use crate::platform::{Timer, database};
use crate::state::library;
use crate::state::review_all;
use crate::state::route;

pub const PAGE: usize = 10;
/// The values of `show`.
const FILTERS: [(Filter, &str); 4] = [
    (Filter::Unfinished, "unfinished"),
    (Filter::Finished, "finished"),
    (Filter::Clashing, "clashes"),
    (Filter::Bin, "bin"),
];
/// An import, here or in another tab, changes the library many times a second.
const GATHER_MS: u32 = 150;
const BEFORE_TIDYING_MS: u32 = 1000;

#[derive(Clone, Copy)]
pub struct Listing {
    /// `None` until it has been read, and `Some(None)` if it cannot be.
    catalogue: RwSignal<Option<Option<Rc<Catalogue>>>, LocalStorage>,
    pub filter: RwSignal<Filter>,
    pub collection: RwSignal<String>,
    pub search: RwSignal<String>,
    /// The id of a match's first round, while its rounds are listed.
    pub rounds_of: RwSignal<String>,
    /// From 0.
    pub page: RwSignal<usize>,
    /// How many games match.
    pub count: RwSignal<usize>,
    /// The games of the page on show.
    pub games: RwSignal<Option<Vec<Entry>>>,
    /// The game whose menu is open.
    pub chosen: RwSignal<Option<Entry>>,
}

fn match_of<'a>(game: &Summary<'a>) -> Option<&'a str> {
    game.round().map(|(first, _)| first)
}

impl Listing {
    pub fn new(route: &Route) -> Listing {
        let param = |name| RwSignal::new(route.get(name).unwrap_or_default().to_owned());
        let page = route.get("page").and_then(|page| page.parse::<usize>().ok());
        let filter = FILTERS.iter().find(|(_, name)| route.get("show") == Some(name));
        let listing = Listing {
            catalogue: RwSignal::new_local(None),
            filter: RwSignal::new(filter.map_or(Filter::All, |it| it.0)),
            collection: param("collection"),
            search: param("search"),
            rounds_of: param("match"),
            page: RwSignal::new(page.unwrap_or(1).saturating_sub(1)),
            count: RwSignal::new(0),
            games: RwSignal::new(None),
            chosen: RwSignal::new(None),
        };
        listing.follow_library();
        listing.load_pages();
        listing.keep_address();
        listing
    }

    /// Tracked.
    pub fn with_catalogue<T: Default>(self, look: impl FnOnce(&Catalogue) -> T) -> T {
        self.catalogue.read().as_ref().and_then(Option::as_deref).map(look).unwrap_or_default()
    }

    pub fn collections(self) -> Vec<String> {
        self.with_catalogue(|all| all.collections().into_iter().map(String::from).collect())
    }

    pub fn is_unreadable(self) -> bool {
        matches!(*self.catalogue.read(), Some(None))
    }

    pub fn is_bin(self) -> bool {
        self.filter.get() == Filter::Bin
    }

    /// Whether it is a list of its own, with a way back to the main one.
    pub fn is_apart(self) -> bool {
        matches!(self.filter.get(), Filter::Bin | Filter::Clashing)
            || !self.rounds_of.read().is_empty()
    }

    fn texts(self) -> [RwSignal<String>; 3] {
        [self.collection, self.search, self.rounds_of]
    }

    pub fn is_narrowed(self) -> bool {
        self.filter.get() != Filter::All || self.texts().iter().any(|text| !text.read().is_empty())
    }

    pub fn show_only(self, filter: Filter) {
        self.texts().iter().for_each(|text| text.set(String::new()));
        self.filter.set(filter);
    }

    pub fn last_page(self) -> usize {
        self.count.get().saturating_sub(1) / PAGE
    }

    /// Tracked.
    fn with_matches<T: Default>(self, look: impl FnOnce(Vec<Summary>) -> T) -> T {
        let search = searchable(&database::decompose(&self.search.read()));
        let (filter, collection, first) =
            (self.filter.get(), self.collection.get(), self.rounds_of.get());
        self.with_catalogue(|catalogue| {
            let mut games = match first.is_empty() {
                true => catalogue.find(filter, &search),
                false => catalogue.rounds().filter(|it| match_of(it) == Some(&first)).collect(),
            };
            if !collection.is_empty() {
                games.retain(|game| game.collection() == collection);
            }
            look(games)
        })
    }

    /// Of all the games that match.
    pub fn ids(self) -> Vec<String> {
        let ids = untrack(|| {
            self.with_matches(|games| games.iter().map(|it| it.id().to_owned()).collect())
        });
        self.with_rounds(ids)
    }

    /// Tracked: what `look` makes of those that match and that Review all would take.
    pub fn with_unreviewed<T: Default>(self, look: impl FnOnce(Vec<Summary>) -> T) -> T {
        self.with_matches(|mut games| {
            games.retain(|game| review_all::is_wanted(*game));
            if self.is_bin() { T::default() } else { look(games) }
        })
    }

    /// `ids`, and the other rounds of the matches that their rows stand for.
    pub fn with_rounds(self, mut ids: Vec<String>) -> Vec<String> {
        let others: Vec<String> = untrack(|| {
            self.with_catalogue(|catalogue| {
                let given: BTreeSet<&str> = ids.iter().map(String::as_str).collect();
                let rounds = catalogue.rounds().filter(|_| !self.is_apart());
                let (shown, others): (Vec<_>, Vec<_>) =
                    rounds.partition(|it| given.contains(it.id()));
                let matches: BTreeSet<_> = shown.iter().map(match_of).collect();
                others
                    .iter()
                    .filter(|it| matches.contains(&match_of(it)))
                    .map(|it| it.id().into())
                    .collect()
            })
        });
        ids.extend(others);
        ids
    }

    fn follow_library(self) {
        let read = move || {
            spawn_local(
                async move { _ = self.catalogue.try_set(Some(library::catalogue().await)) },
            );
        };
        read();
        Effect::new(|_| Timer::after(BEFORE_TIDYING_MS, || spawn_local(library::tidy())));
        Effect::new(move |earlier: Option<Option<Timer>>| {
            library::changes();
            earlier.map(|_| Timer::after(GATHER_MS, read))
        });
    }

    fn keep_address(self) {
        Effect::new(move |before: Option<[String; 4]>| {
            let show = FILTERS.iter().find(|it| it.0 == self.filter.get()).map_or("", |it| it.1);
            let [collection, search, first] = self.texts().map(|text| text.get());
            let choices = [show.into(), collection, search, first];
            if before.is_some_and(|before| before != choices) {
                self.page.set(0);
            }
            let page =
                Some(self.page.get()).filter(|&page| page > 0).map(|page| (page + 1).to_string());
            let params = ["show", "collection", "search", "match"].into_iter().zip(&choices);
            let route = params
                .fold(Route::to(Screen::Games), |route, (name, value)| route.with(name, value));
            route::rewrite(route.with("page", &page.unwrap_or_default()));
            choices
        });
    }

    fn load_pages(self) {
        let latest = StoredValue::new(0u32);
        Effect::new(move || {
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
                let is_whole = games.len() == ids.len();
                if latest.try_get_value() == Some(asked) {
                    self.count.set(count);
                    self.games.maybe_update(|shown| shown.replace(games) != *shown);
                }
                if !is_whole {
                    library::mend_catalogue(&ids).await;
                }
            });
        });
    }
}
