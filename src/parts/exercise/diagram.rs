//! Still pictures of a board, far lighter than a board that can be played.

use leptos::prelude::*;
use oware_course::diagram;
use oware_rules::{Position, Side};

/// What the pictures refer to. A screen that shows any holds this once.
pub fn symbols() -> AnyView {
    view! { <div class="diagram-symbols" inner_html=diagram::symbols()></div> }.into_any()
}

/// `drawing` comes from [`oware_course::diagram`], and so holds nobody's text.
pub fn picture(drawing: &str) -> AnyView {
    let svg = format!("<svg viewBox=\"{}\">{drawing}</svg>", diagram::VIEW_BOX);
    view! { <span class="diagram-picture" translate="no" aria-hidden="true" inner_html=svg></span> }
        .into_any()
}

/// A [`picture`] of `position` that a screen reader can read too.
pub fn figure(position: Position) -> AnyView {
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
    view! { <div role="img" aria-label=label>{picture(&diagram::before(&position, None))}</div> }
        .into_any()
}
