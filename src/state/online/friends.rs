//! The player's friends, connected. Each friendship has a key of its own in storage, which no backup holds.

use std::cell::RefCell;

use oware_online::{Friendship, Invitation, Key, Keyring, Parting, Signed, Stage, Table};
use wasm_bindgen_futures::spawn_local;

use super::keyring::Keys;
use super::relays;
use super::stored::{FRIENDS_KEY, PRIVATE};
use crate::platform::local;
use crate::platform::nostr::{Channel, Delivery, Topic};

/// More than anybody plays with, and few enough for one subscription.
pub const MOST: usize = 100;

struct Line {
    topic: String,
    /// Whether it listens only to the two friends.
    is_closed: bool,
    channel: Channel,
}

global!(static FRIENDS: Vec<Friendship> = load());

thread_local! {
    static LINES: RefCell<Vec<Line>> = RefCell::default();
}

fn place(topic: &str) -> String {
    format!("{PRIVATE}friend.{topic}")
}

fn read(place: &str) -> Option<Friendship> {
    serde_json::from_str(&local::text(place)?).ok()
}

fn load() -> Vec<Friendship> {
    local::keys()
        .iter()
        .filter(|key| key.starts_with(&place("")))
        .filter_map(|key| read(key))
        .collect()
}

/// The player has ended it, and it is kept only until the relays have been told.
fn is_leaving(friendship: &Friendship) -> bool {
    matches!(friendship.parting(), Some(Parting::Removed | Parting::Renewed))
}

/// Tracked.
pub fn all() -> Vec<Friendship> {
    FRIENDS.with(|friends| friends.iter().filter(|it| !is_leaving(it)).cloned().collect())
}

/// Tracked: looks at the friendship in which the player's key is `key`.
pub fn with<R>(key: &Key, look: impl FnOnce(&Friendship) -> R) -> Option<R> {
    let current = |it: &&Friendship| it.key() == key && it.parting() != Some(Parting::Renewed);
    FRIENDS.with(|friends| friends.iter().find(current).map(look))
}

/// Tracked: the challenges that await an answer, each with its friendship's key and the friend's name.
pub fn challenges() -> Vec<(Key, String, Invitation)> {
    let of = |it: &Friendship| {
        let challenge =
            |invitation: &Invitation| (it.key().clone(), it.name().to_owned(), invitation.clone());
        it.challenges().map(challenge).collect::<Vec<_>>()
    };
    FRIENDS.with(|friends| friends.iter().flat_map(of).collect())
}

/// Starts listening, and follows what other tabs do.
pub fn connect() {
    for friendship in FRIENDS.peek(Vec::clone) {
        edit(friendship.topic(), |it| {
            let waits = !it.is_mutual() || it.games().iter().any(|game| game.1 == Stage::Offered);
            if waits && it.parting().is_none() && relays::is_old(it.envelope().1) {
                it.renew(0);
            }
        });
    }
    local::on_written(|key| {
        if let Some(friendship) = key.starts_with(&place("")).then(|| read(key)).flatten() {
            show(friendship);
        }
    })
    .forever();
}

/// It is left as it is if the player has it already.
pub fn add(friendship: Friendship) {
    let topic = friendship.topic().to_owned();
    if FRIENDS.peek(|friends| friends.iter().all(|it| it.topic() != topic)) {
        FRIENDS.update(|friends| friends.push(friendship));
        local::set_text(FRIENDS_KEY, "1");
        edit(&topic, |_| ());
    }
}

/// Edits the friendship in which the player's key is `key`.
pub fn change<R>(key: &Key, change: impl FnOnce(&mut Friendship) -> R) -> Option<R> {
    edit(&leptos::prelude::untrack(|| with(key, |it| it.topic().to_owned()))?, change)
}

/// Keeps the score up with one of their games.
pub fn note(key: &Key, table: &Table) {
    change(key, |it| it.note(table, relays::now()));
}

/// Tells the friend, unless it is they who have left, and forgets them.
pub fn remove(key: &Key) {
    if let Some((topic, false)) = change(key, |it| {
        (it.topic().to_owned(), it.parting().is_none().then(|| it.remove()).is_some())
    }) {
        forget(&topic);
    }
}

fn forget(topic: &str) {
    local::remove(&place(topic));
    if FRIENDS.update(|friends| {
        friends.retain(|it| it.topic() != topic);
        friends.is_empty()
    }) {
        local::remove(FRIENDS_KEY);
    }
    hang_up(topic);
}

/// Not at once, because this may be one of the channel's own calls.
fn hang_up(topic: &str) {
    let line = LINES.with_borrow_mut(|lines| {
        Some(lines.remove(lines.iter().position(|it| it.topic == topic)?))
    });
    spawn_local(async move { drop(line) });
}

fn topic_of(friendship: &Friendship) -> Topic {
    Topic { name: friendship.topic().to_owned(), secret: friendship.secret().clone() }
}

/// Edits what is stored now, so that another tab's changes are kept, and seals what it then has to say.
fn edit<R>(topic: &str, change: impl FnOnce(&mut Friendship) -> R) -> Option<R> {
    let held = FRIENDS.peek(|friends| friends.iter().find(|it| it.topic() == topic).cloned())?;
    let stored = read(&place(topic));
    let mut friendship = stored.clone().unwrap_or(held);
    let result = change(&mut friendship);
    if let Some((text, private)) = friendship.unsent().zip(Keys.find(friendship.key())) {
        let time = relays::date_after(friendship.envelope().1);
        let envelope = topic_of(&friendship).seal(&text, &private, time, relays::LIFETIME_SECONDS);
        envelope.into_iter().for_each(|envelope| friendship.note_sealed(envelope, time));
    }
    if stored.as_ref() != Some(&friendship)
        && !local::set_text(&place(topic), &serde_json::to_string(&friendship).unwrap_or_default())
    {
        // It goes on in memory, and an older copy would undo that.
        local::remove(&place(topic));
    }
    show(friendship);
    Some(result)
}

fn show(friendship: Friendship) {
    if FRIENDS.peek(|friends| !friends.contains(&friendship)) {
        FRIENDS.update(|friends| {
            friends.retain(|it| it.topic() != friendship.topic());
            friends.push(friendship.clone());
        });
    }
    send(&friendship);
}

fn send(friendship: &Friendship) {
    let (topic, authors) = (friendship.topic(), friendship.authors());
    if friendship.parting().is_some() && !is_leaving(friendship) {
        return hang_up(topic);
    }
    let is_closed = !authors.is_empty();
    if !LINES
        .with_borrow(|lines| lines.iter().any(|it| it.topic == topic && it.is_closed == is_closed))
    {
        hang_up(topic);
        let (heard, reported) = (topic.to_owned(), topic.to_owned());
        let (hear, report) =
            (move |messages| hear(&heard, messages), move |it| report(&reported, it));
        let named = relays::usable(friendship.relays());
        let channel = topic_of(friendship).join(&named, &relays::chosen(), &authors, hear, report);
        LINES.with_borrow_mut(|lines| {
            lines.push(Line { topic: topic.to_owned(), is_closed, channel })
        });
    }
    let (envelope, time) = friendship.envelope();
    let envelope = if relays::is_old(time) { "" } else { envelope };
    LINES.with_borrow(|lines| {
        lines.iter().filter(|it| it.topic == topic).for_each(|it| it.channel.keep(envelope, ""))
    });
}

fn hear(topic: &str, mut messages: Vec<Signed>) {
    messages.sort_by_key(|it| it.time);
    let heard = edit(topic, |it| {
        let was_leaving = is_leaving(it);
        messages.into_iter().for_each(|message| it.hear(message));
        (!was_leaving && is_leaving(it)).then(|| it.successor(&Keys))
    });
    // Another of the player's devices has ended it, and has told the relays.
    if let Some(successor) = heard.flatten() {
        successor.into_iter().for_each(add);
        forget(topic);
    }
}

fn report(topic: &str, delivery: Delivery) {
    let found = FRIENDS.peek(|all| {
        all.iter().find(|it| it.topic() == topic).map(|it| (is_leaving(it), it.envelope().1))
    });
    match (found, delivery) {
        (Some((true, _)), Delivery::Sent) => forget(topic),
        (Some((_, time)), Delivery::Refused) => {
            let topic = topic.to_owned();
            spawn_local(async move {
                if relays::is_misdated(time).await {
                    edit(&topic, |it| it.renew(0));
                }
            });
        }
        _ => {}
    }
}
