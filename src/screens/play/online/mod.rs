//! `#/play?opponent=online`: friends, invitations, finding an opponent, and the game itself.

mod friend;
mod friends;
mod game;
mod handout;
mod joining;
mod lobby;
mod paste;
mod rematch;
mod seats;
mod setup;
mod status;
mod terms;

use leptos::prelude::*;
use oware_library::Entry;
use oware_link::Route;
use oware_online::Table;

use self::friend::Befriend;
use self::game::OnlineGame;
use self::seats::Collecting;
use self::setup::Setup;
use crate::parts::ui::{Fetched, LinkButton};
use crate::parts::{embed, online_news, words};
use crate::state::online::invite::{self, Wanted};
use crate::state::online::room::Room;
use crate::state::online::rooms;

#[derive(Clone)]
enum Found {
    NotOffered,
    Room(Room),
    NoGame,
}

pub fn view(route: Route, stored: Option<Entry>) -> AnyView {
    view! { <OnlineScreen route stored /> }.into_any()
}

/// `stored` is the game that the address names by its id, if it does.
#[component]
fn OnlineScreen(route: Route, stored: Option<Entry>) -> impl IntoView {
    let wanted = StoredValue::new(invite::read(&route));
    let has_message = route.get("message").is_some();
    let load = move || find(wanted.get_value(), stored.clone(), has_message);
    let show = move |found| {
        embed::report_ready();
        match (found, wanted.get_value()) {
            (Found::NotOffered, _) => {
                view! { <Refusal text=text!("online-not-offered") /> }.into_any()
            }
            (Found::Room(room), wanted) => {
                let host_name =
                    if let Wanted::Game(_, name) = wanted { name } else { String::new() };
                view! { <OnlineGame route=route.clone() room host_name /> }.into_any()
            }
            (_, Wanted::Setup(given)) => view! { <Setup given /> }.into_any(),
            (_, Wanted::Friendship(link)) => view! { <Befriend link /> }.into_any(),
            (_, Wanted::Seats { address, from, is_from_friend }) => {
                view! { <Collecting address from is_from_friend /> }.into_any()
            }
            (_, Wanted::Refused(fault)) => {
                view! { <Refusal text=move || words::link_refused(&fault) /> }.into_any()
            }
            (_, Wanted::CutOff | Wanted::Game(..)) => {
                view! { <Refusal text=text!("online-cut-off") /> }.into_any()
            }
        }
    };
    view! { <Fetched load children=show /> }
}

/// `None` if something could not be fetched.
async fn find(wanted: Wanted, stored: Option<Entry>, has_message: bool) -> Option<Found> {
    let id = if let Wanted::Game(invitation, _) = &wanted {
        Some(invitation.id())
    } else {
        stored.as_ref().map(|it| it.id.as_str())
    };
    if id.and_then(rooms::find).is_none() && !rooms::prepare().await? {
        return Some(Found::NotOffered);
    }
    online_news::start();
    Some(match (wanted, stored.as_ref().and_then(Entry::table)) {
        (Wanted::Game(invitation, _), _) if has_message => {
            Found::Room(rooms::load(Table::new(invitation)).await?)
        }
        (Wanted::Game(invitation, _), _) => {
            Found::Room(rooms::load(rooms::latest(Table::new(invitation)).await?).await?)
        }
        (_, Some(table)) => Found::Room(rooms::open(table, stored)),
        (_, None) => Found::NoGame,
    })
}

#[component]
fn Refusal(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! {
        <div class="page">
            <div class="card">
                <p role="alert">{text}</p>
                <LinkButton label=text!("online-back-to-board") class="button primary" href=Route::default().href() />
            </div>
        </div>
    }
}
