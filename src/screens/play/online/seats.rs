//! Taking seats and friends to another device: the two ends of the link.

use leptos::either::Either;
use leptos::prelude::*;
use oware_link::online;
use oware_online::Key;
use wasm_bindgen_futures::spawn_local;

use super::handout::Handout;
use super::terms::{Nickname, Privacy};
use crate::parts::ui::{Button, Help, Keyed, LinkButton};
use crate::parts::words;
use crate::platform::nostr::Delivery;
use crate::state::online::invite;
use crate::state::online::parcels::{self, Address, Collection, Posted};

#[derive(Clone, PartialEq)]
enum Step {
    Asking,
    Posting,
    Offline,
    Failed,
    Ready(Address),
    Collected,
}

/// The body of a dialog. The link is for `friend`, or else for the player's own other device.
#[component]
pub fn Sending(about: Signal<String>, #[prop(optional)] friend: Option<Key>) -> impl IntoView {
    let (is_from_friend, friend) = (friend.is_some(), StoredValue::new(friend));
    let (is_asked, posted) = (RwSignal::new(false), RwSignal::new(None::<Option<Posted>>));
    let make = move || {
        is_asked.set(true);
        let friend = friend.get_value();
        spawn_local(async move {
            posted.try_set(Some(match friend {
                Some(key) => parcels::let_back_in(key).await,
                None => parcels::post_own().await,
            }));
        });
    };
    let step = move || match posted.get() {
        None if is_asked.get() => Step::Posting,
        None => Step::Asking,
        Some(None) => Step::Failed,
        Some(Some(posted)) if posted.is_collected.get() => Step::Collected,
        Some(Some(posted)) => match posted.delivery() {
            Delivery::Sent => Step::Ready(posted.address),
            Delivery::Connecting | Delivery::Sending | Delivery::Resting => Step::Posting,
            Delivery::Offline => Step::Offline,
            Delivery::Refused => Step::Failed,
        },
    };
    let status = |text: Signal<String>| view! { <p role="status">{text}</p> }.into_any();
    let body = move |step| {
        match step {
        Step::Asking => view! {
            <p translate="no">{about}</p>
            <Button label=text!("friends-make-link") class="button primary" action="make-link" on_click=make />
        }.into_any(),
        Step::Posting => status(text!("seats-posting")),
        Step::Offline => status(text!("online-lobby-offline")),
        Step::Failed => status(text!("seats-failed")),
        Step::Collected => status(text!("seats-collected")),
        Step::Ready(address) => view! {
            <Help text=text!("seats-ready", whose = whose(is_from_friend)) />
            <Handout link=invite::to_seats(&address, is_from_friend).url() />
        }.into_any(),
    }
    };
    view! { <Keyed value=step let:step>{body(step)}</Keyed> }
}

fn whose(is_from_friend: bool) -> &'static str {
    if is_from_friend { "friend" } else { "own" }
}

/// The page that the link opens. Nothing is fetched until the player asks.
#[component]
pub fn Collecting(address: Address, from: String, is_from_friend: bool) -> impl IntoView {
    let (collection, relays) = (RwSignal::new(None::<Signal<Collection>>), address.relays.clone());
    let address = StoredValue::new(address);
    let collect = move || {
        Nickname::remembered().confirm();
        collection.set(Some(parcels::collect(address.get_value())));
    };
    let told = |collection| match collection {
        Collection::Looking => tr!("online-connecting"),
        Collection::Missing => tr!("seats-missing"),
        Collection::Offline => tr!("online-lobby-offline"),
        Collection::Gone => tr!("seats-gone"),
        Collection::Done { friends, games } => tr!("seats-done", friends = friends, games = games),
    };
    let action = move || match collection.get().map(|it| it.get()) {
        None => Some(Either::Left(
            view! { <Button label=text!("seats-collect") class="button primary" action="collect" on_click=collect /> },
        )),
        Some(Collection::Looking) => None,
        Some(_) => Some(Either::Right(
            view! { <LinkButton label=text!("seats-go-on") class="button primary" href=online::home().href() /> },
        )),
    };
    view! {
        <div class="page online-setup">
            <section class="card" translate="no">
                <h2>{move || tr!("seats-offered", whose = whose(is_from_friend), name = words::friend_name(&from))}</h2>
                <p role="status">{move || collection.get().map_or_else(|| tr!("seats-once"), |it| told(it.get()))}</p>
                <Privacy relays />
                {action}
            </section>
        </div>
    }
}
