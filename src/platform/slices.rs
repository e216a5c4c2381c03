//! Long jobs run in slices, so that the page answers in between.

use std::cell::Cell;

use leptos::prelude::document;

use crate::platform::{now_ms, sleep};

const SLICE_MS: u64 = 16;
/// A hidden tab's timers fire once a second at best.
const HIDDEN_SLICE_MS: u64 = 500;

thread_local! {
    static SLICE_BEGAN: Cell<u64> = const { Cell::new(0) };
}

/// Gives way to the page if the slice is spent.
pub async fn give_way() {
    let spent = now_ms().abs_diff(SLICE_BEGAN.get());
    if spent >= HIDDEN_SLICE_MS || spent >= SLICE_MS && !document().hidden() {
        sleep(0).await;
        SLICE_BEGAN.set(now_ms());
    }
}
