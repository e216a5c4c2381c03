//! The player's own list of relays, and a way to try each.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::ui::{Button, Fetched, TextArea};
use super::words;
use crate::platform::nostr::{self, Verdict};
use crate::state::online::relays;
use crate::state::online::stored::Profile;
use crate::state::storage;

/// Nothing, if the site does not offer online play.
#[component]
pub fn RelaySettings() -> impl IntoView {
    view! {
        <Fetched load=|| async { Some(relays::read_site().await) } let:is_offered>
            {is_offered.then(|| view! { <Relays /> })}
        </Fetched>
    }
}

/// The relays in `text`, or what is wrong with it.
fn read(text: &str) -> Result<Vec<String>, String> {
    let with_scheme =
        |it: &str| if it.contains("://") { it.to_owned() } else { format!("wss://{it}") };
    let list: Vec<String> = text
        .split([' ', ',', '\n', '\r', '\t'])
        .filter(|it| !it.is_empty())
        .map(with_scheme)
        .collect();
    match list.iter().find(|relay| !relays::is_allowed(relay)) {
        Some(relay) => Err(tr!("online-relay-bad", relay = words::shortened(relay))),
        None if list.len() > relays::MOST => {
            Err(tr!("online-relays-too-many", most = relays::MOST))
        }
        None => Ok(list),
    }
}

#[component]
fn Relays() -> impl IntoView {
    let text = RwSignal::new(relays::chosen().join("\n"));
    let results = RwSignal::new(Vec::<(String, Option<Verdict>)>::new());
    let set = move |typed: String| {
        if let Ok(list) = untrack(|| read(&typed)) {
            storage::change(|profile: &mut Profile| {
                profile.relays = if list == relays::of_site() { Vec::new() } else { list }
            });
        }
        text.set(typed);
        results.set(Vec::new());
    };
    let test = move || {
        results.set(relays::chosen().into_iter().map(|relay| (relay, None)).collect());
        for relay in relays::chosen() {
            spawn_local(async move {
                let verdict = match nostr::load().await {
                    true => nostr::probe(&relay, relays::now()).await,
                    false => Verdict::Unreachable,
                };
                results.try_update(|all| {
                    all.iter_mut().filter(|it| it.0 == relay).for_each(|it| it.1 = Some(verdict))
                });
            });
        }
    };
    let line = |(relay, verdict): (String, Option<Verdict>)| {
        let outcome = verdict.map_or("testing", Verdict::name);
        view! { <li class=outcome>{tr!("online-relay-result", relay = relay, outcome = outcome)}</li> }
    };
    view! {
        <section class="card">
            <h3>{text!("online-settings")}</h3>
            <p class="help">{text!("online-relays-about")}" "{text!("online-privacy")}</p>
            <TextArea label=text!("online-relays") example="wss://" value=text on_input=set />
            <p class="help error" role="status">{move || read(&text.read()).err()}</p>
            <div role="status" translate="no">
                <ul class="relay-results">{move || results.get().into_iter().map(line).collect_view()}</ul>
            </div>
            <div class="actions">
                <Button label=text!("online-relays-reset") on_click=move || set(relays::of_site().join("\n")) />
                <Button label=text!("online-relays-test") action="test-relays" on_click=test />
            </div>
        </section>
    }
}
