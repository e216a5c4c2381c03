//! The strip above or below the board that says who sits there.

use leptos::prelude::*;

use crate::parts::ui::live;

/// `end` holds what belongs to that player: a status, a clock.
pub fn player_bar(
    picture: impl Into<AnyView>,
    name: Signal<String>,
    detail: Signal<String>,
    to_move: Signal<bool>,
    end: AnyView,
) -> AnyView {
    let picture: AnyView = picture.into();
    view! {
        <div class=live(move || if to_move.get() { "player to-move" } else { "player" }.to_owned())>
            <span class="badge avatar">{picture}</span>
            <span class="who" translate="no"><b>{name}</b>" "<small>{detail}</small></span>
            {end}
        </div>
    }
    .into_any()
}
