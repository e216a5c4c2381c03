//! The online games that this tab is connected to: those that are running, and the one on show.

use std::cell::RefCell;

use leptos::prelude::*;
use oware_library::{Change, Entry};
use oware_online::Table;
use wasm_bindgen_futures::spawn_local;

use super::room::Room;
use super::{relays, stored};
use crate::platform::reactive::{memo_flag, watch};
use crate::platform::{self, nostr};
use crate::state::library;

struct Held {
    id: String,
    room: Room,
    owner: Owner,
    visitors: RwSignal<usize>,
}

global!(static ROOMS: Vec<Held> = Vec::new());

thread_local! {
    /// Rooms outlive the screens that open them.
    static ROOT: RefCell<Option<Owner>> = const { RefCell::new(None) };
}

/// Fetches what any room needs. Returns whether the site offers online play, or `None` on failure.
pub async fn prepare() -> Option<bool> {
    let is_offered = relays::read_site().await;
    (!is_offered || nostr::load().await).then_some(is_offered)
}

/// Runs `build` under an owner that lasts as long as the page.
pub fn lasting<T>(build: impl FnOnce() -> T) -> T {
    let root = ROOT
        .with_borrow_mut(|root| root.get_or_insert_with(platform::reactive::root_owner).clone());
    root.with(|| untrack(build))
}

/// Tracked.
pub fn all() -> Vec<Room> {
    ROOMS.with(|rooms| rooms.iter().map(|held| held.room).collect())
}

pub fn find(id: &str) -> Option<Room> {
    ROOMS.peek(|rooms| rooms.iter().find(|held| held.id == id).map(|held| held.room))
}

pub fn is_on_show(id: &str) -> bool {
    ROOMS.peek(|rooms| rooms.iter().any(|held| held.id == id && held.visitors.get_untracked() > 0))
}

/// The room of `table`'s game, opened if it is not yet. `stored` is that game in the library.
pub fn open(table: Table, stored: Option<Entry>) -> Room {
    let id = table.invitation().id().to_owned();
    if let Some(room) = find(&id) {
        return room;
    }
    let owner = lasting(Owner::new);
    let (room, visitors) = owner.with(|| {
        let entry = stored.unwrap_or_else(|| Entry::of_table(&table, platform::now_ms()));
        let (room, visitors) = (untrack(|| Room::open(entry, table)), RwSignal::new(0));
        close_when_done(id.clone(), room, visitors);
        (room, visitors)
    });
    ROOMS.update(|rooms| rooms.push(Held { id, room, owner, visitors }));
    room
}

/// Keeps `room` open for as long as the view being built stays on the page.
pub fn visit(room: Room) {
    let id = room.game.peek().id.clone();
    if let Some(visitors) =
        ROOMS.peek(|rooms| rooms.iter().find(|held| held.id == id).map(|held| held.visitors))
    {
        visitors.update(|count| *count += 1);
        on_cleanup(move || _ = visitors.try_update(|count| *count -= 1));
    }
}

fn close_when_done(id: String, room: Room, visitors: RwSignal<usize>) {
    let is_running = memo_flag(move || room.is_running());
    watch(move || {
        stored::set_running(&id, is_running.get());
        if !is_running.get() && visitors.get() == 0 {
            let id = id.clone();
            // Later, because the next screen may be about to show it.
            spawn_local(async move {
                platform::sleep(1000).await;
                if visitors.try_get_untracked() == Some(0) && !is_running.get_untracked() {
                    let held = ROOMS.update(|rooms| {
                        rooms.iter().position(|it| it.id == id).map(|at| rooms.remove(at))
                    });
                    held.inspect(|held| held.owner.cleanup());
                }
            });
        }
    });
}

/// Connects to the games that were running at the last visit, or that a backup has brought.
pub async fn resume() {
    let ids: Vec<String> = stored::running().into_iter().filter(|id| find(id).is_none()).collect();
    if ids.is_empty() || prepare().await != Some(true) {
        return;
    }
    for entry in library::load_many(&ids).await.into_iter().flatten() {
        entry.table().map(|table| open(table, Some(entry)));
    }
}

/// Gives up an invitation that nobody has taken.
pub async fn cancel(id: String) {
    stored::set_running(&id, false);
    let _ = library::change(vec![Change::Bin(id, Some(platform::now_ms()))]).await;
}
