//! The board between its two players.

use leptos::prelude::*;
use oware_rules::Side;
use oware_session::Seat;
use oware_tactics::exposed_pits;

use super::remark::Remark;
use super::state::Play;
use super::{clock, notice};
use crate::parts::board::{Board, Mark, MarkKind, Scene, player_bar};
use crate::parts::ui::{dynamic, flag, icon, live, memo_flag, when};
use crate::parts::words;
use crate::state::preferences;

fn marks(play: Play) -> Vec<Mark> {
    match &*play.remark.read() {
        Some(Remark::Advice(advice)) => advice.marks.clone(),
        _ if play.is_coached() && play.awaits_person() => {
            let position = play.game.read().game().position();
            exposed_pits(&position, position.turn())
                .map(|pit| Mark::new(pit, MarkKind::Danger))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn bar(play: Play, side: impl Fn() -> Side + Copy + Send + Sync + 'static) -> AnyView {
    let seat = move || play.game.read().session.seat(side());
    let is_computer = memo_flag(move || matches!(seat(), Seat::Engine(_)));
    dynamic(move || {
        let to_move =
            flag(move || play.with(|_, game| !game.is_over() && game.position().turn() == side()));
        let name = move || words::player_name(&play.game.read(), side());
        let detail = live(move || match seat() {
            Seat::Engine(level) => {
                tr!("level-label", level = level, name = words::level_name(level))
            }
            _ => Some(words::side_name(side())).filter(|side| *side != name()).unwrap_or_default(),
        });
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
        let end = view! { <span class="status">{status}</span>{clock} }.into_any();
        let icon = if is_computer.get() { icon::COMPUTER } else { icon::PERSON };
        player_bar(icon, live(name), detail, to_move, end)
    })
}

pub fn view(play: Play) -> AnyView {
    let scene = Signal::derive(move || {
        let scene = Scene::of(play.game.read().game());
        if play.awaits_person() { scene } else { scene.locked() }
    });
    let facing = memo_flag(move || {
        play.game.read().session.seats() == [Seat::Here; 2] && preferences::face_to_face()
    });
    let far_notice = move || {
        let text = live(move || notice::for_far_side(play));
        view! { <p class="far-notice" aria-hidden="true">{text}</p> }.into_any()
    };
    let is_south_near = memo_flag(move || play.game.read().near == Side::South);
    let seat = move |near: bool| {
        move || if near == is_south_near.get() { Side::South } else { Side::North }
    };
    view! {
        <div class=live(move || if facing.get() { "table facing" } else { "table" }.to_owned())>
            {when(move || facing.get(), far_notice)}
            {bar(play, seat(false))}
            <Board
                scene
                near=Signal::derive(seat(true))
                marks=Signal::derive(move || marks(play))
                moving=play.moving
                on_pick=Callback::new(move |pit| play.pick(pit))
                shortcuts=true
            />
            {bar(play, seat(true))}
        </div>
    }
    .into_any()
}
