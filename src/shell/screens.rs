//! The choice of screen. A release keeps all but `play` out of the first wasm.

use leptos::prelude::*;
use oware_link::{Route, Screen};

use crate::parts::ui::Fetched;
use crate::screens::{
    analysis, clock, club, games, homework, learn, play, progress, puzzles, rules, settings,
};

type Code = fn(Route) -> AnyView;

// Screens that are made of the same parts share a file, because every further file adds weight.
later!(learning, load_learn: Code = |route| view! { <learn::Learn route /> }.into_any());
later!(learning, load_puzzles: Code = |route| view! { <puzzles::Puzzles route /> }.into_any());
later!(learning, load_progress: Code = |_| view! { <progress::Progress /> }.into_any());
later!(learning, load_rules: Code = |_| view! { <rules::Rules /> }.into_any());
later!(learning, load_homework: Code = |route| view! { <homework::Homework route /> }.into_any());
later!(games, load_analysis: Code = |route| view! { <analysis::Analysis route /> }.into_any());
later!(games, load_games: Code = |route| view! { <games::Games route /> }.into_any());
later!(games, load_settings: Code = |_| view! { <settings::Settings /> }.into_any());
later!(learning, load_club: Code = |route| view! { <club::ClubScreen route /> }.into_any());
later!(learning, load_clock: Code = |route| view! { <clock::ClockScreen route /> }.into_any());

async fn code(screen: Screen) -> Option<Code> {
    match screen {
        Screen::Play => Some(|route| view! { <play::PlayScreen route /> }.into_any()),
        Screen::Learn => load_learn().await,
        Screen::Puzzles => load_puzzles().await,
        Screen::Progress => load_progress().await,
        Screen::Rules => load_rules().await,
        Screen::Homework => load_homework().await,
        Screen::Analysis => load_analysis().await,
        Screen::Games => load_games().await,
        Screen::Settings => load_settings().await,
        Screen::Club => load_club().await,
        Screen::Clock => load_clock().await,
    }
}

/// Fetches what `route` needs, so that it can be the first thing on show.
pub async fn prepare(route: &Route) {
    code(route.screen).await;
    if route.screen == Screen::Play {
        play::prepare(route.clone()).await;
    }
}

#[component]
pub fn ScreenOf(route: Route) -> impl IntoView {
    let screen = route.screen;
    view! { <Fetched load=move || code(screen) let:open>{open(route.clone())}</Fetched> }
}
