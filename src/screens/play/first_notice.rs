//! The line under a new board, and the first tip. Neither waits for a download; `notice` takes over.

use leptos::prelude::*;
use oware_rules::Trace;
use oware_tactics::Topic;

use super::state::Play;
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::{Button, dynamic, icon, live};
use crate::state::preferences;
use crate::state::route::{self, Route, Screen};

pub fn stop_tips() {
    preferences::change(|settings| settings.tips = false);
}

/// The player's first move, if it is to be explained.
fn first_sowing(play: Play) -> Option<Trace> {
    let is_new = preferences::with(|settings| !settings.has_seen(Topic::Sowing));
    let game = play.game.read().game().clone();
    game.last_trace().filter(|_| is_new && play.gives_tips() && game.moves().len() == 1)
}

fn line(class: &'static str, text: Signal<String>, button: Option<AnyView>) -> AnyView {
    view! { <div class=class><p translate="no">{text}</p><div class="offers">{button}</div></div> }
        .into_any()
}

pub fn view(play: Play) -> AnyView {
    let small = |label| Button::new(label).class("button small");
    dynamic(move || {
        let sowing = first_sowing(play);
        let sown = sowing.iter().flat_map(|trace| trace.drops());
        play.shown.marks.set(sown.map(|pit| Mark::new(pit, MarkKind::Focus)).collect());
        if let Some(trace) = sowing {
            let (count, pit, landing) = (trace.lifted(), trace.origin, trace.landing());
            let tip = text!("tip-sowing", count = count, pit = pit, landing = landing);
            return line("notice tip", tip, Some(small(text!("play-no-tips")).on_click(stop_tips)));
        }
        if !play.awaits_person() || !play.game.read().game().moves().is_empty() {
            return line("notice", live(String::new), None);
        }
        let is_newcomer = preferences::with(|settings| settings.newcomer)
            && play.game.read().session.level().is_some()
            && !route::is_embedded();
        let lessons = is_newcomer.then(|| {
            let address = live(|| Route::to(Screen::Learn).href());
            small(text!("play-lessons")).icon(icon::LEARN).link(address)
        });
        line("notice", text!("play-first-move"), lessons)
    })
}
