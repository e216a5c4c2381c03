//! A repertoire held against the player's real games, and against the book.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_book::Book;
use oware_link::study::{Panel, View};
use oware_link::{Route, Screen};
use oware_record::{GameTree, NodeId};
use oware_review::{Departure, Disagreement, Leaver, Played};
use oware_rules::letters;
use wasm_bindgen_futures::spawn_local;

use super::Study;
use crate::parts::ui::{Button, Help, Icon, icon};
use crate::parts::words;
use crate::platform::packs;
use crate::state::calendar::Calendar;
use crate::state::own_games::{self, OPENINGS};

const ROWS: usize = 10;

fn on_board(id: &str, view: View) -> String {
    view.write(Route::to(Screen::Analysis).with("game", id)).href()
}

fn move_number(ply: usize) -> usize {
    ply / 2 + 1
}

#[component]
fn Row(href: String, title: String, detail: String) -> impl IntoView {
    view! { <li><a href=href><span>{title}</span><small>{detail}</small><Icon icon=icon::NEXT /></a></li> }
}

#[component]
pub fn Departures(study: StoredValue<Study>) -> impl IntoView {
    spawn_local(own_games::read_library());
    let games = Memo::new(move |_| {
        let repertoire = &study.read_value().repertoire;
        OPENINGS.with(|all| {
            let games = all.mine(repertoire.side);
            games
                .filter_map(|(game, it)| Some((game.clone(), repertoire.departure(it)?)))
                .collect::<Vec<_>>()
        })
    });
    let count = move |by| games.read().iter().filter(|(_, left)| left.by == by).count();
    let told = move || match games.read().len() {
        _ if own_games::is_reading() => tr!("explorer-reading"),
        0 => tr!("repertoire-no-games"),
        games => tr!(
            "repertoire-games",
            count = games,
            you = count(Leaver::Player),
            they = count(Leaver::Opponent)
        ),
    };
    let row = |(game, left): &(Played, Departure)| {
        let (number, played) = (move_number(left.ply), letters(left.played.as_slice()));
        let prepared = left.prepared.map(|pit| pit.to_string()).collect::<Vec<_>>().join(", ");
        let title = match left.by {
            Leaver::Player => {
                tr!("repertoire-you-left", number = number, played = played, prepared = prepared)
            }
            Leaver::Opponent => tr!("repertoire-they-left", number = number, played = played),
            Leaver::Nobody => tr!("repertoire-followed", number = number),
        };
        let date = Calendar::here().written(Calendar::here().day_of(game.when));
        let detail = format!("{} · {date}", words::opponent_name(&game.opponent));
        let href = on_board(&game.id, View { ply: Some(left.ply), ..View::default() });
        view! { <Row href title detail /> }
    };
    let shown = RwSignal::new(ROWS);
    view! {
        <section class="card departures">
            <h3>{text!("repertoire-in-games")}</h3>
            <p>{told}</p>
            <ul class="figure-rows">{move || games.read().iter().take(shown.get()).map(row).collect_view()}</ul>
            <Show when=move || { shown.get() < games.read().len() }>
                <Button label=text!("report-more") class="button quiet" on_click=move || *shown.write() += 2 * ROWS />
            </Show>
        </section>
    }
}

/// The explorer, open on `node`.
fn explorer_at(tree: &GameTree, node: NodeId) -> View {
    let moves = tree.moves_to(node);
    let ply = moves.iter().zip(tree.game().moves()).take_while(|(pit, main)| pit == main).count();
    View {
        ply: Some(ply),
        branch: letters(&moves[ply..]),
        panel: Some(Panel::Openings),
        ..View::default()
    }
}

#[component]
pub fn Disagreements(study: StoredValue<Study>) -> impl IntoView {
    let found = LocalResource::new(move || async move {
        let book = Book::from_bytes(&packs::bytes("book.bin").await?).ok()?;
        Some(study.try_read_value()?.repertoire.disagreements(&book))
    });
    let told = move || match found.get() {
        None => tr!("loading"),
        Some(None) => tr!("explorer-failed"),
        Some(Some(found)) => tr!("repertoire-doubts", count = found.len()),
    };
    let row = move |Disagreement { node, pit, better, lost }| {
        let entry = &study.read_value().entry;
        let (number, points) = (move_number(entry.tree.ply(node)), (lost + 5) / 10);
        let title = tr!(
            "repertoire-doubt",
            number = number,
            played = pit,
            better = better,
            points = points
        );
        let line = entry.tree.moves_to(node).into_iter().map(|pit| pit.to_string());
        let detail = line.collect::<Vec<_>>().join(" ");
        view! { <Row href=on_board(&entry.id, explorer_at(&entry.tree, node)) title detail /> }
    };
    let is_abapa = study.read_value().entry.game().tradition().is_abapa();
    is_abapa.then(|| {
        view! {
            <section class="card disagreements">
                <h3>{text!("repertoire-book")}</h3>
                <p>{told}</p>
                <ul class="figure-rows">{move || found.get().flatten().into_iter().flatten().map(row).collect_view()}</ul>
                <Help text=text!("repertoire-book-about") />
            </section>
        }
    })
}
