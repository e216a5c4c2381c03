//! The online games that this tab is connected to: those that are running, and the one on show.

use std::cell::{Cell, OnceCell};

use leptos::prelude::*;
use oware_library::Entry;
use oware_online::{Deed, Friendship, Key, Stage, Table};
use wasm_bindgen_futures::spawn_local;

use super::keyring::Keys;
use super::room::Room;
use super::{friends, lobby, relays, stored};
use crate::platform::{self, Timer, nostr};
use crate::state::library;

/// A room that is not needed stays this long, because the next screen may be about to show it.
const LINGER_MS: u32 = 1000;

struct Held {
    id: String,
    room: Room,
    owner: Owner,
}

global!(static ROOMS: Vec<Held> = Vec::new());

/// Fetches what any room needs. Returns whether the site offers online play, or `None` on failure.
pub async fn prepare() -> Option<bool> {
    let is_offered = relays::read_site().await;
    (!is_offered || nostr::load().await).then_some(is_offered)
}

/// Runs `build` under an owner that lasts as long as the page, since rooms outlive screens.
pub fn lasting<T>(build: impl FnOnce() -> T) -> T {
    thread_local!(static ROOT: OnceCell<Owner> = const { OnceCell::new() });
    let root = ROOT.with(|root| root.get_or_init(platform::owner::root_owner).clone());
    root.with(|| untrack(build))
}

/// Tracked.
pub fn all() -> Vec<Room> {
    ROOMS.with(|rooms| rooms.iter().map(|held| held.room).collect())
}

pub fn find(id: &str) -> Option<Room> {
    ROOMS.peek(|rooms| rooms.iter().find(|held| held.id == id).map(|held| held.room))
}

/// Tracked: the games from the lobby that still wait for their other player.
fn seeking() -> impl Iterator<Item = Room> {
    all().into_iter().filter(|room| room.table.read().patience(platform::now()).is_some())
}

/// Tracked: the game that the player is offering in the lobby.
pub fn offered() -> Option<Room> {
    seeking().find(|room| room.table.read().is_host())
}

/// The room of `table`'s game, opened if it is not yet. `stored` is that game in the library.
pub fn open(table: Table, stored: Option<Entry>) -> Room {
    let id = table.invitation().id().to_owned();
    if let Some(room) = find(&id) {
        return room;
    }
    let owner = lasting(Owner::new);
    let room = owner.with(|| {
        untrack(|| {
            let is_new = stored.is_none() && table.own_side().is_some();
            let room = Room::open(
                stored.unwrap_or_else(|| Entry::of_table(&table, platform::now_ms())),
                table,
            );
            if is_new {
                room.game.save();
            }
            close_when_done(room);
            follow_match(room);
            follow_friendship(room);
            follow_lobby(room);
            room
        })
    });
    ROOMS.update(|rooms| rooms.push(Held { id, room, owner }));
    room
}

/// [`open`], for a game that another tab or an earlier visit may have stored.
pub async fn load(table: Table) -> Option<Room> {
    let stored =
        library::load(Some(table.invitation().id().to_owned())).await?.filter(Entry::is_online);
    Some(open(stored.as_ref().and_then(Entry::table).unwrap_or(table), stored))
}

/// The latest game of `table`'s match, as far as this device knows.
pub async fn latest(mut table: Table) -> Option<Table> {
    let mut passed = Vec::new();
    loop {
        let id = table.invitation().id().to_owned();
        passed.push(table.invitation().host.clone());
        let known = match find(&id) {
            Some(room) => Some(room.table.get_untracked()),
            None => library::load(Some(id)).await?.and_then(|it| it.table()),
        };
        match known.and_then(|it| it.rematch()) {
            Some(next) if !passed.contains(&next.invitation().host) => table = next,
            _ => return Some(table),
        }
    }
}

/// The room of a stored game.
pub async fn reopen(id: &str) -> Option<Room> {
    if let Some(room) = find(id) {
        return Some(room);
    }
    let entry = library::load(Some(id.to_owned())).await??;
    prepare().await.filter(|&is_offered| is_offered)?;
    Some(open(entry.table()?, Some(entry)))
}

/// Keeps `room` open for as long as the view being built stays on the page.
pub fn visit(room: Room) {
    room.visitors.update(|count| *count += 1);
    on_cleanup(move || _ = room.visitors.try_update(|count| *count -= 1));
}

fn close_when_done(room: Room) {
    let is_running = Memo::new(move |_| room.is_running());
    Effect::new(move |_: Option<Option<Timer>>| {
        let id = room.id();
        stored::set_running(&id, is_running.get());
        let close = move || {
            let held =
                ROOMS.update(|rooms| Some(rooms.remove(rooms.iter().position(|it| it.id == id)?)));
            // Not from inside the timer, which the room owns.
            spawn_local(async move { held.into_iter().for_each(|held| held.owner.cleanup()) });
        };
        (!is_running.get() && room.visitors.get() == 0).then(|| Timer::after(LINGER_MS, close))
    });
}

/// A rematch is connected as soon as it is agreed, whatever screen is on show.
fn follow_match(room: Room) {
    let is_agreed = Memo::new(move |_| room.has_key() && room.table.read().rematch().is_some());
    Effect::new(move || {
        if is_agreed.get() && untrack(|| room.is_running()) {
            let next = room.table.read_untracked().rematch();
            spawn_local(async move {
                if let Some(next) = next {
                    load(next).await;
                }
            });
        }
    });
}

fn follow_friendship(room: Room) {
    let is_agreed =
        Memo::new(move |_| room.has_key() && room.table.read().replay().befriends == [true; 2]);
    Effect::new(move || {
        let made = is_agreed
            .get()
            .then(|| untrack(|| room.change(|table, _| Friendship::from_table(table, &Keys))));
        if let Some(friendship) = made.flatten() {
            spawn_local(count_earlier_games(friendship.key().clone(), room.table.get_untracked()));
            friends::add(friendship);
        }
    });
    Effect::new(move || {
        let table = room.table.get();
        let Some(friend) = table.friend() else { return };
        let is_dropped = friends::with(friend, |it| it.has_dropped(&table));
        untrack(|| match is_dropped {
            Some(true) if room.act(Deed::CallOff) => {}
            Some(_) => friends::note(friend, &table),
            None => {}
        });
    });
}

/// The games of the match in which two players became friends all belong to their score.
async fn count_earlier_games(friend: Key, mut table: Table) {
    while let Some(id) = table.previous().map(str::to_owned)
        && let Some(earlier) = library::load(Some(id)).await.flatten().and_then(|it| it.table())
    {
        friends::note(&friend, &earlier);
        table = earlier;
    }
}

/// One game from the lobby is enough, so when it begins the player stops looking for others.
fn follow_lobby(room: Room) {
    lobby::advertise(room);
    let has_begun =
        Memo::new(move |_| room.table.with(|it| it.is_public() && it.seated().is_some()));
    Effect::new(move |before: Option<bool>| {
        if has_begun.get() && before == Some(false) {
            untrack(|| seeking().for_each(Room::leave));
        }
        has_begun.get()
    });
}

/// Sits down at the games with friends that another of the player's devices has begun.
fn follow_friends() {
    let missing = Memo::new(|_| {
        let open = |friendship: &Friendship| {
            let games = friendship
                .games()
                .into_iter()
                .filter(|it| matches!(it.1, Stage::Offered | Stage::Playing));
            games.map(|(id, _)| (friendship.key().clone(), id.to_owned())).collect::<Vec<_>>()
        };
        friends::all().iter().flat_map(open).collect::<Vec<_>>()
    });
    Effect::new(move || {
        for (friend, id) in missing.get().into_iter().filter(|(_, id)| find(id).is_none()) {
            spawn_local(async move {
                if reopen(&id).await.is_none()
                    && let Some(table) = friends::with(&friend, |it| it.table(&id, &Keys)).flatten()
                {
                    load(table).await;
                }
            });
        }
    });
}

/// Connects to friends, and to the games that were running at the last visit or that a backup has brought.
pub async fn resume() {
    thread_local!(static HAS_FRIENDS: Cell<bool> = const { Cell::new(false) });
    let ids: Vec<String> = stored::running().into_iter().filter(|id| find(id).is_none()).collect();
    if ids.is_empty() && HAS_FRIENDS.get() || prepare().await != Some(true) {
        return;
    }
    for entry in library::load_many(&ids).await.into_iter().flatten() {
        entry.table().map(|table| open(table, Some(entry)));
    }
    if !HAS_FRIENDS.replace(true) {
        friends::connect();
        lasting(follow_friends);
    }
}
