//! After an online game: the score, the offer of another, and the offer of friendship.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::Route;
use oware_online::Deed;
use oware_rules::Side;
use wasm_bindgen_futures::spawn_local;

use crate::parts::ui::{Button, announce, icon};
use crate::parts::words;
use crate::state::online::room::Room;
use crate::state::online::{friends, invite, rooms};
use crate::state::route;

/// Goes on to the rematch once there is one, unless the player came to look at this earlier game.
pub fn follow(room: Room, is_earlier: bool) {
    let is_agreed = Memo::new(move |_| room.table.read().rematch().is_some());
    Effect::new(move || {
        _ = (is_agreed.get() && !is_earlier).then(|| open_rematch(room, route::redirect))
    });
}

fn open_rematch(room: Room, go: fn(Route)) {
    let Some(next) = room.table.read_untracked().rematch() else { return };
    let is_chosen = untrack(|| room.unlisted_relays().is_empty());
    spawn_local(async move {
        if let Some(next) = rooms::load(next).await {
            is_chosen.then(|| next.choose());
            go(invite::address(&next.table.read_untracked(), ""));
        }
    });
}

/// The player's wish, and the opponent's.
fn wishes(room: Room, wished: fn(oware_online::Replay) -> [bool; 2]) -> Memo<[bool; 2]> {
    Memo::new(move |_| {
        let table = room.table.read();
        let (wished, first) = (wished(table.replay()), table.own_side().unwrap_or(Side::South));
        [first, first.opponent()].map(|side| wished[side.index()])
    })
}

fn wish_told(room: Room) -> String {
    match room.table.read().has_next_round() {
        true => tr!("online-round-wanted"),
        false => tr!("online-rematch-wanted"),
    }
}

#[component]
pub fn Rematch() -> impl IntoView {
    let room: Room = expect_context();
    let wanted = wishes(room, |replay| replay.rematch.map(|key| key.is_some()));
    Effect::new(move || {
        _ = (room.has_key() && wanted.get() == [false, true])
            .then(|| announce(&untrack(|| wish_told(room))))
    });
    let label = move || match wanted.get() {
        [true, true] => tr!("online-next-game"),
        [false, _] if room.table.read().has_next_round() => tr!("result-next-round"),
        [true, false] => tr!("online-rematch-withdraw"),
        [false, true] => tr!("online-rematch-accept"),
        [false, false] => tr!("result-rematch"),
    };
    let on_click = move || match wanted.get() {
        [true, true] => open_rematch(room, |address| route::go(&address)),
        [true, false] => _ = room.act(Deed::Withdraw),
        [false, _] => room.ask_for_rematch(),
    };
    let is_offered = move || wanted.get() == [true, false];
    view! {
        <Show when=move || (room.has_key() || wanted.get() == [true; 2]) && !is_offered()>
            <Button label icon=icon::AGAIN class="button primary" on_click />
        </Show>
        <Show when=move || room.has_key() && is_offered()><Button label on_click /></Show>
    }
}

#[component]
pub fn KeepAsFriend() -> impl IntoView {
    let room: Room = expect_context();
    let wanted = wishes(room, |replay| replay.befriends);
    let may_ask = move || {
        room.has_key()
            && room.table.read().friend().is_none()
            && friends::all().len() < friends::MOST
    };
    let label = move || match wanted.get() {
        [true, _] => tr!("friends-asked"),
        [false, true] => tr!("friends-accept"),
        [false, false] => tr!("friends-keep"),
    };
    view! {
        <Show when=may_ask>
            <Button label icon=icon::PERSON action="befriend" disabled=move || wanted.get()[0] on_click=move || _ = room.act(Deed::Befriend) />
        </Show>
    }
}

/// The lasting score between friends, and otherwise that of the match.
#[component]
pub fn MatchScore() -> impl IntoView {
    let room: Room = expect_context();
    let wanted = wishes(room, |replay| replay.befriends);
    let plays_on = wishes(room, |replay| replay.rematch.map(|key| key.is_some()));
    // For a rematch, the button itself says so.
    let is_awaited = move || {
        room.has_key() && plays_on.get() == [false, true] && room.table.read().has_next_round()
    };
    let score = move || {
        let table = room.table.read();
        let lasting = |key| {
            friends::with(key, |it| words::friend_score(it.score(), &words::friend_name(it.name())))
        };
        let (halves, first) = (table.match_score(), table.own_side().unwrap_or(Side::South));
        let [first, second] =
            [first, first.opponent()].map(|side| words::points(halves[side.index()].into()));
        let of_match = (halves[0] + halves[1] > 2 && !table.has_next_round())
            .then(|| tr!("online-match", first = first, second = second));
        table.friend().and_then(lasting).or(of_match)
    };
    view! {
        {move || score().map(|score| view! { <p class="match" translate="no">{score}</p> })}
        <Show when=is_awaited><p>{move || wish_told(room)}</p></Show>
        <Show when=move || room.has_key() && wanted.get() == [false, true]><p role="status">{text!("friends-wanted")}</p></Show>
    }
}
