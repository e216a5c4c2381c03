//! The strip above or below the board that says who sits there.

use leptos::prelude::*;

use crate::parts::ui::icon::Icon;
use crate::parts::ui::live;

/// `end` holds what belongs to that player: a status, a clock.
pub fn player_bar(
    icon: Icon,
    name: Signal<String>,
    detail: Signal<String>,
    to_move: Signal<bool>,
    end: AnyView,
) -> AnyView {
    view! {
        <div class=live(move || if to_move.get() { "player to-move" } else { "player" }.to_owned())>
            <span class="badge avatar">{icon.view()}</span>
            <span class="who"><b>{name}</b>" "<small>{detail}</small></span>
            {end}
        </div>
    }
    .into_any()
}
