//! Every change to the library. A game keeps its id, and what cannot be read is never written over.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::catalogue::{COUNT_KEY, PAGE_LENGTH, page_key, parse_count};
use crate::entry::FORMAT;
use crate::records::fingerprint;
use crate::{Entry, Failure, GAME_KEY, Store, Summary, Version, summary};

/// How long a deleted game stays in the bin.
pub const BIN_DAYS: u64 = 30;

#[derive(Clone, Debug)]
pub enum Change {
    /// A screen's edit. It replaces the version that it grew from, and merges with any other.
    Save(Entry),
    /// A game from a file, a backup or format 1. It merges with what is there.
    TakeIn(Entry),
    /// Puts a game in the bin at this time, or takes it out.
    Bin(String, Option<u64>),
    /// Removes a game for good, if it is blank or in the bin.
    Erase(String),
}

impl Change {
    pub fn id(&self) -> &str {
        match self {
            Change::Save(entry) | Change::TakeIn(entry) => &entry.id,
            Change::Bin(id, _) | Change::Erase(id) => id,
        }
    }

    /// Makes the change to a game in memory. `None` is a game that is not there.
    pub fn make(self, held: &mut Option<Entry>) -> Applied {
        make(self, held)
    }

    /// Whether `stored` already has all that this change brings.
    pub fn is_held_by(self, stored: Entry) -> bool {
        self.make(&mut Some(stored)) == Applied::Unchanged
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Applied {
    /// The game was not listed before.
    Added,
    Changed,
    /// The library already held all of it.
    Unchanged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub id: String,
    pub applied: Applied,
    /// The version now stored.
    pub version: Version,
}

/// A game's envelope also names the page that holds its summary.
#[derive(Serialize)]
struct Row<'a> {
    version: u32,
    page: u32,
    data: &'a Entry,
}

#[derive(Deserialize)]
struct RowPage {
    page: u32,
}

#[derive(Default)]
struct Slot {
    entry: Option<Entry>,
    page: Option<u32>,
    unreadable: Option<String>,
    is_changed: bool,
}

/// Makes `changes`, in order, and tells what came of each.
pub async fn apply(store: &impl Store, mut changes: Vec<Change>) -> Result<Vec<Written>, Failure> {
    let mut slots = BTreeMap::new();
    let mut written = Vec::new();
    read_slots(store, changes.iter().map(Change::id), &mut slots).await?;
    for change in &mut changes {
        while let Some(id) = clashing(change, &slots) {
            read_slots(store, [id.as_str()].into_iter(), &mut slots).await?;
        }
    }
    for change in changes {
        let id = change.id().to_owned();
        let slot = slots.entry(id.clone()).or_default();
        let applied = change.make(&mut slot.entry);
        slot.is_changed |= applied != Applied::Unchanged;
        let version = slot.entry.as_ref().map(|entry| entry.version).unwrap_or_default();
        written.push(Written { id, applied, version });
    }
    slots.retain(|_, slot| slot.is_changed);
    write_slots(store, slots).await?;
    Ok(written)
}

/// If another game has the id of the one in `change`, gives it another, the same each time.
fn clashing(change: &mut Change, slots: &BTreeMap<String, Slot>) -> Option<String> {
    let (Change::Save(entry) | Change::TakeIn(entry)) = change else { return None };
    slots.get(&entry.id)?.entry.as_ref().filter(|held| !held.is_version_of(entry))?;
    entry.id = format!("{:x}", fingerprint(&format!("{} {}", entry.id, entry.game().start())));
    Some(entry.id.clone())
}

fn make(change: Change, held: &mut Option<Entry>) -> Applied {
    let was_listed = held.as_ref().is_some_and(|it| it.facts.deleted.is_none() && !it.is_blank());
    match (change, held.as_mut()) {
        (Change::Save(entry) | Change::TakeIn(entry), None) => *held = Some(entry),
        (Change::Save(entry), Some(old)) if replaces(&entry, old) => *old = entry,
        // A late copy of an edit that has been built on since.
        (Change::Save(entry), Some(old)) if is_later_edit(old.version, entry.version) => {
            return Applied::Unchanged;
        }
        (Change::Save(entry) | Change::TakeIn(entry), Some(old)) => {
            let before = old.clone();
            old.merge(&entry);
            if *old == before {
                return Applied::Unchanged;
            }
            old.version = merged_version(before.version, entry.version);
        }
        (Change::Bin(_, deleted), Some(old))
            if old.facts.deleted.is_some() != deleted.is_some() =>
        {
            old.facts.deleted = deleted;
            old.version = merged_version(old.version, old.version);
        }
        (Change::Erase(_), Some(_)) if !was_listed => *held = None,
        (Change::Bin(..) | Change::Erase(_), _) => return Applied::Unchanged,
    }
    if was_listed { Applied::Changed } else { Applied::Added }
}

fn is_later_edit(later: Version, earlier: Version) -> bool {
    later.writer == earlier.writer && later.writer != 0 && later.edits > earlier.edits
}

fn replaces(entry: &Entry, old: &Entry) -> bool {
    entry.base == old.version && entry.version != old.version
        || is_later_edit(entry.version, old.version)
}

fn merged_version(one: Version, other: Version) -> Version {
    Version { writer: 0, edits: one.edits.max(other.edits).wrapping_add(1) }
}

async fn read_slots(
    store: &impl Store,
    ids: impl Iterator<Item = &str>,
    slots: &mut BTreeMap<String, Slot>,
) -> Result<(), Failure> {
    let ids: Vec<&str> = ids.filter(|id| !slots.contains_key(*id)).collect();
    let keys: Vec<String> = ids.iter().map(|id| format!("{GAME_KEY}{id}")).collect();
    for (id, text) in ids.into_iter().zip(store.read(&keys).await?) {
        let entry = text.as_deref().and_then(|text| Entry::decode(id, text));
        let row = text.as_deref().and_then(|text| serde_json::from_str::<RowPage>(text).ok());
        let unreadable = text.filter(|_| entry.is_none());
        slots.insert(
            id.to_owned(),
            Slot { entry, page: row.map(|row| row.page), unreadable, is_changed: false },
        );
    }
    Ok(())
}

async fn write_slots(store: &impl Store, slots: BTreeMap<String, Slot>) -> Result<(), Failure> {
    if slots.is_empty() {
        return Ok(());
    }
    let mut count = parse_count(store.read(&[COUNT_KEY.into()]).await?.pop().flatten());
    let mut writes = Vec::new();
    // For each page, the new line of each of its games that has changed.
    let mut lines: BTreeMap<u32, BTreeMap<&str, String>> = BTreeMap::new();
    for (id, Slot { entry, page, unreadable, .. }) in &slots {
        let page = page.unwrap_or_else(|| {
            count += 1;
            (count - 1) / PAGE_LENGTH
        });
        if let Some(text) = unreadable {
            writes.push((
                format!("aside.{GAME_KEY}{id}.{:x}", fingerprint(text)),
                Some(text.clone()),
            ));
        }
        let row = entry.as_ref().map(|data| Row { version: FORMAT, page, data });
        writes.push((
            format!("{GAME_KEY}{id}"),
            row.and_then(|row| serde_json::to_string(&row).ok()),
        ));
        let line = entry.as_ref().map(|entry| summary::line(entry, store));
        lines.entry(page).or_default().insert(id, line.unwrap_or_default());
    }
    let keys: Vec<String> = lines.keys().copied().map(page_key).collect();
    for ((old, key), new) in store.read(&keys).await?.into_iter().zip(keys).zip(lines.values()) {
        let old = old.unwrap_or_default();
        let stays = |line: &&str| Summary::parse(line).is_some_and(|it| !new.contains_key(it.id()));
        let page = old.split_inclusive('\n').filter(stays).chain(new.values().map(String::as_str));
        writes.push((key, Some(page.collect())));
    }
    writes.push((COUNT_KEY.into(), Some(count.to_string())));
    store.write(writes)
}
