//! `#/puzzles`: the next puzzle for this solver, or whatever the address names.

mod assignment;
mod choice;
mod collection;
mod compose;
mod solving;
mod streak;
mod tools;
mod wording;
mod worksheet;

use leptos::prelude::*;
use oware_puzzle::{Daily, Puzzle, Theme};
use oware_rules::Position;
use wasm_bindgen_futures::spawn_local;

use crate::parts::ui::{dynamic, fetched, toast};
use crate::parts::words;
use crate::platform;
use crate::state::practice;
use crate::state::route::{self, Route, Screen};
use crate::state::storage::load;

/// The values of `puzzle` that are not ids.
const DAILY: &str = "daily";
const EASY: &str = "easy";
const STREAK: &str = "streak";

/// Which puzzles the solver can reach from here. An embed keeps to what its host chose.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Everything,
    OneTheme,
    /// One puzzle, or the streak.
    Nothing,
}

/// One stay on this screen, which may take in several puzzles.
#[derive(Clone, Copy)]
struct Visit {
    scope: Scope,
    /// What is on show. In an embed the address stays as the host wrote it.
    asked: RwSignal<Route>,
}

impl Visit {
    fn show(self, route: Route) {
        let is_here = self.asked.read_untracked().get("puzzle") == route.get("puzzle");
        if route::is_embedded() || is_here { self.asked.set(route) } else { route::go(&route) }
    }

    fn show_another(self, topic: Option<Theme>, than: &Puzzle) {
        if let Some(next) = next(topic, Some(than.id)) {
            self.show(address(&next.id.to_string(), topic));
        }
    }
}

later!(tools, load_worksheet: fn(&str) -> AnyView = worksheet::view);
later!(tools, load_composer: fn(&Route) -> AnyView = compose::view);

pub fn view(route: Route) -> AnyView {
    if let Some(items) = route.get("sheet").map(String::from) {
        return fetched(load_worksheet, move |view| view(&items));
    } else if route.get("compose").is_some() {
        return fetched(load_composer, move |view| view(&route));
    } else if route.get("fen").is_some() {
        return assignment::view(&route);
    }
    let scope = match (topic(&route), route.get("puzzle")) {
        (Some(_), _) if route::is_embedded() => Scope::OneTheme,
        (_, Some(_)) if route::is_embedded() => Scope::Nothing,
        _ => Scope::Everything,
    };
    let (wanted, is_streak) = (id(&route), route.get("puzzle") == Some(STREAK));
    let visit = Visit { scope, asked: RwSignal::new(route) };
    let fetch = move || async move {
        collection::load(wanted.into_iter().collect()).await?;
        if is_streak {
            // A streak under way may be waiting on a puzzle from the pack. Offline, it takes another.
            collection::load(streak::waiting_on().into_iter().collect()).await;
        }
        if scope != Scope::Nothing || is_streak {
            spawn_local(async { _ = collection::add_pack().await });
        }
        Some(())
    };
    fetched(fetch, move |()| {
        dynamic(move || {
            let asked = visit.asked.get();
            untrack(|| open(visit, &asked)).into_any()
        })
    })
}

fn open(visit: Visit, route: &Route) -> Option<AnyView> {
    let (asked, topic) = (route.get("puzzle"), topic(route));
    let of_the_day = |daily: Daily| {
        let day = practice::today();
        Some(solving::view(visit, daily.on(day, collection::all())?, topic, Some((daily, day))))
    };
    match asked {
        Some(DAILY) => return of_the_day(Daily::Usual),
        Some(EASY) => return of_the_day(Daily::Easy),
        Some(STREAK) => return streak::view(visit),
        _ => {}
    }
    let named = id(route).and_then(collection::find);
    let puzzle = named.or_else(|| next(topic, None))?;
    if let Some(id) = asked.filter(|_| named.is_none()).map(words::shortened) {
        toast(move || tr!("puzzles-unknown", id = id.as_str()));
    } else if let Some(name) = route.get("topic").filter(|_| topic.is_none()).map(words::shortened)
    {
        toast(move || tr!("puzzles-unknown-topic", name = name.as_str()));
    }
    if !route::is_embedded() {
        route::rewrite(address(&puzzle.id.to_string(), topic));
    }
    Some(solving::view(visit, puzzle, topic, None))
}

fn id(route: &Route) -> Option<u16> {
    route.get("puzzle")?.parse().ok()
}

/// `theme` already means light or dark, so a puzzle's theme goes by `topic`.
fn topic(route: &Route) -> Option<Theme> {
    route.get("topic").and_then(Theme::from_name)
}

fn next(topic: Option<Theme>, except: Option<u16>) -> Option<&'static Puzzle> {
    choice::next(collection::all(), &load(), topic, except, platform::random())
}

/// The teacher's form, opened on `position`.
fn form_address(position: &Position) -> Route {
    Route::to(Screen::Puzzles).with("compose", "1").with("fen", &position.to_string())
}

fn address(puzzle: &str, topic: Option<Theme>) -> Route {
    Route::to(Screen::Puzzles).with("puzzle", puzzle).with("topic", topic.map_or("", Theme::name))
}
