//! An attempt joined to the page: the engine, the pauses between moves, speech and storage.

use leptos::prelude::*;
use oware_course::Drill;
use oware_learning::{Attempt, Input, Need, Outcome, Question};
use oware_rules::{Game, MoveError, Pit};

use super::wording;
use crate::parts::feedback::{self, Cue};
use crate::parts::moves;
use crate::parts::ui::announce;
use crate::parts::words;
use crate::platform::Timer;
use crate::state::{engine, learning};

/// Between the end of one sowing and the next that plays by itself.
const PAUSE_MS: u32 = 550;

#[derive(Clone, Copy)]
pub struct Exercise {
    pub attempt: RwSignal<Attempt>,
    pub(super) moving: RwSignal<bool>,
    /// The last pit chosen, and why, if it could not be played.
    pub(super) refused: RwSignal<Option<(Pit, MoveError)>>,
    /// A puzzle was solved unaided at first sight.
    is_first_try: RwSignal<bool>,
    listener: StoredValue<Option<Callback<Outcome>>>,
}

impl Exercise {
    pub fn new(question: Question) -> Exercise {
        let attempt = RwSignal::new(Attempt::new(question));
        let exercise = Exercise {
            attempt,
            moving: RwSignal::new(false),
            refused: RwSignal::new(None),
            is_first_try: RwSignal::new(false),
            listener: StoredValue::new(None),
        };
        let is_pending = Signal::derive(move || !attempt.read().pending.is_empty());
        play_on(
            is_pending,
            exercise.moving,
            Callback::new(move |()| exercise.send(Input::Advance)),
        );
        let need = Memo::new(move |_| attempt.read().need());
        Effect::new(move |_| {
            let game = |moves| attempt.read_untracked().game.truncated(moves);
            let hear = move |analysis| exercise.send(Input::Analysis(analysis));
            need.get().map(|need| match need {
                Need::Analysis { moves } => {
                    engine::analyse(&game(moves), Drill::NODES, false, hear)
                }
                Need::Review { moves, pit } => engine::review(0, &game(moves), Some(pit), hear),
            })
        });
        exercise
    }

    /// Calls `listener` at each miss, hint and solution, once the player's progress has taken it in.
    pub fn on_outcome(self, listener: impl Fn(Outcome) + Send + Sync + 'static) -> Exercise {
        self.listener.set_value(Some(Callback::new(listener)));
        self
    }

    /// Puts another question on the same board.
    pub fn ask(self, question: Question) {
        self.refused.set(None);
        self.attempt.set(Attempt::new(question));
    }

    pub fn restart(self) {
        self.ask(self.attempt.get_untracked().question);
    }

    /// Tracked.
    pub fn is_solved(self) -> bool {
        self.attempt.read().is_solved()
    }

    /// What is said once it is solved. Tracked.
    pub fn praise(self) -> String {
        wording::praise(&self.attempt.read(), self.is_first_try.get())
    }

    /// Whether there is a verdict, and the board has finished showing why. Tracked.
    pub(super) fn is_judged(self) -> bool {
        let attempt = self.attempt.read();
        attempt.verdict.is_some() && attempt.pending.is_empty() && !self.moving.get()
    }

    pub(super) fn send(self, input: Input) {
        let mut attempt = self.attempt.get_untracked();
        let before = attempt.game.moves().len();
        if !matches!(input, Input::Analysis(_)) {
            self.refused.set(None);
        }
        let outcome = attempt.handle(input);
        if attempt.game.moves().len() > before {
            // A try that does not stand is no part of the game that a host page follows.
            let tell =
                if attempt.tried().is_some() { announce_last_move } else { moves::tell_last };
            tell(&attempt.game);
        }
        if outcome.is_some() {
            self.is_first_try.set(learning::change(|it| it.note(&attempt, learning::today())));
        }
        self.attempt.set(attempt);
        if let Some((listener, outcome)) = self.listener.get_value().zip(outcome) {
            untrack(|| listener.run(outcome));
        }
    }

    pub(super) fn pick(self, pit: Pit) {
        let attempt = self.attempt.get_untracked();
        match attempt.game.check(pit) {
            // Only once it is judged: a second tap in haste must not whisk the explanation away.
            _ if attempt.is_wrong() && untrack(|| self.is_judged()) => self.send(Input::TakeBack),
            _ if !attempt.awaits_move() => {}
            Ok(()) => self.send(Input::Move(pit)),
            Err(cause) => {
                feedback::give(Cue::Refusal);
                self.refused.set(Some((pit, cause)));
            }
        }
    }
}

/// Calls `next` after a pause, whenever a move is `pending` and the seeds are at rest.
pub fn play_on(pending: Signal<bool>, moving: RwSignal<bool>, next: Callback<()>) {
    Effect::new(move |_| {
        (pending.get() && !moving.get()).then(|| Timer::after(PAUSE_MS, move || next.run(())))
    });
}

/// Speaks a move that an embed's host should not hear of.
pub fn announce_last_move(game: &Game) {
    if let Some(trace) = game.last_trace() {
        announce(&untrack(|| words::move_told(&trace)));
    }
}
