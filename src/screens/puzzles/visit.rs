//! One stay on the puzzles screen, which may take in several puzzles.

use leptos::prelude::*;
use oware_learning::choice;
use oware_link::{Route, teaching};
use oware_puzzle::{Puzzle, Theme};

use crate::platform;
use crate::state::route;
use crate::state::{preferences, puzzles, storage};

/// Which puzzles the solver can reach from here. An embed keeps to what its host chose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Everything,
    OneTheme,
    /// One puzzle, or the streak.
    Nothing,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub scope: Scope,
    /// What is on show, and how many puzzles came before it, since those of a streak share an address.
    pub asked: RwSignal<(Route, usize)>,
}

impl Visit {
    pub fn show(self, route: Route) {
        let (before, count) = self.asked.get_untracked();
        // In an embed the address stays as the host wrote it.
        if route::is_embedded() || before.get("puzzle") == route.get("puzzle") {
            self.asked.set((route, count + 1));
        } else {
            route::go(&route);
        }
    }

    pub fn show_another(self, topic: Option<Theme>, than: &Puzzle) {
        if let Some(next) = next(topic, Some(than.id)) {
            self.show(address(next, topic));
        }
    }
}

pub fn next(topic: Option<Theme>, except: Option<u16>) -> Option<&'static Puzzle> {
    choice::next(puzzles::all(), &storage::load(), topic, except, platform::random())
}

pub fn address(puzzle: &Puzzle, topic: Option<Theme>) -> Route {
    teaching::with_topic(teaching::Puzzle::Id(puzzle.id).route(), topic.map_or("", Theme::name))
}

/// The end of a puzzle's details, for a player whose games follow another tradition.
pub fn abapa_note() -> String {
    match preferences::with(|settings| settings.tradition.is_abapa()) {
        true => String::new(),
        false => format!(" · {}", tr!("puzzles-abapa-short")),
    }
}
