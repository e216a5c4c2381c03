//! Every write to the library. What cannot be read is never written over.

use serde::Serialize;

use crate::catalogue::{COUNT_KEY, PAGE_LENGTH, page_key, parse_count};
use crate::change::content;
use crate::entry::FORMAT;
use crate::identity::is_same_game;
use crate::records::fingerprint;
use crate::version::{member, members};
use crate::{
    ASIDE_KEY, Applied, Change, ERASED_KEY, Entry, Failure, GAME_KEY, Seen, Store, Summary, Undo,
    envelope, sorted, summary,
};

/// How long a deleted game stays in the bin.
pub const BIN_DAYS: u64 = 30;
/// This many other games under one id are told apart by likeness, and any more by their content.
const NAMESAKES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// Not that of the change, if another game had it.
    pub id: String,
    pub applied: Applied,
    /// The library holds another version than a [`Change::Save`] brought.
    pub is_merged: bool,
    /// For a change from outside that wrote anything.
    pub undo: Option<Undo>,
}

/// A game's envelope also names the page that holds its summary.
#[derive(Serialize)]
struct Row<'a> {
    version: u32,
    page: u32,
    data: &'a Entry,
}

/// The page of a stored game's summary. It is the first if the text is too damaged to say.
pub(crate) fn page_of(text: &str) -> u32 {
    member(&members(text), "page").parse().unwrap_or(0)
}

struct Slot {
    id: String,
    entry: Option<Entry>,
    page: Option<u32>,
    unreadable: Option<String>,
    /// What the game had seen when it was erased.
    erased: Option<Seen>,
    is_changed: bool,
}

/// Changes come a few hundred at a time.
type Slots = Vec<Slot>;

fn held<'a>(slots: &'a Slots, id: &str) -> Option<&'a Entry> {
    slots.iter().find(|slot| slot.id == id)?.entry.as_ref()
}

/// Makes `changes`, in order, and tells what came of each.
pub async fn apply(store: &impl Store, changes: Vec<Change>) -> Result<Vec<Written>, Failure> {
    let (mut slots, mut written, mut writes) = (Slots::new(), Vec::new(), Vec::new());
    let is_from_outside = |change: &Change| {
        matches!(change, Change::TakeIn(_) | Change::BringBack(..) | Change::Erased(..))
    };
    let reads_erased = changes.iter().any(is_from_outside);
    read_slots(store, changes.iter().map(Change::id).collect(), reads_erased, &mut slots).await?;
    for mut change in changes {
        find_own_id(store, &mut change, &mut slots).await?;
        let id = change.id().to_owned();
        let slot = slots.iter_mut().find(|slot| slot.id == id).expect("each id has been read");
        let before = slot.entry.clone();
        let sent =
            if let Change::Save(entry) = &change { Some(entry.version.clone()) } else { None };
        let erased = match (&change, &before) {
            (Change::Erased(_, seen, _), None) => Some(seen.clone()),
            (Change::Erase(_), Some(old)) if old.facts.deleted.is_some() => {
                Some(old.version.seen())
            }
            _ => None,
        };
        if let Some(mut seen) = erased {
            slot.erased.iter().for_each(|earlier| seen.join(earlier));
            writes.push(erasure(&id, &seen));
        }
        let (can_undo, is_saved) = (is_from_outside(&change), sent.is_some());
        let applied = change.make_after(&mut slot.entry, slot.erased.as_ref());
        if let Some(entry) =
            slot.entry.as_mut().filter(|it| !is_saved && Some(&**it) != before.as_ref())
        {
            entry.settle_in();
        }
        let is_changed = slot.entry != before;
        slot.is_changed |= is_changed;
        let version = slot.entry.as_ref().map(|entry| &entry.version);
        let undo = slot.entry.as_ref().filter(|_| can_undo && is_changed).map(|after| Undo {
            id: id.clone(),
            before: before.as_ref().map(Entry::encode),
            after: content(after),
        });
        let is_merged = sent.zip(version).is_some_and(|(sent, held)| !sent.is_same(held));
        written.push(Written { id, applied, is_merged, undo });
    }
    slots.retain(|slot| slot.is_changed);
    write_slots(store, slots, writes).await?;
    Ok(written)
}

pub(crate) fn erasure(id: &str, seen: &Seen) -> (String, Option<String>) {
    (format!("{ERASED_KEY}{id}"), Some(envelope::seal(FORMAT, &seen.to_text())))
}

/// What the text under an [`ERASED_KEY`] says that the game had seen.
pub fn read_erasure(text: &str) -> Option<Seen> {
    Seen::read(envelope::open(text).filter(|it| it.0 == FORMAT)?.1.trim_matches('"'))
}

/// The id that `entry` would be stored under, and whether a copy of it is there.
pub async fn find_copy(store: &impl Store, entry: Entry) -> Result<(String, bool), Failure> {
    let (mut change, mut slots) = (Change::TakeIn(entry), Slots::new());
    read_slots(store, vec![change.id()], false, &mut slots).await?;
    find_own_id(store, &mut change, &mut slots).await?;
    Ok((change.id().into(), held(&slots, change.id()).is_some()))
}

/// If another game has the id of the one that arrives, gives it another, the same each time.
async fn find_own_id(
    store: &impl Store,
    change: &mut Change,
    slots: &mut Slots,
) -> Result<(), Failure> {
    let (Change::TakeIn(entry) | Change::BringBack(entry, _)) = change else { return Ok(()) };
    let claimed = entry.id.clone();
    for attempt in 0.. {
        if held(slots, &entry.id).is_none_or(|held| is_same_game(held, entry)) {
            break;
        }
        let content = if attempt < NAMESAKES { 0 } else { entry.content_key() };
        entry.id = format!("{:x}", fingerprint(&format!("{claimed} {attempt} {content}")));
        read_slots(store, vec![&entry.id], true, slots).await?;
    }
    Ok(())
}

async fn read_slots(
    store: &impl Store,
    mut ids: Vec<&str>,
    with_erased: bool,
    slots: &mut Slots,
) -> Result<(), Failure> {
    ids.retain(|id| slots.iter().all(|slot| slot.id != *id));
    let prefixes = [GAME_KEY].into_iter().chain(with_erased.then_some(ERASED_KEY));
    let keys = prefixes.flat_map(|prefix| ids.iter().map(move |id| format!("{prefix}{id}")));
    let mut texts = store.read(&keys.collect::<Vec<_>>()).await?;
    let mut erasures = texts.split_off(ids.len()).into_iter();
    for (id, text) in ids.into_iter().zip(texts) {
        let entry = text.as_deref().and_then(|text| Entry::decode(id, text));
        let page = text.as_deref().map(page_of);
        let erased = erasures.next().flatten().and_then(|text| read_erasure(&text));
        let unreadable = text.filter(|_| entry.is_none());
        slots.push(Slot { id: id.into(), entry, page, unreadable, erased, is_changed: false });
    }
    Ok(())
}

async fn write_slots(
    store: &impl Store,
    slots: Slots,
    mut writes: Vec<(String, Option<String>)>,
) -> Result<(), Failure> {
    let has_new = slots.iter().any(|slot| slot.page.is_none());
    let mut count = match has_new {
        true => parse_count(store.read(&[COUNT_KEY.into()]).await?.pop().flatten()).unwrap_or(0),
        false => 0,
    };
    // The page, id and new line of each game that has changed.
    let (mut pages, mut lines) = (Vec::new(), Vec::new());
    for Slot { id, entry, page, unreadable, .. } in &slots {
        let page = page.unwrap_or_else(|| {
            count = count.saturating_add(1);
            (count - 1) / PAGE_LENGTH
        });
        if let Some(text) = unreadable {
            let key = format!("{ASIDE_KEY}{GAME_KEY}{id}.{:x}", fingerprint(text));
            writes.push((key, Some(text.clone())));
        }
        let row = entry.as_ref().map(|data| Row { version: FORMAT, page, data });
        writes.push((
            format!("{GAME_KEY}{id}"),
            row.and_then(|row| serde_json::to_string(&row).ok()),
        ));
        let line = entry.as_ref().map(|entry| summary::line(entry, store));
        sorted::add(&mut pages, page);
        lines.push((page, id, line.unwrap_or_default()));
    }
    let keys: Vec<String> = pages.iter().copied().map(page_key).collect();
    for ((old, key), number) in store.read(&keys).await?.into_iter().zip(keys).zip(pages) {
        let (old, new) =
            (old.unwrap_or_default(), Vec::from_iter(lines.iter().filter(|it| it.0 == number)));
        let stays = |line: &&str| {
            Summary::parse(line).map(Summary::id).is_some_and(|id| new.iter().all(|it| it.1 != id))
        };
        let page =
            old.split_inclusive('\n').filter(stays).chain(new.iter().map(|it| it.2.as_str()));
        writes.push((key, Some(page.collect())));
    }
    writes.extend(has_new.then(|| (COUNT_KEY.into(), Some(count.to_string()))));
    store.write(writes)
}
