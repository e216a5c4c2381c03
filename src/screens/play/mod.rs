//! `#/play`: a game against the computer, a person here or a person elsewhere.
//!
//! `oware_play` decides everything. A tap becomes an event for its sitting (`context`), whose
//! effects are carried out in `effects`. The other files draw it.

mod clock;
mod context;
mod effects;
mod far_side;
mod first_notice;
mod guide;
mod history;
mod menu;
mod new_game;
mod notice;
mod online;
mod outlook;
mod question;
mod result;
mod rounds;
mod scores;
mod stage;
mod table;
mod tools;

use std::cell::RefCell;

use leptos::either::Either;
use leptos::prelude::*;
use oware_library::Entry;
use oware_link::Route;
use oware_play::{Device, Event, Opened};

use self::context::Play;
use self::stage::Stage;
use crate::parts::ui::Fetched;
use crate::platform::{local, now_ms};
use crate::state::library::{self, OpenGame};
use crate::state::{preferences, route};

later!(online, load_online: fn(Route, Option<Entry>) -> AnyView = online::view);

thread_local! {
    /// What [`prepare`] read, and for which address.
    static PREPARED: RefCell<Option<(Route, Option<Entry>)>> = const { RefCell::new(None) };
}

/// Reads the game ahead of the screen, which then needs no wait of its own.
pub async fn prepare(route: Route) {
    PREPARED.set(stored_game(route.clone()).await.map(|stored| (route, stored)));
}

/// The stored game that `route` opens. The outer `None` means that code could not be fetched.
async fn stored_game(route: Route) -> Option<Option<Entry>> {
    match PREPARED.take() {
        Some((prepared, stored)) if prepared == route => Some(stored),
        _ => library::load(oware_play::wanted_id(&route, library::current_id())).await,
    }
}

#[component]
pub fn PlayScreen(route: Route) -> impl IntoView {
    let wanted = route.clone();
    let open = move |stored: Option<Entry>| {
        let route = route.clone();
        if route.get("opponent") == Some("online") || stored.as_ref().is_some_and(Entry::is_online)
        {
            let stored = stored.filter(Entry::is_online);
            Either::Left(
                view! { <Fetched load=load_online let:view>{view(route.clone(), stored.clone())}</Fetched> },
            )
        } else {
            Either::Right(view! { <LocalGame route stored /> })
        }
    };
    view! { <Fetched load=move || stored_game(wanted.clone()) children=open /> }
}

/// Any game that needs no relay.
#[component]
fn LocalGame(route: Route, stored: Option<Entry>) -> impl IntoView {
    let settings = preferences::now();
    let device = Device {
        usual: settings.usual_game(route::is_embedded()),
        level: settings.level,
        new_id: library::new_id(),
        now: now_ms(),
        keeps_games: local::is_open(),
    };
    let was_stored = stored.as_ref().map(|held| held.id.clone());
    let Opened { entry, is_linked, news } = oware_play::open(&route, stored, device);
    if !is_linked && news.is_none() && was_stored.as_ref() == Some(&entry.id) {
        library::set_current(&entry.id);
    }
    let game = OpenGame::of(entry);
    let play = Play::new(game, is_linked, None);
    game.on_followed(move || play.follow_other_tab());
    news.into_iter().for_each(|event: Event| play.send(event));
    clock::pause_when_out_of_view(play);
    view! { <Stage play /> }
}
