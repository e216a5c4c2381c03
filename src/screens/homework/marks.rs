//! The table of who did what, and the question that the class found hardest.

use leptos::prelude::*;
use oware_learning::Item;
use oware_learning::homework::{Class, Grade, HandIn, Table, score};

use super::pieces::{GradeSign, grade_told};
use crate::parts::exercise::wording;
use crate::parts::ui::{Button, Help, icon, toast_with_action};
use crate::parts::{save, words};
use crate::platform;
use crate::state::storage;

/// More than this many that tie say nothing.
const MOST_HARDEST: usize = 3;

#[component]
pub fn Marks(table: Table, items: Vec<Item>) -> impl IntoView {
    let (rows, hardest, total) = (table.rows(), table.hardest(), items.len());
    let pupils = rows.len();
    let finding = |&index: &usize| {
        let (item, difficulty) = (items[index].clone(), table.difficulty(index));
        let (missed, tried) = (difficulty.missed, difficulty.missed + difficulty.first_try);
        view! {
            <p class="hardest">
                <b>{text!("homework-hardest", number = index + 1)}</b>" "
                {text!("homework-missed-by", missed = missed, tried = tried)}
                <small>{move || wording::item(&item)}</small>
            </p>
        }
    };
    let remark = match hardest.len() {
        0 => Some(text!("homework-no-misses")),
        1..=MOST_HARDEST => None,
        count => Some(text!("homework-equally-hard", count = count)),
    };
    let findings = hardest.iter().filter(|_| remark.is_none()).map(finding).collect_view();
    let head = |(index, item): (usize, &Item)| {
        let item = item.clone();
        view! { <th scope="col" class:is-hardest=hardest.contains(&index) title=move || wording::item(&item)>{(index + 1).to_string()}</th> }
    };
    let heads = items.iter().enumerate().map(head).collect_view();
    let sums = (0..total)
        .map(|index| view! { <td>{table.difficulty(index).first_try.to_string()}</td> })
        .collect_view();
    let key = [
        (Grade::FirstTry, text!("homework-first-try")),
        (Grade::Solved(2), text!("homework-solved", misses = 2)),
        (Grade::Unsolved(2), text!("homework-unsolved", misses = 2)),
        (Grade::NotDone, text!("homework-not-done")),
    ];
    view! {
        <section class="card">
            <h3>{text!("homework-hand-ins", count = pupils)}</h3>
            {findings}
            {remark.map(|text| view! { <Help text /> })}
            <div class="marks" role="region" aria-label=text!("homework-marks") tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{text!("homework-pupil")}</th>
                            {heads}
                            <th scope="col">{text!("homework-column-first")}</th>
                            <th scope="col">{text!("homework-column-solved")}</th>
                            <td></td>
                        </tr>
                    </thead>
                    <tbody>{rows.into_iter().map(|row| view! { <Row row /> }).collect_view()}</tbody>
                    <tfoot><tr><th scope="row">{text!("homework-column-first")}</th>{sums}<td colspan="3"></td></tr></tfoot>
                </table>
            </div>
            <ul class="grade-key" aria-hidden="true">{key.map(|(grade, text)| view! { <li><GradeSign grade />{text}</li> })}</ul>
            <div class="offers">
                <Button label=text!("homework-csv") icon=icon::DOWNLOAD class="button small" on_click=move || download(&table, &items) />
            </div>
        </section>
    }
}

#[component]
fn Row(row: HandIn) -> impl IntoView {
    let (HandIn { homework, id, .. }, (solved, first_try)) = (row.clone(), score(&row));
    let name = words::isolated(&row.pupil);
    let remove = move || {
        let gone = storage::change(|class: &mut Class| {
            let table = class.tables.iter_mut().find(|table| table.homework.id == homework)?;
            let place = table.hand_ins.iter().position(|hand_in| hand_in.id == id)?;
            Some(table.hand_ins.remove(place))
        });
        let undo =
            move || _ = storage::change(|class: &mut Class| gone.clone().map(|it| class.take(it)));
        toast_with_action(|| tr!("homework-row-removed"), || tr!("sheet-undo"), undo);
        platform::focus("main");
    };
    view! {
        <tr data-pupil=row.pupil.clone()>
            <th scope="row"><bdi>{row.pupil.clone()}</bdi></th>
            {row.marks.iter().map(|&mark| view! { <td><GradeSign grade=Grade::of(mark) /></td> }).collect_view()}
            <td class="sum">{first_try.to_string()}</td>
            <td class="sum">{solved.to_string()}</td>
            <td><Button label=text!("homework-remove", name = name.as_str()) icon=icon::TRASH class="icon-button" on_click=remove /></td>
        </tr>
    }
}

fn download(table: &Table, items: &[Item]) {
    let questions =
        (1..).zip(items).map(|(number, item)| format!("{number}. {}", wording::item(item)));
    let head = [tr!("homework-pupil"), tr!("homework-column-first"), tr!("homework-column-solved")];
    let row = |row: HandIn| {
        let (solved, first_try) = score(&row);
        let grades = row.marks.iter().map(|&mark| grade_told(Grade::of(mark)));
        [row.pupil.clone(), first_try.to_string(), solved.to_string()]
            .into_iter()
            .chain(grades)
            .collect()
    };
    let rows: Vec<Vec<String>> = [head.into_iter().chain(questions).collect()]
        .into_iter()
        .chain(table.rows().into_iter().map(row))
        .collect();
    let separator = tr!("homework-csv-separator").chars().next().unwrap_or(',');
    save::file(
        tr!("homework-csv-name"),
        oware_tournament::csv::write(&rows, separator).into_bytes(),
    );
}
