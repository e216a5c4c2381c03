//! Gives events to the game's session, and carries out the effects that come back.

use leptos::prelude::*;
use oware_library::{Change, Entry};
use oware_protocol::TOP_LEVEL;
use oware_rules::{MoveError, Pit, Side};
use oware_session::{Effect, Event, Seat};
use wasm_bindgen_futures::spawn_local;

use super::opening::Opened;
use super::remark::{Question, Remark};
use super::state::{Command, Play, rescue_focus};
use crate::parts::ui::{keep, watch};
use crate::parts::{embed, moves};
use crate::platform::Timer;
use crate::state::engine::{self, Job};
use crate::state::library::{self, OpenGame};
use crate::state::route::{self, Route, Screen};
use crate::state::{link, preferences, storage};

/// A tab that only follows a game leaves the computer's move to the tab where it is being played.
const FOLLOWER_WAIT_MS: u32 = 6000;

/// The effects under way. Dropping one cancels it.
#[derive(Default)]
struct Running {
    search: Option<Job>,
    alarm: Option<Timer>,
    /// The game has an address of its own, beside whatever game the player had in progress.
    is_linked: bool,
    is_offered_as_current: bool,
    is_following: bool,
}

#[derive(Clone, Copy)]
struct Runner {
    play: Play,
    running: StoredValue<Running, LocalStorage>,
    /// The computer's move, waiting for the seeds to settle.
    reply: RwSignal<Option<Pit>>,
}

later!(extras, load_eraser: fn(String) = |id| spawn_local(async { _ = library::change(vec![Change::Erase(id)]).await }));

/// Redraws nothing if it was empty already.
fn clear<T: Send + Sync + 'static>(signal: RwSignal<Option<T>>) {
    signal.maybe_update(|value| value.take().is_some());
}

pub fn start(Opened { entry, is_linked, is_received, letter, fault }: Opened) -> Play {
    let slot = StoredValue::new(None::<Runner>);
    let game = OpenGame::new(entry, move || slot.get_value().map_or((), Runner::follow));
    let obey =
        move |command| slot.get_value().map_or((), |runner| untrack(|| runner.obey(command)));
    let play = Play::new(game, Callback::new(obey));
    let running = Running { is_linked: is_linked || route::is_embedded(), ..Running::default() };
    let runner =
        Runner { play, running: StoredValue::new_local(running), reply: RwSignal::new(None) };
    slot.set_value(Some(runner));

    runner.send(Event::Loaded);
    if let Some(letter) = letter {
        runner.send(Event::Received(letter));
    }
    if is_received {
        // The friend's move is part of the game whether or not it is answered now.
        play.game.edit(|_| {});
        runner.publish();
    }
    if let Some(fault) = fault {
        play.remark.set(Some(Remark::BadLink(fault)));
    }
    runner.play_replies();
    play
}

impl Runner {
    fn obey(self, command: Command) {
        match command {
            Command::Event(event) => self.send(event),
            Command::Flip => {
                self.play.game.edit(|entry| entry.near = entry.near.opponent());
                self.publish();
            }
            Command::Start(next) => self.switch_to(*next),
        }
    }

    fn send(self, event: Event) {
        let effects = self.play.game.handle(event);
        if effects.contains(&Effect::Save) {
            self.forget_position();
            self.running.write_value().is_following = false;
        }
        effects.into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn carry_out(self, effect: Effect) {
        let Play { game, remark, finishing, .. } = self.play;
        match effect {
            Effect::Moved(trace) => {
                moves::tell_to(game.peek().session.own_side().unwrap_or(Side::South), &trace)
            }
            Effect::Refused(_, MoveError::GameOver) => {}
            Effect::Refused(pit, cause) => {
                remark.set(Some(Remark::Refused(moves::refuse(pit, cause))));
            }
            Effect::NotYourTurn if game.peek().session.is_remote() => {
                remark.set(Some(Remark::NotYourTurn))
            }
            Effect::Disagrees(theirs) => remark.set(Some(Remark::Disagreement(theirs))),
            Effect::Rewound => {
                finishing.set(false);
                moves::tell_position(&game.peek().game().position());
            }
            Effect::Ended(_) => self.note_ending(),
            Effect::Save => self.publish(),
            // The gentle opponent needs no engine: `first_game` moves for it.
            Effect::AskEngine(level) if !game.peek().facts.is_gentle => {
                self.running.write_value().search = Some(self.search(level))
            }
            Effect::WakeIn(ms) => {
                self.running.write_value().alarm =
                    Some(Timer::after(ms, move || self.send(Event::Tick)));
            }
            _ => {}
        }
    }

    /// Drops everything that was about the position before. A question to resign outlives a move.
    fn forget_position(self) {
        let Play { game, remark, evaluation, pending, question, .. } = self.play;
        let running = &mut *self.running.write_value();
        (running.search, running.alarm) = (None, None);
        clear(self.reply);
        clear(remark);
        clear(evaluation);
        clear(pending);
        clear(self.play.shown.demonstration);
        let is_over = game.peek().game().is_over();
        question
            .maybe_update(|asked| asked.take_if(|it| is_over || *it == Question::Count).is_some());
    }

    /// Another tab has changed the game.
    fn follow(self) {
        self.forget_position();
        self.play.finishing.set(false);
        self.running.write_value().is_following = true;
        self.send(Event::Loaded);
        self.write_address();
        moves::tell_position(&self.play.game.peek().game().position());
    }

    /// Makes sure that a reload finds the game.
    fn publish(self) {
        let id = self.play.game.peek().id.clone();
        if !self.running.read_value().is_linked {
            library::set_current(&id);
        } else if !std::mem::replace(&mut self.running.write_value().is_offered_as_current, true) {
            library::offer_as_current(&id);
        }
        self.write_address();
    }

    fn write_address(self) {
        let is_linked = self.running.read_value().is_linked;
        route::rewrite(if is_linked {
            link::to_entry(&self.play.game.peek())
        } else {
            Route::to(Screen::Play)
        });
    }

    fn note_ending(self) {
        self.play.finishing.set(false);
        storage::change(|run: &mut oware_learning::LosingRun| run.record(&self.play.game.peek()));
        if preferences::now().newcomer {
            preferences::change(|settings| settings.newcomer = false);
        }
        embed::report_end(self.play.game.peek().game());
    }

    fn switch_to(self, next: Entry) {
        let game = self.play.game;
        game.handle(Event::Pause);
        let blank = Some(game.peek().id.clone()).filter(|_| game.peek().is_blank());
        rescue_focus(".result");
        game.switch_to(next);
        game.edit(|_| {});
        self.forget_position();
        self.play.finishing.set(false);
        self.running.set_value(Running { is_linked: route::is_embedded(), ..Running::default() });
        self.send(Event::Loaded);
        self.publish();
        moves::tell_position(&game.peek().game().position());
        if let Some(id) = blank {
            spawn_local(async { load_eraser().await.map_or((), |erase| erase(id)) });
        }
    }

    fn search(self, level: u8) -> Job {
        engine::choose_move(self.play.game.peek().game(), level, move |pit| {
            self.reply.set(Some(pit))
        })
    }

    fn play_replies(self) {
        let play = self.play;
        watch(move || {
            // Hearing of a move late would clear a reply that had already come.
            let to_move = |entry: &Entry| entry.session.to_move(entry.game());
            if play.finishing.get() && to_move(&play.game.read_first()) == Some(Seat::Here) {
                keep(self.search(TOP_LEVEL));
                on_cleanup(move || _ = self.reply.try_set(None));
            }
        });
        watch(move || {
            let Some(pit) = self.reply.get().filter(|_| !play.moving.get()) else { return };
            let pause = match self.running.read_value().is_following {
                true => FOLLOWER_WAIT_MS,
                false if play.finishing.get_untracked() => 0,
                false => preferences::reply_ms(),
            };
            keep(Timer::after(pause, move || untrack(|| self.send(Event::Move(pit)))));
        });
    }
}
