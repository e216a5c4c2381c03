//! The controls that narrow the list.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::{Catalogue, Filter};

use super::listing::{Listing, PAGE};
use crate::parts::ui::{Choice, Field};
use crate::parts::words;

#[component]
pub fn Filters(listing: Listing) -> impl IntoView {
    let Listing { filter, search, .. } = listing;
    let has_names = Memo::new(move |_| listing.with_catalogue(Catalogue::has_names));
    let is_long = Memo::new(move |_| listing.with_catalogue(|all| all.count(Filter::All) > PAGE));
    let options = || {
        vec![
            (Filter::All, text!("games-show-all")),
            (Filter::Unfinished, text!("games-show-unfinished")),
            (Filter::Finished, text!("games-show-finished")),
        ]
    };
    view! {
        <div class="filters">
            <Show when=move || is_long.get() || filter.get() != Filter::All>
                <Choice<Filter> legend=text!("games-show") options=options() value=filter on_change=move |it| filter.set(it) />
            </Show>
            <Show when=move || has_names.get() || !search.read().is_empty()>
                <Field label=text!("games-search") value=search />
            </Show>
        </div>
    }
}

/// A button for each collection, which narrows the list to it, and widens it again.
#[component]
pub fn Collections(listing: Listing) -> impl IntoView {
    let chosen = listing.collection;
    let names = Memo::new(move |_| {
        let mut names = listing.collections();
        names.extend(Some(chosen.get()).filter(|it| !it.is_empty() && !names.contains(it)));
        names
    });
    let button = move |name: String| {
        let (label, name) = (words::shortened(&name), StoredValue::new(name));
        let is_chosen = move || *chosen.read() == *name.read_value();
        let toggle =
            move |_| chosen.set(if is_chosen() { String::new() } else { name.get_value() });
        view! { <button type="button" class="button small" aria-pressed=move || is_chosen().to_string() on:click=toggle>{label}</button> }
    };
    view! {
        <Show when=move || !names.read().is_empty()>
            <div class="collections" role="group" aria-label=text!("games-collections")>
                <For each=move || names.get() key=String::clone children=button />
            </div>
        </Show>
    }
}
