//! How the connection stands, and what needs saying about it.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::online;
use oware_online::{Deed, Table, Trouble};
use oware_session::Seat;

use crate::parts::ui::{self, Button, Keyed, LinkButton, announce, icon};
use crate::parts::words;
use crate::platform::nostr::Delivery;
use crate::platform::{Timer, now};
use crate::state::online::invite;
use crate::state::online::room::Room;

const PHRASE_MS: u32 = 10_000;

fn is_cut_off(room: Room) -> bool {
    matches!(room.delivery.get(), Delivery::Offline | Delivery::Refused)
}

/// The value of `data-online`.
fn phase(room: Room) -> &'static str {
    let table = room.table.read();
    match table.seated() {
        _ if table.has_ended() => "over",
        _ if is_cut_off(room) => "offline",
        Some(_) => "playing",
        None if table.has_opponent() => "playing",
        None => "waiting",
    }
}

fn connection(room: Room) -> String {
    let (table, entry) = (room.table.read(), room.game.read());
    match room.delivery.get() {
        Delivery::Connecting => tr!("online-connecting"),
        Delivery::Sending => tr!("online-sending"),
        Delivery::Resting => tr!("online-resting"),
        Delivery::Refused => tr!("online-refused"),
        Delivery::Offline => tr!("online-offline"),
        Delivery::Sent if table.has_ended() || table.has_free_seat() => {
            tr!("online-connected")
        }
        Delivery::Sent if !room.has_key() => tr!("online-watching"),
        Delivery::Sent if table.seated().is_none() && table.is_host() => {
            tr!("online-waiting-for-guest")
        }
        Delivery::Sent if !table.has_opponent() => tr!("online-waiting-for-host"),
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
    Some(match room.table.read().trouble()? {
        Trouble::Contradiction(_) => tr!("online-own-contradiction"),
        Trouble::SeatTaken => tr!("online-seat-taken"),
        Trouble::NewerVersion => tr!("online-newer-version"),
    })
}

/// The player's own game waits for somebody to take its other seat.
fn lacks_guest(room: Room) -> bool {
    room.has_key() && room.table.with(|it| it.is_host() && it.seated().is_none() && !it.has_ended())
}

pub fn is_inviting(room: Room) -> bool {
    lacks_guest(room) && room.table.read().friend().is_none()
}

fn needs_link(room: Room) -> bool {
    is_cut_off(room) && room.has_key()
}

fn called_off(table: &Table) -> Option<String> {
    let (by, is_seated) = (table.replay().called_off?, table.seated().is_some());
    let is_own = table.own_side() == Some(by);
    let why = match table.own_side() {
        Some(_) if !is_seated && table.is_public() && !table.is_host() => "unanswered",
        Some(_) if !is_seated && table.is_host() && table.friend().is_some() => "declined",
        _ if !is_seated && !is_own => "cancelled",
        Some(_) if !is_own => "other",
        _ => "own",
    };
    Some(tr!("online-called-off", why = why))
}

fn is_their_turn(room: Room) -> bool {
    let entry = room.game.read();
    room.has_key() && entry.session.to_move(entry.game()) == Some(Seat::Elsewhere)
}

/// What the notice has to say and offer, the most pressing first.
#[derive(Clone, Copy, PartialEq)]
enum Matter {
    CalledOff,
    NoKey,
    Replaced,
    Claim,
    CutOff,
    Trouble,
    EarlyClaim,
    Invitation,
    Challenge,
    NotYetHere,
    /// The opponent has not made their first move, or has not given the player the seat.
    NotBegun,
    /// It is the opponent's move in a game with no clock.
    Slow,
}

fn matter(room: Room) -> Option<Matter> {
    let (table, is_their_turn) = (room.table.read(), is_their_turn(room));
    let (replay, is_timed) = (table.replay(), table.invitation().terms.clock.is_some());
    let may_call_off = room.has_key() && table.way_out() == Some(Deed::CallOff);
    let is_waited_for =
        is_timed && !replay.tree.game().moves().is_empty() && table.until_claim(now()).is_none();
    let all = [
        (Matter::CalledOff, replay.called_off.is_some()),
        (Matter::NoKey, table.own_side().is_some() && !room.has_key()),
        (Matter::Replaced, table.is_replaced()),
        (Matter::Claim, room.can_claim.get()),
        (Matter::CutOff, needs_link(room)),
        (Matter::Trouble, table.trouble().is_some()),
        (Matter::EarlyClaim, replay.early_claim.is_some()),
        (Matter::Invitation, is_inviting(room)),
        (Matter::Challenge, lacks_guest(room)),
        (Matter::NotYetHere, may_call_off && is_their_turn && is_waited_for),
        (Matter::NotBegun, may_call_off && (is_their_turn || !table.has_opponent())),
        (Matter::Slow, is_their_turn && !is_timed),
    ];
    all.into_iter().find(|it| it.1).map(|it| it.0)
}

/// What needs saying, if anything does.
pub fn news(room: Room) -> Option<String> {
    Some(match matter(room)? {
        Matter::CalledOff => called_off(&room.table.read())?,
        Matter::NoKey => tr!("online-no-key"),
        Matter::Replaced => tr!("online-replaced"),
        Matter::Claim => tr!("online-can-claim"),
        Matter::CutOff => tr!("online-go-on-by-link"),
        Matter::Trouble => trouble(room)?,
        Matter::EarlyClaim => tr!("online-early-claim"),
        Matter::Invitation => tr!("online-send-invitation"),
        Matter::Challenge => {
            let table = room.table.read();
            tr!(
                "online-challenge-sent",
                name = words::friend_name(table.name(table.own_side()?.opponent()))
            )
        }
        Matter::NotYetHere => tr!("online-not-yet-here"),
        Matter::NotBegun | Matter::Slow => return None,
    })
}

#[component]
pub fn NoticeButtons() -> impl IntoView {
    let room: Room = expect_context();
    let remind = move || {
        // A challenge's own address would give the friend's seat to whoever opened it.
        let (text, address) = match lacks_guest(room) {
            true => (tr!("online-challenge-reminder"), online::home()),
            false => (tr!("online-reminder"), invite::address(&room.table.read(), "")),
        };
        ui::share_message(text, address.url());
    };
    let remind = move || view! { <Button label=text!("online-remind") icon=icon::SHARE class="button small" on_click=remind /> };
    let call_off = move || view! { <Button label=text!("online-call-off") class="button small" on_click=move || room.leave() /> };
    let buttons = move |matter| {
        match matter {
        Matter::CalledOff => view! { <LinkButton label=text!("online-another-game") class="button small" href=online::home().href() /> }.into_any(),
        Matter::Claim => view! { <Button label=text!("online-claim") icon=icon::FLAG class="button small" on_click=move || room.claim() /> }.into_any(),
        Matter::CutOff => view! { <LinkFallback /> }.into_any(),
        Matter::Challenge | Matter::NotYetHere | Matter::NotBegun => (remind(), call_off()).into_any(),
        Matter::Slow => remind().into_any(),
        Matter::NoKey | Matter::Replaced | Matter::Trouble | Matter::EarlyClaim | Matter::Invitation => ().into_any(),
    }
    };
    view! { <Keyed value=move || matter(room) let:matter>{matter.map(buttons)}</Keyed> }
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
