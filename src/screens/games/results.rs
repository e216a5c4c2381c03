//! Games won, drawn and lost against each level of the computer.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::Catalogue;

use super::listing::Listing;
use crate::parts::ui::Help;
use crate::parts::words;

#[component]
pub fn Results(listing: Listing) -> impl IntoView {
    let levels = Memo::new(move |_| {
        let levels = (1..).zip(listing.with_catalogue(Catalogue::results));
        levels.filter(|(_, counts)| *counts != [0; 3]).collect::<Vec<_>>()
    });
    let headings =
        || [text!("games-level"), text!("games-wins"), text!("games-draws"), text!("games-losses")];
    view! {
        <Show when=move || !levels.read().is_empty()>
            <section class="card results">
                <h3>{text!("games-results")}</h3>
                <table>
                    <thead><tr>{headings().map(|text| view! { <th scope="col">{text}</th> }).collect_view()}</tr></thead>
                    <tbody>
                        <For each=move || levels.get() key=|row| *row let((level, counts))>
                            <Level level counts />
                        </For>
                    </tbody>
                </table>
                <Help text=text!("progress-results-about") />
            </section>
        </Show>
    }
}

#[component]
fn Level(level: u8, counts: [usize; 3]) -> impl IntoView {
    view! {
        <tr data-level=level.to_string()>
            <th scope="row">
                {move || words::level_label(level)}
                <span class="shares">{counts.map(|count| view! { <i style:flex-grow=count.to_string()></i> }).collect_view()}</span>
            </th>
            {counts.map(|count| view! { <td>{count.to_string()}</td> }).collect_view()}
        </tr>
    }
}
