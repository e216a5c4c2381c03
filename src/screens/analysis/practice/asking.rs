//! The board on which one mistake is asked.

use leptos::prelude::*;
use oware_rules::{Game, Pit};

use super::super::notation::{self, percent};
use super::question::{Refutation, Stage};
use crate::parts::board::{Board, Mark, MarkKind, Scene};
use crate::parts::exercise::play_on;
use crate::parts::moves::{self, Refusal};
use crate::parts::ui::{Button, announce, flag, keep, live, watch};
use crate::parts::words;
use crate::platform::now_ms;
use crate::state::mistakes::{Mistake, Mistakes};
use crate::state::storage;
use crate::state::{engine, practice};

#[derive(Clone, Copy)]
struct Asking {
    start: StoredValue<Game>,
    mistake: StoredValue<Mistake>,
    /// `start`, then the try and as much of its refutation as has been shown.
    shown: RwSignal<Game>,
    stage: RwSignal<Stage>,
    refusal: RwSignal<Option<Refusal>>,
    /// Whether the first try was right, and the days until the question comes back.
    first_try: RwSignal<Option<(bool, Option<u32>)>>,
}

impl Asking {
    fn play(self, pit: Pit) {
        if self.shown.write().play(pit).is_ok() {
            self.shown
                .read_untracked()
                .last_trace()
                .inspect(|trace| announce(&untrack(|| words::move_told(trace))));
        }
    }

    fn pick(self, pit: Pit) {
        if *self.stage.read_untracked() != Stage::Asking {
            return;
        }
        let start = self.start.get_value();
        let refusal = start.check(pit).err().map(|cause| moves::refuse(pit, cause));
        self.refusal.set(refusal);
        if refusal.is_none() {
            self.play(pit);
            self.stage.set(Stage::Judging(pit));
        }
    }

    fn begin_again(self, stage: Stage) {
        self.shown.set(self.start.get_value());
        self.refusal.set(None);
        self.stage.set(stage);
    }

    fn judge(self, stage: Stage) {
        let (is_right, today) = (matches!(stage, Stage::Right { .. }), practice::today());
        if self.first_try.get_untracked().is_none() {
            let due = storage::change(|all: &mut Mistakes| {
                all.answer(&self.mistake.read_value(), is_right, today, now_ms())
            });
            self.first_try.set(Some((is_right, due.map(|due| due.saturating_sub(today)))));
        }
        if is_right {
            practice::note_solved();
        }
        self.stage.set(stage);
    }

    /// Tracked: the next move of the refutation.
    fn next_shown(self) -> Option<Pit> {
        let Stage::Wrong(refutation) = &*self.stage.read() else { return None };
        let played = self.shown.read().moves().len() - self.start.read_value().moves().len();
        refutation.line.get(played - 1).copied()
    }

    fn marks(self) -> Vec<Mark> {
        let played =
            Mark { pit: self.mistake.read_value().played, kind: MarkKind::Poor, label: "?".into() };
        match *self.stage.read() {
            Stage::Asking => vec![played],
            Stage::Shown { best, .. } => {
                vec![Mark { pit: best, kind: MarkKind::Good, label: tr!("review-best") }, played]
            }
            _ => Vec::new(),
        }
    }

    fn refutation_told(
        self,
        Refutation { tried, line, seeds_lost, scores }: &Refutation,
    ) -> String {
        let line =
            notation::line(&self.start.read_value(), &[&[*tried], &line[..]].concat()).join(" ");
        let [best, score] = scores.map(|score| percent(score, false));
        tr!(
            "mistakes-wrong",
            pit = *tried,
            line = line,
            seeds = *seeds_lost,
            best = best,
            score = score
        )
    }

    fn speech(self) -> String {
        let played = self.mistake.read_value().played;
        let days = self.first_try.get().and_then(|(_, days)| days);
        let again = days.map(|days| tr!("mistakes-again", days = days)).unwrap_or_default();
        match &*self.stage.read() {
            Stage::Asking => match self.refusal.get() {
                Some(refusal) => refusal.text(),
                None => tr!("mistakes-ask", side = played.side(), pit = played),
            },
            Stage::Judging(_) | Stage::GivingUp if engine::gave_up() => tr!("engine-failed"),
            Stage::Judging(_) | Stage::GivingUp => tr!("play-thinking"),
            Stage::Wrong(refutation) => self.refutation_told(refutation),
            Stage::Right { tried, best } if tried == best => {
                format!("{} {again}", tr!("mistakes-best", pit = *best))
            }
            Stage::Right { tried, best } => {
                format!("{} {again}", tr!("mistakes-good", pit = *tried, best = *best))
            }
            Stage::Shown { best, why } => {
                let why = why.as_ref().map(words::sentence).unwrap_or_default();
                format!("{} {why} {again}", tr!("mistakes-answer", pit = *best))
            }
        }
    }
}

/// One button, so that the focus stays on it from the question to the next.
fn main_button(asking: Asking, on_next: Callback<bool>) -> AnyView {
    let is_stuck = move || {
        engine::gave_up() && matches!(*asking.stage.read(), Stage::Judging(_) | Stage::GivingUp)
    };
    let label = live(move || match *asking.stage.read() {
        Stage::Wrong(_) => tr!("try-again"),
        _ if is_stuck() => tr!("try-again"),
        Stage::Right { .. } | Stage::Shown { .. } => tr!("mistakes-next"),
        _ => tr!("mistakes-show"),
    });
    Button::new(label).primary().on_click(move || match asking.stage.get_untracked() {
        _ if untrack(is_stuck) => engine::retry(),
        Stage::Asking => asking.begin_again(Stage::GivingUp),
        Stage::Wrong(_) => asking.begin_again(Stage::Asking),
        Stage::Right { .. } | Stage::Shown { .. } => {
            on_next.run(asking.first_try.get_untracked().is_some_and(|(is_right, _)| is_right));
        }
        Stage::Judging(_) | Stage::GivingUp => {}
    })
}

/// `on_next` is told whether the first try was right.
pub fn view(
    game: Game,
    mistake: Mistake,
    (number, total): (usize, usize),
    on_next: Callback<bool>,
) -> AnyView {
    let (played, tradition, moving) = (mistake.played, game.tradition(), RwSignal::new(false));
    let asking = Asking {
        shown: RwSignal::new(game.clone()),
        start: StoredValue::new(game),
        mistake: StoredValue::new(mistake),
        stage: RwSignal::new(Stage::Asking),
        refusal: RwSignal::new(None),
        first_try: RwSignal::new(None),
    };
    // The review's own search judges each try, so the two always agree.
    watch(move || {
        let (stage, game) = (asking.stage.get(), asking.start.get_value());
        if let Some(pit) = stage.awaits(played) {
            keep(engine::review(0, &game.clone(), Some(pit), move |analysis| {
                stage.after(&game, &analysis).into_iter().for_each(|next| asking.judge(next));
            }));
        }
    });
    let play_next = Callback::new(move |()| {
        untrack(|| asking.next_shown()).into_iter().for_each(|pit| asking.play(pit))
    });
    play_on(flag(move || asking.next_shown().is_some()), moving, play_next);
    let speech = Memo::new(move |_| asking.speech());
    watch(move || announce(&speech.read()));

    let scene = Signal::derive(move || {
        let scene = Scene::of(&asking.shown.read());
        if *asking.stage.read() == Stage::Asking { scene } else { scene.locked() }
    });
    let state = live(move || {
        match *asking.stage.read() {
            Stage::Asking => "asking",
            Stage::Judging(_) | Stage::GivingUp => "thinking",
            Stage::Wrong(_) => "wrong",
            Stage::Right { .. } => "solved",
            Stage::Shown { .. } => "shown",
        }
        .to_owned()
    });
    let detail = live(move || {
        let count = tr!("mistakes-count", number = number, total = total);
        if tradition.is_abapa() {
            count
        } else {
            format!("{count} · {}", words::tradition_name(tradition))
        }
    });
    let (marks, on_pick) =
        (Signal::derive(move || asking.marks()), Callback::new(move |pit| asking.pick(pit)));
    view! {
        <div class="stage mistakes" data-state=state>
            <div class="table"><Board scene near=played.side() marks moving on_pick shortcuts=true /></div>
            <div class="panel">
                <h2>{text!("mistakes-title")}" "<small translate="no">{detail}</small></h2>
                <div class="notice" translate="no"><p>{live(move || speech.get())}</p></div>
                {main_button(asking, on_next)}
            </div>
        </div>
    }
    .into_any()
}
