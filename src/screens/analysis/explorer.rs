//! The opening explorer: the book's value for each move, beside the player's own games with it.

use std::rc::Rc;

use leptos::prelude::*;
use oware_book::{Book, BookMove};
use oware_rules::{Pit, Position};
use wasm_bindgen_futures::spawn_local;

use super::edits;
use super::notation::percent;
use super::own_games::{self, Tally};
use super::state::Study;
use crate::parts::ui::{Button, dynamic, fetched, flag, live, switch, watch, when};
use crate::parts::words;
use crate::platform::packs;

#[derive(Clone)]
enum Pack {
    Unasked,
    Loading,
    Failed,
    Loaded(Rc<Book>),
}

global!(static BOOK: Pack = Pack::Unasked);

fn fetch_book() {
    if BOOK.peek(|pack| matches!(pack, Pack::Unasked | Pack::Failed)) {
        BOOK.set(Pack::Loading);
        spawn_local(async {
            let book =
                packs::bytes("book.bin").await.and_then(|bytes| Book::from_bytes(&bytes).ok());
            BOOK.set(book.map_or(Pack::Failed, |book| Pack::Loaded(Rc::new(book))));
        });
    }
}

fn row(
    study: Study,
    position: &Position,
    pit: Pit,
    book: Option<&BookMove>,
    own: Tally,
) -> AnyView {
    let played = words::move_notation(position, pit);
    let score = book.map(|it| percent(it.chances.expectation(), false));
    let Tally { games, won, drawn, lost } = own;
    let spoken = [
        Some(format!("{}.", words::pit_name(pit))),
        book.zip(score)
            .map(|(it, score)| tr!("explorer-book-told", score = score, depth = it.depth)),
        Some(tr!("explorer-own-told", games = games, won = won, drawn = drawn, lost = lost)),
    ];
    let spoken = spoken.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let cell = |text: Option<String>| {
        view! { <span aria-hidden="true">{text.unwrap_or_else(|| "–".to_owned())}</span> }
            .into_any()
    };
    let cells = [
        score.map(|value| tr!("percent", value = value)),
        book.map(|it| it.depth.to_string()),
        (games > 0).then(|| games.to_string()),
        (games > 0).then(|| format!("{won} / {drawn} / {lost}")),
    ];
    view! {
        <button type="button" data-book-move=pit.to_string() on:click=move |_| edits::pick(study, pit)>
            <b aria-hidden="true">{played}</b>
            <i class="unseen">{spoken}</i>
            {Vec::from(cells.map(cell))}
        </button>
    }
    .into_any()
}

fn table(study: Study) -> AnyView {
    let (position, is_over) = study.game.with(|game| (game.position(), game.is_over()));
    let (pack, tallies) = (BOOK.get(), own_games::tallies(&position));
    let book = if let Pack::Loaded(book) = &pack { book.moves(&position) } else { Vec::new() };
    let mut pits: Vec<Pit> = book.iter().map(|it| it.pit).collect();
    if pits.is_empty() {
        pits.extend(position.legal_moves().filter(|pit| tallies[pit.column()].games > 0));
        pits.sort_by_key(|pit| std::cmp::Reverse(tallies[pit.column()].games));
    }
    let row = |&pit: &Pit| {
        row(study, &position, pit, book.iter().find(|it| it.pit == pit), tallies[pit.column()])
    };
    let heading =
        |column| view! { <span>{tr!("explorer-column", column = column)}</span> }.into_any();
    let rows = (!pits.is_empty() && !is_over).then(|| {
        let headings = Vec::from(["move", "score", "depth", "games", "results"].map(heading));
        view! { <div class="openings" translate="no"><p aria-hidden="true">{headings}</p>{pits.iter().map(row).collect::<Vec<_>>()}</div> }
            .into_any()
    });
    let (note, can_retry) = match pack {
        _ if !position.tradition().is_abapa() => (tr!("explorer-abapa-only"), false),
        _ if !book.is_empty() => (tr!("explorer-help", side = position.turn()), false),
        Pack::Failed if oware_book::may_hold(&position) => (tr!("explorer-failed"), true),
        Pack::Loading | Pack::Unasked if oware_book::may_hold(&position) => (tr!("loading"), false),
        _ => (tr!("explorer-out-of-book"), false),
    };
    let retry = can_retry
        .then(|| Button::new(text!("try-again")).class("button small").on_click(fetch_book));
    view! { {rows}<p class="help">{note}</p>{retry} }.into_any()
}

fn body(study: Study) -> AnyView {
    let needs_book = Memo::new(move |_| oware_book::may_hold(&study.game.read().position()));
    watch(move || {
        if needs_book.get() {
            fetch_book();
        }
    });
    spawn_local(own_games::read_library());
    dynamic(move || table(study))
}

later!(tools, load_explorer: fn(Study) -> AnyView = body);

pub fn view(study: Study) -> AnyView {
    let is_open = flag(move || study.explorer_open.get());
    let set_open = move |is_open| {
        study.explorer_open.set(is_open);
        study.write_address();
    };
    let status = live(move || match own_games::is_reading() {
        true => tr!("explorer-reading"),
        false => tr!("explorer-about"),
    });
    view! {
        <section class="box explorer">
            <div translate="no">{switch(text!("explorer-title"), status, is_open, set_open)}</div>
            {when(move || is_open.get(), move || fetched(load_explorer, move |view| view(study)))}
        </section>
    }
    .into_any()
}
