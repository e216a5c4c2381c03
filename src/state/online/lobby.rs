//! Public offers of a game: listening to other people's, and posting the player's own.

use leptos::prelude::*;
use oware_online::{Key, Keyring, Lobby, OFFER_SECONDS, PublicOffer};

use wasm_bindgen_futures::spawn_local;

use super::keyring::Keys;
use super::relays;
use super::room::Room;
use crate::platform;
use crate::platform::nostr::{Channel, Delivery, Topic};

/// Long enough for the withdrawal of an offer to reach the relays.
const WITHDRAWAL_MS: u32 = 20_000;

/// Offers are sealed like any message, but with a secret that everybody knows.
fn topic() -> Option<Topic> {
    Some(Topic { name: Lobby::TOPIC.into(), secret: "0".repeat(64).parse::<Key>().ok()? })
}

/// Listens until the channel is dropped.
pub fn listen(lobby: RwSignal<Lobby>, delivery: RwSignal<Delivery>) -> Option<Channel> {
    let hear = move |messages: Vec<_>| {
        lobby.update(|lobby| messages.into_iter().for_each(|it| lobby.hear(it, relays::now())))
    };
    Some(topic()?.join(&relays::chosen(), &[], &[], hear, move |it| delivery.set(it)))
}

fn post(key: &Key, offer: Option<PublicOffer>, time: u64) -> Option<Channel> {
    let envelope = topic()?.seal(&Lobby::notice(offer), &Keys.find(key)?, time, OFFER_SECONDS)?;
    let channel = topic()?.join(&relays::chosen(), &[], &[key], drop, drop);
    channel.keep(&envelope, "");
    Some(channel)
}

/// Keeps `room`'s seat on offer for as long as its table says that it is, and then withdraws it.
pub fn advertise(room: Room) {
    let since =
        Memo::new(move |_| room.table.with(|it| it.patience(platform::now()).and(it.offered_at())));
    Effect::new(move |posted: Option<Option<(u64, Channel)>>| {
        let (since, table) = (since.get(), room.table.get_untracked());
        let (key, side) = table.key().zip(table.own_side())?;
        let Some(since) = since else {
            let channel = post(key, None, relays::date_after(posted.flatten()?.0));
            // The room may close first.
            spawn_local(async move {
                platform::sleep(WITHDRAWAL_MS).await;
                drop(channel);
            });
            return None;
        };
        let time = relays::now()
            - platform::now_ms().saturating_sub(since).min(OFFER_SECONDS * 1000) / 1000;
        let offer = PublicOffer {
            invitation: table.invitation().clone(),
            name: table.name(side).to_owned(),
        };
        Some((time, post(key, Some(offer), time)?))
    });
}
