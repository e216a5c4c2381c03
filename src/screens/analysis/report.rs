//! Runs the review, and shows its progress and what it found.

use leptos::prelude::*;
use oware_rules::Side;
use oware_tactics::Judgement;

use super::review::Review;
use super::state::{Reviewing, Study};
use super::{graph, notation};
use crate::parts::ui::{Button, announce, icon, keep, live, watch, when};
use crate::parts::words;
use crate::state::engine;

/// For each position. Counted in nodes, so that every device reaches the same depth.
const NODES: u32 = 150_000;

pub fn run(study: Study) {
    watch(move || {
        let Reviewing::Running(analyses) = &*study.reviewing.read() else { return };
        let game = study.open.peek().game().clone();
        let ply = game.moves().len() - analyses.len();
        keep(engine::analyse(&game.truncated(ply), NODES, false, move |analysis| {
            let reviewing = &mut *study.reviewing.write();
            let Reviewing::Running(analyses) = reviewing else { return };
            analyses.push(analysis);
            if ply == 0 {
                analyses.reverse();
                *reviewing = Reviewing::Done(Review::of(study.open.peek().game(), analyses));
                announce(&untrack(|| tr!("review-done")));
            }
        }));
    });
}

fn progress(study: Study) -> AnyView {
    let done = live(move || match &*study.reviewing.read() {
        Reviewing::Running(analyses) => analyses.len().to_string(),
        _ => "0".to_owned(),
    });
    let total = study.open.read().game().positions().len().to_string();
    view! {
        <section class="box reviewing">
            <label><span>{text!("review-running")}</span><progress max=total value=done></progress></label>
            {Button::new(text!("cancel")).class("button small").on_click(move || study.reviewing.set(Reviewing::Idle))}
        </section>
    }
    .into_any()
}

/// A player's slips, each a button that goes to it.
fn slips(study: Study, review: &Review, side: Side) -> AnyView {
    let entry = study.open.read();
    let [inaccuracies, mistakes, blunders] =
        Judgement::ALL.map(|judgement| review.count(side, judgement));
    let buttons = review.findings.iter().filter(|finding| finding.side() == side).map(|finding| {
        let (ply, judgement) = (finding.ply, finding.judgement);
        let played = notation::numbered(&entry.game().positions()[ply], finding.explanation.pit, ply);
        let label = format!("{played}{}", notation::glyph(judgement));
        let name = text!("review-judgement", judgement = judgement.name());
        view! { <button type="button" class=judgement.name() title=name on:click=move |_| study.examine(ply)>{label}</button> }.into_any()
    });
    view! {
        <div class="slips">
            <p>
                <b>{live(move || words::player_name(&study.open.read(), side))}</b>
                " "
                {text!("review-counts", inaccuracies = inaccuracies, mistakes = mistakes, blunders = blunders)}
            </p>
            {buttons.collect::<Vec<_>>()}
        </div>
    }
    .into_any()
}

fn findings(study: Study) -> AnyView {
    let Reviewing::Done(review) = &*study.reviewing.read() else { return ().into_any() };
    let turning_point = review.turning_point.map(|ply| {
        let game = study.open.read().game().clone();
        let played = notation::numbered(&game.positions()[ply], game.moves()[ply], ply);
        Button::new(text!("review-turning-point", played = played.as_str()))
            .class("button small")
            .on_click(move || study.examine(ply))
    });
    view! {
        <section class="box review" data-review="done">
            {graph::view(study, review)}
            {turning_point}
            {slips(study, review, Side::South)}
            {slips(study, review, Side::North)}
        </section>
    }
    .into_any()
}

pub fn view(study: Study) -> AnyView {
    let start = move || {
        Button::new(text!("review-start"))
            .icon(icon::ANALYSIS)
            .on_click(move || study.reviewing.set(Reviewing::Running(Vec::new())))
    };
    let can_start = move || {
        matches!(*study.reviewing.read(), Reviewing::Idle)
            && !study.open.read().game().moves().is_empty()
    };
    view! {
        {when(can_start, start)}
        {when(move || matches!(*study.reviewing.read(), Reviewing::Running(_)), move || progress(study))}
        {when(move || matches!(*study.reviewing.read(), Reviewing::Done(_)), move || findings(study))}
    }
    .into_any()
}
