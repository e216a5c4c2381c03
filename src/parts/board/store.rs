//! A player's store.

use leptos::prelude::*;
use oware_rules::Side;

use super::Parts;
use crate::parts::ui::live;

#[component]
pub(super) fn Store(side: Side, parts: Parts, class: Signal<String>) -> impl IntoView {
    let hollow = 12 + side.index();
    let seeds = move || parts.scene.read().position.store(side);
    let spoken = move || {
        let scene = parts.scene.read();
        if scene.is_gathered { scene.position.gathered()[side.index()] } else { seeds() }
    };
    let gain = live(move || match &*parts.preview.read() {
        Some(trace) if trace.origin.side() == side && trace.captured() > 0 => {
            format!("+{}", trace.captured())
        }
        _ => String::new(),
    });
    view! {
        <div
            class=class
            role="img"
            aria-label=text!("board-store", side = side, seeds = spoken())
            data-store=side.name()
            data-seeds=live(move || seeds().to_string())
        >
            <span class="hollow" data-badge=gain><span class="bed" data-hollow=hollow.to_string()></span></span>
            <span class="count">{live(move || parts.counts.read()[hollow].to_string())}</span>
        </div>
    }
}
