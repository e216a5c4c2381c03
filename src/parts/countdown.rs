//! What a clock on show needs: the time, its reading, and a screen that stays on.

use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use leptos_use_interval_fn::use_interval_fn;

use crate::platform::{WakeLock, now_ms};

const TICK_MS: u64 = 100;

/// The date, for a memo that is to run again ten times a second.
pub fn use_now() -> Signal<u64> {
    let ticks = Trigger::new();
    use_interval_fn(move || ticks.notify(), TICK_MS);
    Signal::derive(move || {
        ticks.track();
        now_ms()
    })
}

/// A browser lets go of the screen when the page is hidden, so this asks again on each return.
pub fn stay_awake(is_wanted: Signal<bool>) {
    let visibility = use_document_visibility();
    Effect::new(move |_: Option<Option<WakeLock>>| {
        visibility.track();
        (is_wanted.get() && !document().hidden()).then(WakeLock::request)
    });
}

/// `m:ss`, rounded up so that 0:00 means the time is gone.
pub fn reading(ms: u64) -> String {
    let seconds = ms.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
