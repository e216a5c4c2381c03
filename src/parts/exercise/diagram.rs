//! Still pictures of a board, far lighter than a board that can be played.

use leptos::prelude::*;
use oware_course::diagram;
use oware_rules::{Position, Side};

use crate::parts::words;

/// What the pictures refer to, in the present language.
pub fn symbols_svg() -> String {
    diagram::symbols(&Side::BOTH.map(words::side_name))
}

/// A screen that shows any picture holds this once.
#[component]
pub fn Symbols() -> impl IntoView {
    view! { <div class="diagram-symbols" inner_html=symbols_svg></div> }
}

/// `drawing` comes from [`oware_course::diagram`], and so holds nobody's text.
#[component]
pub fn Picture(drawing: String) -> impl IntoView {
    let svg = format!("<svg viewBox=\"{}\">{drawing}</svg>", diagram::VIEW_BOX);
    view! { <span class="diagram-picture" translate="no" aria-hidden="true" inner_html=svg></span> }
}

/// A [`Picture`] of `position` that a screen reader can read too.
#[component]
pub fn Figure(position: Position) -> impl IntoView {
    let row = move |side: Side| {
        side.pits().map(|pit| position.seeds(pit).to_string()).collect::<Vec<_>>().join(", ")
    };
    let [south, north] = position.stores();
    let label = text!(
        "rules-diagram",
        south = row(Side::South),
        north = row(Side::North),
        southStore = south,
        northStore = north
    );
    view! { <div role="img" aria-label=label><Picture drawing=diagram::before(&position, None) /></div> }
}
