//! A worksheet as it is printed: six diagrams to a page, then the answers on a page of their own.

use leptos::prelude::*;
use oware_learning::{Item, ItemError, Worksheet};
use oware_rules::Position;

use crate::parts::exercise::diagram::Figure;
use crate::parts::exercise::wording;
use crate::parts::ui::{Button, Help, icon};
use crate::state::puzzles;

pub const PER_PAGE: usize = 6;

struct Printed {
    question: String,
    /// `None` if the item cannot be printed. The question and the answer then say why.
    start: Option<Position>,
    answer: String,
}

/// In the present language.
fn printed(text: &str) -> Printed {
    let refused = |cause: String| Printed { question: cause.clone(), start: None, answer: cause };
    let item = Item::read(text, puzzles::all());
    let (start, answer) = match &item {
        Ok(Item::Puzzle(puzzle)) => {
            let moves: Vec<String> = puzzle.line.iter().map(ToString::to_string).collect();
            (puzzle.start, tr!("sheet-solution", moves = moves.join(" "), id = puzzle.id))
        }
        Ok(Item::Exercise(exercise)) => (exercise.start, wording::either(exercise.answers)),
        Err(ItemError::Exercise(error)) => return refused(wording::refusal(*error)),
        Ok(Item::Lesson(_) | Item::Drill(_)) | Err(ItemError::Unknown(_)) => {
            return refused(wording::no_such_puzzle(text));
        }
    };
    Printed { question: item.iter().map(wording::item).collect(), start: Some(start), answer }
}

#[component]
pub fn Pages(sheet: Worksheet, on_remove: Option<Callback<String>>) -> impl IntoView {
    let numbered: Vec<(usize, String)> = (1..).zip(sheet.0.clone()).collect();
    let page = |items: &[(usize, String)]| {
        let cell = |(number, text)| view! { <Cell number text on_remove /> };
        view! {
            <section class="paper">
                <div class="paper-head"><h3>{text!("sheet-heading")}</h3><p class="blank">{text!("sheet-name")}</p></div>
                <Help text=text!("sheet-terms") />
                <ol>{items.iter().cloned().map(cell).collect_view()}</ol>
            </section>
        }
    };
    let answer = |text: String| view! { <li>{move || printed(&text).answer}</li> };
    view! {
        {numbered.chunks(PER_PAGE).map(page).collect_view()}
        <section class="paper answer-key">
            <h3>{text!("sheet-key")}</h3>
            <Help text=text!("sheet-key-help") />
            <ol>{sheet.0.into_iter().map(answer).collect_view()}</ol>
        </section>
    }
}

#[component]
fn Cell(number: usize, text: String, on_remove: Option<Callback<String>>) -> impl IntoView {
    let remove = on_remove.map(|on_remove| {
        let (label, text) = (text!("sheet-remove", number = number), text.clone());
        view! { <Button label icon=icon::CLOSE class="icon-button" on_click=move || on_remove.run(text.clone()) /> }
    });
    let figure = untrack(|| printed(&text)).start.map(|position| {
        view! { <Figure position /><p class="blank"><span>{move || wording::conditions(&position)}</span></p> }
    });
    view! {
        <li>
            <div class="ask"><b>{format!("{number}.")}</b><p>{move || printed(&text).question}</p>{remove}</div>
            {figure}
        </li>
    }
}
