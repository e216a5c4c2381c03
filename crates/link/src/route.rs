//! The address in the hash: `#/play?level=3`.

use std::sync::OnceLock;

use percent_encoding::percent_decode_str;

use crate::{LinkError, mend};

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
    Homework,
    Settings,
    Club,
    Clock,
}

impl Screen {
    pub const ALL: [Screen; 11] = [
        Screen::Play,
        Screen::Learn,
        Screen::Puzzles,
        Screen::Analysis,
        Screen::Games,
        Screen::Progress,
        Screen::Rules,
        Screen::Homework,
        Screen::Settings,
        Screen::Club,
        Screen::Clock,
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
            Screen::Homework => "homework",
            Screen::Settings => "settings",
            Screen::Club => "club",
            Screen::Clock => "clock",
        }
    }
}

/// These change how a screen looks but not what it holds, so changing one does not reopen it.
const PRESENTATION: [&str; 3] = ["lang", "theme", "embed"];
/// Far more than any screen reads, so that a huge address costs no more than its length.
const MOST_PARAMS: usize = 64;

static SITE: OnceLock<String> = OnceLock::new();

/// Says once where the site is served: its address up to the hash.
pub fn set_site(page: String) {
    SITE.get_or_init(|| page);
}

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

    /// Reads a hash exactly as it is. [`Route::find`] is for one that has been through a chat.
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

    /// The first link to the site in a pasted message, mended.
    pub fn find(message: &str) -> Option<Route> {
        Some(Route::parse(&mend::hash(mend::link_at(&message[mend::start(message)?..]))))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.params.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// The parameter `name`, if it is there. `expected` tells the visitor what it may be.
    pub fn read<T>(
        &self,
        name: &'static str,
        expected: &'static str,
        parse: fn(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let refuse = |found: &str| LinkError::Value { name, found: found.to_owned(), expected };
        self.get(name).map(|found| parse(found).ok_or_else(|| refuse(found))).transpose()
    }

    /// Leaves out a value that a reader would assume, to keep the link short.
    #[must_use]
    pub fn with_unless(self, is_usual: bool, name: &str, value: impl ToString) -> Route {
        self.with(name, &if is_usual { String::new() } else { value.to_string() })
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
        // Chat apps, and `mend`, take these for the sentence's when they come last.
        for (mark, code) in [('.', "%2E"), ('*', "%2A")] {
            if query.ends_with(mark) {
                query.pop();
                query += code;
            }
        }
        format!("#/{}{}{query}", self.screen.name(), if query.is_empty() { "" } else { "?" })
    }

    /// The whole address, for sharing. See [`set_site`].
    pub fn url(&self) -> String {
        format!("{}{}", SITE.get().map_or("", String::as_str), self.href())
    }

    pub fn is_embedded(&self) -> bool {
        self.get("embed") == Some("1")
    }

    /// What the screen holds, whatever its language and colours.
    pub fn content(&self) -> Route {
        self.clone().presented_as(&Route::default())
    }

    /// With the language, theme and frame of `other`.
    #[must_use]
    pub fn presented_as(self, other: &Route) -> Route {
        let copy =
            |route: Route, name: &&str| route.with(name, other.get(name).unwrap_or_default());
        PRESENTATION.iter().fold(self, copy)
    }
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
