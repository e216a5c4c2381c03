//! Runs the review, and shows its progress and what it found.

use leptos::prelude::*;
use oware_rules::Side;
use oware_tactics::Judgement;

use super::review::Review;
use super::state::{Desk, Reviewing};
use super::{graph, notation};
use crate::parts::ui::{Button, announce, icon, keep, live, watch, when};
use crate::parts::words;
use crate::state::engine;

/// For each position. Counted in nodes, so that every device reaches the same depth.
const NODES: u32 = 150_000;

pub fn run(desk: Desk) {
    watch(move || {
        let Reviewing::Running(analyses) = &*desk.reviewing.read() else { return };
        let game = &desk.study.read_untracked().saved.game;
        let ply = game.moves().len() - analyses.len();
        keep(engine::analyse(&game.truncated(ply), NODES, false, move |analysis| {
            let reviewing = &mut *desk.reviewing.write();
            let Reviewing::Running(analyses) = reviewing else { return };
            analyses.push(analysis);
            if ply == 0 {
                analyses.reverse();
                *reviewing =
                    Reviewing::Done(Review::of(&desk.study.read_untracked().saved.game, analyses));
                announce(&untrack(|| tr!("review-done")));
            }
        }));
    });
}

fn progress(desk: Desk) -> AnyView {
    let done = live(move || match &*desk.reviewing.read() {
        Reviewing::Running(analyses) => analyses.len().to_string(),
        _ => "0".to_owned(),
    });
    let total = desk.study.read().saved.game.positions().len().to_string();
    view! {
        <section class="box reviewing">
            <label><span>{text!("review-running")}</span><progress max=total value=done></progress></label>
            {Button::new(text!("cancel")).class("button small").on_click(move || desk.reviewing.set(Reviewing::Idle))}
        </section>
    }
    .into_any()
}

/// A player's slips, each a button that goes to it.
fn slips(desk: Desk, review: &Review, side: Side) -> AnyView {
    let saved = &desk.study.read().saved;
    let [inaccuracies, mistakes, blunders] =
        Judgement::ALL.map(|judgement| review.count(side, judgement));
    let buttons = review.findings.iter().filter(|finding| finding.side() == side).map(|finding| {
        let (ply, judgement) = (finding.ply, finding.judgement);
        let played = notation::numbered(&saved.game.positions()[ply], finding.explanation.pit, ply);
        let label = format!("{played}{}", notation::glyph(judgement));
        let name = text!("review-judgement", judgement = judgement.name());
        view! { <button type="button" class=judgement.name() title=name on:click=move |_| desk.examine(ply)>{label}</button> }.into_any()
    });
    view! {
        <div class="slips">
            <p>
                <b>{live(move || words::player_name(&desk.study.read().saved, side))}</b>
                " "
                {text!("review-counts", inaccuracies = inaccuracies, mistakes = mistakes, blunders = blunders)}
            </p>
            {buttons.collect::<Vec<_>>()}
        </div>
    }
    .into_any()
}

fn findings(desk: Desk) -> AnyView {
    let Reviewing::Done(review) = &*desk.reviewing.read() else { return ().into_any() };
    let turning_point = review.turning_point.map(|ply| {
        let game = &desk.study.read().saved.game;
        let played = notation::numbered(&game.positions()[ply], game.moves()[ply], ply);
        Button::new(text!("review-turning-point", played = played.as_str()))
            .class("button small")
            .on_click(move || desk.examine(ply))
    });
    view! {
        <section class="box review" data-review="done">
            {graph::view(desk, review)}
            {turning_point}
            {slips(desk, review, Side::South)}
            {slips(desk, review, Side::North)}
        </section>
    }
    .into_any()
}

pub fn view(desk: Desk) -> AnyView {
    let start = move || {
        Button::new(text!("review-start"))
            .icon(icon::ANALYSIS)
            .on_click(move || desk.reviewing.set(Reviewing::Running(Vec::new())))
    };
    let can_start = move || {
        matches!(*desk.reviewing.read(), Reviewing::Idle) && desk.study.read().end().ply > 0
    };
    view! {
        {when(can_start, start)}
        {when(move || matches!(*desk.reviewing.read(), Reviewing::Running(_)), move || progress(desk))}
        {when(move || matches!(*desk.reviewing.read(), Reviewing::Done(_)), move || findings(desk))}
    }
    .into_any()
}
