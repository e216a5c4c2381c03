//! "This is me": which of the names in the games are the player's.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_review::{MyNames, frequent_names, is_played};

use crate::parts::ui::{Button, Dialog, Fetched, Field, Help, Switch};
use crate::parts::words;
use crate::state::{library, storage};

const NAMES_SHOWN: usize = 8;

fn mark(name: &str, is_me: bool) {
    storage::change(|names: &mut MyNames| names.mark(name, is_me));
}

/// Asks about the obvious name, if the library has one.
#[component]
pub fn SuggestedName() -> impl IntoView {
    let names = storage::follow::<MyNames>();
    let suggested = LocalResource::new(move || {
        let (names, _) = (names.get(), library::changes());
        async move { names.suggestion(library::catalogue().await?.listed()).map(String::from) }
    });
    let name = Memo::new(move |_| suggested.get().flatten());
    let answer = move |is_me| name.get().into_iter().for_each(|name| mark(&name, is_me));
    let shown = move || words::shortened(&words::isolated(&name.get().unwrap_or_default()));
    view! {
        <Show when=move || name.read().is_some()>
            <section class="card suggested-name" translate="no">
                <div>
                    <h3>{text!("me-question", name = shown())}</h3>
                    <Help text=text!("me-why") />
                </div>
                <div class="actions">
                    <Button label=text!("me-yes") class="button primary" on_click=move || answer(true) />
                    <Button label=text!("me-no") on_click=move || answer(false) />
                </div>
            </section>
        </Show>
    }
}

/// Those already marked, then every name in the games, the most frequent first.
async fn all_names() -> Option<Vec<(String, usize)>> {
    let (catalogue, mine) = (library::detailed_catalogue().await?, storage::load::<MyNames>());
    let named = frequent_names(catalogue.listed().filter(|&game| is_played(game)));
    let (marked, others): (Vec<_>, Vec<_>) = named.into_iter().partition(|(it, _)| mine.is_me(it));
    Some(marked.into_iter().chain(others).map(|(name, games)| (name.into(), games)).collect())
}

#[component]
pub fn NamesDialog(#[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    view! {
        <Dialog title=text!("me-yes") on_close>
            <Help text=text!("me-why") />
            <Fetched load=all_names let:names><NameList names /></Fetched>
        </Dialog>
    }
}

#[component]
fn NameList(names: Vec<(String, usize)>) -> impl IntoView {
    let (mine, search, count) =
        (storage::follow::<MyNames>(), RwSignal::new(String::new()), names.len());
    let found = move || {
        let search = search.read().trim().to_lowercase();
        let found = names.iter().filter(|(name, _)| name.to_lowercase().contains(&search));
        found.take(NAMES_SHOWN).cloned().collect::<Vec<_>>()
    };
    let switch = move |(name, games): (String, usize)| {
        let name = StoredValue::new(name);
        view! {
            <Switch
                label=name.get_value()
                help=text!("report-games", count = games)
                on=move || mine.read().is_me(&name.read_value())
                on_change=move |is_me| mark(&name.read_value(), is_me)
            />
        }
    };
    view! {
        {(count == 0).then(|| view! { <p>{text!("me-nobody")}</p> })}
        {(count > NAMES_SHOWN).then(|| view! { <Field label=text!("me-search") value=search /> })}
        <For each=found key=|(name, _)| name.clone() children=switch />
    }
}
