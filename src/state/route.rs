//! The address bar: following it, and keeping it true.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use oware_link::{Route, Screen, mend};
use wasm_bindgen::JsValue;

use crate::platform;

thread_local! {
    static CURRENT: RefCell<Route> = RefCell::default();
    static LAST_VISITS: RefCell<[Option<Route>; Screen::ALL.len()]> = RefCell::default();
    static ON_ENTER: Cell<fn(&Route)> = const { Cell::new(|_| {}) };
}
global!(static OPENED: u32 = 0);

fn address_bar() -> Route {
    let hash = window().location().hash().unwrap_or_default();
    let route = Route::parse(&hash);
    // An embed's address is written by its host, and has been through no chat.
    if route.is_embedded() {
        return route;
    }
    let mended = Route::parse(&mend::hash(&hash));
    if mended != route {
        write_address(&mended);
    }
    mended
}

/// Reads the address now and whenever it changes, and tells `on_enter`.
pub fn follow_address(on_enter: fn(&Route)) {
    let address = window().location().href().unwrap_or_default();
    let (page, hash) = address.split_at(address.find('#').unwrap_or(address.len()));
    let site = mend::untracked(page);
    if site != page {
        replace_address(&format!("{site}{hash}"));
    }
    oware_link::set_site(site);
    ON_ENTER.set(on_enter);
    enter(address_bar());
    platform::listen(&window(), "hashchange", |_| enter(address_bar())).forever();
}

fn enter(mut route: Route) {
    let before = current();
    if before.is_embedded() && route.get("embed").is_none() {
        route = route.with("embed", "1");
        write_address(&route);
    }
    ON_ENTER.get()(&route);
    let reopens = route.content() != before.content();
    remember(route);
    if reopens {
        OPENED.update(|count| *count += 1);
    }
}

fn remember(route: Route) {
    LAST_VISITS.with_borrow_mut(|visits| visits[route.screen as usize] = Some(route.content()));
    CURRENT.set(route);
}

fn write_address(route: &Route) {
    replace_address(&route.href());
}

fn replace_address(address: &str) {
    if let Ok(history) = window().history() {
        // Safari refuses rapid calls; the next one catches up.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
}

pub fn current() -> Route {
    CURRENT.with_borrow(Route::clone)
}

/// Tracked: how many times a screen has had to be opened afresh.
pub fn openings() -> u32 {
    OPENED.get()
}

/// [`current`], tracked: it changes each time a screen must be opened afresh.
pub fn opened() -> Route {
    OPENED.track();
    current()
}

pub fn is_embedded() -> bool {
    CURRENT.with_borrow(Route::is_embedded)
}

/// Where this tab left `screen`.
pub fn last_visit(screen: Screen) -> Route {
    LAST_VISITS
        .with_borrow(|visits| visits[screen as usize].clone())
        .unwrap_or_else(|| Route::to(screen))
}

/// Goes to `route`, as a click on a link would.
pub fn go(route: &Route) {
    let (location, hash) = (window().location(), route.href());
    // An embed's steps would fill its host's Back button.
    let _ = if is_embedded() { location.replace(&hash) } else { location.set_hash(&hash) };
}

/// Goes to `route` without adding to the browser's history.
pub fn redirect(route: Route) {
    write_address(&route);
    enter(route);
}

/// Lets the open screen keep its address true, without being reopened.
pub fn rewrite(route: Route) {
    let before = current();
    let route = route.presented_as(&before);
    // If the address has already moved on, its event is on its way: do not undo the visitor's step.
    let shown = address_bar();
    if shown != route && shown.content() == before.content() {
        write_address(&route);
        remember(route);
    }
}

/// Drops `lang` or `theme` from the address, once the player has chosen for themselves.
pub fn forget_param(name: &str) {
    let route = current().with(name, "");
    write_address(&route);
    remember(route);
}
