//! The address in the hash: `#/play?level=3`.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use percent_encoding::percent_decode_str;
use wasm_bindgen::JsValue;

use crate::platform;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Play,
    Learn,
    Puzzles,
    Analysis,
    Games,
    Progress,
    Rules,
    Settings,
}

impl Screen {
    pub const ALL: [Screen; 8] = [
        Screen::Play,
        Screen::Learn,
        Screen::Puzzles,
        Screen::Analysis,
        Screen::Games,
        Screen::Progress,
        Screen::Rules,
        Screen::Settings,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Screen::Play => "play",
            Screen::Learn => "learn",
            Screen::Puzzles => "puzzles",
            Screen::Analysis => "analysis",
            Screen::Games => "games",
            Screen::Progress => "progress",
            Screen::Rules => "rules",
            Screen::Settings => "settings",
        }
    }
}

/// These change how a screen looks but not what it holds, so changing one does not reopen it.
const PRESENTATION: [&str; 3] = ["lang", "theme", "embed"];
/// Far more than any screen reads, so that a huge address costs no more than its length.
const MOST_PARAMS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub screen: Screen,
    /// The name asked for, when there is no such screen.
    pub unknown_screen: Option<String>,
    params: Vec<(String, String)>,
}

impl Route {
    pub fn to(screen: Screen) -> Route {
        Route { screen, ..Route::default() }
    }

    pub fn parse(hash: &str) -> Route {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let name = path.trim_matches(['#', '/']);
        let screen = Screen::ALL.into_iter().find(|screen| screen.name() == name);
        let mut route = Route::to(screen.unwrap_or_default());
        route.unknown_screen = (screen.is_none() && !name.is_empty())
            .then(|| percent_decode_str(name).decode_utf8_lossy().into_owned());
        for (name, value) in form_urlencoded::parse(query.as_bytes()).take(MOST_PARAMS) {
            route = route.with(&name, &value);
        }
        route
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.params.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// An empty value removes the parameter.
    #[must_use]
    pub fn with(mut self, name: &str, value: &str) -> Route {
        self.params.retain(|(known, _)| known != name);
        if !value.is_empty() {
            self.params.push((name.to_owned(), value.to_owned()));
        }
        self
    }

    /// The hash, for an `href`.
    pub fn href(&self) -> String {
        let mut query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.params).finish();
        // Chat apps, and web/page/address.js, take a last full stop for the sentence's.
        if query.ends_with('.') {
            query.pop();
            query += "%2E";
        }
        format!("#/{}{}{query}", self.screen.name(), if query.is_empty() { "" } else { "?" })
    }

    /// The whole address, for sharing.
    pub fn url(&self) -> String {
        let page = window().location().href().unwrap_or_default();
        format!("{}{}", page.split('#').next().unwrap_or_default(), self.href())
    }

    fn content(&self) -> Route {
        PRESENTATION.iter().fold(self.clone(), |route, name| route.with(name, ""))
    }
}

thread_local! {
    static CURRENT: RefCell<Route> = RefCell::default();
    static LAST_VISITS: RefCell<[Option<Route>; Screen::ALL.len()]> = RefCell::default();
    static ON_ENTER: Cell<fn(&Route)> = const { Cell::new(|_| {}) };
}
global!(static OPENED: () = ());

fn address_bar() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// Reads the address now and whenever it changes, and tells `on_enter`.
pub fn follow_address(on_enter: fn(&Route)) {
    ON_ENTER.set(on_enter);
    enter(address_bar());
    platform::listen(&window(), "hashchange", |_| enter(address_bar())).forever();
}

fn enter(mut route: Route) {
    let before = current();
    if before.get("embed") == Some("1") && route.get("embed").is_none() {
        route = route.with("embed", "1");
        write_address(&route);
    }
    ON_ENTER.get()(&route);
    let reopens = route.content() != before.content();
    remember(route);
    if reopens {
        OPENED.set(());
    }
}

fn remember(route: Route) {
    LAST_VISITS.with_borrow_mut(|visits| visits[route.screen as usize] = Some(route.content()));
    CURRENT.set(route);
}

fn write_address(route: &Route) {
    if let Ok(history) = window().history() {
        // Safari refuses rapid calls; the next one catches up.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&route.href()));
    }
}

pub fn current() -> Route {
    CURRENT.with_borrow(Route::clone)
}

/// [`current`], tracked: it changes each time a screen must be opened afresh.
pub fn opened() -> Route {
    OPENED.track();
    current()
}

pub fn is_embedded() -> bool {
    CURRENT.with_borrow(|route| route.get("embed") == Some("1"))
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
    let route = PRESENTATION
        .iter()
        .fold(route, |route, name| route.with(name, before.get(name).unwrap_or_default()));
    // If the address has already moved on, its event is on its way: do not undo the visitor's step.
    if address_bar().content() == before.content() {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_hash_is_the_play_screen() {
        for hash in ["", "#", "#/", "#/play/", "#/?"] {
            assert_eq!(Route::parse(hash), Route::to(Screen::Play), "{hash}");
        }
        assert_eq!(Route::parse("#/nowhere").unknown_screen.as_deref(), Some("nowhere"));
    }

    #[test]
    fn any_value_survives_the_address() {
        let route = Route::to(Screen::Analysis).with("moves", "Ff").with("name", "é & %zz=#?.");
        assert!(route.href().ends_with("%2E"));
        assert_eq!(Route::parse(&route.href()), route);
        assert_eq!(Route::parse("#/play?moves=%é%4").get("moves"), Some("%é%4"));
    }
}
