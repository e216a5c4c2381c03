//! Pairings, score sheets, the cross-table and certificates, as they will be printed.

use crate::parts::ui::Show;
use leptos::either::EitherOf4;
use leptos::prelude::*;
use oware_link::club::{Address, Sheet, View};
use oware_tournament::{Format, Standing};

use super::controls::{Grid, Heading, Select};
use super::open::OpenTournament;
use super::{tables, wording};
use crate::parts::ui::{Button, Choice, Help, Switch, icon};
use crate::state::route;

/// Each player's, on one score sheet.
const MOVES: usize = 60;

#[component]
pub fn PrintPage(open: OpenTournament, sheet: Sheet) -> impl IntoView {
    let (tournament, sheet, is_podium) =
        (open.tournament, RwSignal::new(sheet), RwSignal::new(false));
    let options =
        Sheet::ALL.map(|sheet| (sheet, text!("club-sheet-name", sheet = sheet.name()))).to_vec();
    let choose = move |chosen| {
        sheet.set(chosen);
        route::rewrite(Address::Tournament(open.id, View::Print(chosen)).route());
    };
    let rounds = Signal::derive(move || {
        let tournament = tournament.read();
        (0..tournament.rounds.len())
            .map(|round| (round, wording::round(&tournament, round)))
            .collect::<Vec<_>>()
    });
    let is_early = Signal::derive(move || {
        sheet.get() == Sheet::Certificates && !tournament.read().is_finished()
    });
    view! {
        <div class="page club club-print">
            <Heading title=text!("club-print") about=open.title() back=Address::Tournament(open.id, View::Rounds) />
            <section class="card">
                <Choice legend=text!("club-sheet") options value=sheet on_change=choose />
                <Show when=move || matches!(sheet.get(), Sheet::Pairings | Sheet::ScoreSheets) && { rounds.read().len() > 1 }>
                    <Select label=text!("club-which-round") options=rounds value=Signal::derive(move || Some(open.round.get())) on_change=move |round| open.show_round(round) />
                </Show>
                <Show when=move || sheet.get() == Sheet::Certificates && !is_early.get()>
                    <Switch label=text!("club-podium-only") on=is_podium on_change=move |on| is_podium.set(on) />
                </Show>
                <Show when=move || is_early.get()><Help text=text!("club-certificates-later") /></Show>
                <Button label=text!("club-print") icon=icon::PRINT class="button primary" disabled=is_early on_click=|| drop(window().print()) />
            </section>
            <div class="club-paper sideways" role="region" tabindex="0" aria-label=text!("club-preview")>
                {move || match sheet.get() {
                    Sheet::Pairings => EitherOf4::A(view! { <Pairings open /> }),
                    Sheet::ScoreSheets => EitherOf4::B(view! { <ScoreSheets open /> }),
                    Sheet::CrossTable => EitherOf4::C(view! { <CrossTable open /> }),
                    Sheet::Certificates => EitherOf4::D(view! { <Certificates open is_podium /> }),
                }}
            </div>
        </div>
    }
}

#[component]
fn Pairings(open: OpenTournament) -> impl IntoView {
    view! {
        <article class="pairings">
            <h3>{open.title()}" · "{open.told(move |it| wording::round(it, open.round.get()))}</h3>
            <Help text=open.told(wording::about) />
            <Grid rows=Signal::derive(move || tables::pairings(&open.tournament.read(), open.round.get())) />
        </article>
    }
}

#[component]
fn CrossTable(open: OpenTournament) -> impl IntoView {
    let key = open.told(|tournament| {
        let spelt = |it: &oware_tournament::TieBreak| {
            format!(
                "{} = {}.",
                tr!("club-tie-break-short", name = it.name()),
                wording::tie_break(*it)
            )
        };
        let cells = (!tables::is_square(tournament)).then(|| tr!("club-cross-key"));
        let has_byes = tables::is_square(tournament)
            && tournament.rounds.iter().flatten().any(|it| it.is_bye())
            && tournament.bye_points().0 > 0;
        let notes = cells
            .into_iter()
            .chain(has_byes.then(|| tr!("club-cross-byes")))
            .chain([tr!("club-cross-forfeit")]);
        notes.chain(tournament.tie_breaks().iter().map(spelt)).collect::<Vec<_>>().join(" ")
    });
    view! {
        <article class="cross-table">
            <h3>{open.title()}" · "{open.told(|it| wording::standings_title(wording::standings_round(it)))}</h3>
            <Help text=open.told(wording::about) />
            <Grid rows=Signal::derive(move || tables::cross_table(&open.tournament.read())) />
            <Help text=key />
        </article>
    }
}

#[component]
fn ScoreSheets(open: OpenTournament) -> impl IntoView {
    move || {
        let (tournament, round) = (open.tournament.read(), open.round.get());
        let sheet = |(number, board): (usize, oware_tournament::Board)| {
            let [south, north] = board.players.map(|player| wording::name(&tournament, player));
            let mut place = vec![
                wording::round(&tournament, round),
                format!("{} {number}", tr!("club-board-number")),
            ];
            place.extend(
                (tournament.setup.games > 1 || board.game > 0)
                    .then(|| tr!("club-game-number", number = board.game + 1)),
            );
            view! {
                <article class="score-card">
                    <p class="help">{open.title()}" · "{place.join(" · ")}</p>
                    <h3>{tr!("club-sheet-players", south = south.as_str(), north = north.as_str())}</h3>
                    <ol aria-hidden="true">{(1..=MOVES).map(|number| view! { <li>{number}</li> }).collect_view()}</ol>
                    <footer>{[south, north].map(|name| view! { <p>{tr!("club-sheet-sign", name = name)}</p> }).into_iter().collect_view()}</footer>
                </article>
            }
        };
        let games = tournament.matches(round).iter().filter(|it| !it.is_bye()).enumerate();
        games
            .flat_map(|(index, played)| played.boards(round).map(move |board| (index + 1, board)))
            .map(sheet)
            .collect_view()
    }
}

#[component]
fn Certificates(open: OpenTournament, is_podium: RwSignal<bool>) -> impl IntoView {
    move || {
        let tournament = open.tournament.read();
        let standings = if tournament.is_finished() { tournament.standings() } else { Vec::new() };
        let certificate = |standing: &Standing| {
            let is_shared =
                standings.iter().filter(|other| other.place == standing.place).count() > 1;
            let has_score = standing.points.0 > 0 && tournament.setup.format != Format::Knockout;
            let honour = match (standing.place, is_shared) {
                (place @ 1..=3, true) => tr!("club-certificate-shared", place = place),
                (place, _) => tr!("club-certificate-place", place = place),
            };
            let mut facts = vec![tr!("club-player-count", count = standings.len())];
            facts.extend(has_score.then(|| {
                tr!(
                    "club-certificate-points",
                    points = standing.points.with_fraction(),
                    quarters = standing.points.0
                )
            }));
            facts.extend((!tournament.setup.name.is_empty()).then(|| wording::date(open.id)));
            view! {
                <article class="certificate">
                    <svg viewBox="0 0 150 56" aria-hidden="true">
                        <rect x="1" y="1" width="148" height="54" rx="20" />
                        <path d="M20 17h111M20 39h111" />
                    </svg>
                    <h3>{tr!("club-certificate")}</h3>
                    <b><bdi>{tournament.name(standing.player).to_owned()}</bdi></b>
                    <p>{honour}<br />{open.title()}</p>
                    <p class="help">{facts.join(" · ")}</p>
                    <footer><p>{tr!("club-organiser")}</p></footer>
                </article>
            }
        };
        let has_played =
            |it: &&Standing| tournament.rounds.iter().flatten().any(|played| played.has(it.player));
        standings
            .iter()
            .filter(has_played)
            .filter(|it| it.place <= 3 || !is_podium.get())
            .map(certificate)
            .collect_view()
    }
}
