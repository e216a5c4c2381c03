//! A proven result in words, and the offer to play the ending out.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::seats::{Opponent, Seats};
use oware_link::{Screen, game};
use oware_protocol::TOP_LEVEL;
use oware_review::Proof;

use super::study::Study;
use crate::parts::ui::{Button, Icon, LinkButton, icon};
use crate::state::engine;

/// Such as "South wins 26–22".
fn told(proof: Proof) -> String {
    let [south, north] = proof.score.unwrap_or_default();
    let (most, least) = (south.max(north), south.min(north));
    match (proof.winner, proof.score) {
        (Some(side), Some(_)) => tr!("solved-win-by", side = side, most = most, least = least),
        (Some(side), None) => tr!("solved-win", side = side),
        (None, Some(_)) => tr!("solved-draw-by"),
        (None, None) => tr!("solved-draw"),
    }
}

#[component]
pub fn Solved(study: Study, proof: Memo<Option<Proof>>) -> impl IntoView {
    let game = study.cursor.game;
    // The side that has to show something: the winner, or in a draw the one to move.
    let href = move || {
        let side = proof.get().and_then(|proof| proof.winner).unwrap_or(study.cursor.turn());
        let seats = Seats { opponent: Opponent::Computer(Some(TOP_LEVEL)), side: Some(side) };
        seats.write(game::route(Screen::Play, &game.read())).href()
    };
    view! {
        <Show when=move || proof.read().is_some()>
            <div class="solved" translate="no">
                <p><Icon icon=icon::CHECK /><b>{move || proof.get().map(told)}</b></p>
                <Show when=move || proof.get().is_some_and(|proof| proof.score.is_some())>
                    <LinkButton label=text!("solved-play") class="button small" href />
                </Show>
            </div>
        </Show>
    }
}

/// How far the endgame tables have come, while the engine waits for them.
#[component]
pub fn Solving(#[prop(into)] on_cancel: UnsyncCallback<()>) -> impl IntoView {
    view! {
        <Show when=|| engine::building().is_some()>
            <div class="reviewing" translate="no">
                <label>
                    <span>{text!("solved-building")}</span>
                    <progress max="100" value=|| engine::building().unwrap_or(0).to_string()></progress>
                </label>
                <Button label=text!("cancel") class="button small" on_click=on_cancel />
            </div>
        </Show>
    }
}
