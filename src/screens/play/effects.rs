//! Gives events to the sitting, and carries out the effects that come back.

use leptos::prelude::*;
use oware_learning::LosingRun;
use oware_library::{Change, Entry};
use oware_link::{Route, Screen};
use oware_play::{Action, Effect, Event, Search, Setup, View};
use oware_rules::Side;
use wasm_bindgen_futures::spawn_local;

use super::context::{Play, rescue_focus};
use crate::parts::board::Scene;
use crate::parts::feedback::{self, Cue};
use crate::parts::{embed, moves, ui, words};
use crate::platform::{self, Timer, now, now_ms};
use crate::state::engine::{self, Job};
use crate::state::library::{self, OpenGame};
use crate::state::{preferences, route, storage};

/// Enough for sound advice, and a fraction of a second on a slow phone.
const EVALUATION_NODES: u32 = 250_000;

later!(play, load_eraser: fn(String) = |id| spawn_local(async { _ = library::change(vec![Change::Erase(id)]).await }));

impl Play {
    pub fn send(self, event: Event) {
        untrack(|| self.handle(event));
    }

    fn handle(self, event: Event) {
        let is_flip = matches!(event, Event::Flip);
        // Asked first: a trap in the browser while the game is locked would stop it being kept.
        let now = now();
        let effects = {
            let mut sitting = self.sitting.write_untracked();
            self.game.change_quietly(|entry| sitting.handle(entry, event, now))
        };
        self.show_scene();
        let has_changed = is_flip || effects.contains(&Effect::Save);
        if effects.iter().any(|effect| matches!(effect, Effect::Moved(_))) {
            self.running.write_value().is_drawing_move = true;
            platform::after_frame(move || self.draw_after_move());
        } else if !self.running.read_value().is_drawing_move {
            self.sitting.notify();
            has_changed.then(|| self.game.redraw());
        }
        effects.into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn show_scene(self) {
        let scene = self.with(|sitting, entry| {
            let scene = Scene::of(&sitting.on_board(entry));
            let is_live = sitting.view() == View::Game && sitting.awaits_person(entry);
            if is_live && !self.is_frozen() { scene } else { scene.locked() }
        });
        if *self.scene.read_untracked() != scene {
            self.scene.set(scene);
        }
    }

    fn draw_after_move(self) {
        if self.running.try_update_value(|running| running.is_drawing_move = false).is_some() {
            self.sitting.notify();
            self.game.redraw();
            untrack(|| self.start_search());
            self.write_address();
        }
    }

    fn carry_out(self, effect: Effect) {
        let timer =
            |ms: Option<u32>, event| ms.map(|ms| Timer::after(ms, move || self.send(event)));
        match effect {
            Effect::Moved(trace) => {
                moves::tell_to(self.game.peek().session.own_side().unwrap_or(Side::South), &trace);
            }
            Effect::Jumped => moves::tell_position(&self.game.peek().game().position()),
            Effect::Refused => feedback::give(Cue::Refusal),
            Effect::Ended => self.note_ending(),
            Effect::ShowResult => {
                self.running.read_value().tell_result.map_or((), |tell| tell(&self.game.peek()))
            }
            Effect::ShortOfTime(side) => {
                feedback::give(Cue::ShortOfTime);
                ui::announce(&tr!(
                    "play-short-of-time",
                    name = words::short_name(&self.game.peek(), side)
                ));
            }
            Effect::Save => {
                self.game.save();
                self.publish();
            }
            Effect::Send(deed) => {
                self.online.inspect(|online| online.act.run(deed));
                self.send(Event::Changed);
            }
            Effect::Share => ui::share(oware_play::friends_address(&self.game.peek()).url()),
            Effect::TipSeen(topic) => preferences::change(|settings| settings.note_seen(topic)),
            Effect::StopTips => preferences::change(|settings| settings.tips = false),
            Effect::RetryEngine => engine::retry(),
            Effect::Search(search) => {
                self.running.write_value().search = None;
                self.running.write_value().next_search = search;
                if !self.running.read_value().is_drawing_move {
                    self.start_search();
                }
            }
            Effect::Wait(ms) => self.running.write_value().wait = timer(ms, Event::Waited),
            Effect::Alarm(ms) => self.running.write_value().alarm = timer(ms, Event::Tick),
        }
    }

    fn start_search(self) {
        let Some(search) = self.running.write_value().next_search.take() else { return };
        let job = self.search(search);
        self.running.write_value().search = Some(job);
    }

    fn search(self, search: Search) -> Job {
        let entry = self.game.peek();
        match search {
            Search::Move(level) => {
                engine::choose_move(entry.game(), level, move |pit| self.send(Event::Replied(pit)))
            }
            Search::Evaluate => engine::analyse(entry.game(), EVALUATION_NODES, false, move |it| {
                self.send(Event::Evaluated(it))
            }),
        }
    }

    pub fn follow_other_tab(self) {
        self.send(Event::Changed);
        self.write_address();
    }

    /// Makes sure that a reload finds the game.
    fn publish(self) {
        if self.online.is_some() {
            return;
        }
        let id = self.game.peek().id.clone();
        if !self.running.read_value().is_linked {
            library::set_current(&id);
        } else if !std::mem::replace(&mut self.running.write_value().is_offered_as_current, true) {
            library::offer_as_current(&id);
        }
        // Writing takes several milliseconds, so it waits for a move to be drawn if it safely can.
        let is_named =
            !self.running.read_value().is_linked || route::current().get("game") == Some(&id);
        if !(is_named && self.running.read_value().is_drawing_move) {
            self.write_address();
        }
    }

    /// An online game keeps its invitation's address.
    fn write_address(self) {
        if self.online.is_some() {
            return;
        }
        let is_linked = self.running.read_value().is_linked;
        route::rewrite(if is_linked {
            oware_play::address(&self.game.peek())
        } else {
            Route::to(Screen::Play)
        });
    }

    fn note_ending(self) {
        storage::change(|run: &mut LosingRun| run.record(&self.game.peek()));
        if preferences::now().newcomer {
            preferences::change(|settings| settings.newcomer = false);
        }
        embed::report_end(self.game.peek().game());
    }

    /// Sets this game aside among the stored ones, and starts another.
    pub fn start(self, setup: Setup) {
        self.switch_to(setup.entry(library::new_id(), now_ms()));
    }

    pub fn switch_to(self, next: Entry) {
        if self.online.is_some() {
            // This game's room goes on, so the next needs a screen of its own.
            let address = Route::to(Screen::Play).with("game", &next.id);
            OpenGame::of(next).save();
            return route::go(&address);
        }
        self.press(Action::Pause);
        let blank = Some(self.game.peek().id.clone()).filter(|_| self.game.peek().is_blank());
        rescue_focus(".result");
        self.sitting.write().switch_to(&next);
        self.game.switch_to(next);
        self.running.write_value().is_linked = route::is_embedded();
        self.send(Event::Opened);
        self.carry_out(Effect::Save);
        self.carry_out(Effect::Jumped);
        if let Some(id) = blank {
            spawn_local(async { load_eraser().await.map_or((), |erase| erase(id)) });
        }
    }
}
