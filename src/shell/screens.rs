//! The choice of screen. A release keeps all but `play` in a wasm of their own.

use leptos::prelude::*;

use crate::parts::ui::fetched;
use crate::screens::{analysis, games, learn, play, progress, puzzles, rules, settings};
use crate::state::route::{Route, Screen};

fn other_screen(route: Route) -> AnyView {
    match route.screen {
        Screen::Learn => learn::view(route),
        Screen::Puzzles => puzzles::view(route),
        Screen::Analysis => analysis::view(route),
        Screen::Games => games::view(&route),
        Screen::Progress => fetched(load_progress, |view| view()),
        Screen::Rules => rules::view(),
        Screen::Settings => settings::view(),
        Screen::Play => ().into_any(),
    }
}

later!(tools, load_progress: fn() -> AnyView = progress::view);
later!(screens, load_screens: fn(Route) -> AnyView = other_screen);

/// Fetches what `route` needs, so that it can be the first thing on show.
pub async fn prepare(route: &Route) {
    if route.screen == Screen::Play {
        play::prepare(route).await;
    } else {
        load_screens().await;
    }
}

pub fn view(route: Route) -> AnyView {
    match route.screen {
        Screen::Play => untrack(|| play::view(route)),
        _ => fetched(load_screens, move |open| open(route.clone())),
    }
}
