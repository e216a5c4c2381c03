//! The teacher's page for one homework: its link, and who did what.

use leptos::prelude::*;
use oware_learning::homework::{Class, Homework};
use oware_learning::{Item, Worksheet};
use oware_link::homework::Address;

use super::marks::Marks;
use super::pieces::{Heading, ItemName, LinkToSend, WithItems, title};
use super::receipts::{Collect, Receipt, ReceiptLine};
use crate::parts::exercise::homework::extend;
use crate::parts::ui::{Button, Help, Keyed, LinkButton, icon, toast_with_action};
use crate::state::{route, storage};

/// `receipt` is for the hand-in that opened the page.
#[component]
pub fn TablePage(homework: Homework, #[prop(optional)] receipt: Option<Receipt>) -> impl IntoView {
    view! {
        <WithItems homework=homework.clone() let:items>
            <Page homework=homework.clone() items receipt=receipt.clone() />
        </WithItems>
    }
}

#[component]
fn Page(homework: Homework, items: Vec<Item>, receipt: Option<Receipt>) -> impl IntoView {
    let (id, class, title) = (homework.id, storage::follow::<Class>(), title(&homework));
    let filled = move || class.read().table(id).filter(|table| !table.hand_ins.is_empty()).cloned();
    let chosen = Worksheet(homework.items.clone());
    let link = Address::Do { homework, work: None, item: None }.route();
    let again = move || _ = extend(chosen.clone()).inspect(|_| route::go(&Address::Draft.route()));
    let delete = move || {
        let gone = class.read().table(id).cloned();
        storage::change(|class: &mut Class| class.tables.retain(|table| table.homework.id != id));
        route::redirect(Address::List.route());
        let undo = move || {
            storage::change(|class: &mut Class| gone.clone().map_or((), |table| class.add(table)))
        };
        toast_with_action(|| tr!("homework-deleted"), || tr!("sheet-undo"), undo);
    };
    let questions =
        items.iter().cloned().map(|item| view! { <li><ItemName item /></li> }).collect_view();
    view! {
        <div class="page homework wide" translate="no">
            <Heading title />
            <div class="receipts" role="status">{receipt.map(|receipt| view! { <ReceiptLine receipt /> })}</div>
            <Keyed value=filled let:table>{table.map(|table| view! { <Marks table items=items.clone() /> })}</Keyed>
            <div class="side-by-side">
                <section class="card">
                    <h3>{text!("homework-give")}</h3>
                    <Help text=text!("homework-give-help") />
                    <LinkToSend url=link.url() />
                    <LinkButton label=text!("homework-try") class="button quiet" href=link.href() />
                </section>
                <div class="stack">
                    <Collect />
                    <section class="card">
                        <h3>{text!("homework-questions")}</h3>
                        <ol class="items numbered">{questions}</ol>
                        <div class="actions">
                            <Button label=text!("homework-again") icon=icon::AGAIN on_click=again />
                            <Button label=text!("homework-delete") icon=icon::TRASH class="button destructive" on_click=delete />
                        </div>
                    </section>
                </div>
            </div>
        </div>
    }
}
