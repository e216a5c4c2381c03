//! The clocks. They run only while the board is on show, and keep the screen on while they do.

use leptos::prelude::*;
use oware_rules::Side;
use oware_session::{Clock, Event};

use super::state::Play;
use crate::parts::ui::{icon, keep, live, memo_flag, watch, when};
use crate::platform::{self, Timer, WakeLock, local, now, now_ms};
use crate::state::library;

const SHORT_OF_TIME_MS: u32 = 20_000;
/// Holds when this tab last paused the clocks by closing. After a reload they go on by themselves.
const LEFT_KEY: &str = "clocks-left";
const RELOAD_MS: u64 = 30_000;

pub fn running_for(play: Play) -> Option<Side> {
    play.game.read().session.clock().and_then(Clock::running_for)
}

pub fn keep_time(play: Play) {
    let is_running = memo_flag(move || running_for(play).is_some());
    let visible = platform::page_visible();
    watch(move || {
        if is_running.get() && visible.get() {
            keep(WakeLock::request());
        }
    });
    let leave = move || {
        if untrack(|| running_for(play)).is_some() {
            play.send(Event::Pause);
            library::keep_now();
            local::set_tab_text(LEFT_KEY, &now_ms().to_string());
        }
    };
    platform::listen(&window(), "pagehide", move |_| leave()).while_mounted();
    let on_hidden = move |_| {
        if document().hidden() {
            leave();
        } else {
            local::set_tab_text(LEFT_KEY, "");
        }
    };
    platform::listen(&document(), "visibilitychange", on_hidden).while_mounted();
    let left_at = local::tab_text(LEFT_KEY).and_then(|time| time.parse::<u64>().ok());
    local::set_tab_text(LEFT_KEY, "");
    if left_at.is_some_and(|time| now_ms().abs_diff(time) < RELOAD_MS) {
        play.send(Event::Resume);
    }
    // The screen is going, so nothing but the game itself may be touched.
    on_cleanup(move || _ = play.game.handle(Event::Pause));
}

/// `m:ss`, rounded up so that 0:00 means the time is gone.
fn reading(ms: u32) -> String {
    let seconds = ms.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn view(play: Play, side: impl Fn() -> Side + Copy + Send + Sync + 'static) -> AnyView {
    let (ticks, left) = (Trigger::new(), RwSignal::new(0u32));
    watch(move || {
        ticks.track();
        let ms = play.game.read().session.clock().map_or(0, |clock| clock.left(side(), now()));
        left.set(ms);
        if running_for(play) == Some(side()) && ms > 0 {
            keep(Timer::after((ms - 1) % 1000 + 1, move || ticks.notify()));
        }
    });
    let is_running = move || running_for(play).is_some();
    let class = live(move || {
        let state = if running_for(play) == Some(side()) { " running" } else { "" };
        format!("clock{state}{}", if left.get() < SHORT_OF_TIME_MS { " short" } else { "" })
    });
    let action =
        live(move || if is_running() { tr!("play-clock-pause") } else { tr!("play-clock-start") });
    let toggle = move |_| play.send(if untrack(is_running) { Event::Pause } else { Event::Resume });
    let is_paused = move || play.with(|session, game| session.is_paused(game));
    if play.game.peek().session.is_remote() {
        // Nobody can pause it.
        return view! { <span class=class role="timer" translate="no" data-clock=live(move || side().name().to_owned())>{live(move || reading(left.get()))}</span> }.into_any();
    }
    view! {
        <button type="button" class=class translate="no" title=action data-clock=live(move || side().name().to_owned()) on:click=toggle>
            {when(is_paused, || icon::PAUSE.view())}
            {live(move || reading(left.get()))}
        </button>
    }
    .into_any()
}
