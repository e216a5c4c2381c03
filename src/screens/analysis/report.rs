//! The review on the page: its progress, its graph, and each player's accuracy and slips.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_review::Review;
use oware_rules::Side;
use oware_tactics::Judgement;

use super::graph::Graph;
use super::notation;
use super::reviewer::Reviewer;
use super::solved::Solved;
use super::study::Study;
use crate::parts::ui::{Button, icon};
use crate::parts::words;
use crate::platform;
use crate::state::{competitor, engine, route};

#[component]
pub fn Report(study: Study, reviewer: Reviewer) -> impl IntoView {
    let is_running = move || reviewer.is_running.get();
    let proof = Memo::new(move |_| {
        let place = study.cursor.place.get();
        reviewer.with(|review| review.proof(place.ply).filter(|_| place.branch.is_empty()))
    });
    let offer = move || {
        view! {
            <section class="review unasked">
                <Button label=text!("review-start") icon=icon::ANALYSIS class="button primary" on_click=move || reviewer.start() />
                <p class="help">{text!("review-about")}</p>
            </section>
        }
    };
    view! {
        <Show when=move || reviewer.exists() fallback=offer>
            <section class="review" data-review=move || if is_running() { "running" } else { "done" }>
                <Graph study reviewer />
                <Solved study proof />
                <Show when=is_running><Progress reviewer /></Show>
                <div class="sides">
                    <Slips study reviewer side=Side::South />
                    <Slips study reviewer side=Side::North />
                </div>
                <Show when=move || !is_running()><Offers study reviewer /></Show>
            </section>
        </Show>
    }
}

/// On a phone, the button that was tapped lies below the board. An embed never scrolls its host.
fn examine(study: Study, ply: usize) {
    study.cursor.examine(ply);
    if !route::is_embedded() {
        request_animation_frame(|| {
            [".finding", ".analysis .table"].into_iter().for_each(platform::reveal)
        });
    }
}

#[component]
fn Progress(reviewer: Reviewer) -> impl IntoView {
    let progress = Memo::new(move |_| reviewer.with(Review::progress));
    view! {
        <div class="reviewing">
            <label>
                <span>{move || if engine::building().is_some() { tr!("solved-building") } else { tr!("review-running") }}</span>
                <progress max=move || progress.get().1 value=move || progress.get().0></progress>
            </label>
            <Button label=text!("cancel") class="button small" on_click=move || reviewer.cancel() />
        </div>
    }
}

/// A player's accuracy and slips, each a button that goes to it.
#[component]
fn Slips(study: Study, reviewer: Reviewer, side: Side) -> impl IntoView {
    let found = Memo::new(move |_| {
        reviewer.with(|review| {
            let (entry, own) =
                (study.open.read(), review.findings().filter(|it| it.side() == side));
            own.map(|it| (it.ply, notation::numbered(entry.game(), it.ply), it.judgement))
                .collect::<Vec<_>>()
        })
    });
    let counts = move || {
        let count = |wanted| found.read().iter().filter(|it| it.2 == wanted).count();
        let [inaccuracies, mistakes, blunders] = Judgement::ALL.map(count);
        tr!("review-counts", inaccuracies = inaccuracies, mistakes = mistakes, blunders = blunders)
    };
    let accuracy = move || {
        let value = reviewer.with(|review| review.accuracy(side).filter(|_| review.is_done()))?;
        Some(view! { <strong>{tr!("review-accuracy", value = value)}</strong> })
    };
    let button = move |(ply, played, judgement): (usize, String, Judgement)| {
        let (glyph, name) = (
            oware_review::glyph(judgement),
            text!("review-judgement", judgement = judgement.name()),
        );
        view! {
            <button type="button" class=notation::glyph_name(glyph) title=name on:click=move |_| examine(study, ply)>
                {played + glyph.symbol()}
            </button>
        }
    };
    view! {
        <div class="slips" translate="no">
            <p class="accuracies"><b>{move || words::player_name(&study.open.read(), side)}</b>" "{accuracy}</p>
            <p>{counts}</p>
            <For each=move || found.get() key=|slip| (slip.0, slip.1.clone()) children=button />
        </div>
    }
}

#[component]
fn Offers(study: Study, reviewer: Reviewer) -> impl IntoView {
    let turning_point = Memo::new(move |_| {
        reviewer.turning_point().map(|ply| (ply, notation::numbered(study.open.read().game(), ply)))
    });
    let own_side = competitor::my_side(&study.open.peek());
    let learners = move || {
        let has_mistakes =
            |side: &Side| reviewer.with(|review| review.mistakes(*side).next().is_some());
        let sides = Side::BOTH.into_iter().filter(|&side| own_side.is_none_or(|own| own == side));
        sides.filter(has_mistakes).collect::<Vec<_>>()
    };
    let practice = move |side: Side| {
        let label = if own_side.is_some() {
            text!("mistakes-title")
        } else {
            text!("mistakes-of-side", side = side)
        };
        let practise = move || {
            reviewer.keep_mistakes(side);
            route::go(&route::current().with("practice", side.name()));
        };
        view! { <Button label icon=icon::LEARN class="button small" on_click=practise /> }
    };
    let write_in = move || {
        study.edit(&|entry, place| {
            reviewer.with(|review| review.write_into(&mut entry.tree, words::sentence));
            place
        });
    };
    let turn = move || {
        let (ply, played) = turning_point.get()?;
        let label = text!("review-turning-point", played = played.as_str());
        Some(view! { <Button label class="button small" on_click=move || examine(study, ply) /> })
    };
    view! {
        <div class="offers">
            {turn}
            <For each=learners key=|side| side.index() children=practice />
            <Show when=move || turning_point.read().is_some()>
                <Button label=text!("review-write") icon=icon::EDIT class="button small" on_click=write_in />
            </Show>
        </div>
    }
}
