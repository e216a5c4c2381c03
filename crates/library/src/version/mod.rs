//! Versions of one game. A later one replaces an earlier one, and changes made apart are combined
//! field by field. No clock has a say.
//!
//! A copy is its content, and the history of the version that it grew from. Whatever no longer fits
//! that history is an edit, which [`Entry::record`] adds to it. Screens and hand-edited files differ
//! only in who the writer is said to be.

mod clash;
mod fields;
mod history;
mod text;
mod tree;

pub use clash::{Clash, Subject, Value};
use fields::{BIN, Fields, GAME, digest, tag_key, value_of};
pub(crate) use fields::{member, members, object};
pub use history::Seen;
pub(crate) use history::Stamp;
use history::{History, Source, Write};
use oware_rules::Side;
use oware_session::Seat;
use serde::{Deserialize, Serialize};

use crate::identity::Claim;
use crate::records::fingerprint;
use crate::{Entry, FIRST_PLAYER, Origin};

/// Starts the version of a record that leaves things out, which must not be taken for removals.
const PARTIAL: char = '~';

/// A game's past. It is kept as text, so that the first move needs none of the code that reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    /// Of what a record holds, and of the rest. They are apart because only the first is in a file.
    histories: [String; 2],
    /// The writer of the edits that are not in the histories yet, and how many they are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unrecorded: Option<Stamp>,
    /// Only the first history is this copy's own.
    #[serde(skip)]
    is_record: bool,
    /// The saves that made this copy, if its history cannot say which field came from which.
    #[serde(skip)]
    made_by: Option<String>,
}

impl Version {
    pub(crate) fn note_edit(&mut self, writer: u32) {
        let count = self.unrecorded.map_or(0, |earlier| earlier.count).saturating_add(1);
        self.unrecorded = Some(Stamp { count, writer });
    }

    /// Whether both have the same recorded past.
    pub fn is_same(&self, other: &Version) -> bool {
        self.histories == other.histories
    }

    /// Whether a stored game was last saved by the release that wrote format 2.
    pub fn is_from_format_2(&self) -> bool {
        self.made_by.is_some()
    }

    /// Differs from one recorded version to the next.
    pub fn hash(&self) -> u64 {
        fingerprint(&self.histories.concat())
    }

    /// The saves of what a record holds.
    pub(crate) fn record_seen(&self) -> Seen {
        let text = self.made_by.as_ref().filter(|_| self.is_record).unwrap_or(&self.histories[0]);
        Seen::read(text).unwrap_or_default()
    }

    pub(crate) fn seen(&self) -> Seen {
        let [mut all, rest] =
            self.histories.each_ref().map(|it| Seen::read(it).unwrap_or_default());
        all.join(&rest);
        all
    }
}

/// The writer of a change that no screen made. The same change has the same writer everywhere.
fn nameless_writer(history: &str, fields: &Fields, edited: &[String]) -> u32 {
    let changes = edited.iter().map(|key| format!(" {:x}", digest(key, value_of(fields, key))));
    (fingerprint(&format!("{history}{}\n\n", String::from_iter(changes))) >> 16) as u32
}

impl Entry {
    /// Makes the edits since the last call part of the game's history.
    pub fn record(&mut self) {
        self.recorded();
    }

    /// [`Entry::record`] for a game that is about to be stored, which forgets how it came.
    pub(crate) fn settle_in(&mut self) {
        self.record();
        self.forget_arrival();
    }

    fn forget_arrival(&mut self) {
        (self.version.is_record, self.version.made_by) = (false, None);
        (self.claim, self.bringer) = (Claim::Ours, None);
    }

    fn recorded(&mut self) -> [History; 2] {
        let fields = fields::of(self);
        let stamp = self.version.unrecorded.take();
        let [record, rest] = [0, 1].map(|part| {
            let (text, fields) = (&self.version.histories[part], &fields[part]);
            let is_new = text.is_empty() && stamp.is_none();
            let read = (!is_new).then(|| History::read(text, fields)).flatten();
            read.unwrap_or_else(|| (self.found_history(part, fields), Vec::new()))
        });
        let highest = record.0.seen.highest().max(rest.0.seen.highest());
        let is_edited = !record.1.is_empty() || !rest.1.is_empty();
        let mut parts = [record, rest];
        if stamp.is_some() && is_edited {
            // So that an edit clashes with a deletion made apart, and does not go to the bin unseen.
            parts[1].1.push(BIN.into());
        }
        if stamp.is_some() {
            self.forget_arrival();
        }
        for (part, (history, edited)) in parts.iter_mut().enumerate() {
            let (text, fields) = (&self.version.histories[part], &fields[part]);
            if !edited.is_empty() {
                let (below, Stamp { count, writer }) = match stamp {
                    Some(stamp) => (highest, stamp),
                    None => {
                        let writer = nameless_writer(text, fields, edited);
                        (history.seen.highest(), Stamp { count: 1, writer })
                    }
                };
                let stamp = Stamp { count: below.saturating_add(count), writer };
                edited.iter().for_each(|key| history.write(key, value_of(fields, key), stamp));
                if part == 0 {
                    let lines = tree::settle(history, &self.tree, fields);
                    lines.iter().for_each(|key| history.write(key, value_of(fields, key), stamp));
                }
            }
            self.version.histories[part] = history.to_text(fields);
        }
        parts.map(|(history, _)| history)
    }

    fn found_history(&self, part: usize, fields: &Fields) -> History {
        if part == 0 {
            return History::of(fields, Source::Found);
        }
        let mut fields = fields.clone();
        fields.entry(BIN.into()).or_default();
        History::of(&fields, if self.version.is_record { Source::Assumed } else { Source::Found })
    }

    /// For a game of format 1 or 2. Format 2 knew its last save, and the one that it grew from.
    pub(crate) fn begin_history(&mut self, last: Option<Stamp>, before: Option<Stamp>) {
        self.facts.owners = vec![FIRST_PLAYER];
        let fields = fields::of(self);
        let mut histories = [0, 1].map(|part| self.found_history(part, &fields[part]));
        [last, before].into_iter().flatten().for_each(|stamp| histories[1].seen.add(stamp));
        self.version.histories = [0, 1].map(|part| histories[part].to_text(&fields[part]));
        self.version.made_by = last.map(|last| {
            let mut saves = Seen::default();
            saves.add(last);
            saves.to_text()
        });
    }

    /// Makes the main line part of the save that `stamp` names.
    pub(crate) fn save_moves(&mut self, stamp: Stamp) {
        let mut histories = self.recorded();
        histories[0].write(GAME, &fields::json(self.game()), stamp);
        self.keep(&histories);
    }

    /// Saves the game anew though nothing in it changed, so that it outlives a deletion.
    pub(crate) fn renew(&mut self, writer: u32) {
        let mut histories = self.recorded();
        let count = self.version.seen().highest().saturating_add(1);
        histories[1].write(BIN, "", Stamp { count, writer });
        self.facts.deleted = None;
        self.keep(&histories);
    }

    fn keep(&mut self, histories: &[History; 2]) {
        let fields = fields::of(self);
        self.version.histories = [0, 1].map(|part| histories[part].to_text(&fields[part]));
    }

    /// Takes in `edited`, which is this game as it was when a form opened, with the form's changes.
    /// What has been saved since stays. Where both changed one field, the form's value is on show.
    pub fn take_form(&mut self, mut edited: Entry, writer: u32) {
        self.record();
        let since = self.version.seen().highest().saturating_sub(edited.version.seen().highest());
        edited.stamp(writer);
        edited.version.unrecorded = Some(Stamp { count: since.saturating_add(1), writer });
        self.merge(edited);
    }

    /// Takes in `other`, another copy of this game. The result is the same either way round.
    pub(crate) fn merge(&mut self, mut other: Entry) {
        let (mut ours, mut theirs) = (self.recorded(), other.recorded());
        let is_behind = |copy: &Entry, ahead: &Entry| {
            let saves = copy.version.made_by.as_deref().and_then(Seen::read);
            saves.is_some_and(|saves| ahead.version.seen().covers(&saves))
        };
        if is_behind(&other, self) {
            return;
        } else if is_behind(self, &other) && !other.version.is_record {
            *self = other;
            return;
        }
        self.version.made_by = None;
        if other.version.is_record {
            theirs[1] = ours[1].clone();
            for key in self.supplied_tags().into_iter().map(tag_key) {
                let is_ours = |write: &Write| {
                    ours[0].of_field(&key).iter().any(|it| it.source == write.source)
                };
                if let Some(writes) = theirs[0].writes.get_mut(&key) {
                    writes.retain(|it| matches!(it.source, Source::Saved(_)) || is_ours(it));
                }
            }
        }
        let merged = [0, 1].map(|part| ours[part].merged(&theirs[part]));
        let equals =
            |one: &[History; 2]| [0, 1].iter().all(|&it| one[it].is_same_version(&merged[it]));
        if equals(&ours) {
            return;
        } else if equals(&theirs) && !other.version.is_record {
            *self = other;
            return;
        }
        ours = merged;
        self.show(&ours, Some(&other));
    }

    /// The tags that an export gives a game played here, which are no news when they come back.
    fn supplied_tags(&self) -> Vec<&'static str> {
        let is_engine = |side| matches!(self.session.seat(side), Seat::Engine(_));
        let supplied = [
            ("Date", self.facts.origin == Origin::Played),
            ("South", is_engine(Side::South)),
            ("North", is_engine(Side::North)),
        ];
        supplied.into_iter().filter(|it| it.1).map(|it| it.0).collect()
    }

    /// Makes the game what `histories` say. What a damaged history leaves unreadable stays as it is.
    fn show(&mut self, histories: &[History; 2], other: Option<&Entry>) {
        let [record, rest] = histories.each_ref().map(History::shown);
        let sources: Vec<_> = other.iter().map(|it| &it.tree).chain([&self.tree]).collect();
        let tree = tree::build(&histories[0], &record, &sources);
        let Some((mut shown, tree)) = fields::to_entry(&self.id, &record, &rest).zip(tree) else {
            return;
        };
        shown.tree = tree;
        shown.join_tables([Some(&*self), other].into_iter().flatten());
        shown.review.take_if(|review| !review.is_of(shown.tree.game()));
        *self = shown;
        self.keep(histories);
    }

    /// Whether a player would see no difference between the two.
    pub fn reads_the_same(&self, other: &Entry) -> bool {
        let digests = |entry: &Entry| {
            let [record, rest] = fields::of(entry);
            let rest = rest.into_iter().filter(|(key, _)| key == fields::COLLECTION);
            Vec::from_iter(record.into_iter().chain(rest).map(|(key, value)| digest(&key, &value)))
        };
        digests(self) == digests(other)
    }

    /// The version for a record of this game that also has the `supplied` tags.
    pub(crate) fn record_version(&self, supplied: &[(String, String)]) -> String {
        let mut copy = self.clone();
        let [mut history, _] = copy.recorded();
        let [mut fields, _] = fields::of(&copy);
        // They pass for part of the last move's save, so that a later record replaces them.
        let last = history.of_field(GAME).first().map(|write| write.source);
        for (name, value) in supplied {
            let (key, value) = (tag_key(name), fields::json(value));
            let source = last.filter(|it| matches!(it, Source::Saved(_)));
            let source = source.unwrap_or(Source::Found(digest(&key, &value)));
            history
                .writes
                .entry(key.clone())
                .or_insert(vec![Write { source, value: value.clone() }]);
            fields.insert(key, value);
        }
        history.to_text(&fields)
    }

    /// The version for a record that will be read as `self`, though it had more at `version`.
    pub(crate) fn partial_version(&self, version: &str) -> String {
        let seen = Seen::read(version).unwrap_or_default().to_text();
        format!("{seen}{PARTIAL}{:x}", self.checksum())
    }

    fn checksum(&self) -> u32 {
        let [fields, _] = fields::of(self);
        nameless_writer("", &fields, &Vec::from_iter(fields.keys().cloned()))
    }

    /// Starts the past of a game read from a record. Returns whether it is as we wrote it.
    pub(crate) fn take_version(&mut self, version: &str) -> bool {
        let [fields, _] = fields::of(self);
        self.version.is_record = true;
        let read = History::read(version, &fields).filter(|_| version.contains("game="));
        if let Some((_, edited)) = read {
            self.version.histories[0] = version.into();
            if !edited.is_empty() {
                self.record();
                // It is made once the record has its owner.
                self.version.histories[1].clear();
            }
            return edited.is_empty();
        }
        self.version.histories[0] = History::of(&fields, Source::Found).to_text(&fields);
        let checksum = version.rsplit_once(PARTIAL).map(|(_, checksum)| checksum);
        let is_untouched = checksum.is_some_and(|it| it == format!("{:x}", self.checksum()));
        self.version.made_by = is_untouched.then(|| version.into());
        is_untouched
    }
}
