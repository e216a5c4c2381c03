//! An invitation, as its host hands it out and as a visitor is offered its seat.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::terms::{self, Nickname, privacy_note};
use crate::parts::ui::{self, Button, dialog, icon, live};
use crate::parts::words;
use crate::platform::{self, nostr};
use crate::state::online::room::Room;
use crate::state::online::{invite, rooms};
use crate::state::route::{self, Route, Screen};

pub fn link(room: Room) -> String {
    invite::address(&room.table.read_untracked()).url()
}

pub fn for_host(room: Room) -> AnyView {
    let (link, shows_code) = (StoredValue::new(link(room)), RwSignal::new(false));
    let code = move || {
        let picture = nostr::qr_code(&link.read_value());
        view! { <img class="qr-code" src=picture alt=text!("online-qr-code") /><p class="help">{text!("online-qr-about")}</p> }.into_any()
    };
    let cancel = move || {
        spawn_local(rooms::cancel(room.game.peek().id.clone()));
        route::redirect(Route::to(Screen::Play));
    };
    let small = |label, icon| Button::new(label).icon(icon).class("button small");
    view! {
        <div class="invitation" data-invite=link.get_value()>
            {small(text!("online-share"), icon::SHARE).class("button small primary").on_click(move || ui::share(link.get_value()))}
            {small(text!("online-copy"), icon::COPY).on_click(move || ui::copy(link.get_value()))}
            {small(text!("online-qr-code"), icon::QR_CODE).on_click(move || shows_code.set(true))}
            {Button::new(text!("online-cancel")).icon(icon::TRASH).class("icon-button").on_click(cancel)}
            {dialog(shows_code, text!("online-qr-code"), code)}
        </div>
    }
    .into_any()
}

/// `host_name` is what the link says, which the host's own word replaces.
pub fn for_visitor(room: Room, host_name: String) -> AnyView {
    let (terms, nickname) =
        (room.table.read_untracked().invitation().terms, Nickname::remembered());
    let title = live(move || {
        let table = room.table.read();
        match [table.name(terms.host_side), &host_name].into_iter().find(|name| !name.is_empty()) {
            Some(name) => tr!("online-invited-by", name = words::isolated(name)),
            None => tr!("online-invited"),
        }
    });
    let join = move |_| {
        nostr::new_keys().into_iter().for_each(|keys| room.sit(keys, &nickname.confirm()));
        platform::focus("main");
    };
    view! {
        <section class="joining">
            <h2>{title}</h2>
            <p>{live(move || terms::told(&terms, terms.host_side.opponent()))}</p>
            <div class="seat">
                {nickname.field()}
                <button type="button" class="button primary" data-action="join" on:click=join>{text!("online-join")}</button>
            </div>
            {privacy_note()}
        </section>
    }
    .into_any()
}
