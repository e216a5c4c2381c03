//! `#/progress`: ratings, the ladder, themes, and one thing to do next. It only reads what is stored.

mod calendar;
mod chart;
mod standing;

use leptos::prelude::*;
use oware_learning::ladder;
use oware_protocol::TOP_LEVEL;

use self::calendar::Calendar;
use self::standing::{Standing, Suggestion, ThemeScore};
use crate::parts::ui::{Button, face, fetched, help, icon, live};
use crate::parts::words;
use crate::state::language::message;
use crate::state::progress::Progress;
use crate::state::route::{Route, Screen};
use crate::state::storage::load;
use crate::state::{library, mistakes, practice};

/// Until this many games, one result may move the rating a long way.
const SETTLING_GAMES: usize = 5;

fn card(title: Signal<String>, content: Vec<AnyView>) -> AnyView {
    view! { <section class="card"><h3>{title}</h3>{content}</section> }.into_any()
}

fn figure(name: &'static str, number: String, meaning: Signal<String>) -> AnyView {
    view! { <p class="big-number" data-figure=name translate="no"><b>{number}</b>" "{meaning}</p> }
        .into_any()
}

fn level_address(level: u8) -> Route {
    Route::to(Screen::Play).with("level", &level.to_string())
}

fn theme_address(theme: oware_puzzle::Theme) -> Route {
    Route::to(Screen::Puzzles).with("topic", theme.name())
}

fn next_step(standing: &Standing) -> AnyView {
    let (label, address) = match standing.suggestion() {
        Suggestion::Mistakes(count) => {
            (text!("progress-next-mistakes", count = count), mistakes::address())
        }
        Suggestion::Lesson(id) => (
            text!("progress-next-lesson", name = message(&format!("learn-{id}-title"), &[])),
            Route::to(Screen::Learn).with("lesson", id),
        ),
        Suggestion::Theme(theme) => {
            (text!("progress-next-theme", theme = theme.name()), theme_address(theme))
        }
        Suggestion::Level(level) => {
            (text!("progress-next-level", name = words::level_label(level)), level_address(level))
        }
        Suggestion::Puzzle => (text!("progress-next-puzzle"), Route::to(Screen::Puzzles)),
    };
    let days = standing.practice.days_in_a_row(standing.today);
    let days =
        (days > 0).then(|| figure("days", days.to_string(), text!("progress-days", days = days)));
    let link = Button::new(label).icon(icon::RUN).primary().link(live(move || address.href()));
    card(text!("progress-next"), [link].into_iter().chain(days).collect())
}

fn playing(standing: &Standing) -> AnyView {
    let (games, ratings) = (&standing.games, ladder::ratings(&standing.games));
    let mut content = Vec::new();
    if let Some(&rating) = ratings.last() {
        let (level, count, calendar) =
            (ladder::nearest_level(rating), games.len(), Calendar::here());
        let days = games.iter().map(|game| calendar.day_of(game.played));
        let all: Vec<(u32, u16)> = days.zip(ratings).collect();
        let by_day = all.chunk_by(|one, next| one.0 == next.0).filter_map(<[_]>::last);
        let kind = if count < SETTLING_GAMES { "early" } else { "settled" };
        content = vec![
            figure("playing", rating.to_string(), text!("progress-like-level", level = level)),
            chart::view(ladder::FIRST_RATING, &by_day.copied().collect::<Vec<_>>()),
            help(text!("progress-games", count = count, kind = kind)),
        ];
    }
    content.push(help(text!("progress-playing-about")));
    card(text!("progress-playing"), content)
}

fn puzzles(Standing { progress, practice, .. }: &Standing) -> AnyView {
    let (solved, streak, level) = (progress.solved.len(), practice.best_streak, progress.level());
    let content = match progress.tried.is_empty() {
        true => vec![help(text!("progress-no-puzzles"))],
        false => vec![
            figure(
                "puzzles",
                progress.rating.to_string(),
                text!("progress-puzzle-level", level = level),
            ),
            chart::view(Progress::default().rating, &practice.rating_by_day()),
            help(text!("progress-solved", count = solved, streak = streak)),
        ],
    };
    card(text!("progress-puzzles"), content)
}

fn themes(standing: &Standing) -> AnyView {
    let row = |ThemeScore { theme, solved, tried }| {
        view! {
            <li>
                <a href=theme_address(theme).href()>{text!("puzzles-theme", theme = theme.name())}</a>
                <span class="share"><i style:width=format!("{}%", solved * 100 / tried)></i></span>
                <span translate="no">{text!("progress-theme-score", solved = solved, tried = tried)}</span>
            </li>
        }
        .into_any()
    };
    let list = |title: Signal<String>, scores: Vec<ThemeScore>| {
        let rows: Vec<AnyView> = scores.into_iter().map(row).collect();
        (!rows.is_empty())
            .then(|| view! { <h4>{title}</h4><ul class="theme-scores">{rows}</ul> }.into_any())
    };
    let (strong, weak) = standing.themes().into_iter().partition(|score| score.is_strong());
    let lists = [list(text!("progress-strong"), strong), list(text!("progress-weak"), weak)];
    let about = help(text!("progress-themes-about"));
    card(text!("progress-themes"), lists.into_iter().flatten().chain([about]).collect())
}

fn opponents(standing: &Standing) -> AnyView {
    let beaten = ladder::beaten(&standing.games);
    let rung = |level: u8| {
        let has_star = beaten[usize::from(level) - 1];
        let rating = ((ladder::level_rating(level) / 10.0).round() as u32 * 10).to_string();
        view! {
            <li class=if has_star { "beaten" } else { "" }>
                <a href=level_address(level).href()>
                    {face(level, has_star)}
                    <span>
                        <b>{live(move || words::rung_told(level, has_star))}</b>" "
                        <small>{text!("level-about", level = level)}</small>
                    </span>" "
                    <small translate="no">{rating}</small>
                </a>
            </li>
        }
        .into_any()
    };
    let rungs: Vec<AnyView> = (1..=TOP_LEVEL).map(rung).collect();
    let list = view! { <ol class="ladder">{rungs}</ol> }.into_any();
    card(text!("progress-ladder"), vec![help(text!("progress-ladder-about")), list])
}

fn page(standing: &Standing) -> AnyView {
    view! {
        <div class="page progress">
            <h2>{text!("screen-name", screen = "progress")}</h2>
            {next_step(standing)}
            <div class="side-by-side">{playing(standing)}{puzzles(standing)}</div>
            {opponents(standing)}
            {themes(standing)}
            <p class="footnote">{text!("progress-private")}</p>
        </div>
    }
    .into_any()
}

pub fn view() -> AnyView {
    fetched(
        || async { Some(library::catalogue().await.unwrap_or_default()) },
        |catalogue| {
            let (progress, practice, today) = (load(), load(), practice::today());
            let mistakes_due = mistakes::due_count();
            let mut standing =
                Standing { progress, practice, today, mistakes_due, ..Standing::default() };
            standing.add_games(&catalogue);
            page(&standing)
        },
    )
}
