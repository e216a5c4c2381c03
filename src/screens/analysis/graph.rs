//! The review's graph of winning chances.

use std::fmt::Write;

use leptos::prelude::*;
use oware_tactics::Judgement;

use super::place::Place;
use super::review::Review;
use super::state::Study;
use crate::parts::ui::live;

/// Units of width a move. The height is 1000, and South's share is the part below the curve.
const STEP: usize = 10;

pub fn view(study: Study, review: &Review) -> AnyView {
    let last = review.curve.len() - 1;
    let point = |ply: usize| format!("{} {}", ply * STEP, 1000 - review.curve[ply]);
    let area =
        (0..=last).fold("M0 1000".to_owned(), |path, ply| path + "L" + &point(ply)) + "V1000z";
    let dots = |judgement| {
        let mut path = String::new();
        for finding in review.findings.iter().filter(|finding| finding.judgement == judgement) {
            let _ = write!(path, "M{}h.01", point(finding.ply + 1));
        }
        view! { <path class=format!("dot {}", judgement.name()) d=path /> }.into_any()
    };
    let cursor = live(move || format!("M{} 0v1000", study.place.read().ply * STEP));
    let jump = move |event: web_sys::MouseEvent| {
        let Some(frame) =
            crate::platform::find(".graph").map(|graph| graph.get_bounding_client_rect())
        else {
            return;
        };
        let share = (f64::from(event.client_x()) - frame.x()) / frame.width();
        study.go(Place::main(((share * last as f64 + 0.5) as usize).min(last)));
    };
    view! {
        <div class="graph" role="img" aria-label=text!("review-graph") on:click=jump>
            <svg viewBox=format!("0 0 {} 1000", last * STEP) preserveAspectRatio="none" aria-hidden="true">
                <path class="south" d=area />
                <path class="even" d=format!("M0 500h{}", last * STEP) />
                <path class="cursor" d=cursor />
                {Judgement::ALL.into_iter().map(dots).collect::<Vec<_>>()}
            </svg>
            <span class="north">{text!("side", side = "north")}</span>
            <span class="south">{text!("side", side = "south")}</span>
        </div>
    }
    .into_any()
}
