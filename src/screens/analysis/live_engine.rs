//! The engine's running view of the position: the bar, a verdict on each pit, the best lines.
//!
//! Every percentage is an expected score: the share of games won, plus half of those drawn.

use leptos::prelude::*;
use oware_protocol::{Chances, Line};
use oware_rules::Side;
use oware_tactics::{Judgement, judge};

use super::edits;
use super::notation::{self, percent};
use super::review::souths_chances;
use super::state::Study;
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::{flag, keep, live, memo_flag, switch, watch, when};
use crate::platform::page_visible;
use crate::state::engine;

/// It stops here, so that a page left open does not drain a battery.
const NODES: u32 = 30_000_000;
const LINES_SHOWN: usize = 3;
const MOVES_SHOWN: usize = 10;

/// Returns whether the engine's view is to be shown.
pub fn run(study: Study, allowed: Signal<bool>) -> Signal<bool> {
    let (visible, is_on) =
        (page_visible(), memo_flag(move || allowed.get() && study.engine_on.get()));
    let is_reviewing = move || study.review.read().as_ref().is_some_and(|review| !review.is_done());
    let wanted = memo_flag(move || is_on.get() && visible.get() && !is_reviewing());
    watch(move || {
        let game = study.game.read();
        if wanted.get() && !game.is_over() {
            keep(engine::analyse(&game, NODES, true, move |analysis| study.live.set(analysis)));
        }
    });
    is_on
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

pub fn verdicts(study: Study) -> Vec<Mark> {
    let lines = &study.live.read().lines;
    let mark = |line: &Line| {
        let kind = match judge(line, &lines[0]) {
            _ if line == &lines[0] => MarkKind::Good,
            Some(Judgement::Mistake | Judgement::Blunder) => MarkKind::Poor,
            _ => MarkKind::Fair,
        };
        Mark { pit: line.moves[0], kind, label: verdict(line) }
    };
    lines.iter().map(mark).collect()
}

/// South's percentage, rounded from the mover's side so that it agrees with the best pit's.
fn souths_percent(south: Chances, is_certain: bool, turn: Side) -> u16 {
    match turn {
        Side::South => percent(south.expectation(), is_certain),
        Side::North => 100 - percent(south.reversed().expectation(), is_certain),
    }
}

/// South's percentage, North's, and the bar that shows both.
pub fn bar(study: Study, is_on: Signal<bool>) -> [AnyView; 3] {
    // The last figure stays while the engine starts on a new position, so that the bar does not jump.
    let south = Memo::new(move |last: Option<&Option<u16>>| {
        let game = study.game.read();
        let fresh = souths_chances(&game, &study.live.read().lines);
        let fresh = fresh
            .map(|(south, is_certain)| souths_percent(south, is_certain, game.position().turn()));
        fresh.or(last.copied().flatten()).filter(|_| is_on.get())
    });
    let figure = |share: fn(u16) -> u16| {
        let text = live(move || {
            south.get().map(|it| tr!("percent", value = share(it))).unwrap_or_default()
        });
        view! { <span title=text!("analysis-percent-help")>{text}</span> }.into_any()
    };
    let shares = move || {
        let path = live(move || format!("M0 0h{}v1H0z", south.get().unwrap_or(50)));
        view! { <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true"><path class="south" d=path /></svg> }
            .into_any()
    };
    [figure(|south| south), figure(|south| 100 - south), when(move || is_on.get(), shares)]
}

/// Line `rank`, whose buttons stay in place as the search deepens, so that focus and taps are not lost.
fn line_view(study: Study, rank: usize) -> AnyView {
    let line = move || study.live.read().lines.get(rank).cloned();
    let labels = Memo::new(move |_| {
        line().map(|line| notation::line(&study.game.read(), &line.moves)).unwrap_or_default()
    });
    let button = |index: usize| {
        let follow = move |_| {
            let moves = untrack(line).map(|line| line.moves).unwrap_or_default();
            edits::play_line(study, moves.get(..=index).unwrap_or_default());
        };
        let label = live(move || labels.read().get(index).cloned().unwrap_or_default());
        view! { <button type="button" hidden=flag(move || labels.read().len() <= index) on:click=follow>{label}</button> }.into_any()
    };
    let score = live(move || line().as_ref().map(verdict).unwrap_or_default());
    view! { <div class="line" translate="no"><b>{score}</b><span>{(0..MOVES_SHOWN).map(button).collect::<Vec<_>>()}</span></div> }.into_any()
}

/// What the best move's percentage is made of.
fn breakdown(study: Study) -> String {
    let Some(best) = study.live.read().lines.first().filter(|line| !line.proven).cloned() else {
        return String::new();
    };
    let (win, draw) = whole_shares(best.chances);
    let (side, score) = (best.moves[0].side(), percent(best.chances.expectation(), false));
    tr!("analysis-breakdown", side = side, score = score, win = win, draw = draw)
}

/// The percentages won and drawn, rounded so that the first and half the second make the score shown.
fn whole_shares(chances: Chances) -> (u16, u16) {
    let score = percent(chances.expectation(), false);
    let half_draws = ((chances.draw + 10) / 20).min(score).min(100 - score);
    (score - half_draws, 2 * half_draws)
}

pub fn lines(study: Study) -> AnyView {
    let status = live(move || match study.live.read().depth {
        depth if depth > 0 && study.engine_on.get() => {
            tr!("analysis-depth", depth = depth, side = study.game.read().position().turn())
        }
        _ => tr!("analysis-engine-help"),
    });
    let lines = move || {
        view! {
            {(0..LINES_SHOWN).map(|rank| line_view(study, rank)).collect::<Vec<_>>()}
            <p class="help">{text!("analysis-percent-help")}" "<span translate="no">{live(move || breakdown(study))}</span></p>
        }
        .into_any()
    };
    view! {
        <section class="box engine">
            <div translate="no">
                {switch(text!("analysis-engine"), status, flag(move || study.engine_on.get()), move |on| study.engine_on.set(on))}
            </div>
            {when(move || study.engine_on.get(), lines)}
        </section>
    }
    .into_any()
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
