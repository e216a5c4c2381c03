//! Keeping the screen on.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{future_to_promise, spawn_local};

use super::{call_async, property};

/// Holds the screen on until it is dropped or the page is hidden, where the browser allows it.
#[must_use]
pub struct WakeLock(js_sys::Promise);

impl WakeLock {
    pub fn request() -> WakeLock {
        WakeLock(future_to_promise(async {
            let locks = property(&window().navigator(), "wakeLock").unwrap_or_default();
            let lock = call_async(&locks, "request", &["screen".into()]).await;
            Ok(lock.and_then(Result::ok).unwrap_or(JsValue::UNDEFINED))
        }))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let granted = wasm_bindgen_futures::JsFuture::from(self.0.clone());
        spawn_local(async {
            drop(call_async(&granted.await.unwrap_or_default(), "release", &[]).await)
        });
    }
}
