//! The line under a new board. It waits for no download, and `notice` takes over from it.

use leptos::prelude::*;
use oware_tactics::Topic;

use super::context::Play;
use crate::parts::board::{Mark, MarkKind};
use crate::state::preferences;

#[component]
pub fn FirstNotice() -> impl IntoView {
    let play = Play::here();
    // The player's first move, if it is to be explained.
    let sowing = Memo::new(move |_| {
        let is_new = preferences::with(|settings| !settings.has_seen(Topic::Sowing));
        play.with(|sitting, entry| {
            let is_due = is_new
                && sitting.gives_tips(entry)
                && !entry.game().tradition().is_nam_nam()
                && entry.game().moves().len() == 1;
            entry
                .game()
                .last_trace()
                .filter(|trace| is_due && entry.session.own_side() == Some(trace.mover))
        })
    });
    Effect::new(move |_| {
        sowing.get().map(|trace| play.marks.set(vec![Mark::new(trace.landing(), MarkKind::Focus)]))
    });
    let text = move || match sowing.get() {
        Some(trace) => tr!("tip-sowing", count = trace.lifted()),
        None if play.with(|sitting, entry| {
            sitting.awaits_person(entry) && entry.game().moves().is_empty()
        }) =>
        {
            tr!("play-first-move")
        }
        None => String::new(),
    };
    view! { <div class="notice" class:tip=move || sowing.read().is_some()><p translate="no">{text}</p></div> }
}
