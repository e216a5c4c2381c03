//! The board between its two players.

use leptos::prelude::*;
use oware_library::Entry;
use oware_rules::Side;
use oware_session::Seat;

use super::state::Play;
use super::{clock, far_side};
use crate::parts::board::{Board, PlayerBar, Scene};
use crate::parts::ui::{dynamic, face, fetched_behind, flag, icon, live, memo_flag, when};
use crate::parts::words;

later!(extras, load_far_side: fn(Play) -> AnyView = far_side::view);

/// The line under a player's name: their level, or else their side, the tradition and their wins.
fn detail(entry: &Entry, side: Side) -> String {
    if matches!(entry.session.seat(side), Seat::Engine(_)) {
        return words::opponent_label(entry).unwrap_or_default();
    }
    let (tradition, wins) = (entry.game().tradition(), entry.facts.wins_before);
    let parts = [
        Some(words::side_name(side)).filter(|it| *it != words::player_name(entry, side)),
        (!tradition.is_abapa()).then(|| words::tradition_name(tradition)),
        (wins != [0; 2]).then(|| tr!("play-wins", wins = wins[side.index()])),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn bar(play: Play, side: impl Fn() -> Side + Copy + Send + Sync + 'static) -> AnyView {
    let seat = move || play.game.read().session.seat(side());
    let opponent = Memo::new(move |_| {
        words::opponent_number(&play.game.read()).filter(|_| matches!(seat(), Seat::Engine(_)))
    });
    dynamic(move || {
        let to_move =
            flag(move || play.with(|_, game| !game.is_over() && game.position().turn() == side()));
        let name = move || words::player_name(&play.game.read(), side());
        let detail = live(move || detail(&play.game.read(), side()));
        let status = live(move || match seat() {
            _ if !to_move.get() => String::new(),
            _ if play.with(|session, game| session.is_paused(game)) => tr!("play-paused"),
            Seat::Elsewhere => tr!("play-their-move"),
            _ if play.awaits_person() => tr!("play-your-move"),
            _ => tr!("play-thinking"),
        });
        let clock = when(
            move || play.game.read().session.clock().is_some(),
            move || clock::view(play, side),
        );
        let end = view! { <span class="status" translate="no">{status}</span>{clock} }.into_any();
        let number = opponent.get();
        let picture = move || number.map_or_else(|| icon::PERSON.view(), |it| face(it, false));
        view! { <PlayerBar picture name detail to_move>{end}</PlayerBar> }.into_any()
    })
}

pub fn view(play: Play) -> AnyView {
    let scene = Signal::derive(move || match &*play.shown.demonstration.read() {
        Some(line) => Scene::of(line).locked(),
        None if play.awaits_person() => Scene::of(play.game.read_first().game()),
        None => Scene::of(play.game.read_first().game()).locked(),
    });
    let facing = memo_flag(move || play.is_face_to_face());
    let far_side = move || {
        let content = fetched_behind(|| ().into_any(), load_far_side, move |view| view(play));
        view! { <div class="far-side" aria-hidden="true">{content}</div> }.into_any()
    };
    let is_south_near = memo_flag(move || play.game.read().near == Side::South);
    let seat = move |near: bool| {
        move || if near == is_south_near.get() { Side::South } else { Side::North }
    };
    view! {
        <div class=live(move || if facing.get() { "table facing" } else { "table" }.to_owned())>
            {when(move || facing.get(), far_side)}
            {bar(play, seat(false))}
            <Board
                scene
                near=Signal::derive(seat(true))
                marks=play.shown.marks
                moving=play.moving
                on_pick=Callback::new(move |pit| play.pick(pit))
                shortcuts=true
            />
            {bar(play, seat(true))}
        </div>
    }
    .into_any()
}
