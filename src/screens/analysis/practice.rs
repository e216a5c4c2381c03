//! Practising one's own mistakes.

use leptos::prelude::*;
use oware_learning::Mistakes;
use oware_link::Route;
use oware_rules::{Game, Side};

use crate::parts::exercise::MistakeSession;
use crate::state::learning::today;
use crate::state::storage;

/// One side's mistakes in a game, due or not; or else all that are due today.
#[component]
pub fn Practice(of: Option<(Game, Side)>, exit: Route) -> impl IntoView {
    let all = storage::load::<Mistakes>();
    let mistakes = match of {
        Some((game, side)) => all.made_in(&game, side),
        None => all.due(today()).cloned().collect(),
    };
    view! { <MistakeSession mistakes exit /> }
}
