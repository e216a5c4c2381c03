//! `#/homework`: a teacher sets it and collects it, and a pupil does it and hands it in.

mod arrived;
mod draft;
mod list;
mod marks;
mod pieces;
mod pupil;
mod question;
mod receipts;
mod table;

use leptos::either::{Either, EitherOf6};
use leptos::prelude::*;
use oware_learning::homework::Class;
use oware_link::Route;
use oware_link::homework::Address;

use self::arrived::Arrived;
use self::draft::Draft;
use self::list::List;
use self::pupil::Pupil;
use self::receipts::link_refusal;
use self::table::TablePage;
use crate::parts::embed;
use crate::parts::exercise::Refused;
use crate::state::storage;

#[component]
pub fn Homework(route: Route) -> impl IntoView {
    Effect::new(embed::report_ready);
    match Address::read(&route) {
        Ok(Address::List) => EitherOf6::A(List()),
        Ok(Address::Draft) => EitherOf6::B(Draft()),
        Ok(Address::Table(id)) => EitherOf6::C(match storage::load::<Class>().table(id) {
            Some(table) => Either::Left(view! { <TablePage homework=table.homework.clone() /> }),
            None => Either::Right(view! { <Refused cause=text!("homework-no-table") /> }),
        }),
        Ok(Address::Do { homework, work, item }) => {
            EitherOf6::D(view! { <Pupil homework work item /> })
        }
        Ok(Address::HandIn(hand_in)) => EitherOf6::E(view! { <Arrived hand_in /> }),
        Err(error) => EitherOf6::F(view! { <Refused cause=move || link_refusal(&error) /> }),
    }
}
