//! The faces that players choose from, which stand side by side in `public/players.svg`.

use leptos::prelude::*;

pub const FACES: u8 = 8;

#[component]
pub fn PlayerFace(face: u8) -> impl IntoView {
    view! { <i class="player-face" style=("--face", (face % FACES).to_string())></i> }
}
