//! `#/progress`: ratings, the ladder, themes, and one thing to do next. It only reads what is stored.

mod chart;

use leptos::prelude::*;
use oware_learning::ladder::{self, RatedGame};
use oware_learning::standing::{Standing, Suggestion, ThemeScore};
use oware_learning::{Learner, Mistakes};
use oware_library::Origin;
use oware_link::{Route, Screen, competitor, teaching};
use oware_protocol::TOP_LEVEL;
use oware_puzzle::Theme;
use oware_review::{Advice, FEWEST_GAMES, MyNames, Played, Report};

use self::chart::Chart;
use crate::parts::exercise::wording;
use crate::parts::ui::{Face, Fetched, Help, LinkButton, icon};
use crate::parts::words;
use crate::state::calendar::Calendar;
use crate::state::{learning, library, storage};

/// Until this many games, one result may move the rating a long way.
const SETTLING_GAMES: usize = 5;

#[component]
pub fn Progress() -> impl IntoView {
    let load = || async {
        let catalogue = library::detailed_catalogue().await.unwrap_or_default();
        let (Learner { progress, practice }, today) = (learning::load(), learning::today());
        let mistakes_due = storage::load::<Mistakes>().due(today).count();
        let names = storage::load::<MyNames>();
        let advice = Report::of(&Played::among(catalogue.listed(), &names)).advice();
        let imported = catalogue.listed().filter(|game| game.origin() == Origin::Imported);
        let mut standing = Standing {
            progress,
            practice,
            today,
            mistakes_due,
            is_competitor: Played::among(imported, &names).len() >= FEWEST_GAMES as usize,
            report_has_advice: advice.is_some(),
            games: Vec::new(),
        };
        let calendar = Calendar::here();
        standing.add_games(&catalogue, |ms| calendar.day_of(ms));
        Some((standing, advice))
    };
    let page = |(standing, advice): (Standing, Option<Advice>)| {
        view! {
            <div class="page progress">
                <h2>{text!("screen-name", screen = "progress")}</h2>
                <NextStep suggestion=standing.suggestion() advice days=standing.practice.days_in_a_row(standing.today) />
                <div class="side-by-side"><Playing games=standing.games.clone() /><Puzzles standing=standing.clone() /></div>
                <Ladder games=standing.games.clone() />
                <Themes scores=standing.themes() />
                <p class="footnote">{text!("progress-private")}</p>
            </div>
        }
    };
    view! { <Fetched load children=page /> }
}

fn level_address(level: u8) -> Route {
    Route::to(Screen::Play).with("level", &level.to_string())
}

fn theme_address(theme: Theme) -> Route {
    teaching::with_topic(Route::to(Screen::Puzzles), theme.name())
}

#[component]
fn Figure(name: &'static str, number: usize, meaning: Signal<String>) -> impl IntoView {
    view! { <p class="big-number" data-figure=name translate="no"><b>{number.to_string()}</b>" "{meaning}</p> }
}

#[component]
fn NextStep(suggestion: Suggestion, advice: Option<Advice>, days: usize) -> impl IntoView {
    let (label, address) = match suggestion {
        Suggestion::Mistakes(count) => {
            (text!("progress-next-mistakes", count = count), teaching::mistakes())
        }
        Suggestion::Lesson(index) => {
            let lesson = &oware_course::LESSONS[index];
            (
                text!("progress-next-lesson", name = wording::lesson(lesson, "title")),
                teaching::lesson(lesson.id),
            )
        }
        Suggestion::Report => match advice {
            Some(Advice::Practise(topic)) => {
                let address = competitor::practice(&topic.name());
                (text!("progress-next-weakness", topic = words::topic_name(&topic)), address)
            }
            Some(Advice::Review) | None => (text!("progress-next-review"), competitor::report()),
        },
        Suggestion::Theme(theme) => {
            (text!("progress-next-theme", theme = theme.name()), theme_address(theme))
        }
        Suggestion::Level(level) => {
            (text!("progress-next-level", name = words::level_label(level)), level_address(level))
        }
        Suggestion::Puzzle => (text!("progress-next-puzzle"), Route::to(Screen::Puzzles)),
    };
    view! {
        <section class="card">
            <h3>{text!("progress-next")}</h3>
            <LinkButton label icon=icon::RUN class="button primary" href=address.href() />
            {(days > 0).then(|| view! { <Figure name="days" number=days meaning=text!("progress-days", days = days) /> })}
        </section>
    }
}

#[component]
fn Playing(games: Vec<RatedGame>) -> impl IntoView {
    let (calendar, count) = (Calendar::here(), games.len());
    let days = games.iter().map(|game| calendar.day_of(game.played));
    let ratings: Vec<_> = days.zip(ladder::ratings(&games)).collect();
    let kind = if count < SETTLING_GAMES { "early" } else { "settled" };
    let rating = ratings.last().copied().map(|(_, rating)| view! {
        <Figure name="playing" number=rating.into() meaning=text!("progress-like-level", level = ladder::nearest_level(rating)) />
        <Chart first=ladder::FIRST_RATING ratings />
        <Help text=text!("progress-games", count = count, kind = kind) />
    });
    view! { <section class="card"><h3>{text!("progress-playing")}</h3>{rating}<Help text=text!("progress-playing-about") /></section> }
}

#[component]
fn Puzzles(standing: Standing) -> impl IntoView {
    let Standing { progress, practice, .. } = &standing;
    let (solved, streak, level) = (progress.solved.len(), practice.best_streak, progress.level());
    let rating = standing.has_puzzle_rating().then(|| view! {
        <Figure name="puzzles" number=progress.rating.into() meaning=text!("progress-puzzle-level", level = level) />
        <Chart first=oware_learning::Progress::default().rating ratings=practice.ratings() />
    });
    let has_solved = solved > 0 || streak > 0;
    let unrated =
        if has_solved { text!("progress-not-rated") } else { text!("progress-no-puzzles") };
    view! {
        <section class="card">
            <h3>{text!("progress-puzzles")}</h3>
            {rating.is_none().then(|| view! { <Help text=unrated /> })}
            {rating}
            {(has_solved || standing.has_puzzle_rating()).then(|| view! { <p>{text!("progress-solved", count = solved, streak = streak)}</p> })}
        </section>
    }
}

#[component]
fn Themes(scores: Vec<ThemeScore>) -> impl IntoView {
    let row = |ThemeScore { theme, solved, tried }| {
        view! {
            <li>
                <a href=theme_address(theme).href()>{text!("puzzles-theme", theme = theme.name())}</a>
                <span class="share"><i style:width=format!("{}%", solved * 100 / tried)></i></span>
                <span translate="no">{text!("progress-theme-score", solved = solved, tried = tried)}</span>
            </li>
        }
    };
    let list = move |title: Signal<String>, scores: Vec<ThemeScore>| {
        (!scores.is_empty()).then(|| view! { <h4>{title}</h4><ul class="theme-scores">{scores.into_iter().map(row).collect_view()}</ul> })
    };
    let (strong, weak) = scores.into_iter().partition(|score| score.is_strong());
    view! {
        <section class="card">
            <h3>{text!("progress-themes")}</h3>
            {list(text!("progress-strong"), strong)}
            {list(text!("progress-weak"), weak)}
            <Help text=text!("progress-themes-about") />
        </section>
    }
}

#[component]
fn Ladder(games: Vec<RatedGame>) -> impl IntoView {
    let rung = |(level, starred): (u8, bool)| {
        view! {
            <li class:beaten=starred>
                <a href=level_address(level).href()>
                    <Face number=level starred />
                    <span>
                        <b>{move || words::rung_told(level, starred)}</b>" "
                        <small>{text!("level-about", level = level)}</small>
                    </span>" "
                    <small translate="no">{((ladder::level_rating(level) / 10.0).round() as u32 * 10).to_string()}</small>
                </a>
            </li>
        }
    };
    view! {
        <section class="card">
            <h3>{text!("progress-ladder")}</h3>
            <Help text=text!("progress-ladder-about") />
            <ol class="ladder">{(1..=TOP_LEVEL).zip(ladder::beaten(&games)).map(rung).collect_view()}</ol>
        </section>
    }
}
