//! How the connection stands, and what needs saying about it.

use leptos::prelude::*;
use oware_online::Trouble;
use oware_session::Seat;

use crate::parts::ui::{self, Button, announce, icon};
use crate::parts::words;
use crate::platform::Timer;
use crate::platform::nostr::Delivery;
use crate::state::online::invite;
use crate::state::online::room::Room;

const PHRASE_MS: u32 = 10_000;

fn is_cut_off(room: Room) -> bool {
    matches!(room.delivery.get(), Delivery::Offline | Delivery::Refused)
}

/// The value of `data-online`.
fn phase(room: Room) -> &'static str {
    match room.table.read().seated() {
        _ if room.game.read().game().is_over() => "over",
        _ if is_cut_off(room) => "offline",
        Some(_) => "playing",
        None => "waiting",
    }
}

fn connection(room: Room) -> String {
    let (table, entry) = (room.table.read(), room.game.read());
    match room.delivery.get() {
        Delivery::Connecting => tr!("online-connecting"),
        Delivery::Sending => tr!("online-sending"),
        Delivery::Refused => tr!("online-refused"),
        Delivery::Offline => tr!("online-offline"),
        Delivery::Sent if entry.game().is_over() || table.has_free_seat() => {
            tr!("online-connected")
        }
        Delivery::Sent if table.own_side().is_none() => tr!("online-watching"),
        Delivery::Sent if table.seated().is_none() && table.is_host() => {
            tr!("online-waiting-for-guest")
        }
        Delivery::Sent if table.seated().is_none() => tr!("online-waiting-for-host"),
        Delivery::Sent if entry.session.to_move(entry.game()) == Some(Seat::Here) => {
            tr!("online-connected")
        }
        Delivery::Sent => tr!("online-sent"),
    }
}

/// The connection in a few words, with the latest set phrase.
#[component]
pub fn Status() -> impl IntoView {
    let room: Room = expect_context();
    let said = Memo::new(move |_| {
        let phrases = room.table.read().replay().phrases;
        phrases.last().map(|&(side, phrase)| (phrases.len(), side, phrase))
    });
    let shown = RwSignal::new(None);
    Effect::new(move |earlier: Option<Timer>| {
        let text = said.get().filter(|_| earlier.is_some()).map(|(_, side, phrase)| {
            let name = untrack(|| words::short_name(&room.game.read(), side));
            untrack(|| {
                tr!(
                    "online-said",
                    name = name,
                    words = tr!("online-phrase", phrase = phrase.name())
                )
            })
        });
        text.iter().for_each(|text| announce(text));
        shown.set(text);
        Timer::after(PHRASE_MS, move || shown.set(None))
    });
    let text = Memo::new(move |_| connection(room));
    Effect::new(move |_| is_cut_off(room).then(|| announce(&text.get_untracked())));
    view! {
        <p class="connection" translate="no" data-online=move || phase(room)>
            <span>{text}</span>
            {move || shown.get().map(|said| view! { <span class="said">{said}</span> })}
        </p>
    }
}

pub fn trouble(room: Room) -> Option<String> {
    let table = room.table.read();
    Some(match table.trouble() {
        _ if table.is_behind() => tr!("online-behind"),
        Some(Trouble::Contradiction(side)) if table.own_side() == Some(side) => {
            tr!("online-own-contradiction")
        }
        Some(Trouble::Contradiction(side)) => {
            tr!("online-contradiction", name = words::player_name(&room.game.read(), side))
        }
        Some(Trouble::SeatTaken) => tr!("online-seat-taken"),
        Some(_) => tr!("online-newer-version"),
        None => return None,
    })
}

pub fn is_inviting(room: Room) -> bool {
    room.table.with(|table| table.is_host() && table.seated().is_none())
}

fn needs_link(room: Room) -> bool {
    is_cut_off(room) && room.table.read().own_side().is_some()
}

/// What needs saying, if anything does.
pub fn news(room: Room) -> Option<String> {
    let claim = room.can_claim.get().then(|| tr!("online-can-claim"));
    claim
        .or_else(|| needs_link(room).then(|| tr!("online-go-on-by-link")))
        .or_else(|| trouble(room))
        .or_else(|| is_inviting(room).then(|| tr!("online-send-invitation")))
}

pub fn send_by_link(room: Room) {
    ui::share(invite::with_message(&room.table.read_untracked()).url());
}

/// Shown while no relay carries the player's moves.
#[component]
pub fn LinkFallback() -> impl IntoView {
    let room: Room = expect_context();
    view! {
        <Show when=move || needs_link(room)>
            <Button label=text!("online-send-link") icon=icon::SHARE class="button small" on_click=move || send_by_link(room) />
        </Show>
    }
}
