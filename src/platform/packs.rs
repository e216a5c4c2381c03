//! The files in `packs/`. The service worker keeps each one once it has been used.

use js_sys::{Promise, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen_futures::JsFuture;

use super::{call_async, fetch, fetch_text, find};

/// `None` when the pack has never been used and the device is offline.
pub async fn bytes(name: &str) -> Option<Vec<u8>> {
    let response = fetch(&format!("packs/{name}")).await?;
    let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// [`bytes`] for a text file.
pub async fn text(name: &str) -> Option<String> {
    fetch_text(&format!("packs/{name}")).await
}

/// Runs a pack that is a script. Returns whether it came.
pub async fn run(name: &str) -> bool {
    let (Some(head), Ok(script)) = (find("head"), document().create_element("script")) else {
        return false;
    };
    let loaded = Promise::new(&mut |resolve, reject| {
        let _ = script.add_event_listener_with_callback("load", &resolve);
        let _ = script.add_event_listener_with_callback("error", &reject);
    });
    let _ = (script.set_attribute("src", &format!("packs/{name}")), head.append_child(&script));
    JsFuture::from(loaded).await.is_ok()
}

/// Has the service worker keep every file. Returns whether it now holds them all, whole.
pub async fn fetch_all() -> bool {
    let answer = call_async(&window(), "owareKeepEverything", &[]).await;
    answer.is_some_and(|answer| answer.is_ok_and(|has_all| has_all.is_truthy()))
}
