//! The game inside another site's page. `web/page/frame.js` carries the messages to and from that page.

mod code;
mod dialog;
mod form;
mod subject;

use std::cell::Cell;

use crate::parts::ui::Show;
pub use dialog::{EmbedDialog, open_dialog};
use js_sys::{Array, Reflect};
use leptos::prelude::*;
use oware_link::Route;
use oware_rules::{Game, Trace};
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::parts::ui::{Icon, LinkButton, icon};
use crate::platform;
use crate::state::preferences;
use crate::state::route;

fn report(fields: &[(&str, JsValue)]) {
    if let Ok(event) = Event::new("oware-report") {
        let _ = Reflect::set(&event, &"detail".into(), &platform::object(fields));
        let _ = window().dispatch_event(&event);
    }
}

/// The game has started. Only the first call counts.
pub fn report_ready() {
    thread_local!(static REPORTED: Cell<bool> = const { Cell::new(false) });
    if !REPORTED.replace(true) {
        report(&[("oware", "ready".into())]);
    }
}

pub fn report_move(trace: &Trace) {
    report(&[
        ("oware", "move".into()),
        ("move", trace.origin.to_string().into()),
        ("fen", trace.after.to_string().into()),
        ("captured", trace.captured().into()),
    ]);
}

/// Does nothing while `game` goes on.
pub fn report_end(game: &Game) {
    let Some(outcome) = game.outcome() else { return };
    let [south, north] = outcome.score;
    report(&[
        ("oware", "end".into()),
        ("ending", outcome.ending.name().into()),
        ("score", Array::of2(&south.into(), &north.into()).into()),
    ]);
}

/// What an embed has for a header: the way back to the screen that its host chose, and to the full site.
#[component]
pub fn EmbedBar() -> impl IntoView {
    Effect::new(report_ready);
    if !route::is_embedded() {
        return None;
    }
    let home = RwSignal::new(route::current().screen);
    let follow_host = move |_| {
        let route = route::current();
        home.set(route.screen);
        if route.get("theme").is_none() {
            preferences::choose_theme(None);
        }
    };
    platform::listen(&window(), "oware-shown", follow_host).forever();

    // The address changes at every move, so it is read when the link is about to be used.
    let full_site = RwSignal::new(Route::default().href());
    let refresh = move || full_site.set(route::current().with("embed", "").with("game", "").href());
    Some(view! {
        <footer class="embed-bar">
            <Show when=move || route::opened().screen != home.get()>
                <LinkButton label=text!("embed-back") icon=icon::BACK class="button quiet" href=move || route::last_visit(home.get()).href() />
            </Show>
            <a
                href=full_site
                target="_blank"
                on:pointerdown=move |_| refresh()
                on:focus=move |_| refresh()
            >
                <span>{text!("embed-open")}</span>
                <Icon icon=icon::OUTSIDE />
            </a>
        </footer>
    })
}
