//! Several players on one device. Somebody alone meets only the offer to add one, in Games.

mod dialog;
mod face;
mod form;

pub use dialog::PlayersDialog;
use face::PlayerFace;
use leptos::prelude::*;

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
                {move || own().map(|it| view! { <p class="player"><PlayerFace face=it.face />{tr!("players-whose", name = it.name)}</p> })}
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

/// For a game between two people here: which of the device's other players is across the board,
/// if any is. Nothing for somebody alone.
#[component]
pub fn OtherPlayer(value: RwSignal<Option<Player>>) -> impl IntoView {
    let all = storage::follow::<Players>();
    let others = move || {
        all.with(|all| {
            Vec::from_iter(all.present().filter(|it| it.id != players::current()).cloned())
        })
    };
    let chosen = move || value.with(|player| player.as_ref().map(|it| it.id));
    let option = move |player: Player| {
        let (id, face, name) = (player.id, player.face, player.name.clone());
        let toggle = move |_| value.set((chosen() != Some(id)).then(|| player.clone()));
        view! {
            <button type="button" class="player-tile" aria-pressed=move || (chosen() == Some(id)).to_string() on:click=toggle>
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
                <Help text=text!("players-against-about") />
            </fieldset>
        </Show>
    }
}
