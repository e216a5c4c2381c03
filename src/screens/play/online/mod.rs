//! `#/play?opponent=online`: making an invitation, finding an opponent, and the game itself.

mod game;
mod invitation;
mod lobby;
mod rematch;
mod setup;
mod status;
mod terms;

use leptos::prelude::*;
use oware_library::Entry;
use oware_online::Table;

use self::game::OnlineGame;
use crate::parts::ui::{Button, fetched, live};
use crate::parts::{embed, online_news, words};
use crate::state::library;
use crate::state::link::LinkError;
use crate::state::online::{invite, rooms};
use crate::state::route::{Route, Screen};

/// `stored` is the game that the address names by its id, if it does.
pub fn view(route: Route, stored: Option<Entry>) -> AnyView {
    let invitation = invite::read(&route);
    let id = stored.as_ref().map(|it| it.id.clone()).or(invitation
        .iter()
        .flatten()
        .map(|it| it.id().to_owned())
        .next());
    let prepare = move || {
        let id = id.clone();
        async move {
            let is_open = id.as_deref().and_then(rooms::find).is_some();
            Some((is_open || rooms::prepare().await?, library::load(id).await?))
        }
    };
    fetched(prepare, move |(is_offered, stored): (bool, Option<Entry>)| {
        embed::report_ready();
        let table = stored.as_ref().and_then(Entry::table);
        let table = table.or_else(|| invitation.clone().ok().flatten().map(Table::new));
        match (table, &invitation) {
            _ if !is_offered => refusal(text!("online-not-offered")),
            (None, Err(fault)) => bad_link(fault.clone()),
            (None, Ok(_)) => invite::read_terms(&route, true).map_or_else(bad_link, setup::view),
            (Some(table), _) => {
                online_news::start();
                let room = rooms::open(table, stored.filter(Entry::is_online));
                view! { <OnlineGame route=route.clone() room /> }.into_any()
            }
        }
    })
}

fn bad_link(fault: LinkError) -> AnyView {
    refusal(live(move || words::link_refused(&fault)))
}

fn refusal(text: Signal<String>) -> AnyView {
    let back = Button::new(text!("online-back-to-board"))
        .primary()
        .link(live(|| Route::to(Screen::Play).href()));
    view! { <div class="page"><div class="card"><p role="alert">{text}</p>{back}</div></div> }
        .into_any()
}
