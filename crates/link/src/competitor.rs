//! The report and the repertoires, which lie inside Games.

use crate::{Route, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Report,
    Repertoire,
}

/// `None` is the list of games.
pub fn page(route: &Route) -> Option<Page> {
    match route.get("view")? {
        "report" => Some(Page::Report),
        "repertoire" => Some(Page::Repertoire),
        _ => None,
    }
}

pub fn report() -> Route {
    Route::to(Screen::Games).with("view", "report")
}

/// The positions behind one of the report's figures.
pub fn practice(topic: &str) -> Route {
    report().with("practice", topic)
}

pub fn repertoire(id: &str) -> Route {
    Route::to(Screen::Games).with("view", "repertoire").with("game", id)
}
