//! How an online game ended, the score of the match, and the offer of another game.

use leptos::prelude::*;
use oware_rules::{Outcome, Side};
use wasm_bindgen_futures::spawn_local;

use super::panel;
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::{Button, announce, dynamic, icon, live, watch, when};
use crate::parts::words;
use crate::platform::nostr::Delivery;
use crate::screens::play::result::tally;
use crate::screens::play::state::Play;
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
pub fn follow_rematch(room: Room) {
    let is_agreed = Memo::new(move |_| room.table.read().rematch().is_some());
    let was_agreed = is_agreed.get_untracked();
    watch(move || {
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

fn rematch(room: Room, own: Option<Side>) -> AnyView {
    let wanted = Memo::new(move |_| room.table.read().replay().rematch.map(|key| key.is_some()));
    dynamic(move || {
        let button = |label| Button::new(label).icon(icon::AGAIN).primary();
        let wants = |side: Side| wanted.get()[side.index()];
        match own.map(|own| (wants(own), wants(own.opponent()))) {
            _ if wanted.get() == [true; 2] => {
                button(text!("online-next-game")).on_click(move || open_rematch(room))
            }
            None => ().into_any(),
            Some((true, _)) => {
                button(text!("online-rematch-offered")).enabled(|| false).on_click(|| {})
            }
            Some((false, true)) => {
                announce(&tr!("online-rematch-wanted"));
                button(text!("online-rematch-accept")).on_click(move || room.ask_for_rematch())
            }
            Some((false, false)) => {
                button(text!("online-rematch")).on_click(move || room.ask_for_rematch())
            }
        }
    })
}

fn card(play: Play, room: Room, outcome: Outcome) -> AnyView {
    let entry = room.game.peek().clone();
    let (own, game) = (entry.session.own_side(), entry.game().clone());
    let order = own.map_or(Side::BOTH, |own| [own, own.opponent()]).map(Side::index);
    let [first, second] = order.map(|side| outcome.score[side]);
    let halves = room.table.read_untracked().match_score();
    let so_far = (halves[0] + halves[1] > 2).then(|| {
        let [first, second] = order.map(|side| points(halves[side]));
        view! { <p class="match-score">{text!("online-match", first = first.as_str(), second = second.as_str())}</p> }.into_any()
    });
    let (ending, tally) =
        (game.ending().map(oware_rules::Ending::name), game.is_gathered().then(|| tally(&entry)));
    let headline = live(move || match outcome.winner {
        None => tr!("result-draw"),
        Some(side) if own == Some(side) => tr!("online-you-win"),
        Some(side) => tr!("result-side-wins", side = words::player_name(&entry, side)),
    });
    let reason = live(move || words::ending_told(&game, &outcome));
    watch(move || {
        feedback::give(if own.is_some() && outcome.winner != own {
            Cue::End
        } else {
            Cue::Success
        });
        untrack(|| announce(&format!("{} {first}–{second}. {}", headline.get(), reason.get())));
    });
    let review = play.analysis_address().with("review", "1");
    let review = if own.is_some() { review } else { review.with("game", "") }.href();
    let is_cut_off = move || {
        own.is_some() && matches!(room.delivery.get(), Delivery::Offline | Delivery::Refused)
    };
    view! {
        <section class="result" translate="no" data-ending=ending data-score=format!("{}-{}", outcome.score[0], outcome.score[1])>
            <h2><span>{headline}</span>" "<b>{format!("{first}–{second}")}</b></h2>
            <p>{reason}" "{live(move || panel::trouble(room).unwrap_or_default())}</p>
            {tally}
            {so_far}
            <div class="actions">
                {when(is_cut_off, move || panel::link_button(room))}
                {rematch(room, own)}
                {Button::new(text!("online-review")).icon(icon::ANALYSIS).link(live(move || review.clone()))}
            </div>
        </section>
    }
    .into_any()
}

pub fn view(play: Play, room: Room) -> AnyView {
    let outcome = Memo::new(move |_| room.game.read().game().outcome());
    dynamic(move || outcome.get().map(|outcome| untrack(|| card(play, room, outcome))).into_any())
}
