//! Waiting.

use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::{document, request_animation_frame};

/// Calls back once, unless it is dropped first. Kept in a view's state, it cannot outlive the view.
#[must_use]
pub struct Timer(#[expect(dead_code, reason = "dropping it cancels the call")] Timeout);

impl Timer {
    pub fn after(ms: u32, callback: impl FnOnce() + 'static) -> Timer {
        // Boxed, because each closure type would add to the download.
        Timer(Timeout::new(ms, Box::new(callback) as Box<dyn FnOnce()>))
    }
}

pub async fn sleep(ms: u32) {
    TimeoutFuture::new(ms).await;
}

/// Calls back once the next frame has been drawn, or at once if the page is out of view.
pub fn after_frame(callback: impl FnOnce() + 'static) {
    let callback = Box::new(callback) as Box<dyn FnOnce()>;
    if document().hidden() {
        return callback();
    }
    // A frame's callbacks run before it is painted. A timeout set in one runs after.
    request_animation_frame(move || _ = Timeout::new(0, callback).forget());
}
