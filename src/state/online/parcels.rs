//! Taking seats and friends to another device: the player's own, or a friend's who has lost theirs.

use leptos::prelude::*;
use oware_library::{Change, Entry};
use oware_online::{Arrival, Key, Keyring, Parcel, Table};
use oware_rules::Side;
use wasm_bindgen_futures::spawn_local;

use super::keyring::Keys;
use super::{friends, relays, rooms};
use crate::platform;
use crate::platform::nostr::{Channel, Delivery, Topic};
use crate::state::library;

/// How long a parcel waits. The player's other device is at hand, and a friend may not be.
const OWN_SECONDS: u64 = 60 * 60;
const FRIEND_SECONDS: u64 = 7 * 24 * 60 * 60;

/// Where a parcel waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub secret: Key,
    pub relays: Vec<String>,
}

impl Address {
    /// The secret signs as well as encrypts, so whoever collects a piece can replace it.
    fn open(
        &self,
        index: usize,
        hear: impl Fn(String, u64) + 'static,
        report: impl Fn(Delivery) + 'static,
    ) -> Option<Piece> {
        let author = Keys.public(&self.secret)?;
        let topic = Topic { name: format!("{}{index}", author.id()), secret: self.secret.clone() };
        let hear = move |messages: Vec<oware_online::Signed>| {
            messages.into_iter().for_each(|it| hear(it.text, it.time))
        };
        let channel =
            topic.join(&relays::usable(&self.relays), &relays::chosen(), &[&author], hear, report);
        Some(Piece { topic, channel })
    }
}

struct Piece {
    topic: Topic,
    channel: Channel,
}

impl Piece {
    fn post(&self, text: &str, after: u64, lifetime: u64) {
        let envelope =
            self.topic.seal(text, &self.topic.secret, relays::date_after(after), lifetime);
        self.channel.keep(&envelope.unwrap_or_default(), "");
    }
}

/// A parcel on its way to the relays.
#[derive(Clone)]
pub struct Posted {
    pub address: Address,
    deliveries: ArcRwSignal<Vec<Delivery>>,
    pub is_collected: ArcRwSignal<bool>,
}

impl Posted {
    /// Tracked: `Sent` once every piece is.
    pub fn delivery(&self) -> Delivery {
        self.deliveries
            .read()
            .iter()
            .copied()
            .find(|&it| it != Delivery::Sent)
            .unwrap_or(Delivery::Sent)
    }
}

/// It is kept up for as long as the page lives. `None` if it is too large.
fn post(parcel: Parcel, relays: Vec<String>, lifetime: u64) -> Option<Posted> {
    let (texts, address) = (parcel.pieces()?, Address { secret: Keys.secret()?, relays });
    let deliveries = ArcRwSignal::new(vec![Delivery::Connecting; texts.len()]);
    let posted = Posted { address, deliveries, is_collected: ArcRwSignal::new(false) };
    let pieces = rooms::lasting(|| StoredValue::new_local(Vec::new()));
    for (index, text) in texts.iter().enumerate() {
        let Posted { deliveries, is_collected, .. } = posted.clone();
        let hear = move |text: String, _| {
            if text == Parcel::COLLECTED {
                is_collected.set(true);
                // Posting it again to a relay that restarts would let the link work twice.
                spawn_local(async move { pieces.set_value(Vec::new()) });
            }
        };
        let piece = posted.address.open(index, hear, move |it| deliveries.write()[index] = it)?;
        piece.post(text, 0, lifetime);
        pieces.write_value().push(piece);
    }
    Some(posted)
}

/// The stored tables of these games, those still running first.
async fn tables(ids: Vec<String>) -> Vec<Table> {
    let stored = library::load_many(&ids)
        .await
        .into_iter()
        .flatten()
        .filter(|it| it.facts.deleted.is_none());
    let latest = |entry: Entry| {
        rooms::find(&entry.id).map(|room| room.table.get_untracked()).or_else(|| entry.table())
    };
    let mut tables: Vec<Table> = stored.filter_map(latest).filter(Table::has_opponent).collect();
    tables.sort_by_cached_key(Table::has_ended);
    tables
}

/// Everything that the player needs on another device.
pub async fn post_own() -> Option<Posted> {
    let friends = untrack(friends::all);
    let mut ids: Vec<String> = untrack(rooms::all).into_iter().map(|room| room.id()).collect();
    for (id, _) in friends.iter().flat_map(|it| it.games()) {
        ids.extend(rooms::find(id).is_none().then(|| id.to_owned()));
    }
    let parcel = Parcel::to_carry(&friends, &tables(ids).await, &Keys);
    post(parcel, relays::pick().await, OWN_SECONDS)
}

/// Gives a friend new keys for the friendship and its running games, and shuts their old device out.
pub async fn let_back_in(key: Key) -> Option<Posted> {
    let ids = untrack(|| {
        friends::with(&key, |it| it.games().iter().map(|game| game.0.to_owned()).collect())
    })?;
    let (relays, held) = (relays::pick().await, tables(ids).await);
    let [ours, theirs] = friends::change(&key, |it| it.let_back_in(&Keys))??;
    friends::add(ours);
    let mut tables = Vec::new();
    for mut table in held {
        tables.extend(match table.has_ended() {
            true => table.readmit(theirs.key(), &Keys, platform::now()),
            false => rooms::load(table)
                .await?
                .change(|table, now| table.readmit(theirs.key(), &Keys, now)),
        });
    }
    post(Parcel { friends: vec![theirs], tables }, relays, FRIEND_SECONDS)
}

/// How the collection of a parcel stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    Looking,
    /// The relays have answered, and do not have all of it.
    Missing,
    Offline,
    Gone,
    Done {
        friends: usize,
        games: usize,
    },
}

/// Fetches a parcel, and takes in what it holds. It goes on even if the screen is left.
pub fn collect(address: Address) -> Signal<Collection> {
    rooms::lasting(|| {
        let came = RwSignal::new(Vec::<Option<(String, u64)>>::new());
        let (pieces, deliveries) = (StoredValue::new_local(Vec::new()), RwSignal::new(Vec::new()));
        let outcome = RwSignal::new(None);
        let arrival = Memo::new(move |_| {
            Parcel::from_pieces(
                &came.read().iter().map(|it| Some(it.as_ref()?.0.clone())).collect::<Vec<_>>(),
            )
        });
        Effect::new(move |is_over: Option<bool>| {
            match arrival.get() {
                _ if is_over == Some(true) => {}
                Arrival::Partial(count) => {
                    for index in came.with_untracked(Vec::len)..count {
                        came.write_untracked().push(None);
                        deliveries.write().push(Delivery::Connecting);
                        let hear = move |text, time| {
                            came.update(|came| {
                                came[index] = came[index]
                                    .take()
                                    .filter(|it| it.1 > time)
                                    .or(Some((text, time)))
                            });
                        };
                        pieces.write_value().extend(
                            address.open(index, hear, move |it| deliveries.write()[index] = it),
                        );
                    }
                    return false;
                }
                Arrival::Gone => outcome.set(Some(Collection::Gone)),
                Arrival::Whole(parcel) => spawn_local(async move {
                    outcome.set(Some(Collection::Looking));
                    let done = take_in(parcel).await;
                    let time =
                        came.read_untracked().iter().flatten().map(|it| it.1).max().unwrap_or(0);
                    pieces
                        .read_value()
                        .iter()
                        .for_each(|it| it.post(Parcel::COLLECTED, time, FRIEND_SECONDS));
                    outcome.set(Some(done));
                }),
            }
            true
        });
        let waiting = move || match deliveries.read().iter().find(|&&it| it != Delivery::Sent) {
            Some(Delivery::Offline) => Collection::Offline,
            None if !deliveries.read().is_empty() => Collection::Missing,
            _ => Collection::Looking,
        };
        Signal::derive(move || outcome.get().unwrap_or_else(waiting))
    })
}

async fn take_in(mut parcel: Parcel) -> Collection {
    parcel.unlock(&Keys);
    let done = Collection::Done { friends: parcel.friends.len(), games: parcel.tables.len() };
    let (finished, running): (Vec<_>, Vec<_>) =
        parcel.tables.into_iter().partition(Table::has_ended);
    for theirs in running {
        if let Some(room) = rooms::load(theirs.clone()).await {
            room.change(|table, _| table.merge(&theirs));
        }
    }
    let ids: Vec<String> = finished.iter().map(|it| it.invitation().id().to_owned()).collect();
    let save = |(theirs, stored): (Table, Option<Entry>)| {
        let played =
            Side::BOTH.map(|side| theirs.envelope(side).1 * 1000).into_iter().max().unwrap_or(0);
        let mut entry = stored.unwrap_or_else(|| Entry::of_table(&theirs, played));
        let mut table = entry.table()?;
        table.merge(&theirs);
        entry.set_table(&table, played);
        entry.stamp(library::new_writer());
        Some(Change::Save(entry))
    };
    let saves = finished.into_iter().zip(library::load_many(&ids).await).filter_map(save).collect();
    // A failure to store is reported by the shell.
    let _ = library::change(saves).await;
    parcel.friends.into_iter().for_each(friends::add);
    done
}
