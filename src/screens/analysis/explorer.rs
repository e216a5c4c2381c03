//! The opening explorer: the book's value for each move, beside the player's own games with it.

use std::rc::Rc;

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_book::{Book, BookMove};
use oware_review::{MyNames, Results, Whose};
use oware_rules::{Game, Pit};
use wasm_bindgen_futures::spawn_local;

use super::edits;
use super::notation::percent;
use super::study::Study;
use super::whose::WhoseGames;
use crate::parts::ui::Button;
use crate::parts::words;
use crate::platform::packs;
use crate::state::own_games::{self, OPENINGS};
use crate::state::storage;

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

#[derive(Clone, PartialEq)]
struct Row {
    pit: Pit,
    played: String,
    /// The book's expected score, as a percentage, and its depth.
    book: Option<(u16, u8)>,
    own: Results,
}

/// Tracked: the book's moves, or else those of the player's own games.
fn rows(game: &Game, whose: &Whose) -> Vec<Row> {
    let position = game.position();
    let tallies = OPENINGS.with(|all| all.results(&position, whose));
    let row = |pit: Pit, book| Row {
        pit,
        played: words::move_notation(&position, pit),
        book,
        own: tallies[pit.index()],
    };
    let book = if let Pack::Loaded(book) = BOOK.get() { book.moves(&position) } else { Vec::new() };
    let valued =
        |it: &BookMove| row(it.pit, Some((percent(it.chances.expectation(), false), it.depth)));
    let mut rows: Vec<Row> = book.iter().filter(|_| !game.is_over()).map(valued).collect();
    if rows.is_empty() {
        rows.extend(game.legal_moves().map(|pit| row(pit, None)).filter(|row| row.own.games > 0));
        rows.sort_by_key(|row| std::cmp::Reverse(row.own.games));
    }
    rows
}

#[component]
fn Opening(study: Study, row: Row) -> impl IntoView {
    let Row { pit, played, book, own: Results { games, won, drawn, lost } } = row;
    let spoken = [
        Some(format!("{}.", words::pit_name(pit))),
        book.map(|(score, depth)| tr!("explorer-book-told", score = score, depth = depth)),
        Some(tr!("explorer-own-told", games = games, won = won, drawn = drawn, lost = lost)),
    ];
    let cells = [
        book.map(|(score, _)| tr!("percent", value = score)),
        book.map(|(_, depth)| depth.to_string()),
        (games > 0).then(|| games.to_string()),
        (games > 0).then(|| format!("{won} / {drawn} / {lost}")),
    ];
    let cell = |text: Option<String>| view! { <span aria-hidden="true">{text.unwrap_or("–".into())}</span> };
    view! {
        <button type="button" data-book-move=pit.to_string() on:click=move |_| edits::pick(study, pit)>
            <b aria-hidden="true">{played}</b>
            <i class="unseen">{spoken.into_iter().flatten().collect::<Vec<_>>().join(" ")}</i>
            {cells.into_iter().map(cell).collect_view()}
        </button>
    }
}

#[component]
pub fn Explorer(study: Study) -> impl IntoView {
    let game = study.cursor.game;
    let needs_book = Memo::new(move |_| oware_book::may_hold(&game.read().position()));
    Effect::new(move |_| needs_book.get().then(fetch_book));
    spawn_local(own_games::read_library());
    // Until the player chooses, a board turned to their side shows their games on that side.
    let (chosen, is_named) =
        (RwSignal::new(None), storage::load::<MyNames>().marked().next().is_some());
    let whose = Memo::new(move |_| match chosen.get() {
        Some(whose) => whose,
        None if is_named && OPENINGS.with(|all| all.has_mine()) => {
            Whose::Mine(study.cursor.near.get(), None)
        }
        None => Whose::Anyone,
    });
    let rows = Memo::new(move |_| rows(&game.read(), &whose.read()));
    let has_failed = move || needs_book.get() && matches!(BOOK.get(), Pack::Failed);
    let note = move || match BOOK.get() {
        _ if own_games::is_reading() => tr!("explorer-reading"),
        _ if !game.read().tradition().is_abapa() => tr!("explorer-abapa-only"),
        _ if rows.read().iter().any(|row| row.book.is_some()) => match whose.get() {
            Whose::Anyone => tr!("explorer-help", side = study.cursor.turn()),
            Whose::Mine(..) => tr!("explorer-help-mine", side = study.cursor.turn()),
        },
        Pack::Failed if needs_book.get() => tr!("explorer-failed"),
        Pack::Loading | Pack::Unasked if needs_book.get() => tr!("loading"),
        _ => tr!("explorer-out-of-book"),
    };
    let heading = |column| view! { <span>{text!("explorer-column", column = column)}</span> };
    view! {
        <section class="explorer">
            <Show when=move || !rows.read().is_empty()>
                <div class="openings" translate="no">
                    <p aria-hidden="true">{["move", "score", "depth", "games", "results"].into_iter().map(heading).collect_view()}</p>
                    {move || rows.get().into_iter().map(|row| view! { <Opening study row /> }).collect_view()}
                </div>
            </Show>
            <WhoseGames whose on_change=move |whose| chosen.set(Some(whose)) />
            <p class="help">{note}</p>
            <Show when=has_failed>
                <Button label=text!("try-again") class="button small" on_click=fetch_book />
            </Show>
        </section>
    }
}
