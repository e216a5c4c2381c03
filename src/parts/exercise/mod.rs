//! What the teaching screens share: a board that asks for a move and judges it, and their text.

mod attempt;
pub mod diagram;
mod explain;
mod prose;
#[cfg(test)]
mod tests;
mod view;

pub use attempt::{Attempt, Question, Verdict};
use leptos::prelude::*;
use oware_course::Drill;
use oware_rules::{Game, Pit};
pub use prose::{prose, translatable};
pub use view::{Frame, view};

use crate::parts::ui::{announce, flag, keep, memo_flag, watch};
use crate::parts::{moves, words};
use crate::platform::{self, Timer};
use crate::state::route::{self, Route};
use crate::state::{engine, practice};

/// Between the end of one sowing and the next that plays by itself.
const PAUSE_MS: u32 = 550;

#[derive(Clone, Copy)]
pub struct Exercise {
    pub attempt: RwSignal<Attempt>,
    moving: RwSignal<bool>,
}

impl Exercise {
    pub fn new(question: Question) -> Exercise {
        let (attempt, moving) = (RwSignal::new(Attempt::new(question)), RwSignal::new(false));
        let pending = flag(move || !attempt.read().pending.is_empty());
        play_on(
            pending,
            moving,
            Callback::new(move |()| {
                if attempt.write().advance() {
                    report_last_move(&attempt.read_untracked());
                }
            }),
        );
        let wanted = Memo::new(move |_| {
            Some(attempt.read().accepted).filter(|_| attempt.read().wants_analysis())
        });
        watch(move || {
            if let Some(moves) = wanted.get() {
                let game = attempt.read_untracked().game.truncated(moves);
                keep(engine::analyse(&game, Drill::NODES, false, move |it| {
                    attempt.write().hear(it)
                }));
            }
        });
        let exercise = Exercise { attempt, moving };
        let solved = memo_flag(move || exercise.is_solved());
        watch(move || {
            if solved.get() {
                practice::note_solved();
            }
        });
        exercise
    }

    pub fn restart(self) {
        let question = self.attempt.read_untracked().question.clone();
        self.attempt.set(Attempt::new(question));
    }

    /// Tracked.
    pub fn is_solved(self) -> bool {
        self.attempt.read().verdict == Some(Verdict::Solved)
    }

    /// Whether there is a verdict, and the board has finished showing why. Tracked.
    fn is_judged(self) -> bool {
        let attempt = self.attempt.read();
        attempt.verdict.is_some() && attempt.pending.is_empty() && !self.moving.get()
    }

    fn pick(self, pit: Pit) {
        let mut attempt = self.attempt.get_untracked();
        if attempt.is_wrong() {
            // A second tap in haste must not whisk the explanation away unseen.
            if untrack(|| self.is_judged()) {
                attempt.take_back();
            }
        } else if attempt.try_move(pit) {
            report_last_move(&attempt);
        } else if let Some(cause) = attempt.game.check(pit).err().filter(|_| attempt.awaits_move())
        {
            attempt.refused = Some((pit, moves::refuse(pit, cause)));
        } else {
            return;
        }
        self.attempt.set(attempt);
    }
}

/// Calls `next` after a pause, whenever a move is `pending` and the seeds are at rest.
pub fn play_on(pending: Signal<bool>, moving: RwSignal<bool>, next: Callback<()>) {
    watch(move || {
        if pending.get() && !moving.get() {
            keep(Timer::after(PAUSE_MS, move || next.run(())));
        }
    });
}

/// Speaks a move that an embed's host should not hear of.
pub fn announce_last_move(game: &Game) {
    if let Some(trace) = game.last_trace() {
        announce(&untrack(|| words::move_told(&trace)));
    }
}

fn report_last_move(attempt: &Attempt) {
    // A wrong try is no part of the game that a host page follows.
    if attempt.is_wrong() {
        announce_last_move(&attempt.game)
    } else {
        moves::tell_last(&attempt.game)
    }
}

/// An embed adds no step to its host's Back button.
pub fn open(route: Route) {
    if route::is_embedded() { route::redirect(route) } else { route::go(&route) }
}

/// Moves the focus without scrolling, unless that would take it from a page around this one.
pub fn focus(selector: &str) {
    if document().has_focus() == Ok(true) {
        platform::focus(selector);
    }
}
