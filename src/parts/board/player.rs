//! The strip above or below the board that says who sits there.

use leptos::prelude::*;

use crate::parts::ui::icon::IconPath;

#[component]
pub fn PlayerBar(
    #[prop(into)] picture: ViewFn,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] detail: Signal<String>,
    #[prop(into)] to_move: Signal<bool>,
    /// What belongs to that player: a status, a clock.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="player" class:to-move=to_move>
            <span class="badge avatar">{picture.run()}</span>
            <span class="who" translate="no"><b>{name}</b>" "<small>{detail}</small></span>
            {children.map(|children| children())}
        </div>
    }
}

pub fn player_bar(
    icon: IconPath,
    name: Signal<String>,
    detail: Signal<String>,
    to_move: Signal<bool>,
    end: AnyView,
) -> AnyView {
    view! { <PlayerBar picture=move || icon.view() name detail to_move>{end}</PlayerBar> }
        .into_any()
}
