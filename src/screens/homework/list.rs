//! All the homework on this device: what was begun here, and what was set here.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_learning::homework::{Class, Table, Work, Works, score};
use oware_link::homework::Address;

use super::pieces::title;
use super::receipts::Collect;
use crate::parts::ui::{Button, LinkButton, icon, toast_with_action};
use crate::platform;
use crate::state::calendar::Calendar;
use crate::state::storage;

#[component]
pub fn List() -> impl IntoView {
    let (works, class) = (storage::follow::<Works>(), storage::follow::<Class>());
    let new_label = move || match class.read().draft.0.len() {
        0 => tr!("homework-new"),
        count => tr!("homework-go-on-setting", count = count),
    };
    view! {
        <div class="page homework" translate="no">
            <h2>{text!("homework-title")}</h2>
            <Show when=move || !works.read().all.is_empty()>
                <section class="card">
                    <h3>{text!("homework-to-do")}</h3>
                    <ul class="items">
                        <For each=move || works.get().all.into_iter().rev() key=|work| (work.hand_in.id, score(&work.hand_in)) let:work>
                            <WorkRow work />
                        </For>
                    </ul>
                </section>
            </Show>
            <section class="card">
                <h3>{text!("homework-teachers")}</h3>
                <p>{text!("homework-intro")}</p>
                <LinkButton label=new_label icon=icon::PLUS class="button primary" href=Address::Draft.route().href() />
                <ul class="items">
                    <For each=move || class.get().tables.into_iter().rev() key=|table| (table.homework.id, table.hand_ins.len()) let:table>
                        <TableRow table />
                    </For>
                </ul>
            </section>
            <Show when=move || !class.read().tables.is_empty()><Collect /></Show>
            <p class="footnote">{text!("homework-private")}</p>
        </div>
    }
}

#[component]
fn WorkRow(work: Work) -> impl IntoView {
    let Work { homework, hand_in } = work.clone();
    let (id, (done, _), total, name) =
        (hand_in.id, score(&hand_in), homework.items.len(), title(&homework));
    let remove = move || {
        storage::change(|works: &mut Works| works.all.retain(|work| work.hand_in.id != id));
        let gone = Works { all: vec![work.clone()] };
        let undo = move || storage::change(|works: &mut Works| works.merge(gone.clone()));
        toast_with_action(|| tr!("homework-deleted"), || tr!("sheet-undo"), undo);
        platform::focus("main");
    };
    view! {
        <li>
            <a href=Address::Do { homework, work: Some(id), item: None }.route().href()>
                <span class="item-name">
                    <b>{name}</b>" "
                    <small><bdi>{hand_in.pupil}</bdi>" · "{text!("homework-progress", done = done, total = total)}</small>
                </span>
            </a>
            <Button label=text!("homework-remove", name = name.get()) icon=icon::TRASH class="icon-button" on_click=remove />
        </li>
    }
}

#[component]
fn TableRow(table: Table) -> impl IntoView {
    let (day, items, pupils) = (table.day, table.homework.items.len(), table.hand_ins.len());
    view! {
        <li>
            <a href=Address::Table(table.homework.id).route().href()>
                <span class="item-name">
                    <b>{title(&table.homework)}</b>" "
                    <small>
                        {move || Calendar::here().written(day)}" · "{text!("homework-count", count = items)}" · "
                        {text!("homework-hand-ins", count = pupils)}
                    </small>
                </span>
            </a>
        </li>
    }
}
