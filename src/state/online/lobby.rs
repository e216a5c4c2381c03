//! Public offers of a game: listening to other people's, and posting the player's own.

use leptos::prelude::*;
use oware_online::{Key, Lobby, OFFER_SECONDS, PublicOffer};
use wasm_bindgen_futures::spawn_local;

use super::room::Room;
use super::{relays, rooms};
use crate::platform::Timer;
use crate::platform::nostr::{Delivery, Topic};
use crate::platform::reactive::{keep, memo_flag, watch};

/// Long enough for the withdrawal of an offer to reach the relays.
const WITHDRAWAL_MS: u32 = 20_000;

global! {
    /// The id of the game that the player is offering.
    pub static OFFERED: Option<String> = None
}
global! {
    /// Fires when an offer of the player's has run out with nobody taking it.
    pub static EXPIRED: bool = false
}

/// Offers are sealed like any message, but with a secret that everybody knows.
fn topic() -> Option<Topic> {
    Some(Topic { name: Lobby::TOPIC.into(), secret: "0".repeat(64).parse::<Key>().ok()? })
}

/// Listens for as long as the view being built stays on the page.
pub fn listen(lobby: RwSignal<Lobby>, delivery: RwSignal<Delivery>) {
    let hear = move |messages: Vec<_>| {
        lobby.update(|lobby| messages.into_iter().for_each(|it| lobby.hear(it, relays::now())))
    };
    keep(topic().map(|topic| topic.join(&relays::chosen(), &[], hear, move |it| delivery.set(it))));
}

/// Offers `room`'s free seat to anybody, until it is taken, given up or out of date.
pub fn offer(room: Room) {
    let table = room.table.get_untracked();
    let (Some(topic), Some(keys), Some(side)) = (topic(), table.keys().cloned(), table.own_side())
    else {
        return;
    };
    let (id, posted) = (table.invitation().id().to_owned(), relays::now());
    let offer =
        PublicOffer { invitation: table.invitation().clone(), name: table.name(side).to_owned() };
    if let Some(earlier) = OFFERED.update(|offered| offered.replace(id.clone())) {
        spawn_local(rooms::cancel(earlier));
    }
    let owner = rooms::lasting(Owner::new);
    owner.clone().with(|| {
        let channel = topic.join(&relays::chosen(), &[keys.public.as_str()], drop, drop);
        let post = move |offer, time| {
            channel.keep(
                &topic.seal(&Lobby::notice(offer), &keys, time, OFFER_SECONDS).unwrap_or_default(),
                "",
            );
        };
        post(Some(offer), posted);
        let is_free = move || {
            room.table.try_with(|it| it.seated().is_none()) == Some(true) && room.is_running()
        };
        let stands = memo_flag(is_free);
        watch(move || {
            let (id, owner) = (id.clone(), owner.clone());
            if stands.get() {
                return keep(Timer::after(OFFER_SECONDS as u32 * 1000, move || {
                    EXPIRED.set(true);
                    spawn_local(rooms::cancel(id));
                }));
            }
            OFFERED.update(|offered| offered.take_if(|offered| *offered == id));
            post(None, relays::now().max(posted + 1));
            keep(Timer::after(WITHDRAWAL_MS, move || spawn_local(async move { owner.cleanup() })));
        });
    });
}
