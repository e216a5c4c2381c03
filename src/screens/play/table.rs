//! The board between its two players.

use leptos::prelude::*;
use oware_rules::Side;
use oware_tactics::exposed_pits;

use super::state::{Play, Remark};
use super::{clock_face, notice};
use crate::parts::board::{Board, Mark, MarkKind, Scene, player_bar};
use crate::parts::ui::{dynamic, flag, icon, live, memo_flag, when};
use crate::parts::words;
use crate::state::preferences;
use crate::state::storage::games::Opponent;

fn marks(play: Play) -> Vec<Mark> {
    match &*play.remark.read() {
        Some(Remark::Advice(advice)) => advice.marks(),
        _ if play.is_coached() && play.awaits_person() => {
            let position = play.saved.read().game.position();
            exposed_pits(&position, position.turn())
                .map(|pit| Mark::new(pit, MarkKind::Danger))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn bar(play: Play, side: impl Fn() -> Side + Copy + Send + Sync + 'static) -> AnyView {
    let is_computer = memo_flag(move || play.saved.read().is_computer(side()));
    dynamic(move || {
        let to_move = flag(move || {
            let game = &play.saved.read().game;
            !game.is_over() && game.position().turn() == side()
        });
        let name = move || words::player_name(&play.saved.read(), side());
        let detail = live(move || match play.saved.read().level().filter(|_| is_computer.get()) {
            Some(level) => tr!("level-label", level = level, name = words::level_name(level)),
            None => {
                Some(words::side_name(side())).filter(|side| *side != name()).unwrap_or_default()
            }
        });
        let status = live(move || {
            let seating = play.saved.read().seating;
            match (to_move.get(), seating.opponent) {
                (false, _) => String::new(),
                (true, Opponent::Computer(_)) if !play.awaits_person() => tr!("play-thinking"),
                (true, Opponent::Link) if side() != seating.side => tr!("play-their-move"),
                (true, _) => tr!("play-your-move"),
            }
        });
        let clock =
            when(move || play.saved.read().clock.is_some(), move || clock_face::view(play, side));
        let end = view! { <span class="status">{status}</span>{clock} }.into_any();
        player_bar(
            if is_computer.get() { icon::COMPUTER } else { icon::PERSON },
            live(name),
            detail,
            to_move,
            end,
        )
    })
}

pub fn view(play: Play) -> AnyView {
    let scene = Signal::derive(move || {
        let scene = Scene::of(&play.saved.read().game);
        if play.awaits_person() { scene } else { scene.locked() }
    });
    let facing = memo_flag(move || {
        play.saved.read().seating.opponent == Opponent::Human && preferences::face_to_face()
    });
    let far_notice = move || {
        let text = live(move || notice::for_far_side(play));
        view! { <p class="far-notice" aria-hidden="true">{text}</p> }.into_any()
    };
    let seat = move |near: bool| move || if near { play.near() } else { play.near().opponent() };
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
