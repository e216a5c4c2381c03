//! An online game on the play screen: its room, and what it puts in the screen's slots.

use leptos::prelude::*;
use oware_link::Route;
use oware_online::{Deed, Phrase};
use oware_play::Event;

use super::rematch::{self, MatchScore, Rematch};
use super::status::{self, LinkFallback, Status};
use super::{invitation, terms};
use crate::parts::ui::{self, Button, Dialog, icon, toast};
use crate::screens::play::context::{Online, Play, Slot};
use crate::screens::play::menu::MenuRow;
use crate::screens::play::stage::Stage;
use crate::state::online::room::Room;
use crate::state::online::{invite, rooms};
use crate::state::route;

/// The name that the invitation gives for its host.
#[derive(Clone)]
struct HostName(String);

#[component]
pub fn OnlineGame(route: Route, room: Room) -> impl IntoView {
    rooms::visit(room);
    if route.get("message").is_some()
        && !invite::message(&route).is_some_and(|it| room.hear_envelope(&it))
    {
        toast(|| tr!("online-bad-message"));
    }
    let (host_name, table) = (invite::host_name(&route), room.table.get_untracked());
    let address = invite::address(&table);
    route::rewrite(if address.get("from").is_some() {
        address
    } else {
        address.with("from", &host_name)
    });
    if table.has_free_seat() {
        room.game.draft(|entry| entry.near = table.invitation().terms.host_side.opponent());
    }
    provide_context(room);
    provide_context(HostName(host_name));

    let is_invited = Memo::new(move |_| room.table.read().has_free_seat());
    let online = Online {
        act: UnsyncCallback::new(move |deed| _ = room.act(deed)),
        news: Signal::derive(move || status::news(room)),
        is_invited: is_invited.into(),
        has_opponent: Signal::derive(move || {
            room.table.with(|it| it.own_side().is_some() && it.seated().is_some())
        }),
        part,
    };
    let play = Play::new(room.game, true, Some(online));
    Effect::new(move || {
        drop(room.game.read());
        play.send(Event::Changed);
    });
    rematch::follow(room);
    let is_watching =
        Memo::new(move |_| !is_invited.get() && room.table.read().own_side().is_none());
    Effect::new(move |_| is_watching.get().then(|| untrack(terms::tell_watcher)));
    view! { <Stage play /> }
}

fn part(slot: Slot) -> AnyView {
    let room: Room = expect_context();
    match slot {
        Slot::AboveNotice => view! {
            <Status />
            <Show when=move || room.table.read().has_free_seat()>
                {untrack(|| invitation::for_visitor(room, expect_context::<HostName>().0))}
            </Show>
        }
        .into_any(),
        Slot::NoticeButtons => view! {
            <Show when=move || room.can_claim.get() fallback=|| view! { <LinkFallback /> }>
                <Button label=text!("online-claim") icon=icon::FLAG class="button small" on_click=move || room.claim() />
            </Show>
        }
        .into_any(),
        Slot::BelowNotice => {
            view! { <Show when=move || status::is_inviting(room)>{untrack(|| invitation::for_host(room))}</Show> }.into_any()
        }
        Slot::Tools => view! { <Say /> }.into_any(),
        Slot::MenuRows => view! {
            <MenuRow label=text!("online-invite-watchers") icon=icon::SHARE on_click=move || ui::share(invitation::link(room)) />
            <Show when=move || room.table.read().own_side().is_some()>
                <MenuRow label=text!("online-send-link") icon=icon::OUTSIDE on_click=move || status::send_by_link(room) />
            </Show>
        }
        .into_any(),
        Slot::ResultLines => view! {
            {move || status::trouble(room).map(|trouble| view! { <p translate="no">{trouble}</p> })}
            <MatchScore />
        }
        .into_any(),
        Slot::ResultButtons => view! { <LinkFallback /><Rematch /> }.into_any(),
    }
}

#[component]
fn Say() -> impl IntoView {
    let (room, is_open) = (expect_context::<Room>(), RwSignal::new(false));
    let online = Play::here().online;
    let button = move |&phrase: &Phrase| {
        let say = move || {
            is_open.set(false);
            if !room.act(Deed::Say(phrase)) {
                toast(|| tr!("online-said-enough"));
            }
        };
        view! { <Button label=text!("online-phrase", phrase = phrase.name()) on_click=say /> }
    };
    view! {
        <Button
            label=text!("online-say")
            icon=icon::COMMENT
            class="tool"
            disabled=move || !online.is_some_and(|online| online.has_opponent.get())
            on_click=move || is_open.set(true)
        />
        <Show when=move || is_open.get()>
            <Dialog title=text!("online-say") on_close=move || is_open.set(false)>
                <div class="phrases">{Phrase::ALL.iter().map(button).collect_view()}</div>
            </Dialog>
        </Show>
    }
}
