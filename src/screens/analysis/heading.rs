//! Who plays, on what occasion, and how they stand.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::Entry;
use oware_review::Proof;
use oware_rules::Side;

use super::live_engine::LiveEngine;
use super::study::Study;
use crate::parts::words;

/// The event, place, round, date and tradition, as far as there is anything to say.
pub fn occasion(entry: &Entry) -> String {
    let tag = |name| entry.facts.tag(name).map(words::isolated);
    let round = tag("Round").map(|round| tr!("analysis-round", round = round));
    let tradition = Some(entry.game().tradition()).filter(|it| !it.is_abapa());
    let parts =
        [tag("Event"), tag("Site"), round, tag("Date"), tradition.map(words::tradition_name)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[component]
pub fn Heading(study: Study, engine: LiveEngine) -> impl IntoView {
    let south = engine.souths_share();
    let name = move |side: Side| {
        let is_to_move = move || study.cursor.turn() == side && !study.cursor.game.read().is_over();
        view! { <b class:to-move=is_to_move>{move || words::player_name(&study.open.read(), side)}</b> }
    };
    let figure = move |side: Side| {
        let share = move |south: u16| if side == Side::South { south } else { 100 - south };
        let text = move || match engine.proof.get() {
            Some(Proof { winner: None, .. }) => Some(tr!("analysis-drawn")),
            Some(Proof { score: Some(score), .. }) => Some(score[side.index()].to_string()),
            Some(_) | None => south.get().map(|south| tr!("percent", value = share(south))),
        };
        view! { <span title=move || engine.proof.read().is_none().then(|| tr!("analysis-percent-help"))>{text}</span> }
    };
    let is_drawn = move || engine.proof.get().is_some_and(|proof| proof.winner.is_none());
    view! {
        <div class="chances" translate="no">
            <h2 class="players">
                {name(Side::South)}" "{figure(Side::South)}" "
                <small>{move || occasion(&study.open.read())}</small>" "
                {figure(Side::North)}" "{name(Side::North)}
            </h2>
            <Show when=move || engine.is_on.get()>
                <svg class:drawn=is_drawn viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
                    <path class="south" d=move || format!("M0 0h{}v1H0z", south.get().unwrap_or(50)) />
                </svg>
            </Show>
        </div>
    }
}
