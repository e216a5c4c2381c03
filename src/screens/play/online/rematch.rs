//! The score of an online match, and the offer of another game.

use leptos::prelude::*;
use oware_rules::Side;
use wasm_bindgen_futures::spawn_local;

use crate::parts::ui::{Button, announce, icon};
use crate::state::online::room::Room;
use crate::state::online::{invite, rooms};
use crate::state::{library, route};

/// `3½` for seven half points.
fn points(halves: u16) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, half) => format!("{whole}{}", if half == 1 { "½" } else { "" }),
    }
}

/// Goes on to the rematch when both have asked for it while this screen was open.
pub fn follow(room: Room) {
    let is_agreed = Memo::new(move |_| room.table.read().rematch().is_some());
    let was_agreed = is_agreed.get_untracked();
    Effect::new(move || {
        if is_agreed.get() && !was_agreed && room.table.read_untracked().own_side().is_some() {
            open_rematch(room);
        }
    });
}

fn open_rematch(room: Room) {
    let Some(next) = room.table.read_untracked().rematch() else { return };
    // It may be in the library already, begun in another tab or on another day.
    spawn_local(async move {
        let stored = library::load(Some(next.invitation().id().to_owned())).await.flatten();
        let address = invite::address(&next);
        rooms::open(stored.as_ref().and_then(|it| it.table()).unwrap_or(next), stored);
        route::go(&address);
    });
}

#[component]
pub fn Rematch() -> impl IntoView {
    let room: Room = expect_context();
    let own = room.table.read_untracked().own_side();
    // The player's wish, and the opponent's.
    let wanted = Memo::new(move |_| {
        let (keys, first) = (room.table.read().replay().rematch, own.unwrap_or(Side::South));
        [first, first.opponent()].map(|side| keys[side.index()].is_some())
    });
    Effect::new(move |_| {
        (own.is_some() && wanted.get() == [false, true])
            .then(|| announce(&tr!("online-rematch-wanted")))
    });
    let label = move || match wanted.get() {
        [true, true] => tr!("online-next-game"),
        [true, false] => tr!("online-rematch-offered"),
        [false, true] => tr!("online-rematch-accept"),
        [false, false] => tr!("result-rematch"),
    };
    let on_click =
        move || if wanted.get() == [true; 2] { open_rematch(room) } else { room.ask_for_rematch() };
    view! {
        <Show when=move || own.is_some() || wanted.get() == [true; 2]>
            <Button label icon=icon::AGAIN class="button primary" disabled=move || wanted.get() == [true, false] on_click />
        </Show>
    }
}

#[component]
pub fn MatchScore() -> impl IntoView {
    let table = expect_context::<Room>().table.get_untracked();
    let (halves, first) = (table.match_score(), table.own_side().unwrap_or(Side::South));
    let [first, second] = [first, first.opponent()].map(|side| points(halves[side.index()]));
    let text = text!("online-match", first = first.as_str(), second = second.as_str());
    (halves[0] + halves[1] > 2).then(|| view! { <p class="match" translate="no">{text}</p> })
}
