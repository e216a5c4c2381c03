//! The line under an online board: how the connection stands, what the opponent asks, and what to do.

use leptos::prelude::*;
use oware_online::{Deed, Trouble};
use oware_session::{Request, Seat};

use super::invitation;
use crate::parts::ui::{self, Button, announce, dynamic, icon, keep, live, watch, when};
use crate::parts::words;
use crate::platform::Timer;
use crate::platform::nostr::Delivery;
use crate::screens::play::notice::last_move;
use crate::screens::play::remark::Remark;
use crate::screens::play::state::{Play, rescue_focus};
use crate::screens::play::surprise;
use crate::state::online::invite;
use crate::state::online::room::Room;

const PHRASE_MS: u32 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Answer(bool),
    Claim,
    SendLink,
}

fn is_cut_off(room: Room) -> bool {
    matches!(room.delivery.get(), Delivery::Offline | Delivery::Refused)
}

/// The value of `data-online`.
pub fn phase(room: Room) -> &'static str {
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
pub fn status(room: Room) -> AnyView {
    let said = Memo::new(move |_| {
        let phrases = room.table.read().replay().phrases;
        phrases.last().map(|&(side, phrase)| (phrases.len(), side, phrase))
    });
    let shown = RwSignal::new(None);
    let mut is_first = true;
    watch(move || {
        let is_fresh = !std::mem::take(&mut is_first);
        shown.set(said.get().filter(|_| is_fresh));
        keep(Timer::after(PHRASE_MS, move || shown.set(None)));
    });
    let phrase = dynamic(move || {
        let Some((_, side, phrase)) = shown.get() else { return ().into_any() };
        let name = words::shortened(&words::player_name(&room.game.peek(), side));
        let text =
            tr!("online-said", name = name, words = tr!("online-phrase", phrase = phrase.name()));
        announce(&text);
        view! { <span class="said">{text}</span> }.into_any()
    });
    let text = Memo::new(move |_| connection(room));
    watch(move || {
        if is_cut_off(room) {
            announce(&text.get_untracked());
        }
    });
    view! { <p class="connection" translate="no" data-online=live(move || phase(room).to_owned())><span>{live(move || text.get())}</span>{phrase}</p> }.into_any()
}

fn actions(room: Room) -> Vec<Action> {
    let entry = room.game.read();
    let Some(own) = entry.session.own_side() else { return Vec::new() };
    match entry.session.offer_to(own) {
        Some(_) => vec![Action::Answer(true), Action::Answer(false)],
        None if room.can_claim.get() => vec![Action::Claim],
        None if is_cut_off(room) => vec![Action::SendLink],
        None => Vec::new(),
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

fn offer(room: Room) -> Option<String> {
    let entry = room.game.read();
    let (offer, own) = entry.session.offer().zip(entry.session.own_side())?;
    let request = if offer.request == Request::Count { "count" } else { "take-back" };
    match (offer.by == own, offer.is_declined) {
        (true, true) => Some(tr!("play-offer-declined", request = request)),
        (true, false) => Some(tr!("play-offer-made", request = request)),
        (false, false) => Some(tr!("play-offer-received", request = request)),
        (false, true) => None,
    }
}

/// What needs saying, if anything does.
fn news(play: Play, room: Room, actions: &[Action]) -> Option<String> {
    let remark = match &*play.remark.read() {
        Some(Remark::Refused(refusal)) => Some(refusal.text()),
        Some(Remark::NotYourTurn) => Some(tr!("online-not-your-turn")),
        _ => None,
    };
    remark.or_else(|| offer(room)).or_else(|| match actions.first() {
        Some(Action::Claim) => Some(tr!("online-can-claim")),
        Some(Action::SendLink) => Some(tr!("online-go-on-by-link")),
        _ => trouble(room).or_else(|| surprise::told(room.game.read().game())),
    })
}

pub fn link_button(room: Room) -> AnyView {
    let send = move || ui::share(invite::with_message(&room.table.read_untracked()).url());
    Button::new(text!("online-send-link")).icon(icon::SHARE).class("button small").on_click(send)
}

fn button(room: Room, action: Action) -> AnyView {
    let small = |label| Button::new(label).class("button small");
    match action {
        Action::Answer(true) => small(text!("play-accept"))
            .icon(icon::CHECK)
            .on_click(move || _ = room.act(Deed::Answer(true))),
        Action::Answer(false) => {
            small(text!("play-decline")).on_click(move || _ = room.act(Deed::Answer(false)))
        }
        Action::Claim => {
            small(text!("online-claim")).icon(icon::FLAG).on_click(move || room.claim())
        }
        Action::SendLink => link_button(room),
    }
}

pub fn notice(play: Play, room: Room) -> AnyView {
    let actions = Memo::new(move |_| actions(room));
    let news = Memo::new(move |_| news(play, room, &actions.read()).unwrap_or_default());
    watch(move || {
        if !news.read().is_empty() {
            announce(&news.read());
        }
    });
    let is_inviting = move || room.table.with(|table| table.is_host() && table.seated().is_none());
    let text = live(move || match news.get() {
        news if !news.is_empty() => news,
        _ if is_inviting() => tr!("online-send-invitation"),
        _ => last_move(play),
    });
    let buttons = dynamic(move || {
        on_cleanup(|| rescue_focus(".notice"));
        actions.get().into_iter().map(|action| button(room, action)).collect::<Vec<_>>().into_any()
    });
    view! {
        <div class=live(move || if news.read().is_empty() { "notice" } else { "notice news" }.to_owned()) translate="no">
            <p>{text}</p>
            <div class="offers">{buttons}</div>
            {when(is_inviting, move || invitation::for_host(room))}
        </div>
    }
    .into_any()
}
