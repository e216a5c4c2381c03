//! The review on the page: its progress, its graph, and each player's accuracy and slips.

use leptos::prelude::*;
use oware_rules::Side;
use oware_tactics::Judgement;

use super::review::Review;
use super::state::Study;
use super::{graph, notation, reviewer};
use crate::parts::ui::{Button, dynamic, icon, live, memo_flag, when};
use crate::parts::words;
use crate::state::route;

/// Tracked.
fn look<R: Default>(study: Study, at: impl FnOnce(&Review) -> R) -> R {
    study.review.read().as_ref().map(at).unwrap_or_default()
}

fn progress(study: Study) -> AnyView {
    let done = live(move || look(study, Review::progress).0.to_string());
    let total = look(study, Review::progress).1.to_string();
    view! {
        <div class="reviewing">
            <label><span>{text!("review-running")}</span><progress max=total value=done></progress></label>
            {Button::new(text!("cancel")).class("button small").on_click(move || study.review.set(None))}
        </div>
    }
    .into_any()
}

fn accuracies(study: Study) -> AnyView {
    let accuracy = |side: Side| {
        let name = live(move || words::player_name(&study.open.read(), side));
        let value = look(study, |review| review.accuracy(side))?;
        Some(view! { <p><b>{name}</b>" "<strong>{text!("review-accuracy", value = value)}</strong></p> }.into_any())
    };
    view! { <div class="accuracies">{Side::BOTH.into_iter().filter_map(accuracy).collect::<Vec<_>>()}</div> }.into_any()
}

/// A player's slips, each a button that goes to it.
fn slips(study: Study, side: Side) -> AnyView {
    let found = Memo::new(move |_| {
        let own = |review: &Review| {
            review
                .findings()
                .filter(|it| it.side() == side)
                .map(|it| (it.ply, it.judgement))
                .collect()
        };
        look::<Vec<_>>(study, own)
    });
    let count =
        move |wanted| found.read().iter().filter(|(_, judgement)| *judgement == wanted).count();
    let counts = live(move || {
        let [inaccuracies, mistakes, blunders] = Judgement::ALL.map(count);
        tr!("review-counts", inaccuracies = inaccuracies, mistakes = mistakes, blunders = blunders)
    });
    let button = move |(ply, judgement): (usize, Judgement)| {
        let glyph = notation::glyph(judgement);
        let label = notation::numbered(study.open.peek().game(), ply) + glyph.symbol();
        let name = text!("review-judgement", judgement = judgement.name());
        view! { <button type="button" class=notation::glyph_name(glyph) title=name on:click=move |_| study.examine(ply)>{label}</button> }.into_any()
    };
    view! {
        <div class="slips" translate="no">
            <p><b>{live(move || words::player_name(&study.open.read(), side))}</b>" "{counts}</p>
            {dynamic(move || found.get().into_iter().map(button).collect::<Vec<_>>().into_any())}
        </div>
    }
    .into_any()
}

fn write_in(study: Study) {
    let Some(review) = study.review.get() else { return };
    study.edit(&|entry, place| {
        review.write_into(&mut entry.tree, words::sentence);
        place
    });
}

fn offers(study: Study) -> AnyView {
    let (entry, small) = (study.open.peek(), |label| Button::new(label).class("button small"));
    let turning_point = look(study, Review::turning_point).map(|ply| {
        let played = notation::numbered(entry.game(), ply);
        small(text!("review-turning-point", played = played.as_str()))
            .on_click(move || study.examine(ply))
    });
    let own_side = entry.session.own_side();
    let has_mistakes = |side: &Side| look(study, |review| review.mistakes(*side).next().is_some());
    let learners = Side::BOTH.into_iter().filter(|&side| own_side.is_none_or(|own| own == side));
    let practise = learners.filter(has_mistakes).map(|side| {
        let label = live(move || match own_side {
            Some(_) => tr!("mistakes-title"),
            None => tr!("mistakes-of-side", side = side),
        });
        small(label).icon(icon::LEARN).on_click(move || {
            reviewer::keep_mistakes(study, side);
            route::go(&study.address().with("practice", side.name()));
        })
    });
    let write = turning_point.is_some().then(|| {
        small(text!("review-write")).icon(icon::EDIT).on_click(move || untrack(|| write_in(study)))
    });
    view! { <div class="offers">{turning_point}{practise.collect::<Vec<_>>()}{write}</div> }
        .into_any()
}

fn findings(study: Study) -> AnyView {
    let is_done = memo_flag(move || look(study, Review::is_done));
    view! {
        <section class="box review" data-review=live(move || if is_done.get() { "done" } else { "running" }.to_owned())>
            {graph::view(study)}
            {when(move || !is_done.get(), move || progress(study))}
            {when(move || is_done.get(), move || vec![accuracies(study), offers(study)].into_any())}
            {slips(study, Side::South)}
            {slips(study, Side::North)}
        </section>
    }
    .into_any()
}

pub fn view(study: Study) -> AnyView {
    let start = move || {
        let has_moves = move || !study.open.read().game().moves().is_empty();
        let button = Button::new(text!("review-start")).icon(icon::ANALYSIS).enabled(has_moves);
        view! {
            <section class="box review unasked">
                {button.on_click(move || reviewer::start(study))}
                <p class="help">{text!("review-about")}</p>
            </section>
        }
        .into_any()
    };
    // A review of other moves is drawn afresh.
    let reviewed = Memo::new(move |_| {
        study.review.read().is_some().then(|| study.open.peek().game().moves().to_vec())
    });
    dynamic(move || if reviewed.read().is_some() { untrack(|| findings(study)) } else { start() })
}
