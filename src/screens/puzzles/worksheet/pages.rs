//! A worksheet as it is printed: six diagrams to a page, then the answers on a page of their own.

use leptos::prelude::*;
use oware_course::Assignment;
use oware_puzzle::Puzzle;
use oware_rules::Position;

use crate::parts::exercise::diagram;
use crate::parts::ui::{Button, icon};
use crate::parts::words;
use crate::screens::puzzles::{collection, wording};
use crate::state::worksheet::{self, Worksheet};

pub const PER_PAGE: usize = 6;

pub enum Item {
    Puzzle(&'static Puzzle),
    Exercise(Assignment),
}

impl Item {
    /// An error says why, in the present language.
    pub fn read(text: &str) -> Result<Item, String> {
        match worksheet::exercise(text) {
            Some(exercise) => exercise.map(Item::Exercise).map_err(wording::refusal),
            None => (text.parse().ok().and_then(collection::find).map(Item::Puzzle))
                .ok_or_else(|| tr!("sheet-no-such-puzzle", id = words::shortened(text))),
        }
    }

    fn start(&self) -> Position {
        match self {
            Item::Puzzle(puzzle) => puzzle.start,
            Item::Exercise(exercise) => exercise.start,
        }
    }

    fn question(&self) -> String {
        match self {
            Item::Puzzle(puzzle) => wording::goal(puzzle),
            Item::Exercise(exercise) if exercise.question.is_empty() => tr!("assignment-best-move"),
            Item::Exercise(exercise) => exercise.question.clone(),
        }
    }

    fn answer(&self) -> String {
        match self {
            Item::Puzzle(puzzle) => {
                let moves: Vec<String> = puzzle.line.iter().map(ToString::to_string).collect();
                tr!("sheet-solution", moves = moves.join(" "), id = puzzle.id)
            }
            Item::Exercise(exercise) => wording::either(exercise.answers),
        }
    }
}

fn cell(number: usize, text: &str, on_remove: Option<Callback<String>>) -> AnyView {
    let remove = on_remove.map(|on_remove| {
        let button = Button::new(text!("sheet-remove", number = number)).icon(icon::CLOSE);
        let text = text.to_owned();
        button.class("icon-button").on_click(move || on_remove.run(text.clone()))
    });
    let (question, rest) = match Item::read(text) {
        Err(cause) => (cause, ().into_any()),
        Ok(item) => {
            let rest = view! {
                {diagram::figure(item.start())}
                <p class="blank"><span>{wording::conditions(&item.start())}</span></p>
            };
            (item.question(), rest.into_any())
        }
    };
    view! { <li><div class="ask"><b>{format!("{number}.")}</b><p>{question}</p>{remove}</div>{rest}</li> }
        .into_any()
}

/// Reads the language, so it belongs in a view that is built afresh.
pub fn view(sheet: &Worksheet, on_remove: Option<Callback<String>>) -> AnyView {
    let numbered: Vec<(usize, &String)> = (1..).zip(&sheet.0).collect();
    let page = |items: &[(usize, &String)]| {
        let cells: Vec<AnyView> =
            items.iter().map(|&(number, text)| cell(number, text, on_remove)).collect();
        view! {
            <section class="paper">
                <div class="paper-head"><h3>{tr!("sheet-heading")}</h3><p class="blank">{tr!("sheet-name")}</p></div>
                <p class="help">{tr!("sheet-terms")}</p>
                <ol>{cells}</ol>
            </section>
        }
        .into_any()
    };
    let pages: Vec<AnyView> = numbered.chunks(PER_PAGE).map(page).collect();
    let answer = |text: &String| {
        view! { <li>{Item::read(text).map_or_else(|cause| cause, |item| item.answer())}</li> }
            .into_any()
    };
    let answers: Vec<AnyView> = sheet.0.iter().map(answer).collect();
    let key = view! {
        <section class="paper answer-key">
            <h3>{tr!("sheet-key")}</h3><p class="help">{tr!("sheet-key-help")}</p><ol>{answers}</ol>
        </section>
    };
    view! { {pages}{(!sheet.0.is_empty()).then_some(key)} }.into_any()
}
