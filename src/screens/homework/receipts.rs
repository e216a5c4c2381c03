//! Taking hand-ins into their tables, and saying what became of each.

use leptos::prelude::*;
use oware_learning::homework::{Arrival, Class, Error, HandIn, MOST_PUPILS};
use oware_link::homework::{self as link, Address};
use oware_link::{Route, Screen};

use crate::parts::exercise::homework::refusal;
use crate::parts::ui::{Button, Help, Keyed, TextArea, icon};
use crate::parts::words;
use crate::state::storage;

/// What became of one link.
#[derive(Clone, PartialEq)]
pub enum Receipt {
    HandIn { pupil: String, result: Result<Arrival, Error> },
    Unreadable(link::Error),
    NoneFound,
    TooMany,
}

impl Receipt {
    pub fn of(class: &mut Class, hand_in: HandIn) -> Receipt {
        Receipt::HandIn { pupil: words::shortened(&hand_in.pupil), result: class.take(hand_in) }
    }

    fn told(&self) -> String {
        match self {
            Receipt::HandIn { pupil, result } => match (pupil.as_str(), result) {
                (name, Ok(Arrival::New)) => tr!("homework-arrived", name = name),
                (name, Ok(Arrival::Further)) => tr!("homework-further", name = name),
                (name, Ok(Arrival::Known)) => tr!("homework-known", name = name),
                (name, Err(error)) => {
                    tr!("homework-not-taken", name = name, cause = refusal(error))
                }
            },
            Receipt::Unreadable(error) => link_refusal(error),
            Receipt::NoneFound => tr!("homework-none-found"),
            Receipt::TooMany => tr!("homework-too-many-links", most = MOST_PUPILS),
        }
    }

    fn is_taken(&self) -> bool {
        matches!(self, Receipt::HandIn { result: Ok(_), .. })
    }
}

pub fn link_refusal(error: &link::Error) -> String {
    match error {
        link::Error::CutHomework => tr!("homework-cut"),
        link::Error::CutHandIn { pupil } if pupil.is_empty() => {
            tr!("homework-hand-in-cut-nameless")
        }
        link::Error::CutHandIn { pupil } => {
            tr!("homework-hand-in-cut", name = words::shortened(pupil))
        }
        link::Error::TooLarge => tr!("homework-too-large"),
        link::Error::Newer => tr!("homework-newer"),
    }
}

#[component]
pub fn ReceiptLine(receipt: Receipt) -> impl IntoView {
    let is_refused = !receipt.is_taken();
    view! { <p class="receipt" class:error=is_refused role=is_refused.then_some("alert")>{move || receipt.told()}</p> }
}

fn take_all(text: &str) -> Vec<Receipt> {
    let starts = std::iter::successors(oware_link::mend::start(text), |&at| {
        oware_link::mend::start(&text[at + 1..]).map(|next| at + 1 + next)
    });
    let mut starts: Vec<usize> = starts.take(MOST_PUPILS + 1).collect();
    if starts.len() > MOST_PUPILS {
        return vec![Receipt::TooMany];
    }
    starts.push(text.len());
    let routes = starts.windows(2).filter_map(|ends| Route::find(&text[ends[0]..ends[1]]));
    let receipts: Vec<_> = storage::change(|class: &mut Class| {
        let receipt = |route: Route| match Address::read(&route) {
            Ok(Address::HandIn(hand_in)) => Some(Receipt::of(class, hand_in)),
            Ok(_) => None,
            Err(error) => Some(Receipt::Unreadable(error)),
        };
        routes.filter(|route| route.screen == Screen::Homework).filter_map(receipt).collect()
    });
    if receipts.is_empty() { vec![Receipt::NoneFound] } else { receipts }
}

#[component]
pub fn Collect() -> impl IntoView {
    let (typed, receipts) = (RwSignal::new(String::new()), RwSignal::new(Vec::new()));
    let take = move || {
        receipts.set(take_all(&typed.read()));
        if receipts.read().iter().all(Receipt::is_taken) {
            typed.set(String::new());
        }
    };
    let lines = |receipts: Vec<Receipt>| {
        receipts.into_iter().map(|receipt| view! { <ReceiptLine receipt /> }).collect_view()
    };
    view! {
        <section class="card">
            <h3>{text!("homework-collect")}</h3>
            <Help text=text!("homework-collect-help") />
            <TextArea label=text!("homework-paste") value=typed on_input=move |text| typed.set(text) rows=2 />
            <Button label=text!("homework-take") icon=icon::DOWNLOAD disabled=move || typed.read().trim().is_empty() on_click=take />
            <div class="receipts" role="status"><Keyed value=move || receipts.get() children=lines /></div>
        </section>
    }
}
