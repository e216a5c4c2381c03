//! A player's store.

use leptos::prelude::*;
use oware_rules::Side;

use super::Parts;

#[component]
pub(super) fn Store(
    side: Side,
    parts: Parts,
    #[prop(into)] class: Signal<String>,
) -> impl IntoView {
    let hollow = 12 + side.index();
    let seeds = move || parts.scene.read().position.store(side);
    let spoken = move || parts.scene.read().gathered.map_or_else(seeds, |all| all[side.index()]);
    let gain = move || match &*parts.preview.read() {
        Some(trace) if trace.gain(side) > 0 => format!("+{}", trace.gain(side)),
        _ => String::new(),
    };
    view! {
        <div
            class=class
            role="img"
            aria-label=text!("board-store", side = side, seeds = spoken())
            data-store=side.name()
            data-seeds=move || seeds().to_string()
        >
            <span class="hollow" data-badge=gain><span class="bed" data-hollow=hollow.to_string()></span></span>
            <span class="count">{move || parts.counts.read()[hollow].to_string()}</span>
        </div>
    }
}
