//! A game on show. Its edits are saved, and it follows what other tabs do to it.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use oware_library::{Clash, Entry};
use wasm_bindgen_futures::spawn_local;

use super::unsaved::{self, Shared, queue};
use super::{CHANGED_ELSEWHERE, new_writer};
use crate::platform::local;

/// Long enough for a move to be drawn first.
const AFTER_DRAWING_MS: u32 = 120;
const AFTER_TYPING_MS: u32 = 1500;

thread_local! {
    static ON_SHOW: Cell<Option<OpenGame>> = const { Cell::new(None) };
}

#[derive(Clone, Copy)]
pub struct OpenGame {
    entry: RwSignal<Entry>,
    followed: Trigger,
    on_followed: StoredValue<Option<Rc<dyn Fn()>>, LocalStorage>,
    writer: StoredValue<u32>,
}

impl OpenGame {
    /// It is stored at its first edit.
    pub fn of(entry: Entry) -> OpenGame {
        let entry = queue().find(&entry.id).map_or_else(|| ArcRwSignal::new(entry), |it| it.0);
        let game = OpenGame {
            entry: entry.into(),
            followed: Trigger::new(),
            on_followed: StoredValue::new_local(None),
            writer: StoredValue::new(new_writer()),
        };
        Effect::new(move |earlier: Option<()>| {
            CHANGED_ELSEWHERE.track();
            earlier.inspect(|()| spawn_local(game.follow()));
        });
        ON_SHOW.set(Some(game));
        game
    }

    /// `then` runs each time that the game becomes another version, as when another tab saves it.
    pub fn on_followed(self, then: impl Fn() + 'static) {
        self.on_followed.set_value(Some(Rc::new(then)));
    }

    /// Tracked: fires when [`OpenGame::on_followed`] does.
    pub fn followed(self) {
        self.followed.track();
    }

    /// The game that the open screen shows, if it shows one.
    pub fn on_show() -> Option<Entry> {
        ON_SHOW.get()?.entry.try_get_untracked()
    }

    async fn follow(self) {
        let own = || self.entry.try_with_untracked(|it| (it.id.clone(), it.version.clone()));
        let Some((id, version)) = own() else { return };
        let Some(Some(stored)) = super::load(Some(id.clone())).await else { return };
        // An edit made meanwhile is merged when it is saved, and this runs again.
        let is_idle =
            queue().find(&id).is_none() && own().is_some_and(|it| it.0 == id && it.1 == version);
        if is_idle && !version.is_same(&stored.version) {
            self.take_up(stored);
        }
    }

    fn take_up(self, version: Entry) {
        self.writer.set_value(new_writer());
        self.entry.set(version);
        self.followed.notify();
        self.on_followed.get_value().inspect(|then| then());
    }

    /// Tracked.
    pub fn read(self) -> impl std::ops::Deref<Target = Entry> {
        self.entry.read()
    }

    /// Not tracked, for event handlers.
    pub fn peek(self) -> impl std::ops::Deref<Target = Entry> {
        self.entry.read_untracked()
    }

    /// Changes the game and saves it.
    pub fn edit<R>(self, change: impl FnOnce(&mut Entry) -> R) -> R {
        let result = self.draft(change);
        self.save();
        result
    }

    /// Saves a change to `before`, the game as it was when a form opened: see [`Entry::take_form`].
    pub fn edit_from(self, mut before: Entry, change: impl FnOnce(&mut Entry)) {
        before.record();
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            let mut merged = self.peek().clone();
            merged.take_form(after, new_writer());
            self.take_up(merged);
            self.save();
        }
    }

    /// See [`Entry::choose`].
    pub fn choose(self, clash: &Clash, choice: Option<usize>) {
        let mut chosen = self.peek().clone();
        chosen.choose(clash, choice, new_writer());
        self.take_up(chosen);
        unsaved::add(Shared(self.entry.into()), 0);
    }

    /// Changes the game without saving it, while it is not worth keeping yet.
    pub fn draft<R>(self, change: impl FnOnce(&mut Entry) -> R) -> R {
        let result = self.change_quietly(change);
        self.redraw();
        result
    }

    /// [`OpenGame::edit`] for each key of a text being typed. It costs the same in any size of game,
    /// because nothing is drawn again until [`OpenGame::redraw`], or saved until the typing stops.
    pub fn type_in(self, change: impl FnOnce(&mut Entry)) {
        change(&mut self.entry.write_untracked());
        self.save_after(AFTER_TYPING_MS);
    }

    /// Changes the game, and neither draws nor saves it: see [`OpenGame::redraw`] and [`OpenGame::save`].
    pub fn change_quietly<R>(self, change: impl FnOnce(&mut Entry) -> R) -> R {
        let mut entry = self.entry.write_untracked();
        let (id, version) = (entry.id.clone(), entry.version.clone());
        let result = change(&mut entry);
        // To put back an older copy is an edit like any other.
        if entry.id == id {
            entry.version = version;
        }
        result
    }

    pub fn save(self) {
        self.save_after(AFTER_DRAWING_MS);
    }

    pub fn redraw(self) {
        self.entry.try_update(|_| {});
    }

    /// Shows another game here. What was unsaved of this one is still saved.
    pub fn switch_to(self, entry: Entry) {
        queue().detach(&Shared(self.entry.into()));
        self.writer.set_value(new_writer());
        self.entry.set(entry);
    }

    fn save_after(self, ms: u32) {
        let mut entry = self.entry.write_untracked();
        if entry.facts.owners.is_empty() {
            entry.facts.owners.push(local::player());
        }
        entry.stamp(self.writer.get_value());
        drop(entry);
        unsaved::add(Shared(self.entry.into()), ms);
    }
}
