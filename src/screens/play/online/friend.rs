//! One friendship: making it from a link, looking at it, and ending it.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::{Route, online};
use oware_online::{FriendLink, Friendship, Key, Stage};
use wasm_bindgen_futures::spawn_local;

use super::handout::Handout;
use super::seats::Sending;
use super::terms::{Nickname, NicknameField, Privacy};
use crate::parts::ui::{Button, Dialog, Help, Keyed, LinkButton, icon};
use crate::parts::words;
use crate::state::online::keyring::Keys;
use crate::state::online::{friends, invite, relays};
use crate::state::route;

const GAMES_LISTED: usize = 30;

fn is_full() -> bool {
    friends::all().len() >= friends::MOST
}

/// There is one link at a time. The dialog closes when somebody accepts it.
#[component]
pub fn AddFriend(nickname: Nickname, #[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let link = Memo::new(|_| friends::all().iter().find_map(Friendship::link));
    Effect::new(move |had_link: Option<bool>| {
        let has_link = link.read().is_some();
        if had_link == Some(true) && !has_link {
            on_close.run(());
        }
        has_link
    });
    let is_making = RwSignal::new(false);
    let make = move || {
        is_making.set(true);
        let name = nickname.confirm();
        spawn_local(async move {
            Friendship::invite(&relays::pick().await, &name, &Keys)
                .into_iter()
                .for_each(friends::add);
        });
    };
    let form = move || {
        view! {
            <NicknameField nickname />
            <Privacy />
            <Show when=is_full><Help text=text!("friends-too-many", most = friends::MOST) /></Show>
            <Button label=text!("friends-make-link") class="button primary" action="make-link" disabled=Signal::derive(move || is_making.get() || is_full()) on_click=make />
        }
    };
    view! {
        <Dialog title=text!("friends-add") on_close>
            <ShowLet some=link fallback=form let:link>
                <Help text=text!("friends-link-about") />
                <Handout link=invite::to_befriend(&link).url() />
            </ShowLet>
        </Dialog>
    }
}

/// The page that a link to be friends opens. Nothing is sent until it is accepted.
#[component]
pub fn Befriend(link: FriendLink) -> impl IntoView {
    let (nickname, name, relays) = (Nickname::remembered(), link.name.clone(), link.relays.clone());
    if untrack(friends::all).iter().any(|it| *it.secret() == link.secret) {
        request_animation_frame(|| route::redirect(online::home()));
    }
    let accept = move || {
        Friendship::accept(&link, &nickname.confirm(), &Keys).into_iter().for_each(friends::add);
        route::redirect(online::home());
    };
    view! {
        <div class="page online-setup">
            <section class="card">
                <h2 translate="no">{move || tr!("friends-asks", name = words::friend_name(&name))}</h2>
                <p>{text!("friends-asks-about")}</p>
                <NicknameField nickname />
                <Privacy relays />
                <Show when=is_full><Help text=text!("friends-too-many", most = friends::MOST) /></Show>
                <div class="actions">
                    <LinkButton label=text!("online-decline") href=Route::default().href() />
                    <Button label=text!("friends-accept") class="button primary" action="befriend" disabled=Signal::derive(is_full) on_click=accept />
                </div>
            </section>
        </div>
    }
}

#[component]
fn Games(friendship: Friendship) -> impl IntoView {
    let [won, drawn, lost] = friendship.score();
    let game = |(id, stage, at): (&str, Stage, u64)| {
        let stage = match stage {
            Stage::Dropped => return None,
            Stage::Offered => "offered",
            Stage::Playing => "playing",
            Stage::Lost => "lost",
            Stage::Drawn => "drawn",
            Stage::Won => "won",
        };
        let label = Signal::derive(move || {
            format!("{} · {}", tr!("friends-game", stage = stage), words::day(at * 1000))
        });
        Some(
            view! { <LinkButton label icon=icon::GAMES class="row" href=invite::stored(id).href() /> },
        )
    };
    view! {
        <p>{text!("friends-tally", won = won, drawn = drawn, lost = lost)}</p>
        <div class="rows friend-games">{friendship.dated_games().filter_map(game).take(GAMES_LISTED).collect_view()}</div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Games,
    LetBackIn,
    Remove,
}

#[component]
pub fn FriendDialog(
    key: Key,
    #[prop(into)] on_challenge: UnsyncCallback<()>,
    #[prop(into)] on_close: UnsyncCallback<()>,
) -> impl IntoView {
    let friendship = untrack(|| friends::with(&key, Friendship::clone))?;
    let is_friend = friendship.is_mutual() && friendship.parting().is_none();
    let (friendship, page) = (StoredValue::new(friendship), RwSignal::new(Page::Games));
    let name = Signal::derive(move || words::friend_name(friendship.read_value().name()));
    let key = move || friendship.read_value().key().clone();
    let remove = move || {
        friends::remove(&key());
        on_close.run(());
    };
    let body = move |shown| {
        match shown {
        Page::Games => view! {
            <Games friendship=friendship.get_value() />
            <div class="rows">
                <Show when=move || is_friend>
                    <Button label=text!("friends-challenge") icon=icon::PLUS class="row" on_click=on_challenge />
                    <Button label=text!("friends-let-in") icon=icon::PERSON class="row" on_click=move || page.set(Page::LetBackIn) />
                </Show>
                <Button label=text!("friends-remove") icon=icon::TRASH class="row destructive" on_click=move || page.set(Page::Remove) />
            </div>
        }.into_any(),
        Page::LetBackIn => view! { <Sending about=text!("friends-let-in-about", name = name.get()) friend=key() /> }.into_any(),
        Page::Remove => view! {
            <p translate="no">{text!("friends-remove-about", name = name.get())}</p>
            <div class="actions">
                <Button label=text!("friends-remove") class="button destructive" on_click=remove />
                <Button label=text!("cancel") on_click=move || page.set(Page::Games) />
            </div>
        }.into_any(),
    }
    };
    Some(
        view! { <Dialog title=name on_close><Keyed value=move || page.get() let:page>{body(page)}</Keyed></Dialog> },
    )
}
