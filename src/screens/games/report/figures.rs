//! The report's plots. A row that has positions behind it is a link to them.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_review::{FEWEST_GAMES, Group, Loss, Results, Stretch, Topic, Trend};

use super::practice_address;
use crate::parts::ui::{Button, Help, Icon, LinkButton, icon};
use crate::parts::words;
use crate::state::calendar::Calendar;

const ROWS_AT_FIRST: usize = 5;
const MORE_ROWS: usize = 20;

/// Each part is a class, and its share of `whole`.
#[component]
fn Bar(parts: Vec<(&'static str, u32)>, whole: u32) -> impl IntoView {
    let mut start = 0;
    let part = |(class, width): (&'static str, u32)| {
        start += width;
        view! { <rect class=class x=(start - width).to_string() width=width.to_string() height="1" /> }
    };
    view! {
        <svg class="bar" viewBox=format!("0 0 {} 1", whole.max(1)) preserveAspectRatio="none" aria-hidden="true">
            {parts.into_iter().map(part).collect_view()}
        </svg>
    }
}

#[component]
pub fn ResultBar(results: Results) -> impl IntoView {
    let Results { games, won, drawn, lost } = results;
    view! { <Bar parts=vec![("won", won), ("drawn", drawn), ("lost", lost)] whole=games /> }
}

/// `children` is its bar.
#[component]
fn Row(
    topic: Topic,
    has_positions: bool,
    #[prop(into)] figure: Signal<String>,
    #[prop(into)] detail: Signal<String>,
    children: Children,
) -> impl IntoView {
    let (name, href) = (topic.name(), has_positions.then(|| practice_address(&topic)));
    view! {
        <li>
            <a href=href data-topic=name>
                <span>{move || words::topic_name(&topic)}</span>
                <b>{figure}</b>
                {children()}
                <small>{detail}</small>
                {has_positions.then(|| view! { <Icon icon=icon::NEXT /><i class="unseen">{text!("report-practise")}</i> })}
            </a>
        </li>
    }
}

#[component]
pub fn Losses(title: Signal<String>, losses: Vec<Loss>) -> impl IntoView {
    let most = losses.iter().filter_map(|loss| loss.points).max().unwrap_or(0);
    let worst = losses.iter().find(|loss| loss.is_worst).map(|loss| loss.topic.clone());
    let verdict = move || match &worst {
        Some(topic) => tr!("report-worst", topic = words::topic_name(topic)),
        None => tr!("report-no-worst"),
    };
    let row = |Loss { topic, games, points, is_worst, has_positions }| {
        let detail = move || match points {
            Some(_) => tr!("report-games", count = games),
            None => tr!("report-row-too-few", count = games),
        };
        let parts = vec![(if is_worst { "lost" } else { "given" }, points.unwrap_or(0))];
        let figure = points.map_or(String::new(), |points| points.to_string());
        view! { <Row topic has_positions figure detail><Bar parts whole=most /></Row> }
    };
    view! {
        <section class="card">
            <h3>{title}</h3>
            <p>{verdict}</p>
            <ul class="figure-rows">{losses.into_iter().map(row).collect_view()}</ul>
            <Help text=text!("report-points") />
        </section>
    }
}

#[component]
pub fn ResultList(title: Signal<String>, groups: Vec<Group>) -> impl IntoView {
    let (shown, count) = (RwSignal::new(ROWS_AT_FIRST), groups.len());
    let row = |Group { topic, results, has_positions }| {
        let Results { games, won, drawn, lost } = results;
        let figure =
            move || results.percent().map_or(String::new(), |it| tr!("percent", value = it));
        let detail = move || {
            let told = tr!("report-results", won = won, drawn = drawn, lost = lost);
            format!("{} · {told}", tr!("report-games", count = games))
        };
        view! { <Row topic has_positions figure detail><ResultBar results /></Row> }
    };
    let rows = move || groups.iter().take(shown.get()).cloned().map(row).collect_view();
    (count > 0).then(|| {
        view! {
            <section class="card">
                <h3>{title}</h3>
                <ul class="figure-rows">{rows}</ul>
                <Show when=move || { shown.get() < count }>
                    <Button label=text!("report-more") class="button quiet" on_click=move || *shown.write() += MORE_ROWS />
                </Show>
            </section>
        }
    })
}

#[component]
pub fn TrendChart(stretches: Vec<Stretch>, trend: Trend) -> impl IntoView {
    let (first, last) = (stretches.first()?.clone(), stretches.last()?.clone());
    let games: u32 = stretches.iter().map(|stretch| stretch.games).sum();
    let verdict = move || match trend {
        Trend::TooFew => tr!("report-trend-too-few", needed = 4 * FEWEST_GAMES),
        Trend::Unclear => tr!("report-trend-unclear"),
        Trend::Rising => tr!("report-trend-rising"),
        Trend::Falling => tr!("report-trend-falling"),
    };
    let column = |Stretch { period: [from, to], games, accuracy, has_positions }| {
        let told = text!(
            "report-stretch",
            accuracy = accuracy,
            count = games,
            from = date(from),
            to = date(to)
        );
        let href = has_positions.then(|| practice_address(&Topic::Period(from, to)));
        view! {
            <li>
                <a href=href title=told>
                    <b aria-hidden="true">{accuracy}</b>
                    <svg viewBox="0 0 1 100" preserveAspectRatio="none" aria-hidden="true">
                        <rect y=(100 - accuracy).to_string() width="1" height=accuracy.to_string() />
                    </svg>
                    <i class="unseen">{told}</i>
                </a>
            </li>
        }
    };
    let href = practice_address(&Topic::Period(last.period[0], last.period[1]));
    Some(view! {
        <section class="card">
            <h3>{text!("report-trend")}</h3>
            <p>{verdict}</p>
            <ol class="trend">{stretches.into_iter().map(column).collect_view()}</ol>
            <Help text=text!("report-trend-about", count = games, from = date(first.period[0]), to = date(last.period[1])) />
            {last.has_positions.then(|| view! { <LinkButton label=text!("report-practise-latest") icon=icon::AGAIN href /> })}
        </section>
    })
}

fn date(ms: u64) -> String {
    let calendar = Calendar::here();
    calendar.written(calendar.day_of(ms))
}
