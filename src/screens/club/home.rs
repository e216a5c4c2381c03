//! The club's own page: its tournaments, the season, and the other tools.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::club::{Address, Form, View};
use oware_link::{Route, Screen};
use oware_tournament::roster::same_name;
use oware_tournament::{Club, Log};

use super::controls::{Grid, Select};
use super::{tables, wording};
use crate::parts::ui::{Button, Help, Icon, LinkButton, icon};
use crate::state::storage;

#[component]
pub fn Home() -> impl IntoView {
    let club = storage::follow::<Club>();
    let entries = move || {
        club.read()
            .logs()
            .iter()
            .rev()
            .map(|log| view! { <Entry log=log.clone() /> })
            .collect_view()
    };
    view! {
        <div class="page club">
            <h2>{text!("screen-name", screen = "club")}</h2>
            <section class="card">
                <h3>{text!("club-tournaments")}</h3>
                <Help text=text!("club-welcome") />
                <LinkButton label=text!("club-new") icon=icon::PLUS class="button primary" href=Address::New(Form::default()).route().href() />
                <Show when=move || !club.read().logs().is_empty()><div class="rows">{entries}</div></Show>
            </section>
            <Season club />
            <nav class="card" aria-label=text!("club-tools")>
                <div class="rows">
                    <Tool icon=icon::CLOCK label=text!("club-clock") about=text!("club-clock-about") href=Route::to(Screen::Clock).href() />
                    <Tool icon=icon::EDIT label=text!("club-homework") about=text!("club-homework-about") href=Route::to(Screen::Homework).href() />
                    <Tool icon=icon::PERSON label=text!("club-sharers") about=text!("club-sharers-about") href=Route::to(Screen::Games).with("show", "players").href() />
                </div>
            </nav>
        </div>
    }
}

#[component]
fn Tool(
    icon: icon::IconPath,
    label: Signal<String>,
    about: Signal<String>,
    href: String,
) -> impl IntoView {
    view! { <a class="row" href=href><Icon icon /><span><b>{label}</b>" "<small>{about}</small></span></a> }
}

#[component]
fn Entry(log: Log) -> impl IntoView {
    let (id, tournament) = (log.began, log.tournament());
    let icon = if tournament.is_finished() { icon::STAR } else { icon::RUN };
    let name = tournament.setup.name.clone();
    let about = Signal::derive(move || {
        let date = (!tournament.setup.name.is_empty()).then(|| wording::date(id));
        date.into_iter()
            .chain([wording::format(tournament.setup.format), wording::progress(&tournament)])
            .collect::<Vec<_>>()
            .join(" · ")
    });
    view! { <Tool icon label=Signal::derive(move || wording::title(&name, id)) about href=Address::Tournament(id, View::Rounds).route().href() /> }
}

/// The table of each season that has had more than one tournament.
#[component]
fn Season(club: Memo<Club>) -> impl IntoView {
    let seasons = Memo::new(move |_| {
        let all: Vec<String> =
            club.read().logs().iter().rev().map(|log| log.tournament().setup.season).collect();
        let is_second =
            |index: usize| all[..index].iter().filter(|it| same_name(it, &all[index])).count() == 1;
        (0..all.len())
            .filter(|&index| is_second(index))
            .map(|index| all[index].clone())
            .collect::<Vec<_>>()
    });
    let chosen = RwSignal::new(0);
    let season = move || seasons.read().get(chosen.get()).cloned().unwrap_or_default();
    let label = |season: String| if season.is_empty() { tr!("club-season-table") } else { season };
    let rows = Signal::derive(move || club.read().season(&season()));
    let export =
        move || tables::save(&label(season()), &tables::season(&rows.read(), tables::decimal));
    view! {
        <Show when=move || !seasons.read().is_empty()>
            <section class="card">
                <h3>{move || label(season())}</h3>
                <Show when=move || { seasons.read().len() > 1 }>
                    <Select
                        label=text!("club-season")
                        options=Signal::derive(move || seasons.get().into_iter().map(label).enumerate().collect::<Vec<_>>())
                        value=Signal::derive(move || Some(chosen.get()))
                        on_change=move |index| chosen.set(index)
                    />
                </Show>
                <div class="sideways" role="region" tabindex="0" aria-label=text!("club-season-table")>
                    <Grid rows=Signal::derive(move || tables::season(&rows.read(), |points| points.with_fraction())) />
                </div>
                <Button label=text!("club-export") icon=icon::DOWNLOAD class="button quiet" on_click=export />
            </section>
        </Show>
    }
}
