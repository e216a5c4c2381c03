//! The choice of screen. A release keeps all but `play` in a wasm of their own.

use leptos::either::Either;
use leptos::prelude::*;

use crate::parts::ui::Fetched;
use crate::screens::{
    analysis, clock, club, games, homework, learn, play, progress, puzzles, rules, settings,
};
use crate::state::route::{Route, Screen};

fn other_screen(route: Route) -> AnyView {
    match route.screen {
        Screen::Learn => view! { <learn::Learn route /> }.into_any(),
        Screen::Puzzles => view! { <puzzles::Puzzles route /> }.into_any(),
        Screen::Analysis => view! { <analysis::Analysis route /> }.into_any(),
        Screen::Games => view! { <games::Games route /> }.into_any(),
        Screen::Progress => view! { <progress::Progress /> }.into_any(),
        Screen::Homework => view! { <homework::Homework route /> }.into_any(),
        Screen::Rules => view! { <rules::Rules /> }.into_any(),
        Screen::Settings => view! { <settings::Settings /> }.into_any(),
        Screen::Club => view! { <club::ClubScreen route /> }.into_any(),
        Screen::Clock => view! { <clock::ClockScreen route /> }.into_any(),
        Screen::Play => ().into_any(),
    }
}

later!(screens, load_screens: fn(Route) -> AnyView = other_screen);

/// Fetches what `route` needs, so that it can be the first thing on show.
pub async fn prepare(route: &Route) {
    if route.screen == Screen::Play {
        play::stored_game(route.clone()).await;
    } else {
        load_screens().await;
    }
}

#[component]
pub fn ScreenOf(route: Route) -> impl IntoView {
    match route.screen {
        Screen::Play => Either::Left(view! { <play::PlayScreen route /> }),
        _ => Either::Right(
            view! { <Fetched load=load_screens let:open>{open(route.clone())}</Fetched> },
        ),
    }
}
