//! The files in `packs/`. The service worker keeps each one once it has been used.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;

use super::{fetch, fetch_text};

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

/// Fetches every pack, so that all are kept. Returns whether they all came.
pub async fn fetch_all() -> bool {
    let Some(names) = fetch_text("packs.txt").await else { return false };
    for name in names.lines() {
        if bytes(name).await.is_none() {
            return false;
        }
    }
    true
}
