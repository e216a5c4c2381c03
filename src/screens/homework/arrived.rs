//! A hand-in that was opened as a link, or scanned.

use leptos::either::Either;
use leptos::prelude::*;
use oware_learning::Worksheet;
use oware_learning::homework::{Class, HandIn, Homework};
use oware_link::Route;
use oware_link::homework::Address;
use wasm_bindgen_futures::spawn_local;

use super::pieces::Heading;
use super::receipts::{Receipt, ReceiptLine, link_refusal};
use super::table::TablePage;
use crate::parts::exercise::homework::refusal;
use crate::parts::ui::{Button, Field, Keyed};
use crate::state::route;
use crate::state::{learning, puzzles, storage};

#[component]
pub fn Arrived(hand_in: HandIn) -> impl IntoView {
    let (id, class) = (hand_in.homework, storage::follow::<Class>());
    let page = move |homework: Option<Homework>| {
        let receipt = storage::change(|class| Receipt::of(class, hand_in.clone()));
        match homework {
            Some(homework) => {
                // A reload then shows the table, and does not bring back a row that was removed.
                route::rewrite(Address::Table(id).route());
                Either::Left(view! { <TablePage homework receipt /> })
            }
            None => Either::Right(view! { <Elsewhere id receipt /> }),
        }
    };
    // Once found it stays, or deleting the homework would bring the hand-in round again.
    let homework = Memo::new(move |found: Option<&Option<Homework>>| {
        found.cloned().flatten().or_else(|| Some(class.read().table(id)?.homework.clone()))
    });
    view! { <Keyed value=move || homework.get() children=page /> }
}

/// A hand-in on a device that did not set its homework. The pupils' link is enough to open a table.
#[component]
fn Elsewhere(id: u32, receipt: Receipt) -> impl IntoView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let adopt = move || match Route::find(&typed.read()).as_ref().map(Address::read) {
        Some(Ok(Address::Do { homework, .. })) if homework.id == id => spawn_local(async move {
            let is_loaded =
                puzzles::load(Worksheet(homework.items.clone()).puzzle_ids()).await.is_some();
            match is_loaded.then(|| {
                storage::change(|class: &mut Class| {
                    class.set(homework, puzzles::all(), learning::today())
                })
            }) {
                Some(Ok(_)) => {}
                Some(Err(error)) => _ = fault.try_set(untrack(|| refusal(&error))),
                None => _ = fault.try_set(untrack(|| tr!("download-failed"))),
            }
        }),
        Some(Err(error)) => fault.set(link_refusal(&error)),
        Some(Ok(_)) | None => fault.set(tr!("homework-other-link")),
    };
    view! {
        <div class="page homework" translate="no">
            <Heading title=text!("homework-title") />
            <ReceiptLine receipt />
            <div class="card">
                <p>{text!("homework-elsewhere")}</p>
                <div class="fields">
                    <Field label=text!("homework-pupils-link") value=typed />
                    <Button label=text!("homework-collect-here") on_click=adopt />
                </div>
                <p class="error" role="alert">{fault}</p>
            </div>
        </div>
    }
}
