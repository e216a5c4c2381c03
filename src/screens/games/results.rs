//! Games won, drawn and lost against each level of the computer.

use leptos::prelude::*;
use oware_library::Catalogue;

use super::layout::card;
use super::listing::Listing;
use crate::parts::ui::{dynamic, help};
use crate::parts::words;

fn level_row(level: u8, counts: [usize; 3]) -> AnyView {
    let share = |count: usize| view! { <i style:flex-grow=count.to_string()></i> }.into_any();
    let cell = |count: usize| view! { <td>{count.to_string()}</td> }.into_any();
    view! {
        <tr data-level=level.to_string()>
            <th scope="row">
                {tr!("level-label", level = level, name = words::level_name(level))}
                <span class="shares">{Vec::from(counts.map(share))}</span>
            </th>
            {Vec::from(counts.map(cell))}
        </tr>
    }
    .into_any()
}

pub fn view(listing: Listing) -> AnyView {
    let results = Memo::new(move |_| listing.with_catalogue(Catalogue::results));
    dynamic(move || {
        let levels = (1..).zip(results.get());
        let played = levels.filter(|(_, counts)| *counts != [0; 3]);
        let rows: Vec<AnyView> = played.map(|(level, counts)| level_row(level, counts)).collect();
        if rows.is_empty() {
            return ().into_any();
        }
        let heading = |text: String| view! { <th scope="col">{text}</th> }.into_any();
        let headings =
            [tr!("games-level"), tr!("games-wins"), tr!("games-draws"), tr!("games-losses")];
        let table = view! {
            <table>
                <thead><tr>{Vec::from(headings.map(heading))}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        };
        let counted = help(text!("progress-results-about"));
        card("card results", text!("games-results"), vec![table.into_any(), counted])
    })
}
