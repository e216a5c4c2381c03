//! Choosing who plays, and adding, changing and removing players.

use crate::parts::ui::Show;
use leptos::either::EitherOf5;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::face::{FACES, PlayerFace};
use super::form::Form;
use crate::parts::ui::{Button, Dialog, Help, Keyed, icon};
use crate::parts::versions::tell_failure;
use crate::platform;
use crate::state::players::{self, Player, Players};
use crate::state::storage;

#[derive(Clone, PartialEq)]
enum Step {
    Choosing,
    /// Whoever has been using the device says who they are.
    NamingFirst,
    /// The first is stored only with the second, so that giving up half way leaves somebody alone.
    Adding(Option<(String, u8)>),
    Changing(Player),
    Erasing(Player),
}

#[component]
pub fn PlayersDialog(#[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let all = storage::follow::<Players>();
    let step = RwSignal::new(if all.read_untracked().all().is_empty() {
        Step::NamingFirst
    } else {
        Step::Choosing
    });
    let title = Signal::derive(move || match &*step.read() {
        Step::Choosing => tr!("players-who"),
        Step::NamingFirst => tr!("players-first"),
        Step::Adding(_) => tr!("players-add"),
        Step::Changing(player) | Step::Erasing(player) => player.name.clone(),
    });
    let back = move || step.set(Step::Choosing);
    let taken = move |own: Option<u32>| {
        Vec::from_iter(
            all.read().all().iter().filter(|it| Some(it.id) != own).map(|it| it.name.clone()),
        )
    };
    let body = move |shown| match shown {
        Step::Choosing => EitherOf5::A(view! { <Choosing all step on_close /> }),
        Step::NamingFirst => EitherOf5::B(view! {
            <Help text=text!("players-first-about") />
            <Form face=0 label=text!("players-next") on_submit=move |first| step.set(Step::Adding(Some(first))) />
        }),
        Step::Adding(first) => {
            let is_used = |face| {
                first.iter().any(|it| it.1 == face)
                    || all.read().present().any(|it| it.face == face)
            };
            let face = (0..FACES).find(|&face| !is_used(face)).unwrap_or(0);
            let taken = taken(None).into_iter().chain(first.clone().map(|it| it.0)).collect();
            let add = move |second| {
                first.iter().chain([&second]).for_each(|(name, face)| players::add(name, *face));
                back();
            };
            EitherOf5::C(
                view! { <Form face taken label=text!("players-add-this") on_submit=add /> },
            )
        }
        Step::Changing(Player { id, name, face, .. }) => {
            let save = move |(name, face)| {
                players::edit(id, |it| (it.name, it.face) = (name, face));
                back();
            };
            let remove = move || {
                players::edit(id, |it| it.is_removed = true);
                back();
            };
            EitherOf5::D(view! {
                <Form name face taken=taken(Some(id)) label=text!("players-save") on_submit=save>
                    <Show when=move || id != players::current()>
                        <Button label=text!("players-remove") class="button quiet destructive" on_click=remove />
                    </Show>
                </Form>
            })
        }
        Step::Erasing(Player { id, name, .. }) => {
            let erase = move || {
                spawn_local(async move { players::erase(id).await.unwrap_or_else(tell_failure) });
                on_close.run(());
            };
            EitherOf5::E(view! {
                <p>{tr!("players-erase-ask", name = name)}</p>
                <div class="actions">
                    <Button label=text!("cancel") on_click=back />
                    <Button label=text!("games-erase") class="button destructive" on_click=erase />
                </div>
            })
        }
    };
    // An address can ask for it, and a dialog cannot open until its screen is on the page.
    let is_on_page = RwSignal::new(false);
    platform::after_frame(move || _ = is_on_page.try_set(true));
    view! {
        <Show when=move || is_on_page.get()>
            <Dialog title on_close><Keyed value=move || step.get() children=body /></Dialog>
        </Show>
    }
}

#[component]
fn Choosing(
    all: Memo<Players>,
    step: RwSignal<Step>,
    on_close: UnsyncCallback<()>,
) -> impl IntoView {
    let those = move |is_removed| {
        Vec::from_iter(all.read().all().iter().filter(|it| it.is_removed == is_removed).cloned())
    };
    let tile = move |player: Player| {
        let (id, face, name) = (player.id, player.face, player.name.clone());
        let is_current = id == players::current();
        let choose = move |_| if is_current { on_close.run(()) } else { players::switch_to(id) };
        let label = tr!("players-edit", name = name.as_str());
        view! {
            <li>
                <button type="button" class="player-tile" aria-current=is_current.then_some("true") on:click=choose>
                    <PlayerFace face />
                    <span>{name}</span>
                </button>
                <Button label icon=icon::EDIT class="icon-button" on_click=move || step.set(Step::Changing(player.clone())) />
            </li>
        }
    };
    let removed = move |player: Player| {
        let (id, name) = (player.id, player.name.clone());
        view! {
            <li>
                <span>{tr!("players-removed", name = name)}</span>
                <Button label=text!("players-bring-back") class="button quiet small" on_click=move || players::edit(id, |it| it.is_removed = false) />
                <Button label=text!("games-erase") icon=icon::TRASH class="icon-button" on_click=move || step.set(Step::Erasing(player.clone())) />
            </li>
        }
    };
    let key = |it: &Player| (it.id, it.face, it.name.clone());
    view! {
        <ul class="player-tiles"><For each=move || those(false) key children=tile /></ul>
        <Button label=text!("players-add") icon=icon::PLUS on_click=move || step.set(Step::Adding(None)) />
        <Show when=move || !those(true).is_empty()>
            <ul class="removed-players"><For each=move || those(true) key children=removed /></ul>
        </Show>
    }
}
