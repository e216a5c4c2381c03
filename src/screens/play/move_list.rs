//! The moves so far.

use leptos::html;
use leptos::prelude::*;
use oware_rules::{Game, Side};

use super::state::Play;
use crate::parts::ui::{dynamic, memo_flag, watch};
use crate::parts::words;

fn rows(game: &Game) -> Vec<AnyView> {
    let mut cells = Vec::new();
    cells.extend((game.start().turn() == Side::North).then(|| "…".to_owned()));
    cells.extend(
        game.positions()
            .iter()
            .zip(game.moves())
            .map(|(before, &pit)| words::move_notation(before, pit)),
    );
    let row = |pair: &[String]| {
        let (south, north) = (pair[0].clone(), pair.get(1).cloned().unwrap_or_default());
        view! { <li><span>{south}</span>" "<span>{north}</span></li> }.into_any()
    };
    cells.chunks(2).map(row).collect()
}

pub fn view(play: Play) -> AnyView {
    let node = NodeRef::<html::Div>::new();
    watch(move || {
        play.saved.track();
        if let Some(list) = node.get() {
            // The list's style puts its scroll origin at the last move.
            request_animation_frame(move || list.scroll_to_with_x_and_y(0.0, 0.0));
        }
    });
    let is_empty = memo_flag(move || play.saved.read().game.moves().is_empty());
    let content = dynamic(move || {
        if is_empty.get() {
            view! { <p>{text!("play-no-moves")}<small>{text!("play-tips")}</small></p> }.into_any()
        } else {
            // Patched, not rebuilt: a move must cost the same late in a game as early.
            view! { <ol>{move || rows(&play.saved.read().game)}</ol> }.into_any()
        }
    });
    view! { <div class="moves" node_ref=node role="region" tabindex="0" aria-label=text!("play-moves")>{content}</div> }.into_any()
}
