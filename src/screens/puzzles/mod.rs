//! `#/puzzles`: the next puzzle for this solver, the one in `puzzle=ID`, or `puzzle=daily`.

mod choice;
mod solving;
mod wording;

use std::cell::Cell;

use leptos::prelude::*;
use oware_puzzle::{Puzzle, Theme, read_puzzles};
use wasm_bindgen_futures::spawn_local;

use crate::parts::ui::{Button, dynamic, icon, toast};
use crate::parts::words;
use crate::platform;
use crate::state::route::{self, Route, Screen};
use crate::state::storage::load_single;

const FILE: &str = "puzzles.txt";
const DAILY: &str = "daily";
const MINUTES_A_DAY: u64 = 24 * 60;

thread_local! {
    /// Fetched once, and kept for as long as the page is.
    static COLLECTION: Cell<&'static [Puzzle]> = const { Cell::new(&[]) };
}

pub fn view(route: Route) -> AnyView {
    let (fetching, failed) = (RwSignal::new(false), RwSignal::new(false));
    let fetch = move || {
        fetching.set(true);
        spawn_local(async move {
            let puzzles =
                platform::fetch_text(FILE).await.and_then(|text| read_puzzles(&text).ok());
            COLLECTION.set(puzzles.map_or(COLLECTION.get(), |puzzles| puzzles.leak()));
            failed.try_set(COLLECTION.get().is_empty());
            fetching.try_set(false);
        });
    };
    if COLLECTION.get().is_empty() {
        fetch();
    }
    dynamic(move || {
        let (text, retry) = if fetching.get() {
            (text!("puzzles-loading"), ().into_any())
        } else if let Some(screen) = untrack(|| open(&route)).filter(|_| !failed.get_untracked()) {
            return screen;
        } else {
            (
                text!("puzzles-failed"),
                Button::new(text!("exercise-retry")).icon(icon::AGAIN).on_click(fetch),
            )
        };
        view! { <div class="page waiting"><p role="status">{text}</p>{retry}</div> }.into_any()
    })
}

fn open(route: &Route) -> Option<AnyView> {
    let (puzzles, asked) = (COLLECTION.get(), route.get("puzzle"));
    let topic = route.get("topic").and_then(Theme::from_name);
    if let Some(puzzle) = choice::of_the_day(puzzles, today()).filter(|_| asked == Some(DAILY)) {
        return Some(solving::view(puzzle, topic, true));
    }
    let id = asked.and_then(|id| id.parse().ok());
    let named = puzzles.iter().find(|puzzle| Some(puzzle.id) == id);
    let puzzle = named.or_else(|| next(topic, None))?;
    if let Some(id) = asked.filter(|_| named.is_none()).map(words::shortened) {
        toast(move || tr!("puzzles-unknown", id = id.as_str()));
    } else if let Some(name) = route.get("topic").filter(|_| topic.is_none()).map(words::shortened)
    {
        toast(move || tr!("puzzles-unknown-topic", name = name.as_str()));
    }
    route::rewrite(address(&puzzle.id.to_string(), topic));
    Some(solving::view(puzzle, topic, false))
}

fn next(topic: Option<Theme>, except: Option<u16>) -> Option<&'static Puzzle> {
    choice::next(COLLECTION.get(), &load_single(), topic, except, platform::random())
}

/// `theme` already means light or dark, so a puzzle's theme goes by `topic`.
fn address(puzzle: &str, topic: Option<Theme>) -> Route {
    Route::to(Screen::Puzzles).with("puzzle", puzzle).with("topic", topic.map_or("", Theme::name))
}

/// Days since 1970, by the player's own calendar.
fn today() -> u32 {
    let minutes_behind = js_sys::Date::new_0().get_timezone_offset() as i64;
    ((platform::now_ms() / 60_000).saturating_add_signed(-minutes_behind) / MINUTES_A_DAY) as u32
}
