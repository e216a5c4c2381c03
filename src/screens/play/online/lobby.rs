//! The offers of people who are looking for a game now, and the player's own.

use leptos::prelude::*;
use oware_online::{Lobby, PublicOffer, Table};
use wasm_bindgen_futures::spawn_local;

use super::terms::{self, Nickname};
use crate::parts::ui::{Button, dynamic, icon, keep, live, watch};
use crate::parts::{online_news, words};
use crate::platform::Timer;
use crate::platform::nostr::{self, Delivery};
use crate::state::online::lobby::{self, OFFERED};
use crate::state::online::room::Room;
use crate::state::online::{invite, relays, rooms};
use crate::state::preferences;
use crate::state::route::{self, Route, Screen};

/// Offers that have run out leave the list within this long.
const REVIEW_MS: u32 = 5000;

fn take(offer: &PublicOffer, nickname: Nickname) {
    let room = rooms::open(Table::new(offer.invitation.clone()), None);
    nostr::new_keys().into_iter().for_each(|keys| room.sit(keys, &nickname.confirm()));
    OFFERED.peek(Option::clone).into_iter().for_each(|own| spawn_local(rooms::cancel(own)));
    online_news::start();
    route::go(&invite::address(&room.table.read_untracked()).with("from", &offer.name));
}

fn row(offer: PublicOffer, nickname: Nickname) -> AnyView {
    let terms = offer.invitation.terms;
    let name =
        if offer.name.is_empty() { tr!("online-somebody") } else { words::isolated(&offer.name) };
    view! {
        <li>
            <span class="about"><b>{name}</b>" "<small>{terms::told(&terms, terms.host_side.opponent())}</small></span>
            <button type="button" class="button small primary" data-action="take" on:click=move |_| take(&offer, nickname)>{text!("online-take")}</button>
        </li>
    }
    .into_any()
}

fn own_offer(host: Callback<fn(Room)>) -> AnyView {
    let Some(id) = OFFERED.get() else {
        let post = move |_| host.run(lobby::offer);
        return view! {
            <p class="help">{text!("online-offer-about")}</p>
            <div class="actions"><button type="button" class="button" data-action="offer" on:click=post>{text!("online-offer")}</button></div>
        }
        .into_any();
    };
    let computer = live(|| {
        Route::to(Screen::Play).with("level", &preferences::get().level.to_string()).href()
    });
    view! {
        <p role="status">{text!("online-offer-posted")}</p>
        <div class="actions">
            {Button::new(text!("online-withdraw")).on_click(move || spawn_local(rooms::cancel(id.clone())))}
            {Button::new(text!("online-play-meanwhile")).icon(icon::COMPUTER).link(computer)}
        </div>
    }
    .into_any()
}

/// A player who is still looking at the lobby when their offer is taken goes straight to the game.
fn follow_own_offer() {
    let mut offered = None;
    watch(move || {
        let before = std::mem::replace(&mut offered, OFFERED.get());
        let table =
            before.and_then(|id: String| rooms::find(&id)).map(|room| room.table.get_untracked());
        if let Some(table) = table.filter(|table| table.seated().is_some()) {
            route::go(&invite::address(&table));
        }
    });
}

/// `host` makes a game on the terms chosen above.
pub fn view(nickname: Nickname, host: Callback<fn(Room)>) -> AnyView {
    let (heard, delivery, now) = (
        RwSignal::new(Lobby::default()),
        RwSignal::new(Delivery::Connecting),
        RwSignal::new(relays::now()),
    );
    lobby::listen(heard, delivery);
    follow_own_offer();
    watch(move || {
        now.track();
        keep(Timer::after(REVIEW_MS, move || now.set(relays::now())));
    });
    let offers = Memo::new(move |_| {
        OFFERED.track();
        let is_open = |offer: &&PublicOffer| {
            rooms::find(offer.invitation.id()).is_none()
                && !relays::usable(&offer.invitation.relays).is_empty()
        };
        heard.read().offers(now.get()).filter(is_open).cloned().collect::<Vec<_>>()
    });
    let status = live(move || match delivery.get() {
        Delivery::Connecting => tr!("online-connecting"),
        Delivery::Offline => tr!("online-lobby-offline"),
        _ => tr!("online-offers", count = offers.read().len()),
    });
    view! {
        <section class="card lobby" translate="no">
            <h3>{text!("online-find")}</h3>
            <p role="status">{status}</p>
            <ul>{dynamic(move || offers.get().into_iter().map(|offer| row(offer, nickname)).collect::<Vec<_>>().into_any())}</ul>
            {dynamic(move || own_offer(host))}
        </section>
    }
    .into_any()
}
