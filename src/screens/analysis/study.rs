//! The game being studied: how an edit is made, undone and saved.

use leptos::prelude::*;
use oware_library::{Change, Entry, Help, Origin};
use oware_link::study::View;
use oware_link::{Route, Screen, game};
use oware_rules::{MoveError, Pit, Side};
use wasm_bindgen_futures::spawn_local;

use super::cursor::Cursor;
use super::history::{History, Snapshot, Way};
use super::opening::{Fault, Home};
use super::place::Place;
use crate::parts::{export, words};
use crate::platform::now_ms;
use crate::state::library::{self, OpenGame};
use crate::state::route;

/// What the last action has led to.
#[derive(Clone, PartialEq)]
pub enum Remark {
    BadLink(Fault),
    Refused(Pit, MoveError),
    /// The main line of a game played here was changed, in a copy.
    Copied,
    Deleted,
    /// `lost` later moves were no longer legal.
    Replaced {
        lost: usize,
    },
    /// Looking at a game under way has been noted as help.
    Helped,
}

#[derive(Clone, Copy)]
pub struct Study {
    pub open: OpenGame,
    pub cursor: Cursor,
    pub history: RwSignal<History>,
    pub remarks: RwSignal<Vec<Remark>>,
    home: RwSignal<Home>,
    /// The address has `engine=off`.
    hides_engine: RwSignal<bool>,
    /// Where the board stood when the remarks were made.
    remarked_at: StoredValue<Place>,
}

impl Study {
    pub fn new(entry: Entry, home: Home, view: &View, fault: Option<Fault>) -> Study {
        let open = OpenGame::of(entry);
        let cursor = Cursor::new(open, view);
        let study = Study {
            open,
            cursor,
            history: RwSignal::default(),
            remarks: RwSignal::new(Vec::from_iter(fault.map(Remark::BadLink))),
            home: RwSignal::new(home),
            hides_engine: RwSignal::new(view.hides_engine),
            remarked_at: StoredValue::new(cursor.place.get_untracked()),
        };
        let follow = move |_: &(), _: Option<&()>, _| {
            // Undoing now would take the other tab's work away too.
            study.history.set(History::default());
            cursor.follow();
        };
        Effect::watch(move || open.followed(), follow, false);
        Effect::new(move || {
            if *cursor.place.read() != *study.remarked_at.read_value() {
                study.remarks.maybe_update(|remarks| !std::mem::take(remarks).is_empty());
            }
        });
        study
    }

    /// Says `remark` until the board moves on. Only the news of a copy stays beside it.
    pub fn remark_on(self, remark: Remark) {
        self.remarked_at.set_value(self.cursor.place.get_untracked());
        let mut remarks = self.remarks.write();
        remarks.retain(|held| *held == Remark::Copied);
        remarks.push(remark);
    }

    /// Tracked.
    pub fn is_stored(self) -> bool {
        *self.home.read() == Home::Library
    }

    /// Tracked: the game is being played online, where the engine's help would be cheating.
    pub fn is_live_online(self) -> bool {
        let entry = self.open.read();
        entry.session.is_remote() && entry.is_online() && !entry.game().is_over()
    }

    /// Tracked: whether the engine, the review and the book may be shown.
    pub fn allows_engine(self) -> bool {
        !self.hides_engine.get() && !self.is_live_online()
    }

    /// A game under way against the computer is no longer won unaided, once `is_helping` is true.
    pub fn note_help_while(self, is_helping: impl Fn() -> bool + 'static) {
        let is_unaided = move || {
            let entry = self.open.read();
            entry.session.level().is_some()
                && !entry.game().is_over()
                && !entry.facts.help.contains(&Help::Analysis)
        };
        Effect::new(move || {
            if self.allows_engine() && is_helping() && is_unaided() {
                self.open.edit(|entry| entry.facts.note_help(Help::Analysis));
                self.remark_on(Remark::Helped);
            }
        });
    }

    /// Tracked: the game's own address.
    pub fn address(self) -> Route {
        let entry = self.open.read();
        match self.home.get() {
            Home::Address => game::route(Screen::Analysis, entry.game()),
            Home::Link(route) => route,
            Home::Library => game::route(Screen::Analysis, entry.game()).with("game", &entry.id),
        }
    }

    /// Tracked: what opens the board as it stands, at [`Study::address`].
    pub fn view(self) -> View {
        View { hides_engine: self.hides_engine.get(), ..self.cursor.view(self.open.read().near) }
    }

    /// Goes to another board, where an engine that is hidden stays hidden.
    pub fn open_other(self, route: Route) {
        let view = View { hides_engine: self.hides_engine.get_untracked(), ..View::default() };
        route::go(&view.write(route));
    }

    pub fn snapshot(self) -> Snapshot {
        Snapshot::of(&self.open.peek(), self.cursor.place.get_untracked())
    }

    /// Changes the game, so that it can be undone, and goes where `change` says.
    pub fn edit(self, change: &dyn Fn(&mut Entry, Place) -> Place) {
        let (before, mut entry) = (self.snapshot(), self.open.peek().clone());
        let place = change(&mut entry, before.place.clone());
        let needs_copy =
            entry.facts.origin == Origin::Played && entry.game() != before.entry.game();
        if !before.matches(&entry) {
            if needs_copy {
                // A copy of an online game under way is no more the engine's business than the game is.
                if untrack(|| self.is_live_online()) {
                    self.hides_engine.set(true);
                }
                self.open.switch_to(copy_as_study(&entry));
            } else {
                self.open.draft(|held| *held = entry);
            }
            self.history.write().push(before);
            self.keep();
        }
        self.cursor.go(place);
        self.remarks.set(Vec::new());
        if needs_copy {
            self.remark_on(Remark::Copied);
        }
    }

    pub fn travel(self, way: Way) {
        let Some(snapshot) = self.history.write().go(way, self.snapshot()) else { return };
        let (place, origin) = (snapshot.place.clone(), self.open.peek().facts.origin);
        if snapshot.entry.facts.origin == origin {
            self.open.draft(|entry| snapshot.restore(entry));
            self.keep();
        } else if origin == Origin::Played {
            self.open.switch_to(copy_as_study(&snapshot.entry));
            self.keep();
        } else {
            self.give_up_copy(snapshot.entry);
        }
        self.cursor.go(place);
        self.remarks.set(Vec::new());
    }

    /// Undoes the making of a copy, which is then in nobody's list or bin.
    fn give_up_copy(self, original: Entry) {
        let id = self.open.peek().id.clone();
        self.open.switch_to(original);
        let changes = vec![Change::Bin(id.clone(), Some(now_ms())), Change::Erase(id)];
        spawn_local(async { _ = library::change(changes).await });
    }

    /// Saves an edit, unless the address can hold all that there is.
    fn keep(self) {
        let is_worth_keeping = {
            let Entry { tree, facts, .. } = &*self.open.peek();
            let is_named = !facts.tags.is_empty() || facts.players != [""; 2];
            tree.is_annotated() || tree.declared().is_some() || is_named
        };
        if is_worth_keeping || *self.home.read_untracked() != Home::Address {
            self.store();
        }
    }

    pub fn store(self) {
        self.open.save();
        self.note_stored();
    }

    /// From now on the address names the stored game.
    pub fn note_stored(self) {
        self.home.maybe_update(|home| std::mem::replace(home, Home::Library) != Home::Library);
    }
}

/// A game that was played keeps its moves and its result, so another main line needs another entry.
fn copy_as_study(entry: &Entry) -> Entry {
    let named = Entry::from_document(export::document(entry), now_ms());
    let mut copy = Entry::new(library::new_id(), Origin::Study, named.tree, now_ms());
    (copy.facts.players, copy.facts.tags, copy.near) =
        (named.facts.players, named.facts.tags, entry.near);
    // "You" and "Your friend" come from the seats, which a study does not have.
    for side in Side::BOTH.into_iter().filter(|_| entry.session.own_side().is_some()) {
        if copy.facts.player(side).is_none() {
            copy.facts.players[side.index()] = untrack(|| words::player_name(entry, side));
        }
    }
    copy
}
