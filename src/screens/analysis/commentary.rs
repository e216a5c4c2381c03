//! What there is to say about the place on show: who plays, a flagged move, a result, a refusal.

use leptos::prelude::*;
use oware_library::Opponent;
use oware_rules::Side;

use super::history::Way;
use super::place::Place;
use super::review::Finding;
use super::state::{Remark, Study};
use super::{details, notation, play_from};
use crate::parts::board::{Mark, MarkKind};
use crate::parts::exercise::play_on;
use crate::parts::ui::{Button, announce, dynamic, flag, icon, live};
use crate::parts::words;
use crate::state::settings::Seating;
use crate::state::{engine, link};

/// Plays a demonstration's moves one by one, without adding them to the study.
pub fn demonstrate(study: Study) {
    let next = Callback::new(move |()| {
        let Some(pit) = study.demonstration.write().pop() else { return };
        let place = study.place.read_untracked().after(&study.open.peek().tree, pit);
        study.show(place);
    });
    play_on(flag(move || !study.demonstration.read().is_empty()), study.moving, next);
}

/// The pits that the flagged move's sentence is about, while one is being examined.
pub fn marks(study: Study) -> Option<Vec<Mark>> {
    let Finding { ply, judgement, explanation } =
        study.examined.get().and_then(|_| study.finding())?;
    let mut marks: Vec<Mark> =
        explanation.marks.map(|pit| Mark::new(pit, MarkKind::Focus)).collect();
    if *study.place.read() == Place::main(ply) {
        let label = notation::glyph(judgement).symbol().to_owned();
        marks.retain(|mark| ![explanation.pit, explanation.best].contains(&mark.pit));
        marks.push(Mark { pit: explanation.pit, kind: MarkKind::Poor, label });
        marks.push(Mark { pit: explanation.best, kind: MarkKind::Good, label: tr!("review-best") });
    }
    Some(marks)
}

fn finding_view(study: Study, Finding { ply, judgement, explanation }: Finding) -> AnyView {
    let game = study.open.peek().game().clone();
    let side = explanation.pit.side();
    let played = notation::numbered(&game, ply);
    let title = tr!("review-finding", played = played, judgement = judgement.name(), side = side);
    let sentence = words::sentence(&explanation);
    announce(&format!("{title} {sentence}"));
    let show = move || {
        study.examine(ply);
        study.demonstration.set(explanation.line.iter().rev().copied().collect());
    };
    let seating = Seating { opponent: Opponent::Computer(play_from::usual_level(study)), side };
    let retry = link::to_play(&game.truncated(ply), seating).href();
    view! {
        <div class="notice news finding">
            <p><b>{title}</b>" "{sentence}</p>
            <div class="offers">
                {Button::new(text!("review-show")).icon(icon::RUN).class("button small").on_click(show)}
                {Button::new(text!("review-retry")).icon(icon::AGAIN).class("button small").link(live(move || retry.clone()))}
            </div>
        </div>
    }
    .into_any()
}

fn notice(text: String, action: Option<AnyView>) -> AnyView {
    announce(&text);
    view! { <div class="notice news"><p>{text}</p>{action}</div> }.into_any()
}

/// What the last action has led to.
fn remark(study: Study) -> AnyView {
    let small = |label| Button::new(label).class("button small");
    match study.remark.get() {
        _ if engine::gave_up() => {
            notice(tr!("engine-failed"), Some(small(text!("try-again")).on_click(engine::retry)))
        }
        Some(Remark::BadLink(fault)) => notice(fault.text(), None),
        Some(Remark::Refused(refusal)) => notice(refusal.text(), None),
        Some(Remark::Copied) => notice(tr!("analysis-copied"), None),
        Some(Remark::Deleted) => {
            let put_back =
                small(text!("analysis-put-back")).on_click(move || study.travel(Way::Undo));
            notice(tr!("analysis-deleted"), Some(put_back))
        }
        None => ().into_any(),
    }
}

/// How the game ended, or what the last move did that may surprise.
fn news(study: Study) -> AnyView {
    let (entry, shown) = (study.open.read(), study.game.read());
    let game = if *study.place.read() == Place::end(&entry.tree) { entry.game() } else { &shown };
    if let Some(outcome) = game.outcome() {
        let [south, north] = outcome.score;
        let (headline, reason) = (words::winner_told(&outcome), words::ending_told(game, &outcome));
        return view! {
            <div class="notice" data-ending=game.ending().map(oware_rules::Ending::name) data-score=format!("{south}-{north}")>
                <p><b>{format!("{headline} · {south}–{north}.")}</b>" "{reason}</p>
            </div>
        }
        .into_any();
    }
    match game.last_trace() {
        Some(trace) if trace.slam_cancelled => {
            notice(tr!("slam-cancelled", letter = trace.origin), None)
        }
        Some(trace) if trace.moves_again() => {
            notice(tr!("analysis-moves-again", side = trace.origin.side()), None)
        }
        _ => ().into_any(),
    }
}

pub fn fair_play() -> AnyView {
    view! { <p class="box">{text!("analysis-fair-play")}</p> }.into_any()
}

/// The players' names at the two ends of `bar`, and the occasion above them.
pub fn heading(study: Study, bar: [AnyView; 3]) -> AnyView {
    let name = move |side: Side| {
        let class = live(move || {
            let is_to_move =
                study.game.read().position().turn() == side && !study.game.read().is_over();
            format!("{}{}", side.name(), if is_to_move { " to-move" } else { "" })
        });
        view! { <b class=class>{live(move || words::player_name(&study.open.read(), side))}</b> }
            .into_any()
    };
    let occasion = live(move || details::occasion(&study.open.read()));
    let [south, north, shares] = bar;
    view! {
        <div class="chances" translate="no">
            <h2 class="players">{name(Side::South)}" "{south}" "<small>{occasion}</small>" "{north}" "{name(Side::North)}</h2>
            {shares}
        </div>
    }
    .into_any()
}

pub fn view(study: Study, allowed: Signal<bool>) -> AnyView {
    let finding = Memo::new(move |_| study.finding().filter(|_| allowed.get()));
    view! {
        {dynamic(move || remark(study))}
        {dynamic(move || finding.get().map(|finding| finding_view(study, finding)).into_any())}
        {dynamic(move || news(study))}
    }
    .into_any()
}
