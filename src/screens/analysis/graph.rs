//! The review's graph of South's expected score.

use leptos::prelude::*;
use oware_tactics::Judgement;

use super::place::Place;
use super::review::Review;
use super::state::Study;
use crate::parts::ui::live;
use crate::platform;

/// Units of width a move. The height is 1000, and South's share is the part below the curve.
const STEP: usize = 10;

pub fn view(study: Study) -> AnyView {
    let last = study.open.peek().game().moves().len();
    let curve =
        Memo::new(move |_| study.review.read().as_ref().map(Review::curve).unwrap_or_default());
    let point = move |ply: usize| Some(format!("{} {}", ply * STEP, 1000 - curve.read().get(ply)?));
    let area = move |edge: u16| {
        live(move || {
            format!(
                "M0 {edge}{}V{edge}z",
                (0..).map_while(point).map(|it| format!("L{it}")).collect::<String>()
            )
        })
    };
    let dots = |judgement: Judgement| {
        let path = live(move || {
            let review = study.review.read();
            let found =
                review.iter().flat_map(Review::findings).filter(|it| it.judgement == judgement);
            found.filter_map(|it| point(it.ply + 1)).map(|point| format!("M{point}h.01")).collect()
        });
        view! { <path class=format!("dot {}", judgement.name()) d=path /> }.into_any()
    };
    let cursor = live(move || format!("M{} 0v1000", study.place.read().ply * STEP));
    let jump = move |event: web_sys::MouseEvent| {
        let Some(graph) = platform::find(".graph") else { return };
        let frame = graph.get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - frame.x()) / frame.width();
        study.go(Place::main(((share * last as f64 + 0.5) as usize).min(last)));
    };
    view! {
        <div class="graph" role="img" aria-label=text!("review-graph") on:click=jump>
            <svg viewBox=format!("0 0 {} 1000", last * STEP) preserveAspectRatio="none" aria-hidden="true">
                <path class="north" d=area(0) />
                <path class="south" d=area(1000) />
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
