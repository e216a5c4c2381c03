//! Shows the clocks, and ends the game when one runs out.

use leptos::prelude::*;
use oware_rules::{Side, Stop};

use super::state::Play;
use crate::parts::ui::{keep, live, watch};
use crate::platform::{Timer, now_ms, page_visible};

const SHORT_OF_TIME_MS: u32 = 20_000;

pub fn watch_for_flag(play: Play) {
    let (visible, checks) = (page_visible(), RwSignal::new(0u32));
    watch(move || {
        // Timers sleep with the device, so look again on coming back.
        visible.track();
        checks.track();
        let Some((clock, side)) =
            play.saved.read().clock.and_then(|clock| Some((clock, clock.running_for()?)))
        else {
            return;
        };
        let check = move || {
            if play.catch_up() {
                return;
            }
            let flagged = play.saved.read_untracked().flagged(now_ms());
            flagged.map_or_else(|| *checks.write() += 1, |side| play.stop(Stop::Time(side)));
        };
        if !play.saved.read().game.is_over() {
            keep(Timer::after(clock.left(side, now_ms()).min(3_600_000), check));
        }
    });
}

/// `m:ss`, rounded up so that 0:00 means the time is gone.
fn reading(ms: u32) -> String {
    let seconds = ms.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn view(play: Play, side: impl Fn() -> Side + Copy + Send + Sync + 'static) -> AnyView {
    let (visible, ticks, left) = (page_visible(), RwSignal::new(0u32), RwSignal::new(0u32));
    let running = move || play.saved.read().clock.and_then(|clock| clock.running_for());
    watch(move || {
        ticks.track();
        let ms = play.saved.read().clock.map_or(0, |clock| clock.left(side(), now_ms()));
        left.set(ms);
        if visible.get() && running() == Some(side()) && ms > 0 {
            keep(Timer::after((ms - 1) % 1000 + 1, move || *ticks.write() += 1));
        }
    });
    let class = live(move || {
        let state = if running() == Some(side()) { " running" } else { "" };
        format!("clock{state}{}", if left.get() < SHORT_OF_TIME_MS { " short" } else { "" })
    });
    let action =
        live(
            move || {
                if running().is_some() { tr!("play-clock-pause") } else { tr!("play-clock-start") }
            },
        );
    view! {
        <button type="button" class=class title=action data-clock=live(move || side().name().to_owned()) on:click=move |_| play.toggle_clock()>
            {live(move || reading(left.get()))}
        </button>
    }
    .into_any()
}
