//! The engine's running view of the position: the bar, a verdict on each pit, the best lines.
//!
//! Every percentage is an expected score: the share of games won, plus half of those drawn.

use crate::parts::ui::Show;
use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use oware_protocol::{Analysis, Chances, Line};
use oware_review::{Proof, souths_chances};
use oware_rules::{Game, SEEDS, Side};
use oware_tactics::{Judgement, judge};
use web_sys::VisibilityState;

use super::edits;
use super::notation::{self, percent};
use super::solved::{Solved, Solving};
use super::study::Study;
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::Switch;
use crate::state::engine;

/// It stops here, so that a page left open does not drain a battery.
const NODES: u32 = 30_000_000;
const LINES_SHOWN: usize = 3;
const MOVES_SHOWN: usize = 10;

#[derive(Clone, Copy)]
pub struct LiveEngine {
    study: Study,
    switch: RwSignal<bool>,
    /// It is switched on, and may be shown.
    pub is_on: Memo<bool>,
    /// Its view of the position on show, empty until it has one.
    pub analysis: Memo<Analysis>,
    pub proof: Memo<Option<Proof>>,
}

impl LiveEngine {
    /// It waits while the workers are `busy` with a review.
    pub fn new(study: Study, busy: Memo<bool>) -> LiveEngine {
        let (switch, game, page) =
            (RwSignal::new(true), study.cursor.game, use_document_visibility());
        let is_on = Memo::new(move |_| switch.get() && study.allows_engine());
        let is_wanted = Memo::new(move |_| {
            is_on.get() && !busy.get() && page.get() == VisibilityState::Visible
        });
        // Kept with its position, so that it is never shown beside another.
        let key = |game: &Game| Some((game.position(), game.moves().len()));
        let latest = RwSignal::new((None, Analysis::default()));
        Effect::new(move |job| {
            drop(job);
            let (game, asked) = (game.read(), key(&game.read()));
            let answer = move |analysis| latest.set((asked, analysis));
            (is_wanted.get() && !game.is_over())
                .then(|| engine::analyse(&game, NODES, true, answer))
        });
        let analysis = Memo::new(move |_| match &*latest.read() {
            (asked, analysis) if is_on.get() && *asked == key(&game.read()) => analysis.clone(),
            _ => Analysis::default(),
        });
        let proof = Memo::new(move |_| Proof::of(study.cursor.turn(), &analysis.read().lines));
        LiveEngine { study, switch, is_on, analysis, proof }
    }

    /// Tracked: a verdict on each pit.
    pub fn marks(self) -> Vec<Mark> {
        let lines = &self.analysis.read().lines;
        let mark = |line: &Line| {
            let kind = match judge(line, &lines[0]) {
                _ if line == &lines[0] => MarkKind::Good,
                Some(Judgement::Mistake | Judgement::Blunder) => MarkKind::Poor,
                Some(Judgement::Inaccuracy) | None => MarkKind::Fair,
            };
            Mark { pit: line.moves[0], kind, label: verdict(line) }
        };
        lines.iter().map(mark).collect()
    }

    /// South's percentage. The last stays while the engine starts on a new position, so that the
    /// bar does not jump.
    pub fn souths_share(self) -> Memo<Option<u16>> {
        Memo::new(move |last: Option<&Option<u16>>| {
            let game = self.study.cursor.game.read();
            let fresh =
                souths_chances(&game, &self.analysis.read().lines).map(|(south, is_certain)| {
                    souths_percent(south, is_certain, game.position().turn())
                });
            fresh.or(last.copied().flatten()).filter(|_| self.is_on.get())
        })
    }

    /// Tracked: what the best move's percentage is made of.
    fn breakdown(self) -> Option<String> {
        let best = self.analysis.read().lines.first().filter(|line| !line.proven)?.chances;
        let (side, (win, draw)) = (self.study.cursor.turn(), whole_shares(best));
        let score = percent(best.expectation(), false);
        Some(tr!("analysis-breakdown", side = side, score = score, win = win, draw = draw))
    }
}

/// The mover's expected score. Only a proven line is called won, drawn or lost.
fn verdict(line: &Line) -> String {
    match line.chances {
        _ if !line.proven => tr!("percent", value = percent(line.chances.expectation(), false)),
        Chances::WON => tr!("analysis-won"),
        Chances::LOST => tr!("analysis-lost"),
        _ => tr!("analysis-drawn"),
    }
}

/// [`verdict`], with the final count of a solved position: the mover's seeds first.
fn counted_verdict(line: &Line) -> String {
    match line.count {
        Some(count) => format!("{} {count}–{}", verdict(line), SEEDS - count),
        None => verdict(line),
    }
}

/// South's percentage, rounded from the mover's side so that it agrees with the best pit's.
fn souths_percent(south: Chances, is_certain: bool, turn: Side) -> u16 {
    match turn {
        Side::South => percent(south.expectation(), is_certain),
        Side::North => 100 - percent(south.reversed().expectation(), is_certain),
    }
}

/// The percentages won and drawn, rounded so that the first and half the second make the score shown.
fn whole_shares(chances: Chances) -> (u16, u16) {
    let score = percent(chances.expectation(), false);
    let half_draws = ((chances.draw + 10) / 20).min(score).min(100 - score);
    (score - half_draws, 2 * half_draws)
}

/// Its buttons stay in place as the search deepens, so that focus and taps are not lost.
#[component]
fn EngineLine(engine: LiveEngine, rank: usize) -> impl IntoView {
    let line = Memo::new(move |_| engine.analysis.read().lines.get(rank).cloned());
    let moves = move || line.get().map(|line| line.moves).unwrap_or_default();
    let labels = Memo::new(move |_| notation::line(&engine.study.cursor.game.read(), &moves()));
    let button = |index: usize| {
        let follow =
            move |_| edits::play_line(engine.study, moves().get(..=index).unwrap_or_default());
        view! {
            <button type="button" hidden=move || labels.read().len() <= index on:click=follow>
                {move || labels.read().get(index).cloned()}
            </button>
        }
    };
    view! {
        <div class="line" translate="no">
            <b>{move || line.read().as_ref().map(counted_verdict)}</b>
            <span>{(0..MOVES_SHOWN).map(button).collect_view()}</span>
        </div>
    }
}

#[component]
pub fn EngineLines(engine: LiveEngine) -> impl IntoView {
    let cursor = engine.study.cursor;
    let is_solved = move || engine.proof.get().is_some_and(|proof| proof.score.is_some());
    let shown = move || if is_solved() { engine.analysis.read().lines.len() } else { LINES_SHOWN };
    let status = Signal::derive(move || match engine.analysis.read().depth {
        0 => tr!("analysis-engine-help"),
        _ if is_solved() => tr!("solved-about", side = cursor.turn()),
        depth => tr!("analysis-depth", depth = depth, side = cursor.turn()),
    });
    view! {
        <section class="engine">
            <div translate="no">
                <Switch label=text!("analysis-engine") help=status on=engine.switch on_change=move |on| engine.switch.set(on) />
            </div>
            <Show when=move || engine.is_on.get() && !cursor.game.read().is_over()>
                <Show when=move || engine.analysis.read().lines.is_empty()>
                    <Solving on_cancel=move || engine.switch.set(false) />
                </Show>
                <Solved study=engine.study proof=engine.proof />
                <For each=move || 0..shown() key=|rank| *rank let:rank><EngineLine engine rank /></For>
                <p class="help" hidden=is_solved>{text!("analysis-percent-help")}" "<span translate="no">{move || engine.breakdown()}</span></p>
            </Show>
        </section>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_the_best_pit_and_the_breakdown_agree() {
        for (win, loss) in (0..=1000).flat_map(|win| (0..=1000 - win).map(move |loss| (win, loss)))
        {
            let chances = Chances { win, draw: 1000 - win - loss, loss };
            let on_pit = percent(chances.expectation(), false);
            assert_eq!(souths_percent(chances, false, Side::South), on_pit);
            assert_eq!(souths_percent(chances.reversed(), false, Side::North), 100 - on_pit);
            let (won, drawn) = whole_shares(chances);
            assert_eq!(won + drawn / 2, on_pit);
            assert!(won + drawn <= 100 && (10 * drawn).abs_diff(chances.draw) <= 20, "{chances:?}");
        }
    }
}
