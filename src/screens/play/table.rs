//! The board between its two players.

use crate::parts::ui::Show;
use leptos::either::Either;
use leptos::prelude::*;
use oware_library::Entry;
use oware_play::Event;
use oware_rules::Side;
use oware_session::Seat;

use super::clock::Clock;
use super::context::Play;
use super::far_side::FarSide;
use crate::parts::board::{Board, PlayerBar};
use crate::parts::ui::{Face, Icon, Later, icon};
use crate::parts::words;

later!(play, load_far_side: fn() -> AnyView = || view! { <FarSide /> }.into_any());

#[component]
pub fn Table() -> impl IntoView {
    let play = Play::here();
    let near = Memo::new(move |_| play.game.read().near);
    let is_facing = Memo::new(move |_| play.is_face_to_face());
    view! {
        <div class="table" class:facing=is_facing>
            <Show when=move || is_facing.get()>
                <div class="far-side" aria-hidden="true"><Later code=load_far_side fallback=|| () /></div>
            </Show>
            <Player side=move || near.get().opponent() />
            <Board
                scene=play.scene
                near
                marks=play.marks
                on_pick=Callback::new(move |pit| play.pick(pit))
                on_rest=move || play.send(Event::SeedsRested)
                shortcuts=true
            />
            <Player side=near />
        </div>
    }
}

#[component]
fn Player(#[prop(into)] side: Signal<Side>) -> impl IntoView {
    let play = Play::here();
    let seat = move || play.game.read().session.seat(side.get());
    let face = Memo::new(move |_| {
        words::opponent_number(&play.game.read()).filter(|_| matches!(seat(), Seat::Engine(_)))
    });
    let picture = move || {
        move || match face.get() {
            Some(number) => Either::Left(view! { <Face number /> }),
            None => Either::Right(view! { <Icon icon=icon::PERSON /> }),
        }
    };
    let to_move = Memo::new(move |_| {
        let entry = play.game.read();
        !entry.game().is_over() && !play.is_frozen() && entry.game().position().turn() == side.get()
    });
    let status = move || {
        play.with(|sitting, entry| match seat() {
            _ if !to_move.get() => String::new(),
            _ if entry.session.is_paused(entry.game()) => tr!("play-paused"),
            Seat::Elsewhere => tr!("play-their-move"),
            Seat::Here if sitting.awaits_person(entry) => tr!("play-your-move"),
            Seat::Here | Seat::Engine(_) => tr!("play-thinking"),
        })
    };
    view! {
        <PlayerBar
            picture
            name=move || words::player_name(&play.game.read(), side.get())
            detail=move || detail(&play.game.read(), side.get())
            to_move
        >
            <span class="status" translate="no">{status}</span>
            <Show when=move || play.game.read().session.clock().is_some()><Clock side /></Show>
        </PlayerBar>
    }
}

/// The line under a player's name: their level, or else their side, the tradition and their wins.
fn detail(entry: &Entry, side: Side) -> String {
    if matches!(entry.session.seat(side), Seat::Engine(_)) {
        return words::opponent_label(entry).unwrap_or_default();
    }
    let (tradition, wins) = (entry.game().tradition(), entry.facts.wins_before);
    let parts = [
        Some(words::side_name(side))
            .filter(|it| *it != words::player_name(entry, side) && entry.facts.round.is_none()),
        (!tradition.is_abapa()).then(|| words::tradition_name(tradition)),
        entry.facts.round.as_ref().map(|it| tr!("play-round", number = it.round.number)),
        (wins != [0; 2]).then(|| tr!("play-wins", wins = wins[side.index()])),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
