//! Tells the player, on any screen, when an online game or a friend needs them.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::pin::Pin;

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use oware_library::Entry;
use oware_link::Route;
use oware_online::{Friendship, Invitation};
use wasm_bindgen_futures::spawn_local;

use super::feedback::{self, Cue};
use super::ui::{self, toast, toast_with_action};
use super::words;
use crate::platform::{self, Timer, nostr};
use crate::state::online::room::Room;
use crate::state::online::{friends, invite, rooms, stored};
use crate::state::route;

/// How long after the app has opened a game that turns out to be waiting may still take the screen.
const OPENING_MS: u32 = 10_000;

thread_local! {
    /// A toast that offers to open a game may be on show.
    static HAS_OFFERED: Cell<bool> = const { Cell::new(false) };
}

later!(online, load_online_news: fn() = start);

/// [`start`], from code that must not bring online play's with it.
pub fn start_later() {
    spawn_local(async { load_online_news().await.map_or((), |start| start()) });
}

type Errand = Pin<Box<dyn Future<Output = Option<()>>>>;

later!(online, load_leaver: fn(String) -> Errand = |id| Box::pin(async move {
    rooms::reopen(&id).await?.leave();
    Some(())
}));
later!(online, load_sharer: fn(Entry) = |entry| {
    entry.table().inspect(|table| ui::share(invite::address(table, "").url()));
});

/// Resigns a stored game, or calls it off. Returns whether the code for that could be fetched.
pub async fn leave(id: String) -> bool {
    async { load_leaver().await?(id).await }.await.is_some()
}

/// Shares the link to a game under way, which opens no engine.
pub fn share_later(entry: Entry) {
    spawn_local(async { load_sharer().await.map_or((), |share| share(entry)) });
}

/// Starts listening, once, and connects to any running game that has no room yet.
pub fn start() {
    thread_local!(static HAS_STARTED: Cell<bool> = const { Cell::new(false) });
    if !HAS_STARTED.replace(true) {
        rooms::lasting(|| {
            count_and_open();
            follow_games();
            follow_friends();
            // Online play is all one screen, so a toast would otherwise outlast what it is about.
            Effect::new(|| {
                route::opened();
                if HAS_OFFERED.take() {
                    ui::withdraw_toast();
                }
            });
        });
    }
    spawn_local(rooms::resume());
}

fn challenge_address((_, name, invitation): &(oware_online::Key, String, Invitation)) -> Route {
    invite::to(invitation, name)
}

/// Counts what waits for the player, and opens the app on the first of them.
fn count_and_open() {
    let waiting = Memo::new(|_| {
        let mut games: Vec<Room> =
            rooms::all().into_iter().filter(|room| room.waits_for_player()).collect();
        games.sort_by_key(|room| room.table.read().invitation().terms.clock.is_none());
        let games = games.into_iter().map(|room| invite::stored(&room.id()));
        games.chain(friends::challenges().iter().map(challenge_address)).collect::<Vec<_>>()
    });
    let is_opening = StoredValue::new(!is_reload() && !route::is_embedded());
    let opened = move || is_opening.set_value(false);
    let _ = use_event_listener(window(), ev::pointerdown, move |_| opened());
    let _ = use_event_listener(window(), ev::keydown, move |_| opened());
    StoredValue::new_local(Timer::after(OPENING_MS, opened));
    Effect::new(move || {
        let waiting = waiting.read();
        stored::TURNS.set(waiting.len());
        nostr::set_badge(waiting.len());
        if route::current().content() != Route::default() {
            opened();
        }
        if let Some(first) = waiting.first().filter(|_| is_opening.get_value()) {
            opened();
            route::go(first);
        }
    });
}

/// A reload leaves the player where they were.
fn is_reload() -> bool {
    let navigation = window().performance().and_then(|it| platform::property(&it, "navigation"));
    navigation.and_then(|it| platform::property(&it, "type")?.as_f64()) == Some(1.0)
}

fn offer_to_open(text: impl Fn() -> String + Send + Sync + 'static, address: Route) {
    feedback::give(Cue::Turn);
    HAS_OFFERED.set(true);
    toast_with_action(text, || tr!("online-open"), move || route::go(&address));
}

/// What may be true of a game, the most worth telling first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fact {
    OfferExpired,
    CalledOff,
    RematchWanted,
    FriendshipWanted,
    Over,
    CanClaim,
    RematchBegun,
    OpponentArrived,
    Turn,
}

/// Tracked.
fn facts(room: Room) -> Vec<Fact> {
    let table = room.table.read();
    let Some(own) = table.own_side().filter(|_| room.has_key()) else { return Vec::new() };
    let (replay, own, other) = (table.replay(), own.index(), own.opponent());
    let is_expired = table
        .offered_at()
        .is_some_and(|at| at + oware_online::OFFER_SECONDS * 1000 <= platform::now_ms());
    let all = [
        (Fact::OfferExpired, is_expired && replay.called_off.is_some() && table.seated().is_none()),
        (Fact::CalledOff, replay.called_off == Some(other)),
        (
            Fact::RematchWanted,
            replay.rematch[other.index()].is_some() && replay.rematch[own].is_none(),
        ),
        (Fact::FriendshipWanted, replay.befriends[other.index()] && !replay.befriends[own]),
        (Fact::Over, replay.tree.game().is_over()),
        (Fact::CanClaim, room.can_claim.get()),
        (Fact::RematchBegun, table.rematch().is_some()),
        (Fact::OpponentArrived, table.seated().is_some() && (table.is_host() || table.is_public())),
        (Fact::Turn, room.waits_for_player()),
    ];
    all.into_iter().filter(|it| it.1).map(|it| it.0).collect()
}

fn tell(room: Room, fact: Fact) {
    let (table, address) = (room.table.get(), invite::stored(&room.id()));
    let text: fn() -> String = match fact {
        Fact::OfferExpired => return toast(|| tr!("online-offer-expired")),
        Fact::Turn | Fact::OpponentArrived | Fact::CanClaim if room.visitors.get() > 0 => {
            return feedback::give(Cue::Turn);
        }
        _ if room.visitors.get() > 0 => return,
        // Their own offer was taken while they were asking for somebody else's.
        Fact::OpponentArrived
            if table.is_public()
                && rooms::all().iter().any(|it| {
                    it.visitors.get() > 0
                        && it.table.with(|it| it.is_public() && it.seated().is_none())
                }) =>
        {
            return route::go(&address);
        }
        Fact::RematchBegun => {
            let next = table.rematch().map(|next| invite::stored(next.invitation().id()));
            return offer_to_open(|| tr!("online-rematch-begun"), next.unwrap_or(address));
        }
        Fact::CalledOff => return toast(|| tr!("online-called-off", why = "other")),
        Fact::RematchWanted => || tr!("online-rematch-wanted"),
        Fact::FriendshipWanted => || tr!("friends-wanted"),
        Fact::Over => || tr!("online-game-over"),
        Fact::CanClaim => || tr!("online-can-claim"),
        Fact::OpponentArrived => || tr!("online-opponent-arrived"),
        Fact::Turn => || tr!("online-your-turn"),
    };
    offer_to_open(text, address);
}

/// What is true when a game is first seen is no news.
fn follow_games() {
    Effect::new(|before: Option<BTreeMap<String, Vec<Fact>>>| {
        let before = before.unwrap_or_default();
        let follow = |room: Room| {
            let (id, facts) = (room.id(), facts(room));
            let known = before.get(&id).filter(|_| {
                untrack(|| room.game.read().facts.deleted.is_none())
                    || facts.iter().any(|it| matches!(it, Fact::OfferExpired | Fact::CalledOff))
            });
            if let Some(&fact) =
                known.and_then(|known| facts.iter().find(|fact| !known.contains(fact)))
            {
                untrack(|| tell(room, fact));
            }
            (id, facts)
        };
        rooms::all().into_iter().map(follow).collect()
    });
}

fn follow_friends() {
    Effect::new(|before: Option<Vec<Invitation>>| {
        let challenges = friends::challenges();
        let fresh = before.and_then(|known| challenges.iter().find(|it| !known.contains(&it.2)));
        if let Some(challenge) = fresh {
            let name = challenge.1.clone();
            untrack(|| {
                offer_to_open(
                    move || tr!("friends-challenged", name = words::friend_name(&name)),
                    challenge_address(challenge),
                )
            });
        }
        challenges.into_iter().map(|it| it.2).collect()
    });
    Effect::new(|before: Option<Vec<Friendship>>| {
        let mutual: Vec<_> = friends::all().into_iter().filter(Friendship::is_mutual).collect();
        let fresh = before.and_then(|known| {
            mutual.iter().find(|it| known.iter().all(|known| known.key() != it.key()))
        });
        if let Some(name) = fresh.filter(|it| it.games().len() <= 1).map(|it| it.name().to_owned())
        {
            toast(move || tr!("friends-made", name = words::friend_name(&name)));
        }
        mutual
    });
}
