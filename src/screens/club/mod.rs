//! The club: tournaments, their standings and the season.

mod board;
mod board_dialog;
mod controls;
mod form;
mod home;
mod menu;
mod next_step;
mod open;
mod players;
mod print;
mod projector;
mod report;
mod roster;
mod round;
mod standings;
mod tables;
mod timer;
mod tournament;
mod wording;

use controls::Notice;
use leptos::either::EitherOf6;
use leptos::prelude::*;
use oware_link::Route;
use oware_link::club::{Address, View};
use oware_tournament::Club;

use crate::parts::words;
use crate::platform::now_ms;
use crate::state::{route, storage};

/// A tournament is tonight's for this long after its last change, even once it is over.
const EVENING_MS: u64 = 6 * 3_600_000;

/// The tournament that the organiser most likely came back for.
fn latest() -> Option<u64> {
    let club: Club = storage::load();
    let log = club.logs().iter().max_by_key(|log| log.changed)?;
    (now_ms().abs_diff(log.changed) < EVENING_MS || !log.tournament().is_finished())
        .then_some(log.began)
}

#[component]
pub fn ClubScreen(route: Route) -> impl IntoView {
    let address = Address::read(&route).map(|address| match address {
        Address::Latest => {
            latest().map_or(Address::Home, |id| Address::Tournament(id, View::Rounds))
        }
        asked => asked,
    });
    match address {
        Ok(Address::Latest | Address::Home) => EitherOf6::A(view! { <home::Home /> }),
        Ok(Address::New(form)) => EitherOf6::B(view! { <form::NewTournament form /> }),
        Ok(Address::Tournament(id, view)) => {
            route::rewrite(Address::Tournament(id, view).route());
            EitherOf6::C(view! { <tournament::TournamentPage id view /> })
        }
        Ok(Address::Result(report)) => EitherOf6::D(view! { <report::Reported report /> }),
        Ok(Address::Standings(shared)) => {
            EitherOf6::E(view! { <standings::SharedStandings shared /> })
        }
        Err(error) => EitherOf6::F(
            view! { <Notice text=Signal::derive(move || words::link_refused(&error)) /> },
        ),
    }
}
