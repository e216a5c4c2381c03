//! The player's games added up: where points are lost, results, and the trend.

mod figures;
mod practice;

use crate::parts::ui::Show;
use leptos::either::Either;
use leptos::prelude::*;
use oware_link::{Route, Screen, competitor};
use oware_review::{FEWEST_GAMES, MyNames, Played, Report, Topic};

use self::figures::{Losses, ResultBar, ResultList, TrendChart};
use self::practice::Practice;
use super::my_names::{NamesDialog, SuggestedName};
use super::repertoire;
use super::review_all::ReviewAll;
use crate::parts::ui::{Button, Help, LinkButton, icon};
use crate::parts::words;
use crate::state::{library, review_all, storage};

fn practice_address(topic: &Topic) -> String {
    competitor::practice(&topic.name()).href()
}

#[derive(Clone, PartialEq)]
struct Findings {
    report: Report,
    unreviewed: Vec<String>,
    /// The id and the name of each.
    repertoires: Vec<(String, String)>,
}

async fn read(names: MyNames) -> Option<Findings> {
    let catalogue = library::detailed_catalogue().await?;
    let mut side = names.sides();
    let unreviewed = catalogue.listed().filter(|&game| {
        review_all::is_wanted(game) && oware_review::is_played(game) && side(game).is_some()
    });
    let unreviewed = unreviewed.map(|game| game.id().into()).collect();
    let studies = catalogue.listed().filter(|game| game.repertoire().is_some());
    let studies = library::load_many(&Vec::from_iter(studies.map(|it| it.id().into()))).await;
    let named = |entry| Some((repertoire::name(&entry)?, entry.id));
    let repertoires = studies.into_iter().flatten().filter_map(named).map(|(name, id)| (id, name));
    let report = Report::of(&Played::among(catalogue.listed(), &names));
    Some(Findings { report, unreviewed, repertoires: repertoires.collect() })
}

#[component]
pub fn ReportScreen(route: Route) -> impl IntoView {
    match route.get("practice").and_then(Topic::from_name) {
        Some(topic) => Either::Left(view! { <Practice topic /> }),
        None => Either::Right(view! { <Page /> }),
    }
}

#[component]
fn Page() -> impl IntoView {
    let (names, is_naming) = (storage::follow::<MyNames>(), RwSignal::new(false));
    let loaded = LocalResource::new(move || {
        library::changes();
        read(names.get())
    });
    let findings = Memo::new(move |_| loaded.get().flatten());
    let report = Memo::new(move |_| findings.read().as_ref().map(|it| it.report.clone()));
    let unreviewed =
        move || findings.read().as_ref().map_or(Vec::new(), |it| it.unreviewed.clone());
    let repertoires =
        move || findings.read().as_ref().map_or(Vec::new(), |it| it.repertoires.clone());
    let playing_as = move || {
        let marked: Vec<String> = names.read().marked().map(words::isolated).collect();
        if marked.is_empty() {
            tr!("report-no-name")
        } else {
            tr!("report-playing-as", names = marked.join(", "))
        }
    };
    let overview = move || match report.get() {
        None if loaded.read().is_some() => {
            Either::Left(view! { <p role="alert">{tr!("report-unreadable")}</p> })
        }
        None => Either::Left(view! { <p role="status">{tr!("loading")}</p> }),
        Some(report) if report.results.games == 0 => {
            Either::Left(view! { <p role="status">{tr!("report-empty")}</p> })
        }
        Some(report) => Either::Right(view! { <Overview report /> }),
    };
    view! {
        <div class="page report" translate="no">
            <div class="page-title">
                <LinkButton label=text!("screen-name", screen = "games") icon=icon::BACK class="icon-button" href=Route::to(Screen::Games).href() />
                <h2>{text!("report-title")}</h2>
            </div>
            <SuggestedName />
            <section class="card overview">
                {overview}
                <p class="playing-as">
                    <span class="help">{playing_as}</span>
                    <Button label=text!("me-yes") icon=icon::PERSON class="button small" on_click=move || is_naming.set(true) />
                </p>
                <ReviewAll count=move || unreviewed().len() ids=unreviewed />
            </section>
            {move || report.get().filter(|it| it.results.games > 0).map(|report| view! { <Figures report /> })}
            <section class="card">
                <h3>{text!("repertoire-list")}</h3>
                <For each=repertoires key=|it| it.clone() let((id, name))>
                    <LinkButton label=name icon=icon::BRANCH class="row" href=competitor::repertoire(&id).href() />
                </For>
                <Help text=text!("repertoire-how") />
            </section>
            <Show when=move || is_naming.get()><NamesDialog on_close=move || is_naming.set(false) /></Show>
        </div>
    }
}

#[component]
fn Overview(report: Report) -> impl IntoView {
    let results = report.results;
    let score =
        results.percent().map(|value| view! { <b>{text!("percent", value = value)}</b>" " });
    view! {
        <p class="big-number">{score}{text!("report-finished", count = results.games, reviewed = report.reviewed)}</p>
        <ResultBar results />
        <Help text=text!("report-results", won = results.won, drawn = results.drawn, lost = results.lost) />
    }
}

#[component]
fn Figures(report: Report) -> impl IntoView {
    let Report { reviewed, phases, kinds, won_endings, slipped, can_practise_slips, .. } = report;
    let weaknesses = if reviewed < FEWEST_GAMES {
        let text = text!("report-too-few", needed = FEWEST_GAMES, count = reviewed);
        Either::Left(
            view! { <section class="card"><h3>{text!("report-weaknesses")}</h3><Help text /></section> },
        )
    } else {
        Either::Right(view! {
            <Losses title=text!("report-by-phase") losses=phases />
            <Losses title=text!("report-by-kind") losses=kinds />
            <TrendChart stretches=report.stretches trend=report.trend />
        })
    };
    let endings = (won_endings > 0).then(|| {
        let href = practice_address(&Topic::Slipped);
        view! {
            <section class="card">
                <h3>{text!("report-endings")}</h3>
                <p class="big-number"><b>{slipped}</b>" "{text!("report-slipped", slipped = slipped, count = won_endings)}</p>
                {can_practise_slips.then(|| view! { <LinkButton label=text!("report-practise") icon=icon::AGAIN href /> })}
            </section>
        }
    });
    view! {
        <div class="figures">
            {weaknesses}
            {endings}
            <ResultList title=text!("report-by-side") groups=report.sides />
            <ResultList title=text!("report-by-opening") groups=report.openings />
            <ResultList title=text!("report-by-opponent") groups=report.opponents />
        </div>
    }
}
