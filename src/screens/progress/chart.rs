//! A rating over time.

use leptos::prelude::*;

use crate::state::calendar::Calendar;

const WIDTH: u32 = 300;
const HEIGHT: u32 = 70;

/// `ratings` holds the day of each result and the rating after it, oldest first. The line sets out
/// from `first`, and takes one step for each result.
#[component]
pub fn Chart(first: u16, ratings: Vec<(u32, u16)>) -> impl IntoView {
    let (&(since, _), &(_, last)) = (ratings.first()?, ratings.last()?);
    let all = || [first].into_iter().chain(ratings.iter().map(|&(_, rating)| rating));
    let (low, best) = (all().min()?, all().max()?);
    let place = |(step, rating): (u32, u16)| {
        let y = HEIGHT - u32::from(rating - low) * HEIGHT / u32::from(best - low).max(1);
        format!("{},{y}", step * WIDTH / ratings.len() as u32)
    };
    let line = (0..).zip(all()).map(place).collect::<Vec<_>>().join(" ");
    let date = move || Calendar::here().written(since);
    let told = text!("progress-chart", first = first, last = last, best = best, date = date());
    Some(view! {
        <figure class="rating-chart" translate="no">
            <svg viewBox=format!("0 -4 {WIDTH} {}", HEIGHT + 12) preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d=format!("M0,{0} {line} {WIDTH},{0}z", HEIGHT + 8) />
                <path d=format!("M{line}") />
            </svg>
            <figcaption class="help">{told}</figcaption>
        </figure>
    })
}
