//! An invitation or a friend's challenge, as a visitor is offered its seat.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::online;
use oware_online::{Keyring, MAX_OPEN_GAMES};

use super::terms::{self, Nickname, NicknameField, Privacy};
use crate::parts::ui::{Button, toast};
use crate::parts::words;
use crate::platform;
use crate::state::online::keyring::Keys;
use crate::state::online::room::Room;
use crate::state::online::{friends, relays};
use crate::state::route;

/// `host_name` is what the link says, which the host's own word replaces.
#[component]
pub fn Joining(room: Room, host_name: String) -> impl IntoView {
    let invitation = StoredValue::new(room.table.read_untracked().invitation().clone());
    let (terms, nickname) = (invitation.read_value().terms, Nickname::remembered());
    let challenger = Memo::new(move |_| {
        let found = friends::challenges().into_iter().find(|it| it.2 == *invitation.read_value());
        found.map(|(friend, name, _)| (friend, name))
    });
    let title = move || {
        let table = room.table.read();
        let name =
            [table.name(terms.host_side), &host_name].into_iter().find(|name| !name.is_empty());
        match (challenger.get(), name) {
            (Some((_, name)), _) => tr!("friends-challenged", name = words::friend_name(&name)),
            (None, Some(name)) => tr!("online-invited-by", name = words::isolated(name)),
            (None, None) => tr!("online-invited"),
        }
    };
    let join = move || {
        room.choose();
        let Some((friend, _)) = challenger.get() else {
            Keys.create().into_iter().for_each(|key| room.sit(key, &nickname.confirm()));
            return platform::focus("main");
        };
        match friends::change(&friend, |it| {
            it.accept_challenge(&invitation.read_value(), &Keys, relays::now())
        })
        .flatten()
        {
            Some(seat) => room.change(|table, now| table.take_seat_of(&seat, now)),
            None => toast(|| tr!("friends-too-many-games", most = MAX_OPEN_GAMES)),
        }
        platform::focus("main");
    };
    let decline = move || {
        challenger.get().map(|(friend, _)| {
            friends::change(&friend, |it| it.decline(&room.id(), relays::now()))
        });
        route::redirect(online::home());
    };
    view! {
        <section class="joining">
            <h2>{title}</h2>
            <p>{move || terms::told(&terms, terms.host_side.opponent())}</p>
            <div class="seat">
                <Show when=move || challenger.read().is_some() fallback=move || view! { <NicknameField nickname /> }>
                    <Button label=text!("online-decline") on_click=decline />
                </Show>
                <Button label=text!("online-join") class="button primary" action="join" on_click=join />
                <Show when=move || !room.unlisted_relays().is_empty()>
                    <Button label=text!("online-watch") on_click=move || room.choose() />
                </Show>
            </div>
            <Privacy relays=invitation.get_value().relays />
        </section>
    }
}
