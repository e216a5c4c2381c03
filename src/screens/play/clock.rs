//! The clocks. They keep the screen on while they run.

use crate::parts::ui::Show;
use leptos::either::Either;
use leptos::prelude::*;
use oware_play::{Action, SHORT_OF_TIME_MS};
use oware_rules::Side;
use oware_session as session;

use super::context::Play;
use crate::parts::ui::{Fetched, Icon, icon};
use crate::platform::{self, Timer, WakeLock, local, now, now_ms};
use crate::state::library;

/// Holds when this tab last paused the clocks by closing. After a reload they go on by themselves.
const LEFT_KEY: &str = "clocks-left";
const RELOAD_MS: u64 = 30_000;

fn running_for(play: Play) -> Option<Side> {
    play.game.read().session.clock().and_then(session::Clock::running_for)
}

/// On one device, the clocks run only while the board is on show.
pub fn pause_when_out_of_view(play: Play) {
    let leave = move || {
        if untrack(|| running_for(play)).is_some() {
            play.press(Action::Pause);
            library::keep_now();
            local::set_tab_text(LEFT_KEY, &now_ms().to_string());
        }
    };
    let on_change =
        move |_| if document().hidden() { leave() } else { local::set_tab_text(LEFT_KEY, "") };
    StoredValue::new_local([
        platform::listen(&window(), "pagehide", move |_| leave()),
        platform::listen(&document(), "visibilitychange", on_change),
    ]);
    let left_at = local::tab_text(LEFT_KEY).and_then(|time| time.parse::<u64>().ok());
    local::set_tab_text(LEFT_KEY, "");
    if left_at.is_some_and(|time| now_ms().abs_diff(time) < RELOAD_MS) {
        play.press(Action::Resume);
    }
    // The screen is going, so nothing but the game itself may be touched.
    on_cleanup(move || {
        if !play.game.change_quietly(|entry| entry.handle(session::Event::Pause, now())).is_empty()
        {
            play.game.save();
        }
    });
}

later!(play, load_dial: fn(Signal<Side>) -> AnyView = |side| view! { <Dial side /> }.into_any());

#[component]
pub fn Clock(side: Signal<Side>) -> impl IntoView {
    view! { <Fetched load=load_dial fallback=|| () let:dial>{dial(side)}</Fetched> }
}

#[component]
fn Dial(side: Signal<Side>) -> impl IntoView {
    let play = Play::here();
    let is_running = Memo::new(move |_| running_for(play) == Some(side.get()));
    let is_visible = leptos_use_document_visibility::use_document_visibility();
    Effect::new(move |_| {
        (is_running.get() && is_visible.get() == web_sys::VisibilityState::Visible)
            .then(WakeLock::request)
    });

    let (seconds, left) = (Trigger::new(), RwSignal::new(0u32));
    Effect::new(move |_| {
        seconds.track();
        let ms = play.game.read().session.clock().map_or(0, |clock| clock.left(side.get(), now()));
        left.set(ms);
        (is_running.get() && ms > 0)
            .then(|| Timer::after((ms - 1) % 1000 + 1, move || seconds.notify()))
    });
    // Rounded up, so that 0:00 means the time is gone.
    let reading = move || {
        let seconds = left.get().div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    };
    let class = move || {
        let state = if is_running.get() { " running" } else { "" };
        format!("clock{state}{}", if left.get() <= SHORT_OF_TIME_MS { " short" } else { "" })
    };
    let name = move || side.get().name();
    if play.online.is_some() {
        // Nobody can pause it.
        return Either::Left(
            view! { <span class=class role="timer" translate="no" data-clock=name>{reading}</span> },
        );
    }
    let is_going = move || running_for(play).is_some();
    Either::Right(view! {
        <button
            type="button"
            class=class
            translate="no"
            title=move || if is_going() { tr!("play-clock-pause") } else { tr!("play-clock-start") }
            data-clock=name
            on:click=move |_| play.press(if untrack(is_going) { Action::Pause } else { Action::Resume })
        >
            <Show when=move || play.with(|_, entry| entry.session.is_paused(entry.game()))><Icon icon=icon::PAUSE /></Show>
            {reading}
        </button>
    })
}
