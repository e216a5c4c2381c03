//! A tournament as it is stored: its setup, and every change since.
//!
//! Nothing is ever taken out. Undoing marks a change, so two copies merge by taking everything in
//! either, and an old copy can never bring back what was corrected or undone.

use serde::{Deserialize, Serialize};

use crate::{Change, ChangeError, Setup, Tournament};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    /// When it was made, which also tells it from the others.
    at: u64,
    change: Change,
    /// When it was last undone or redone, and whether it is now undone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    undone: Option<(u64, bool)>,
}

impl Entry {
    fn counts(&self) -> bool {
        self.undone.is_none_or(|(_, is_undone)| !is_undone)
    }
}

/// The time left in one round, for the whole room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundTimer {
    pub round: usize,
    /// In milliseconds, when it was last started or paused.
    pub left: u64,
    pub running_since: Option<u64>,
}

impl RoundTimer {
    pub fn left_at(self, now: u64) -> u64 {
        self.left.saturating_sub(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }
}

/// Times are in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    /// When it began, which is also its id.
    pub began: u64,
    /// Always rises, even if the device's date goes back.
    pub changed: u64,
    setup: Setup,
    entries: Vec<Entry>,
    timer: Option<(u64, RoundTimer)>,
}

impl Log {
    pub fn new(now: u64, setup: Setup) -> Log {
        Log { began: now, changed: now, setup, entries: Vec::new(), timer: None }
    }

    pub(crate) fn touch(&mut self, now: u64) -> u64 {
        self.changed = now.max(self.changed.saturating_add(1));
        self.changed
    }

    /// Passes over any change that does not fit, which only a merge can leave.
    pub fn tournament(&self) -> Tournament {
        let mut tournament = Tournament::new(self.setup.clone());
        for entry in self.entries.iter().filter(|entry| entry.counts()) {
            let _ = tournament.apply(&entry.change);
        }
        tournament
    }

    /// A change that alters nothing is not kept, so that Undo always has something to show.
    pub fn record(&mut self, change: Change, now: u64) -> Result<(), ChangeError> {
        let before = self.tournament();
        let mut after = before.clone();
        after.apply(&change)?;
        if after != before {
            let at = self.touch(now);
            self.entries.push(Entry { at, change, undone: None });
        }
        Ok(())
    }

    fn to_undo(&self) -> Option<usize> {
        self.entries.iter().rposition(Entry::counts)
    }

    /// The first of those undone since anything new was done.
    fn to_redo(&self) -> Option<usize> {
        let latest = self.entries.last()?.at;
        self.entries
            .iter()
            .position(|entry| matches!(entry.undone, Some((at, true)) if at > latest))
    }

    pub fn can_undo(&self) -> bool {
        self.to_undo().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.to_redo().is_some()
    }

    fn mark(&mut self, index: usize, is_undone: bool, now: u64) -> Change {
        self.entries[index].undone = Some((self.touch(now), is_undone));
        self.entries[index].change.clone()
    }

    /// Gives the change that was undone.
    pub fn undo(&mut self, now: u64) -> Option<Change> {
        Some(self.mark(self.to_undo()?, true, now))
    }

    pub fn redo(&mut self, now: u64) -> Option<Change> {
        Some(self.mark(self.to_redo()?, false, now))
    }

    pub fn timer(&self) -> Option<RoundTimer> {
        self.timer.map(|(_, timer)| timer)
    }

    pub fn set_timer(&mut self, timer: RoundTimer, now: u64) {
        self.timer = Some((self.touch(now), timer));
    }

    pub fn merge(&mut self, other: Log) {
        self.changed = self.changed.max(other.changed);
        if other.timer.map(|it| it.0) > self.timer.map(|it| it.0) {
            self.timer = other.timer;
        }
        for entry in other.entries {
            match self.entries.binary_search_by_key(&entry.at, |known| known.at) {
                Ok(index) => {
                    self.entries[index].undone = self.entries[index].undone.max(entry.undone)
                }
                Err(index) => self.entries.insert(index, entry),
            }
        }
    }
}
