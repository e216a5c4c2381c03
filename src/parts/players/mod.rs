//! Several players on one device. Somebody alone meets only the offer to add one, in Games.

mod dialog;
mod face;
mod form;

use crate::parts::ui::Show;
pub use dialog::PlayersDialog;
use face::PlayerFace;
use leptos::prelude::*;
use oware_library::is_same_name;

use super::ui::{Button, Help, icon};
use crate::state::players::{self, Player, Players};
use crate::state::storage;

/// Who is playing, as a button that changes it. Nothing for somebody alone.
#[component]
pub fn PlayerSwitch() -> impl IntoView {
    let all = storage::follow::<Players>();
    let is_open = RwSignal::new(false);
    let own = move || {
        all.with(|all| all.get(players::current()).filter(|_| all.present().count() > 1).cloned())
    };
    // Another tab may have removed this page's player.
    Effect::new(move || {
        if all.with(|all| {
            all.present().count() > 0 && all.present().all(|it| it.id != players::current())
        }) {
            is_open.set(true);
        }
    });
    let button = move |Player { name, face, .. }| {
        let label = tr!("players-switch", name = name.as_str());
        view! {
            <button type="button" class="player-switch" aria-label=label.clone() title=label on:click=move |_| is_open.set(true)>
                <PlayerFace face />
                <span>{name}</span>
            </button>
        }
    };
    view! {
        {move || own().map(button)}
        <Show when=move || is_open.get()>
            <PlayersDialog on_close=move || is_open.set(false) />
        </Show>
    }
}

#[component]
pub fn PlayersCard(#[prop(into)] on_open: UnsyncCallback<()>) -> impl IntoView {
    let all = storage::follow::<Players>();
    let own = move || all.with(|all| all.get(players::current()).cloned());
    view! {
        <section class="card players-card">
            <Show when=players::are_several fallback=move || view! {
                <h3>{text!("players-offer")}</h3>
                <Help text=text!("players-offer-about") />
            }>
                <h3>{text!("players-title")}</h3>
                {move || own().map(|it| view! { <p class="own-player"><PlayerFace face=it.face />{tr!("players-whose", name = it.name)}</p> })}
            </Show>
            <div class="actions">
                <Button
                    label=Signal::derive(|| if players::are_several() { tr!("players-change") } else { tr!("players-add") })
                    icon=icon::PERSON
                    on_click=on_open
                />
            </div>
        </section>
    }
}

/// For a game between two people here: fills in `names` with this page's player and another of the
/// device's. Nothing for somebody alone.
#[component]
pub fn OtherPlayer(names: [RwSignal<String>; 2]) -> impl IntoView {
    let all = storage::follow::<Players>();
    let others = move || {
        all.with(|all| {
            Vec::from_iter(all.present().filter(|it| it.id != players::current()).cloned())
        })
    };
    let option = move |Player { name, face, .. }| {
        let other = StoredValue::new(name.clone());
        let is_chosen =
            move || names.iter().any(|it| is_same_name(&it.read(), &other.read_value()));
        let toggle = move |_| {
            let own = all.read().get(players::current()).map(|it| it.name.clone());
            names[1].set(if is_chosen() { String::new() } else { other.get_value() });
            names[0].set(own.unwrap_or_default());
        };
        view! {
            <button type="button" class="player-tile" aria-pressed=move || is_chosen().to_string() on:click=toggle>
                <PlayerFace face />
                <span>{name}</span>
            </button>
        }
    };
    view! {
        <Show when=move || !others().is_empty()>
            <fieldset class="other-player">
                <legend>{text!("players-against")}</legend>
                <div class="player-tiles small">{move || others().into_iter().map(option).collect_view()}</div>
            </fieldset>
        </Show>
    }
}
