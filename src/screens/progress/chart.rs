//! A rating over time.

use leptos::prelude::*;

use super::calendar::Calendar;

const WIDTH: u32 = 300;
const HEIGHT: u32 = 70;

/// `days` holds the rating at the end of each day, oldest first. The line sets out from `first`.
pub fn view(first: u16, days: &[(u32, u16)]) -> AnyView {
    let (Some(&(since, _)), Some(&(until, last))) = (days.first(), days.last()) else {
        return ().into_any();
    };
    let points = [&[(since.saturating_sub(1), first)], days].concat();
    let ratings = || points.iter().map(|&(_, rating)| rating);
    let (low, high) = (ratings().min().unwrap_or(first), ratings().max().unwrap_or(first));
    let place = |&(day, rating): &(u32, u16)| {
        let x = (day - points[0].0) * WIDTH / (until - points[0].0).max(1);
        let y = HEIGHT - u32::from(rating - low) * HEIGHT / u32::from(high - low).max(1);
        format!("{x},{y}")
    };
    let line = points.iter().map(place).collect::<Vec<_>>().join(" ");
    let date = move || Calendar::here().written(since);
    let told = text!("progress-chart", first = first, last = last, best = high, date = date());
    view! {
        <figure class="rating-chart" translate="no">
            <svg viewBox=format!("0 -4 {WIDTH} {}", HEIGHT + 12) preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d=format!("M0,{0} {line} {WIDTH},{0}z", HEIGHT + 8) />
                <path d=format!("M{line}") />
            </svg>
            <figcaption class="help">{told}</figcaption>
        </figure>
    }
    .into_any()
}
