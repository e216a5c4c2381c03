//! Waiting.

use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;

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
