//! Who wrote each field of a game, and which writes a copy has seen.
//!
//! Each field is a multi-value register under one version vector. A write survives a merge unless
//! the other copy has seen it and no longer holds it, so the order of merges cannot matter.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::fields::{Fields, Rule, digest};
use crate::sorted;

/// Names one save. `count` is above that of every save that its writer had seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub count: u32,
    pub writer: u32,
}

/// Each writer, in order, with the highest count seen from them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seen(Vec<(u32, u32)>);

impl Seen {
    pub(super) fn place(&self, writer: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&writer, |it| it.0)
    }

    pub(crate) fn add(&mut self, Stamp { count, writer }: Stamp) {
        match self.place(writer) {
            Ok(place) => self.0[place].1 = count.max(self.0[place].1),
            Err(place) => self.0.insert(place, (writer, count)),
        }
    }

    pub(crate) fn join(&mut self, other: &Seen) {
        other.stamps().for_each(|stamp| self.add(stamp));
    }

    fn has(&self, stamp: Stamp) -> bool {
        self.place(stamp.writer).is_ok_and(|place| self.0[place].1 >= stamp.count)
    }

    pub(crate) fn covers(&self, other: &Seen) -> bool {
        other.stamps().all(|stamp| self.has(stamp))
    }

    /// Whether it has seen all that `other` has, and more.
    pub(crate) fn is_past(&self, other: &Seen) -> bool {
        self.covers(other) && self != other
    }

    pub(super) fn stamps(&self) -> impl Iterator<Item = Stamp> {
        self.0.iter().map(|&(writer, count)| Stamp { count, writer })
    }

    pub(super) fn highest(&self) -> u32 {
        self.0.iter().map(|it| it.1).max().unwrap_or(0)
    }
}

/// Where a value came from. Of rival values, the one with the greatest source is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    /// What a record does not say, such as who sat where. It is known by its digest.
    Assumed(u32),
    /// In a file with no version, or an older format. It is known by its digest, so that the same
    /// file brings the same write to every device.
    Found(u32),
    Saved(Stamp),
}

#[derive(Clone, Debug)]
pub(super) struct Write {
    pub source: Source,
    /// Empty for a removal.
    pub value: String,
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    pub seen: Seen,
    /// The digests of found and assumed values that have since been written over, in order.
    pub replaced: Vec<u32>,
    /// The surviving writes of each field, the one to show first.
    pub writes: BTreeMap<String, Vec<Write>>,
}

impl History {
    /// Of fields whose past is not known.
    pub fn of(fields: &Fields, source: fn(u32) -> Source) -> History {
        let write = |(key, value): (&String, &String)| {
            (key.clone(), vec![Write { source: source(digest(key, value)), value: value.clone() }])
        };
        let mut history = History::default();
        history.writes.extend(fields.iter().map(write));
        history
    }

    pub fn shown(&self) -> Fields {
        let first = |(key, writes): (&String, &Vec<Write>)| {
            let value = &writes.first()?.value;
            (!value.is_empty()).then(|| (key.clone(), value.clone()))
        };
        let mut shown = Fields::new();
        shown.extend(self.writes.iter().filter_map(first));
        shown
    }

    pub fn of_field(&self, key: &str) -> &[Write] {
        self.writes.get(key).map_or(&[], Vec::as_slice)
    }

    /// Drops the writes of `key` that are `unwanted`, in such a way that no copy brings them back.
    pub fn drop_writes(&mut self, key: &str, unwanted: impl Fn(&Write) -> bool) {
        let Some(writes) = self.writes.get_mut(key) else { return };
        for write in writes.extract_if(.., |write| unwanted(write)) {
            if let Source::Assumed(digest) | Source::Found(digest) = write.source {
                sorted::add(&mut self.replaced, digest);
            }
        }
        if writes.is_empty() {
            self.writes.remove(key);
        }
    }

    /// A rival that the player is to be asked about outlives the write, unless it says the same.
    pub fn write(&mut self, key: &str, value: &str, stamp: Stamp) {
        let (rule, written) = (Rule::of(key), digest(key, value));
        self.drop_writes(key, |old| rule != Rule::Ask || digest(key, &old.value) == written);
        self.seen.add(stamp);
        if !value.is_empty() || rule != Rule::Member {
            let write = Write { source: Source::Saved(stamp), value: value.into() };
            self.writes.entry(key.into()).or_default().insert(0, write);
        }
    }

    fn has_seen(&self, source: Source) -> bool {
        match source {
            Source::Assumed(digest) | Source::Found(digest) => {
                self.replaced.binary_search(&digest).is_ok()
            }
            Source::Saved(stamp) => self.seen.has(stamp),
        }
    }

    pub fn merged(&self, other: &History) -> History {
        let mut merged = History {
            seen: self.seen.clone(),
            replaced: self.replaced.clone(),
            writes: BTreeMap::new(),
        };
        merged.seen.join(&other.seen);
        other.replaced.iter().for_each(|&digest| sorted::add(&mut merged.replaced, digest));
        for key in self.writes.keys().chain(other.writes.keys()) {
            let (ours, theirs) = (self.of_field(key), other.of_field(key));
            let is_shared = |write: &Write| theirs.iter().any(|it| it.source == write.source);
            let is_new = |write: &Write| !ours.iter().any(|it| it.source == write.source);
            let surviving = (ours.iter())
                .filter(|write| is_shared(write) || !other.has_seen(write.source))
                .chain(theirs.iter().filter(|write| is_new(write) && !self.has_seen(write.source)));
            let (rule, mut writes) = (Rule::of(key), Vec::new());
            for write in surviving {
                sorted::insert(&mut writes, write.clone(), |held, new| {
                    rank(rule, held) < rank(rule, new)
                });
            }
            if !writes.is_empty() {
                merged.writes.insert(key.clone(), writes);
            }
        }
        merged
    }

    pub fn is_same_version(&self, other: &History) -> bool {
        fn sources(history: &History) -> impl Iterator<Item = (&String, Source)> {
            let fields = history.writes.iter();
            fields.flat_map(|(key, writes)| writes.iter().map(move |write| (key, write.source)))
        }
        (&self.seen, &self.replaced) == (&other.seen, &other.replaced)
            && sources(self).eq(sources(other))
    }
}

/// A game that one copy kept stays out of the bin. Of two found values the longer is shown, since
/// games and notes mostly grow.
fn rank(rule: Rule, write: &Write) -> (bool, u8, usize, Source) {
    let (class, length) = match write.source {
        Source::Assumed(_) => (0, 0),
        Source::Found(_) => (1, write.value.bytes().filter(u8::is_ascii_graphic).count()),
        Source::Saved(_) => (2, 0),
    };
    (rule == Rule::Bin && write.value.is_empty(), class, length, write.source)
}
