//! Oware in the browser. Each layer uses only those declared before it; `docs/architecture.md` is the map.

#[macro_use]
mod platform;
#[macro_use]
mod state;
mod parts;
mod screens;
mod shell;

pub use state::language;
use state::{preferences, route, storage};

/// Opens storage, fetches the player's language and takes over the page.
pub fn start() {
    platform::report_panics();
    route::follow_address(preferences::adopt_from_address);
    if !route::is_embedded() {
        storage::open();
    }
    wasm_bindgen_futures::spawn_local(async {
        if language::load(leptos::prelude::untrack(preferences::language)).await
            || language::load(language::FALLBACK).await
        {
            shell::mount().await;
            state::review_all::resume_after_reload().await;
        } else {
            platform::dispatch("oware-load-failed");
        }
    });
}
