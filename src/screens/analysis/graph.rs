//! The review's graph of South's expected score.

use leptos::html;
use leptos::prelude::*;
use oware_review::Review;
use oware_tactics::Judgement;

use super::place::Place;
use super::reviewer::Reviewer;
use super::study::Study;

/// Units of width a move. The height is 1000, and South's share is the part below the curve.
const STEP: usize = 10;

#[component]
pub fn Graph(study: Study, reviewer: Reviewer) -> impl IntoView {
    let last = move || study.open.read().game().moves().len();
    let curve = Memo::new(move |_| reviewer.with(Review::curve));
    let point = move |ply: usize| Some(format!("{} {}", ply * STEP, 1000 - curve.read().get(ply)?));
    let area = move |edge: u16| {
        move || {
            let line: String = (0..).map_while(point).map(|it| format!("L{it}")).collect();
            format!("M0 {edge}{line}V{edge}z")
        }
    };
    let dots = |judgement: Judgement| {
        let path = move |review: &Review| -> String {
            let found = review.findings().filter(|it| it.judgement == judgement);
            found.filter_map(|it| point(it.ply + 1)).map(|point| format!("M{point}h.01")).collect()
        };
        view! { <path class=format!("dot {}", judgement.name()) d=move || reviewer.with(path) /> }
    };
    let proven = move |review: &Review| -> String {
        let plies = (0..last()).filter(|&ply| review.proof(ply).is_some());
        plies.filter_map(point).map(|point| format!("M{point}h{STEP}")).collect()
    };
    let graph = NodeRef::<html::Div>::new();
    let jump = move |event: web_sys::MouseEvent| {
        let Some(frame) = graph.get().map(|it| it.get_bounding_client_rect()) else { return };
        let share = (f64::from(event.client_x()) - frame.x()) / frame.width();
        study.cursor.go(Place::main(((share * last() as f64 + 0.5) as usize).min(last())));
    };
    view! {
        <div class="graph" node_ref=graph role="img" aria-label=text!("review-graph") on:click=jump>
            <svg viewBox=move || format!("0 0 {} 1000", last() * STEP) preserveAspectRatio="none" aria-hidden="true">
                <path class="north" d=area(0) />
                <path class="south" d=area(1000) />
                <path class="even" d=move || format!("M0 500h{}", last() * STEP) />
                <path class="proven" d=move || reviewer.with(proven) />
                <path class="cursor" d=move || format!("M{} 0v1000", study.cursor.place.read().ply * STEP) />
                {Judgement::ALL.into_iter().map(dots).collect_view()}
            </svg>
            <span class="north">{text!("side", side = "north")}</span>
            <span class="south">{text!("side", side = "south")}</span>
        </div>
    }
}
