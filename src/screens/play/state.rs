//! The play screen's signals, and every change that is made to its game.

use leptos::prelude::*;
use oware_protocol::Analysis;
use oware_rules::{MoveError, Pit, Side, Stop};

use super::advice::{Advice, Wish};
use super::form;
use super::opening::Opened;
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::{announce, toast};
use crate::parts::{embed, words};
use crate::platform::{self, now_ms, random};
use crate::state::link::{self, LinkError};
use crate::state::route::{self, Route, Screen};
use crate::state::storage::games::{self, Opponent, SavedGame};
use crate::state::{preferences, storage};

/// An answer to something the player just did. The next change to the game clears it.
#[derive(Clone, PartialEq)]
pub enum Remark {
    BadLink(LinkError),
    Refused(Pit, MoveError),
    Advice(Advice),
}

#[derive(Clone, Copy)]
pub struct Play {
    pub saved: RwSignal<SavedGame>,
    pub moving: RwSignal<bool>,
    pub flipped: RwSignal<bool>,
    pub remark: RwSignal<Option<Remark>>,
    /// The engine's view of the present position, on a person's turn.
    pub outlook: RwSignal<Option<Analysis>>,
    /// Waits for `outlook`.
    pub wish: RwSignal<Option<Wish>>,
    /// The computer's move, waiting for the seeds to settle.
    pub reply: RwSignal<Option<Pit>>,
    /// The computer is playing out the player's won game.
    pub finishing: RwSignal<bool>,
    /// An ending that waits for a yes.
    pub proposed: RwSignal<Option<Stop>>,
    linked: RwSignal<bool>,
}

impl Play {
    pub fn new(Opened { saved, linked, fault }: Opened) -> Play {
        if let Some(fault) = fault.clone().filter(|_| saved.game.is_over()) {
            toast(move || words::link_refused(&fault));
        }
        let keeps_link = saved.seating.opponent == Opponent::Link && linked;
        let play = Play {
            saved: RwSignal::new(saved),
            moving: RwSignal::new(false),
            flipped: RwSignal::new(false),
            remark: RwSignal::new(fault.map(Remark::BadLink)),
            outlook: RwSignal::new(None),
            wish: RwSignal::new(None),
            reply: RwSignal::new(None),
            finishing: RwSignal::new(false),
            proposed: RwSignal::new(None),
            linked: RwSignal::new(linked || route::is_embedded()),
        };
        if keeps_link {
            // The friend's move is part of the game whether or not it is answered now.
            play.persist(&mut play.saved.write());
        }
        play
    }

    pub fn near(self) -> Side {
        let side = self.saved.read().seating.side;
        if self.flipped.get() { side.opponent() } else { side }
    }

    pub fn awaits_person(self) -> bool {
        self.saved.read().person_to_move() && !self.finishing.get()
    }

    fn persist(self, saved: &mut SavedGame) {
        // A failure is reported by the shell, and the game plays on from memory.
        let _ = games::save(saved, now_ms(), random());
        let linked = self.linked.get_untracked();
        let in_progress =
            |own: SavedGame| own.id != saved.id && own.has_begun() && !own.game.is_over();
        if !(linked && games::current().is_some_and(in_progress)) {
            games::set_current(&saved.id);
        }
        self.write_address(saved);
    }

    fn write_address(self, saved: &SavedGame) {
        route::rewrite(if self.linked.get_untracked() {
            link::to_play(&saved.game, saved.seating).with("game", &saved.id)
        } else {
            Route::to(Screen::Play)
        });
    }

    fn edit(self, change: &dyn Fn(&mut SavedGame, u64)) {
        let mut saved = self.saved.get_untracked();
        change(&mut saved, now_ms());
        self.persist(&mut saved);
        self.show(saved);
    }

    /// Drops everything that was about the position before.
    fn show(self, saved: SavedGame) {
        self.saved.set(saved);
        self.remark.set(None);
        self.outlook.set(None);
        self.wish.set(None);
        self.reply.set(None);
        self.proposed.set(None);
    }

    /// Takes up what another tab has done to this game, and says whether it had done anything.
    pub fn catch_up(self) -> bool {
        let changed =
            |own: &SavedGame| games::load(&own.id).filter(|held| held.revision != own.revision);
        let Some(held) = self.saved.with_untracked(changed) else { return false };
        self.finishing.set(false);
        self.write_address(&held);
        self.show(held);
        true
    }

    /// A pit was tapped.
    pub fn pick(self, pit: Pit) {
        let saved = self.saved.get_untracked();
        if saved.computer_to_move() || self.finishing.get_untracked() {
            return;
        }
        let warned = matches!(&*self.remark.read_untracked(), Some(Remark::Advice(advice)) if advice.warns_of(pit));
        match saved.game.check(pit) {
            Err(MoveError::GameOver) => {}
            Err(cause) => {
                feedback::give(Cue::Refusal);
                self.remark.set(Some(Remark::Refused(pit, cause)));
            }
            Ok(()) if untrack(|| self.is_coached()) && !warned => {
                self.wish.set(Some(Wish::Move(pit)))
            }
            Ok(()) => self.play(pit),
        }
    }

    pub fn is_coached(self) -> bool {
        preferences::get().coach && self.saved.read().level().is_some()
    }

    pub fn play(self, pit: Pit) {
        let saved = self.saved.get_untracked();
        if let Some(side) = saved.flagged(now_ms()) {
            return self.stop(Stop::Time(side));
        }
        let Some(trace) =
            saved.game.check(pit).and_then(|()| saved.game.position().trace(pit)).ok()
        else {
            return;
        };
        self.edit(&|saved, now| _ = saved.play(pit, now));
        announce(&untrack(|| words::move_told(&trace)));
        embed::report_move(&trace);
        self.note_any_ending();
    }

    pub fn stop(self, stop: Stop) {
        self.edit(&|saved, now| saved.stop(stop, now));
        self.note_any_ending();
    }

    fn note_any_ending(self) {
        let saved = self.saved.get_untracked();
        let Some(outcome) = saved.game.outcome() else { return };
        self.finishing.set(false);
        form::record(&saved);
        if preferences::now().newcomer {
            preferences::change(|settings| settings.newcomer = false);
        }
        embed::report_end(&outcome);
    }

    pub fn undo(self) {
        self.retrace(&SavedGame::undo);
    }

    pub fn redo(self) {
        self.retrace(&SavedGame::redo);
        self.note_any_ending();
    }

    fn retrace(self, step: &dyn Fn(&mut SavedGame, u64)) {
        self.finishing.set(false);
        self.edit(step);
        announce(&untrack(|| words::position_told(&self.saved.read().game.position())));
    }

    pub fn toggle_clock(self) {
        self.edit(&SavedGame::toggle_clock);
    }

    /// Sets the present game aside among the stored ones, and starts `next`.
    pub fn start(self, next: SavedGame) {
        let mut old = self.saved.get_untracked();
        let untouched_since =
            games::load(&old.id).is_some_and(|held| held.revision == old.revision);
        let is_imported = old.revision == 0 || !old.tags.is_empty();
        if untouched_since && !old.has_begun() && !is_imported && old.notes.is_empty() {
            storage::remove(&games::key(&old.id));
        } else if untouched_since && old.clock.is_some_and(|clock| clock.running_for().is_some()) {
            old.toggle_clock(now_ms());
            let _ = games::save(&mut old, now_ms(), random());
        }
        self.linked.set(route::is_embedded());
        self.flipped.set(false);
        // The result's buttons are about to go, and would take the focus with them.
        if platform::find(".result :focus").is_some() {
            platform::focus(".pit[tabindex='0']");
        }
        self.retrace(&|saved, _| *saved = next.clone());
    }

    pub fn share(self) {
        crate::parts::ui::share(link::to_share(&self.saved.read_untracked()).url());
    }
}
