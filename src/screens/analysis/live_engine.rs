//! The engine's running view of the position: the bar, a verdict on each pit, the best lines.

use leptos::prelude::*;
use oware_protocol::{Chances, Line};
use oware_rules::Side;
use oware_tactics::{Judgement, judge};

use super::notation;
use super::review::souths_chances;
use super::state::{Reviewing, Study};
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::{dynamic, flag, keep, live, memo_flag, switch, watch};
use crate::platform::page_visible;
use crate::state::engine;

/// It stops here, so that a page left open does not drain a battery.
const NODES: u32 = 30_000_000;
const LINES_SHOWN: usize = 3;
const MOVES_SHOWN: usize = 10;

pub fn run(study: Study) {
    let visible = page_visible();
    let wanted = memo_flag(move || {
        study.engine_on.get()
            && visible.get()
            && !matches!(*study.reviewing.read(), Reviewing::Running(_))
    });
    watch(move || {
        let game = study.game.read();
        if wanted.get() && !game.is_over() {
            keep(engine::analyse(&game, NODES, true, move |analysis| study.live.set(analysis)));
        }
    });
}

/// Only a certainty is rounded to 100. Halves round down, so that two shares never pass 100.
fn percent(thousandths: u16) -> u16 {
    if thousandths < 1000 { (thousandths + 4).min(999) / 10 } else { 100 }
}

/// What the two winning shares leave, so that the three add up to 100.
fn draw_percent(chances: Chances) -> u16 {
    100 - percent(chances.win) - percent(chances.loss)
}

/// The mover's expected score. Only a proven line is called won, drawn or lost.
fn verdict(line: &Line) -> String {
    match line.chances {
        _ if !line.proven => {
            tr!("percent", value = percent(line.chances.expectation()).clamp(1, 99))
        }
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
    lines.iter().filter(|_| study.engine_on.get()).map(mark).collect()
}

pub fn bar(study: Study) -> AnyView {
    // The last figures stay while the engine starts on a new position, so that the bar does not jump.
    let chances = Memo::new(move |last: Option<&Option<Chances>>| {
        let fresh = souths_chances(&study.game.read(), &study.live.read());
        fresh.or(last.copied().flatten()).filter(|_| study.engine_on.get())
    });
    let label = move |name: &'static str, share: fn(Chances) -> u16| {
        live(move || {
            chances
                .get()
                .map(|chances| tr!("analysis-share", of = name, value = share(chances)))
                .unwrap_or_default()
        })
    };
    let south =
        live(move || format!("M0 0h{}v1H0z", chances.get().map_or(0, |chances| chances.win)));
    let north = live(move || {
        format!("M1000 0h-{}v1H1000z", chances.get().map_or(0, |chances| chances.loss))
    });
    view! {
        <div class="chances">
            <p>
                <b>{label(Side::South.name(), |chances| percent(chances.win))}</b>
                " "
                <span>{label("draw", draw_percent)}</span>
                " "
                <b>{label(Side::North.name(), |chances| percent(chances.loss))}</b>
            </p>
            <svg viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true">
                <path class="south" d=south />
                <path class="north" d=north />
            </svg>
        </div>
    }
    .into_any()
}

/// Line `rank`, whose buttons stay in place as the search deepens, so that focus and taps are not lost.
fn line_view(study: Study, rank: usize) -> AnyView {
    let line = move || study.live.read().lines.get(rank).filter(|_| study.engine_on.get()).cloned();
    let labels = Memo::new(move |_| {
        let game = study.game.read();
        line()
            .map(|line| notation::line(game.position(), game.moves().len(), &line.moves))
            .unwrap_or_default()
    });
    let button = |index: usize| {
        let follow = move |_| {
            untrack(line)
                .map_or((), |line| study.play_line(line.moves.get(..=index).unwrap_or_default()))
        };
        let label = live(move || labels.read().get(index).cloned().unwrap_or_default());
        view! { <button type="button" hidden=flag(move || labels.read().len() <= index) on:click=follow>{label}</button> }.into_any()
    };
    let score = live(move || line().as_ref().map(verdict).unwrap_or_default());
    view! { <div class="line"><b>{score}</b><span>{(0..MOVES_SHOWN).map(button).collect::<Vec<_>>()}</span></div> }.into_any()
}

pub fn lines(study: Study) -> AnyView {
    let status = live(move || match study.live.read().depth {
        depth if depth > 0 && study.engine_on.get() => {
            tr!("analysis-depth", depth = depth, side = study.game.read().position().turn())
        }
        _ => tr!("analysis-engine-help"),
    });
    let lines = dynamic(move || {
        study
            .engine_on
            .get()
            .then(|| (0..LINES_SHOWN).map(|rank| line_view(study, rank)).collect::<Vec<_>>())
            .into_any()
    });
    view! {
        <section class="box engine">
            {switch(text!("analysis-engine"), status, flag(move || study.engine_on.get()), move |on| study.engine_on.set(on))}
            {lines}
        </section>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_shares_make_100_and_the_draw_stays_true() {
        for (win, loss) in (0..=1000).flat_map(|win| (0..=1000 - win).map(move |loss| (win, loss)))
        {
            let chances = Chances { win, draw: 1000 - win - loss, loss };
            assert!((10 * draw_percent(chances)).abs_diff(chances.draw) <= 13, "{chances:?}");
        }
    }
}
