//! The player's own list of relays, and a way to try each.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::ui::{Button, dynamic, fetched, lines_field, live};
use super::words;
use crate::platform::nostr;
use crate::state::online::relays;
use crate::state::online::stored::Profile;
use crate::state::storage;

/// Nothing, if the site does not offer online play.
pub fn view() -> AnyView {
    fetched(
        || async { Some(relays::read_site().await) },
        |is_offered| is_offered.then(card).into_any(),
    )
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

fn card() -> AnyView {
    let text = RwSignal::new(relays::chosen().join("\n"));
    let results = RwSignal::new(Vec::<(String, String)>::new());
    let set = move |typed: String| {
        if let Ok(list) = untrack(|| read(&typed)) {
            storage::change(|profile: &mut Profile| {
                profile.relays = if list == relays::of_site() { Vec::new() } else { list }
            });
        }
        text.set(typed);
        results.set(Vec::new());
    };
    let test = move |_| {
        let list = relays::chosen();
        results.set(list.iter().map(|relay| (relay.clone(), "testing".into())).collect());
        for relay in list {
            spawn_local(async move {
                let outcome = if nostr::load().await {
                    nostr::probe(&relay, relays::now()).await
                } else {
                    "unreachable".into()
                };
                results.try_update(|all| {
                    all.iter_mut()
                        .filter(|it| it.0 == relay)
                        .for_each(|it| it.1.clone_from(&outcome))
                });
            });
        }
    };
    let line = |(relay, outcome): (String, String)| {
        view! { <li class=outcome.clone()>{tr!("online-relay-result", relay = relay, outcome = outcome.as_str())}</li> }.into_any()
    };
    view! {
        <section class="card">
            <h3>{text!("online-settings")}</h3>
            <p class="help">{text!("online-relays-about")}" "{text!("online-privacy")}</p>
            {lines_field(text!("online-relays"), "5", "wss://", text, Callback::new(set))}
            <p class="help error" role="status">{live(move || read(&text.read()).err().unwrap_or_default())}</p>
            <div role="status" translate="no">
                <ul class="relay-results">{dynamic(move || results.get().into_iter().map(line).collect::<Vec<_>>().into_any())}</ul>
            </div>
            <div class="actions">
                {Button::new(text!("online-relays-reset")).on_click(move || set(relays::of_site().join("\n")))}
                <button type="button" class="button" data-action="test-relays" on:click=test>{text!("online-relays-test")}</button>
            </div>
        </section>
    }
    .into_any()
}
