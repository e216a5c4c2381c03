//! The main line with its comments and variations. Any move goes to its place.

use leptos::prelude::*;
use oware_rules::Pit;

use super::notation;
use super::review::Review;
use super::state::{Desk, Reviewing};
use super::study::{Place, Study};
use crate::parts::ui::{dynamic, memo_flag, watch};
use crate::platform;

/// Games can be 10,000 moves long, so only this many around the place on show are drawn.
const PAGE: usize = 300;

fn key(place: &Place) -> String {
    format!("{}{}", place.ply, place.branch)
}

fn push_move(
    views: &mut Vec<AnyView>,
    desk: Desk,
    study: &Study,
    place: Place,
    label: String,
    class: &'static str,
) {
    let (key, comment) = (key(&place), comment(study, &place));
    let class = if label.starts_with(char::is_numeric) {
        format!("numbered {class}")
    } else {
        class.to_owned()
    };
    let go = move |_| desk.go(place.clone());
    // The arrow keys step through these, so they need not each be a tab stop.
    views.push(view! { <button type="button" class=class tabindex="-1" data-place=key on:click=go>{label}</button> }.into_any());
    views.extend(comment);
}

fn comment(study: &Study, place: &Place) -> Option<AnyView> {
    let text = study.comment(place).to_owned();
    (!text.is_empty()).then(|| view! { <q>{text}</q> }.into_any())
}

fn variation(desk: Desk, study: &Study, ply: usize, branch: &str) -> AnyView {
    let moves: Vec<Pit> = branch.chars().map_while(Pit::from_letter).take(PAGE).collect();
    let mut views = Vec::new();
    for (index, label) in
        notation::line(study.saved.game.positions()[ply], ply, &moves).into_iter().enumerate()
    {
        push_move(
            &mut views,
            desk,
            study,
            Place { ply, branch: branch[..=index].to_owned() },
            label,
            "",
        );
    }
    view! { <div class="variation">{views}</div> }.into_any()
}

fn page(desk: Desk, study: &Study, review: Option<&Review>, first: usize) -> Vec<AnyView> {
    let game = &study.saved.game;
    let last = game.moves().len().min(first + PAGE);
    let mut labels =
        notation::line(game.positions()[first], first, &game.moves()[first..last]).into_iter();
    let mut views = Vec::new();
    let way_to = |views: &mut Vec<AnyView>, ply| {
        push_move(views, desk, study, Place::main(ply), "…".to_owned(), "")
    };
    if first > 0 {
        way_to(&mut views, first)
    } else {
        views.extend(comment(study, &Place::main(0)))
    }
    let mut follows_variation = false;
    for ply in first..=last {
        if let Some(mut label) = labels.next() {
            if follows_variation {
                label = notation::numbered(&game.positions()[ply], game.moves()[ply], ply);
            }
            let judgement =
                review.and_then(|review| review.finding(ply)).map(|finding| finding.judgement);
            let label = label + judgement.map_or("", notation::glyph);
            push_move(
                &mut views,
                desk,
                study,
                Place::main(ply + 1),
                label,
                judgement.map_or("", |judgement| judgement.name()),
            );
        }
        let branches = study.variations(ply);
        follows_variation = !branches.is_empty();
        views.extend(branches.into_iter().map(|branch| variation(desk, study, ply, branch)));
    }
    if last < game.moves().len() {
        way_to(&mut views, last + 1);
    }
    views
}

fn mark_current(place: &Place) {
    if let Some(old) = platform::find(".tree [aria-current]") {
        let _ = old.remove_attribute("aria-current");
    }
    let current = platform::find(&format!(".tree [data-place='{}']", key(place)));
    if let Some((tree, current)) = platform::find(".tree").zip(current) {
        let _ = current.set_attribute("aria-current", "true");
        tree.set_scroll_top(current.offset_top() - tree.client_height() / 2);
    }
}

pub fn view(desk: Desk) -> AnyView {
    let reviewed = memo_flag(move || matches!(*desk.reviewing.read(), Reviewing::Done(_)));
    let first = Memo::new(move |_| desk.place.read().ply.saturating_sub(1) / PAGE * PAGE);
    let moves = dynamic(move || {
        reviewed.get();
        watch(move || mark_current(&desk.place.read()));
        let reviewing = desk.reviewing.read_untracked();
        let review = if let Reviewing::Done(review) = &*reviewing { Some(review) } else { None };
        let views = page(desk, &desk.study.read(), review, first.get());
        if views.is_empty() {
            view! { <p class="help">{text!("analysis-empty")}</p> }.into_any()
        } else {
            views.into_any()
        }
    });
    view! { <div class="box tree" role="region" tabindex="0" aria-label=text!("play-moves")>{moves}</div> }.into_any()
}
