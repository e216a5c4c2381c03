//! The strip above or below the board that says who sits there.

use leptos::prelude::*;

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
