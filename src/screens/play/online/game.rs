//! An online game on the play screen: its room, and what it puts in the screen's slots.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::{Route, online};
use oware_online::{Deed, Phrase, Plan};
use oware_play::Event;

use super::handout::HandoutRow;
use super::joining::Joining;
use super::rematch::{self, KeepAsFriend, MatchScore, Rematch};
use super::status::{self, LinkFallback, NoticeButtons, Status};
use super::terms;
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
pub fn OnlineGame(route: Route, room: Room, host_name: String) -> impl IntoView {
    rooms::visit(room);
    let is_heard = |message: Result<String, _>| message.is_ok_and(|it| room.hear_envelope(&it));
    if online::read_message(&route).is_some_and(|it| !is_heard(it)) {
        toast(|| tr!("online-bad-message"));
    }
    let table = room.table.get_untracked();
    // An invitation opens the latest game of its match, so an earlier one keeps its own address.
    let is_earlier = route.get("game").is_some() && table.rematch().is_some();
    if !is_earlier {
        route::rewrite(invite::address(&table, &host_name));
    }
    if table.has_free_seat() {
        room.game.draft(|entry| entry.near = table.invitation().terms.host_side.opponent());
    }
    provide_context(room);
    provide_context(HostName(host_name));

    let is_invited = Memo::new(move |_| room.table.read().has_free_seat());
    let is_frozen = Memo::new(move |_| {
        room.table.with(|it| it.replay().called_off.is_some() || it.is_replaced())
            || room.table.read().own_side().is_some() && !room.has_key()
    });
    let plan = RwSignal::new(None::<Plan>);
    let planned = Signal::derive(move || plan.get().map(|plan| plan.pit));
    let set_plan = move |pit| {
        let wanted = room.table.read().plan(pit).filter(|_| room.has_key());
        wanted
            .inspect(|&wanted| plan.set(Some(wanted).filter(|_| plan.get() != Some(wanted))))
            .is_some()
    };
    let news = move || {
        planned.get().map(|pit| tr!("online-planned", letter = pit)).or_else(|| status::news(room))
    };
    let online = Online {
        act: UnsyncCallback::new(move |deed| _ = room.act(deed)),
        news: Signal::derive(news),
        is_frozen: is_frozen.into(),
        planned,
        plan: UnsyncCallback::new(set_plan),
        is_invited: is_invited.into(),
        has_opponent: Signal::derive(move || room.table.read().has_opponent() && !is_frozen.get()),
        part,
    };
    let play = Play::new(room.game, true, Some(online));
    Effect::new(move || {
        is_frozen.track();
        drop(room.game.read());
        play.send(Event::Changed);
        if let Some(due) =
            plan.get_untracked().and_then(|plan| room.table.read_untracked().follow(plan))
        {
            plan.set(None);
            due.map(|pit| untrack(|| room.act(Deed::Move(pit))));
        }
    });
    rematch::follow(room, is_earlier);
    let is_watching = Memo::new(move |_| {
        !is_invited.get() && room.table.with(|it| it.own_side().is_none() && it.seated().is_some())
    });
    Effect::new(move || _ = is_watching.get().then(|| untrack(terms::tell_watcher)));
    view! { <Stage play /> }
}

fn link(room: Room) -> String {
    invite::address(&room.table.read_untracked(), "").url()
}

fn part(slot: Slot) -> AnyView {
    let room: Room = expect_context();
    let host_name = || expect_context::<HostName>().0;
    let cancel = move || {
        room.leave();
        route::redirect(Route::default());
    };
    match slot {
        Slot::AboveNotice => view! {
            <Status />
            <Show when=move || room.table.read().has_free_seat()><Joining room host_name=host_name() /></Show>
        }
        .into_any(),
        Slot::NoticeButtons => view! { <NoticeButtons /> }.into_any(),
        Slot::BelowNotice => view! {
            <Show when=move || status::is_inviting(room)>
                <HandoutRow link=link(room)>
                    <Button label=text!("online-cancel") icon=icon::TRASH class="icon-button" on_click=cancel />
                </HandoutRow>
            </Show>
        }
        .into_any(),
        Slot::Tools => view! { <Say /> }.into_any(),
        Slot::MenuRows => view! {
            <Show when=move || room.has_key() && room.table.read().way_out() == Some(Deed::CallOff)>
                <MenuRow label=text!("online-call-off") icon=icon::CLOSE on_click=move || room.leave() />
            </Show>
            // Until a friend has sat down, whoever had the link could take their seat.
            <Show when=move || room.table.with(|it| it.friend().is_none() || it.seated().is_some())>
                <MenuRow label=text!("online-invite-watchers") icon=icon::SHARE on_click=move || ui::share(link(room)) />
            </Show>
            <Show when=move || room.has_key()>
                <MenuRow label=text!("online-send-link") icon=icon::OUTSIDE on_click=move || status::send_by_link(room) />
            </Show>
        }
        .into_any(),
        Slot::ResultLines => view! {
            {move || status::trouble(room).map(|trouble| view! { <p translate="no">{trouble}</p> })}
            <MatchScore />
        }
        .into_any(),
        Slot::ResultButtons => view! { <LinkFallback /><Rematch /><KeepAsFriend /> }.into_any(),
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
