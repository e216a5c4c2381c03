//! A game on show. Its edits are saved, and it follows what other tabs do to it.

use std::cell::Cell;

use leptos::prelude::*;
use oware_library::Entry;
use oware_session::{Effect, Event};
use wasm_bindgen_futures::spawn_local;

use super::{CHANGED_ELSEWHERE, unsaved};
use crate::platform::reactive::watch;
use crate::platform::{self, now};

/// Long enough for a move to be drawn first.
const AFTER_DRAWING_MS: u32 = 120;
const AFTER_TYPING_MS: u32 = 1500;

thread_local! {
    static ON_SHOW: Cell<Option<OpenGame>> = const { Cell::new(None) };
}

#[derive(Clone, Copy)]
pub struct OpenGame {
    entry: RwSignal<Entry>,
    /// Tells of a move one frame before `entry` does.
    moved: Trigger,
    writer: u32,
}

impl OpenGame {
    /// It is stored at its first edit. `on_followed` runs after another tab's version is taken up.
    pub fn new(entry: Entry, on_followed: impl Fn() + 'static) -> OpenGame {
        let entry = unsaved::find(&entry.id).unwrap_or_else(|| ArcRwSignal::new(entry));
        let game = OpenGame {
            entry: entry.into(),
            moved: Trigger::new(),
            writer: platform::random().max(1),
        };
        game.follow(std::rc::Rc::new(on_followed));
        ON_SHOW.set(Some(game));
        game
    }

    /// The game that the open screen shows, if it shows one.
    pub fn on_show() -> Option<Entry> {
        ON_SHOW.get()?.entry.try_get_untracked()
    }

    fn follow(self, on_followed: std::rc::Rc<dyn Fn()>) {
        let mut is_first = true;
        watch(move || {
            CHANGED_ELSEWHERE.track();
            if std::mem::take(&mut is_first) {
                return;
            }
            let (id, version) = (self.peek().id.clone(), self.peek().version);
            let on_followed = on_followed.clone();
            spawn_local(async move {
                let Some(Some(stored)) = super::load(Some(id.clone())).await else { return };
                // An edit made meanwhile is merged when it is saved, and this runs again.
                let is_behind = |own: &Entry| {
                    own.id == id && own.version == version && version != stored.version
                };
                if self.entry.try_with_untracked(is_behind) == Some(true)
                    && unsaved::find(&id).is_none()
                {
                    self.entry.set(stored);
                    on_followed();
                }
            });
        });
    }

    /// Tracked.
    pub fn read(self) -> impl std::ops::Deref<Target = Entry> {
        self.entry.read()
    }

    /// [`OpenGame::read`] for the board, which hears of a move a frame before the rest of the screen.
    pub fn read_first(self) -> impl std::ops::Deref<Target = Entry> {
        self.moved.track();
        self.read()
    }

    /// Not tracked, for event handlers.
    pub fn peek(self) -> impl std::ops::Deref<Target = Entry> {
        self.entry.read_untracked()
    }

    /// Changes the game and saves it.
    pub fn edit<R>(self, change: impl FnOnce(&mut Entry) -> R) -> R {
        let result = self.draft(change);
        self.save_after(AFTER_DRAWING_MS);
        result
    }

    /// Changes the game without saving it, while it is not worth keeping yet.
    pub fn draft<R>(self, change: impl FnOnce(&mut Entry) -> R) -> R {
        change(&mut self.entry.write())
    }

    /// [`OpenGame::edit`] for each key of a text being typed. It costs the same in any size of game,
    /// because nothing is drawn again until [`OpenGame::redraw`], or saved until the typing stops.
    pub fn type_in(self, change: impl FnOnce(&mut Entry)) {
        change(&mut self.entry.write_untracked());
        self.save_after(AFTER_TYPING_MS);
    }

    /// Changes the game, and neither draws nor saves it: see [`OpenGame::redraw`] and [`OpenGame::save`].
    pub fn change_quietly<R>(self, change: impl FnOnce(&mut Entry) -> R) -> R {
        change(&mut self.entry.write_untracked())
    }

    pub fn save(self) {
        self.save_after(AFTER_DRAWING_MS);
    }

    pub fn redraw(self) {
        self.entry.try_update(|_| {});
    }

    /// Gives `event` to the game's session, and saves if it says so.
    pub fn handle(self, event: Event) -> Vec<Effect> {
        let effects = self.entry.write_untracked().handle(event, now());
        let has_moved = effects.iter().any(|effect| matches!(effect, Effect::Moved(_)));
        if has_moved && !self.peek().game().is_over() {
            self.moved.notify();
            platform::after_frame(move || self.redraw());
            self.save_after(AFTER_DRAWING_MS);
        } else if effects.contains(&Effect::Save) {
            self.edit(|_| {});
        }
        effects
    }

    /// Shows another game here. What was unsaved of this one is still saved.
    pub fn switch_to(self, entry: Entry) {
        unsaved::detach(&self.peek().id);
        self.entry.set(entry);
    }

    fn save_after(self, ms: u32) {
        self.entry.write_untracked().stamp(self.writer, platform::now_ms());
        unsaved::add(self.entry.into(), ms);
    }
}
