//! The standings: a tournament's own, and those that came in a link.

use leptos::prelude::*;
use oware_link::club::{Address, Row, Standings};
use oware_tournament::roster::tidy;
use oware_tournament::{Points, Standing, TieBreak, Tournament};

use super::controls::Heading;
use super::open::{OpenTournament, Sheet};
use super::{tables, wording};
use crate::parts::qr_code::QrCode;
use crate::parts::ui::{self, Button, Dialog, Help, icon};

pub fn of(tournament: &Tournament, began: u64) -> Standings {
    let row = |standing: Standing| Row {
        place: standing.place,
        name: tournament.name(standing.player).into(),
        points: standing.points.0,
        tie_breaks: standing.tie_breaks.iter().map(|figure| figure.map(|it| it.0)).collect(),
    };
    Standings {
        name: tournament.setup.name.clone(),
        date: began,
        round: wording::standings_round(tournament),
        tie_breaks: tournament.tie_breaks().iter().map(|it| it.name().into()).collect(),
        rows: tournament.standings().into_iter().map(row).collect(),
    }
}

fn tie_breaks(standings: &Standings) -> Vec<TieBreak> {
    standings
        .tie_breaks
        .iter()
        .map_while(|name| TieBreak::ALL.into_iter().find(|it| it.name() == name))
        .collect()
}

fn figures(row: &Row) -> Standing {
    let tie_breaks = row.tie_breaks.iter().map(|figure| figure.map(Points)).collect();
    Standing { player: 0, place: row.place, points: Points(row.points), tie_breaks }
}

#[component]
fn Table(#[prop(into)] standings: Signal<Standings>) -> impl IntoView {
    let rows = move || {
        let standings = standings.read();
        let (rows, tie_breaks) = (&standings.rows, tie_breaks(&standings));
        let line = |(index, row): (usize, &Row)| {
            let why = rows.get(index + 1).and_then(|next| {
                wording::lead(
                    figures(row).lead_over(&figures(next), &tie_breaks),
                    &tidy(&next.name),
                )
            });
            let is_shared = rows.iter().filter(|other| other.place == row.place).nth(1).is_some();
            let points = Points(row.points);
            view! {
                <tr data-player=row.name.clone() data-points=points.to_string() class:winner={row.place == 1 && standings.round.is_none()}>
                    <td>{format!("{}{}", row.place, if is_shared { "=" } else { "" })}</td>
                    <td><bdi>{row.name.clone()}</bdi>" "<small>{why}</small></td>
                    <td>{points.with_fraction()}</td>
                </tr>
            }
        };
        rows.iter().enumerate().map(line).collect_view()
    };
    let explained = move || {
        let explain = |it: TieBreak| view! { <p class="help">{tr!("club-tie-break-about", name = it.name())}</p> };
        let all: Vec<_> = tie_breaks(&standings.read()).into_iter().map(explain).collect();
        (!all.is_empty()).then(|| {
            view! {
                <details>
                    <summary>{text!("club-how-ties")}</summary>
                    <div class="club-options">{all}<Help text=text!("club-ties-shared") /></div>
                </details>
            }
        })
    };
    view! {
        <h3>{move || wording::standings_title(standings.read().round)}</h3>
        <table class="ranks">
            <thead>
                <tr><th scope="col">{text!("club-place")}</th><th scope="col">{text!("club-player")}</th><th scope="col">{text!("club-points")}</th></tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
        {explained}
    }
}

#[component]
pub fn StandingsTab(open: OpenTournament) -> impl IntoView {
    let export =
        move || tables::save(&open.title().get(), &tables::results(&open.tournament.read()));
    view! {
        <section class="card">
            <Table standings=Memo::new(move |_| of(&open.tournament.read(), open.id)) />
            <div class="actions">
                <Button label=text!("club-share") icon=icon::SHARE on_click=move || open.sheet.set(Some(Sheet::Share)) />
                <Button label=text!("club-export") icon=icon::DOWNLOAD on_click=export />
            </div>
        </section>
    }
}

#[component]
pub fn ShareDialog(open: OpenTournament) -> impl IntoView {
    let link =
        Memo::new(move |_| Address::Standings(of(&open.tournament.read(), open.id)).route().url());
    view! {
        <Dialog title=text!("club-share-title") on_close=move || open.close_sheet()>
            <QrCode text=link />
            <Help text=text!("club-share-about") />
            <div class="actions" data-link=link>
                <Button label=text!("club-share-link") icon=icon::SHARE class="button primary" on_click=move || ui::share(link.get()) />
                <Button label=text!("club-copy-link") icon=icon::COPY on_click=move || ui::copy(link.get()) />
            </div>
        </Dialog>
    }
}

#[component]
pub fn SharedStandings(shared: Standings) -> impl IntoView {
    let (name, date) = (tidy(&shared.name), shared.date);
    let is_named = !name.is_empty();
    let about = Signal::derive(move || if is_named { wording::date(date) } else { String::new() });
    view! {
        <div class="page club">
            <Heading title=Signal::derive(move || wording::title(&name, date)) about back=Address::Home />
            <section class="card"><Table standings=shared /></section>
        </div>
    }
}
