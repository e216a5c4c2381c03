//! One match, where a tap on the winner enters each game's result.

use leptos::either::Either;
use leptos::prelude::*;
use oware_rules::Side;
use oware_tournament::{Board, Outcome, Pair};

use super::open::{OpenTournament, Sheet};
use super::wording;
use crate::parts::ui::{Icon, announce, icon};

#[component]
pub fn MatchCard(open: OpenTournament, round: usize, number: usize, pair: Pair) -> impl IntoView {
    let (first, Some(second)) = pair else {
        return Either::Left(
            view! { <li class="bye help">{open.told(move |it| wording::bye(it, pair.0))}</li> },
        );
    };
    let played = Memo::new(move |_| {
        open.tournament.read().match_of(round, first).filter(|it| it.pair == pair).cloned()
    });
    let boards = move || played.read().iter().flat_map(|it| it.boards(round)).collect::<Vec<_>>();
    let note = move || {
        let (tournament, played) = (open.tournament.read(), played.get()?);
        let board = Board { round, players: [first, second], game: 0 };
        let told = if played.is_forfeit() {
            let winner = played.winner().map(|winner| played.side(winner, 0));
            wording::outcome(&tournament, board, Outcome::Forfeit { winner })
        } else if played.games.len() > tournament.setup.games && !played.is_decided() {
            tr!("club-play-off")
        } else if played.games.len() > 1 && played.games.iter().any(Option::is_some) {
            let [south, north] = board.players.map(|player| wording::name(&tournament, player));
            format!("{south} {} {north}", wording::match_score(&played))
        } else {
            return None;
        };
        Some(view! { <p class="help">{told}</p> })
    };
    Either::Right(view! {
        <li>
            <For each=boards key=|board| *board let:board><GameRow open number board /></For>
            {note}
        </li>
    })
}

#[component]
fn GameRow(open: OpenTournament, number: usize, board: Board) -> impl IntoView {
    let outcome = Memo::new(move |_| open.tournament.read().outcome(board).flatten());
    let [south, north] = board
        .players
        .map(|player| Memo::new(move |_| open.tournament.read().name(player).to_owned()));
    let label = text!(
        "club-board",
        number = number,
        players = format!("{} – {}", south.get(), north.get())
    );
    view! {
        <div class="pairing" role="group" aria-label=label data-south=south data-north=north>
            <b>{(board.game == 0).then_some(number)}</b>
            <ResultButton open board outcome winner=Some(Side::South) label=south />
            <ResultButton open board outcome winner=None label=text!("club-draw-short") />
            <ResultButton open board outcome winner=Some(Side::North) label=north />
            <button type="button" class="icon-button" aria-label=text!("club-board-more") on:click=move |_| open.sheet.set(Some(Sheet::Board(board)))>
                <Icon icon=icon::MORE />
            </button>
        </div>
    }
}

#[component]
fn ResultButton(
    open: OpenTournament,
    board: Board,
    outcome: Memo<Option<Outcome>>,
    winner: Option<Side>,
    #[prop(into)] label: Signal<String>,
) -> impl IntoView {
    let is_chosen = move || {
        outcome
            .get()
            .is_some_and(|it| it.winner() == winner && (winner.is_some() || !it.is_forfeit()))
    };
    let seeds = move || Some(view! { <small>{outcome.get()?.seeds()?[winner?.index()]}</small> });
    let choose = move |_| {
        // A second tap keeps the seeds.
        if !matches!(outcome.get_untracked(), Some(Outcome::Played { winner: known, .. }) if known == winner)
        {
            let result = Outcome::Played { winner, seeds: None };
            announce(&untrack(|| wording::outcome(&open.tournament.read(), board, result)));
            open.score(board, Some(result));
        }
    };
    view! {
        <button type="button" data-result=winner.map_or("draw", Side::name) aria-pressed=move || is_chosen().to_string() on:click=choose>
            <bdi>{label}</bdi>
            {seeds}
        </button>
    }
}
