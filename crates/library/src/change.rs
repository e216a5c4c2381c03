//! What can be done to a stored game, and what comes of it.

use serde::{Deserialize, Serialize};

use crate::records::fingerprint;
use crate::{Entry, Seen};

#[derive(Clone, Debug)]
pub enum Change {
    /// A screen's edit.
    Save(Entry),
    /// A game from a file, a link, a backup or format 1. One that was deleted here stays deleted.
    TakeIn(Entry),
    /// [`Change::TakeIn`], even if it was deleted here. The number is a new random one.
    BringBack(Entry, u32),
    /// Puts a game in the bin at this time, or takes it out.
    Bin(String, Option<u64>),
    /// Puts a game in a player's list, or takes it out, unless it is in no other.
    Own(String, u32, bool),
    /// Removes a game for good, if it is blank or in the bin.
    Erase(String),
    /// Another device erased this game, having seen these saves. It goes to the bin at this time,
    /// unless it has been edited since.
    Erased(String, Seen, u64),
    Undo(Undo),
}

/// Puts a game back as it was before a change, if nothing has touched it since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Undo {
    pub(crate) id: String,
    pub(crate) before: Option<String>,
    /// The [`content`] that the change left.
    pub(crate) after: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Applied {
    /// The game was not in the player's list before.
    Added,
    Changed,
    /// It has new clashes for the player to settle.
    Clashed,
    /// It has left the list.
    Binned,
    /// It had been deleted here, and still is.
    LeftOut,
    /// The library holds a later version.
    Earlier,
    Unchanged,
    /// It is blank or in the bin, and so is the copy that came.
    Unlisted,
    /// It could not be undone, because it has been edited since.
    Kept,
}

fn is_listed(entry: &Entry) -> bool {
    entry.facts.deleted.is_none() && !entry.is_blank()
}

/// A hash of all that a player can edit. A review comes by itself, so it is no reason to keep a game.
pub(crate) fn content(entry: &Entry) -> u64 {
    let mut entry = entry.clone();
    (entry.version, entry.review) = Default::default();
    fingerprint(&entry.encode())
}

impl Change {
    pub fn id(&self) -> &str {
        match self {
            Change::Save(entry) | Change::TakeIn(entry) | Change::BringBack(entry, _) => &entry.id,
            Change::Bin(id, _)
            | Change::Own(id, ..)
            | Change::Erase(id)
            | Change::Erased(id, ..) => id,
            Change::Undo(undo) => &undo.id,
        }
    }

    /// The copy that it brings.
    pub fn entry(&self) -> Option<&Entry> {
        match self {
            Change::Save(entry) | Change::TakeIn(entry) | Change::BringBack(entry, _) => {
                Some(entry)
            }
            Change::Bin(..)
            | Change::Own(..)
            | Change::Erase(_)
            | Change::Erased(..)
            | Change::Undo(_) => None,
        }
    }

    /// Makes a game that is nobody's yet `player`'s.
    pub fn give_to(&mut self, player: u32) {
        match self {
            Change::Save(entry) if entry.facts.owners.is_empty() => entry.facts.owners.push(player),
            Change::TakeIn(entry) | Change::BringBack(entry, _)
                if entry.facts.owners.is_empty() =>
            {
                entry.bringer.get_or_insert(player);
            }
            _ => {}
        }
    }

    /// Makes the change to a game in memory. `None` is a game that is not there.
    pub fn make(self, held: &mut Option<Entry>) -> Applied {
        self.make_after(held, None)
    }

    /// Whether `stored` already has all that this change brings.
    pub fn is_held_by(self, stored: Entry) -> bool {
        let (version, mut held) = (stored.version.clone(), Some(stored));
        self.make(&mut held);
        held.is_some_and(|held| held.version.is_same(&version))
    }

    /// `erased` is what the game had seen when it was last erased here.
    pub(crate) fn make_after(self, held: &mut Option<Entry>, erased: Option<&Seen>) -> Applied {
        let was_listed = held.as_ref().is_some_and(is_listed);
        let is_changed = match (self, held.as_mut()) {
            (Change::TakeIn(entry), _) => return take_in(entry, held, erased),
            (Change::BringBack(entry, writer), _) => {
                take_in(entry, held, None);
                held.iter_mut().for_each(|held| held.renew(writer));
                true
            }
            (Change::Save(mut entry), _) => {
                let version = held.as_ref().map(|old| old.version.clone());
                match held.take() {
                    Some(old) => entry.merge(old),
                    None => entry.record(),
                }
                let is_changed = version.is_none_or(|before| !entry.version.is_same(&before));
                *held = Some(entry);
                is_changed
            }
            (Change::Bin(_, deleted), Some(old))
                if old.facts.deleted.is_some() != deleted.is_some() =>
            {
                old.facts.deleted = deleted;
                true
            }
            (Change::Erased(_, seen, now), Some(old))
                if was_listed && seen.covers(&old.version.seen()) =>
            {
                old.facts.deleted = Some(now);
                true
            }
            (Change::Own(_, player, owns), Some(old)) => old.facts.set_owner(player, owns),
            (Change::Erase(_), Some(_)) if !was_listed => held.take().is_some(),
            (Change::Undo(undo), Some(old)) if content(old) == undo.after => {
                *held = undo.before.and_then(|text| Entry::decode(&undo.id, &text));
                return Applied::Changed;
            }
            // It has been undone already, by a page that was closed half way.
            (Change::Undo(undo), old) if old.as_ref().map(|it| it.encode()) == undo.before => false,
            (Change::Undo(_), _) => return Applied::Kept,
            (Change::Bin(..) | Change::Own(..) | Change::Erase(_) | Change::Erased(..), _) => false,
        };
        match (is_changed, was_listed, held.as_ref().is_some_and(is_listed)) {
            (false, ..) => Applied::Unchanged,
            (true, false, true) => Applied::Added,
            (true, true, false) => Applied::Binned,
            (true, ..) => Applied::Changed,
        }
    }
}

fn take_in(mut entry: Entry, held: &mut Option<Entry>, erased: Option<&Seen>) -> Applied {
    let bringer = entry.bringer.take();
    if let Some(player) = bringer.filter(|_| held.is_none()) {
        entry.facts.owners = vec![player];
    }
    entry.record();
    let (arrives_listed, seen) = (is_listed(&entry), entry.version.seen());
    let unlisted = if arrives_listed { Applied::LeftOut } else { Applied::Unlisted };
    let Some(old) = held else {
        if erased.is_some_and(|erased| erased.covers(&seen) || !arrives_listed) {
            return unlisted;
        }
        *held = Some(entry);
        return if arrives_listed { Applied::Added } else { Applied::Unlisted };
    };
    if bringer.is_none() && old.version.is_same(&entry.version) {
        return if arrives_listed { Applied::Unchanged } else { Applied::Unlisted };
    }
    let before = old.clone();
    let is_behind = before.version.record_seen().is_past(&entry.version.record_seen());
    old.merge(entry);
    let is_new_here = bringer.is_some_and(|player| old.facts.set_owner(player, true));
    let known = before.clashes();
    let is_known = |clash: &crate::Clash| known.iter().any(|it| it.values == clash.values);
    match (is_listed(&before) && !is_new_here, is_listed(old)) {
        (false, false) if before.facts.deleted.is_some() => unlisted,
        (false, false) => Applied::Unlisted,
        (true, false) => Applied::Binned,
        (_, true) if !old.clashes().iter().all(is_known) => Applied::Clashed,
        (false, true) => Applied::Added,
        (true, true) if !old.reads_the_same(&before) => Applied::Changed,
        (true, true) if is_behind => Applied::Earlier,
        (true, true) => Applied::Unchanged,
    }
}
