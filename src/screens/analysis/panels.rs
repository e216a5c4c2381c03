//! The tabs under the board. Where there is room, the moves and the engine need none.

use crate::parts::ui::Show;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use oware_link::study::{Panel, View};
use web_sys::KeyboardEvent;

use super::keys;
use super::reviewer::Reviewer;
use super::study::Study;
use crate::platform;
use crate::state::route;

/// A desktop, or a tablet held either way.
const ROOMY: &str =
    "(min-width: 58em) and (min-height: 36em), (min-width: 44em) and (min-height: 56.25em)";
/// After this many moves the book seldom has anything to say.
const OPENING: usize = 12;

#[derive(Clone, Copy)]
pub struct Panels {
    pub is_roomy: Memo<bool>,
    /// What the player or the address has asked for.
    pub chosen: RwSignal<Option<Panel>>,
    pub shown: Memo<Option<Panel>>,
    offered: Memo<Vec<Panel>>,
}

impl Panels {
    pub fn new(study: Study, reviewer: Reviewer, view: &View) -> Panels {
        let measure = || platform::media_matches(ROOMY) && !route::is_embedded();
        let measured = RwSignal::new(measure());
        let _ = use_event_listener(window(), ev::resize, move |_| measured.set(measure()));
        let is_roomy = Memo::new(move |_| measured.get());
        let offered = Memo::new(move |_| {
            let is_offered = |panel: &Panel| match panel {
                Panel::Moves => !is_roomy.get(),
                Panel::Engine => !is_roomy.get() && study.allows_engine(),
                Panel::Review => {
                    study.allows_engine() && !study.open.read().game().moves().is_empty()
                }
                Panel::Openings => study.allows_engine(),
            };
            Panel::ALL.into_iter().filter(is_offered).collect::<Vec<_>>()
        });
        let chosen = RwSignal::new(view.panel.or(view.reviews.then_some(Panel::Review)));
        let is_opening = study.cursor.place.read_untracked().ply < OPENING;
        let usual = if is_opening && !untrack(|| reviewer.exists()) {
            Panel::Openings
        } else {
            Panel::Review
        };
        let shown = Memo::new(move |_| {
            let wishes = [chosen.get().unwrap_or(Panel::Moves), Panel::Moves, usual];
            let offered = offered.read();
            wishes.into_iter().find(|it| offered.contains(it)).or(offered.first().copied())
        });
        Panels { is_roomy, chosen, shown, offered }
    }

    /// The arrow keys go round the tabs.
    fn hear(self, event: &KeyboardEvent) {
        let offered = self.offered.get_untracked();
        let step = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => offered.len() - 1,
            _ => return,
        };
        event.prevent_default();
        let index = offered.iter().position(|it| Some(*it) == self.shown.get_untracked());
        let next = offered[(index.unwrap_or(0) + step) % offered.len()];
        self.chosen.set(Some(next));
        platform::focus(&format!("[data-panel={}]", next.name()));
    }
}

pub fn name(panel: Panel) -> String {
    tr!("analysis-panel", panel = panel.name())
}

#[component]
pub fn Tabs(panels: Panels) -> impl IntoView {
    view! {
        <Show when=move || !matches!(panels.offered.read()[..], [] | [Panel::Moves])>
            <div class="tabs" role="tablist" on:keydown=move |event| panels.hear(&event) on:click=keys::free_after_click>
                <For each=move || panels.offered.get() key=|panel| panel.name() let:panel>
                    <button
                        type="button"
                        role="tab"
                        data-panel=panel.name()
                        aria-controls="panel"
                        aria-selected=move || (panels.shown.get() == Some(panel)).to_string()
                        on:click=move |_| panels.chosen.set(Some(panel))
                    >
                        {move || name(panel)}
                    </button>
                </For>
            </div>
        </Show>
    }
}
