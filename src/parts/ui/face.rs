//! The computer opponents' faces, which stand side by side in `public/faces.svg`.

use leptos::prelude::*;

/// `number` is a level, or 0 for the gentle opponent. A star means that it was beaten unaided.
#[component]
pub fn Face(number: u8, #[prop(optional, into)] starred: Signal<bool>) -> impl IntoView {
    view! { <i class="face" class:starred=starred style:background-position=format!("{number}0%")></i> }
}
