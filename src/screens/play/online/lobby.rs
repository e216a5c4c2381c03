//! The offers of people who are looking for a game now, and the player's own.

use std::cell::RefCell;

use crate::parts::ui::Show;
use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;
use oware_link::{Route, Screen};
use oware_online::{Key, Keyring, Lobby, PublicOffer, Table};

use super::terms::{self, Nickname};
use crate::parts::ui::{Button, Help, LinkButton, icon};
use crate::parts::words;
use crate::platform::nostr::Delivery;
use crate::state::online::keyring::Keys;
use crate::state::online::room::Room;
use crate::state::online::{invite, lobby, relays, rooms};
use crate::state::preferences;
use crate::state::route;

/// Offers that have run out leave the list within this long.
const REVIEW_MS: u64 = 5000;

thread_local! {
    /// The offers that the player has asked for, which are not shown to them again.
    static TRIED: RefCell<Vec<Key>> = RefCell::default();
}

fn take(offer: &PublicOffer, nickname: Nickname) {
    let Some(key) = Keys.create() else { return };
    TRIED.with_borrow_mut(|tried| tried.push(offer.invitation.host.clone()));
    rooms::offered()
        .filter(|own| !own.table.read().outlasts(&offer.invitation))
        .into_iter()
        .for_each(Room::leave);
    let room = rooms::open(Table::new(offer.invitation.clone()), None);
    room.change(|table, now| {
        table.sit(key, &nickname.confirm(), now);
        table.note_public(now);
    });
    route::go(&invite::address(&room.table.read(), &offer.name));
}

#[component]
fn Offer(offer: PublicOffer, nickname: Nickname) -> impl IntoView {
    let (terms, name) = (offer.invitation.terms, offer.name.clone());
    view! {
        <li>
            <span class="about">
                <b>{move || if name.is_empty() { tr!("online-somebody") } else { words::isolated(&name) }}</b>" "
                <small>{move || terms::told(&terms, terms.host_side.opponent())}</small>
            </span>
            <Button label=text!("online-take") class="button small primary" action="take" on_click=move || take(&offer, nickname) />
        </li>
    }
}

#[component]
fn OwnOffer(on_offer: UnsyncCallback<()>) -> impl IntoView {
    let offered = Memo::new(|_| rooms::offered().map(Room::id));
    // A player who is still here when their offer is taken goes straight to the game.
    Effect::new(move |before: Option<Option<String>>| {
        let table =
            before.flatten().and_then(|id| rooms::find(&id)).map(|room| room.table.get_untracked());
        if let Some(table) = table.filter(|table| table.seated().is_some()) {
            route::go(&invite::address(&table, ""));
        }
        offered.get()
    });
    let computer = Signal::derive(|| {
        Route::to(Screen::Play).with("level", &preferences::get().level.to_string()).href()
    });
    let to_make = move || {
        view! {
            <Help text=text!("online-offer-about") />
            <div class="actions"><Button label=text!("online-offer") action="offer" on_click=on_offer /></div>
        }
    };
    view! {
        <Show when=move || offered.read().is_some() fallback=to_make>
            <p role="status">{text!("online-offer-posted")}</p>
            <div class="actions">
                <Button label=text!("online-withdraw") on_click=|| _ = rooms::offered().map(Room::leave) />
                <LinkButton label=text!("online-play-meanwhile") icon=icon::COMPUTER href=computer />
            </div>
        </Show>
    }
}

/// `on_offer` makes a public game on the terms chosen above.
#[component]
pub fn Offers(nickname: Nickname, #[prop(into)] on_offer: UnsyncCallback<()>) -> impl IntoView {
    let (heard, delivery) = (RwSignal::new(Lobby::default()), RwSignal::new(Delivery::Connecting));
    let now = RwSignal::new(relays::now());
    StoredValue::new_local(lobby::listen(heard, delivery));
    use_interval_fn(move || now.set(relays::now()), REVIEW_MS);
    let offers = Memo::new(move |_| {
        let is_open = |PublicOffer { invitation, .. }: &&PublicOffer| {
            Keys.find(&invitation.host).is_none()
                && !TRIED.with_borrow(|tried| tried.contains(&invitation.host))
                && !relays::usable(&invitation.relays).is_empty()
        };
        heard.read().offers(now.get()).filter(is_open).cloned().collect::<Vec<_>>()
    });
    let status = move || match delivery.get() {
        Delivery::Connecting => tr!("online-connecting"),
        Delivery::Offline => tr!("online-lobby-offline"),
        Delivery::Sending | Delivery::Sent | Delivery::Resting | Delivery::Refused => {
            tr!("online-offers", count = offers.read().len())
        }
    };
    view! {
        <section class="card lobby" translate="no">
            <h3>{text!("online-find")}</h3>
            <p role="status">{status}</p>
            <ul class="people">
                <For each=move || offers.get() key=|offer| offer.invitation.id().to_owned() let:offer><Offer offer nickname /></For>
            </ul>
            <OwnOffer on_offer />
        </section>
    }
}
