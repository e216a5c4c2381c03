//! Entries as records, and records as entries.

use std::collections::BTreeMap;

use oware_record::Document;
use oware_rules::{MatchLength, Round, Side, letters};

use crate::identity::Claim;
use crate::{Catalogue, Entry, MatchRound, Origin, is_id};

/// The tag that carries a game's id through export and import.
const ID_TAG: &str = "OwareId";
/// The tag that carries the history of the rest of the record.
const VERSION_TAG: &str = "OwareVersion";
/// The tag that keeps the rounds of a match together: `two-rounds 2 28 20 ID`.
const MATCH_TAG: &str = "OwareMatch";

impl MatchRound {
    fn to_tag(&self) -> (String, String) {
        let Round { length, number, seeds: [south, north] } = self.round;
        (MATCH_TAG.into(), format!("{} {number} {south} {north} {}", length.name(), self.first))
    }

    fn from_tag(value: &str) -> Option<MatchRound> {
        let [length, number, south, north, first] = value.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (length, seeds) =
            (MatchLength::from_name(length)?, [south.parse().ok()?, north.parse().ok()?]);
        let round = Round { length, number: number.parse().ok()?, seeds };
        is_id(first).then(|| MatchRound { round, first: first.into() })
    }
}

/// FNV-1a, cut to 56 bits. Stored summaries hold it, so it must never change.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix) >> 8
}

impl Entry {
    /// `fallbacks` are tags to write where the game has none, such as the date of a game played here.
    pub fn to_document(&self, fallbacks: &[(&str, String)]) -> Document {
        let mut tags = self.facts.tags.clone();
        for (name, side) in [("South", Side::South), ("North", Side::North)] {
            tags.extend(self.facts.player(side).map(|player| (name.into(), player.into())));
        }
        let is_missing = |name: &str| !tags.iter().any(|(held, _)| held.eq_ignore_ascii_case(name));
        let supplied = fallbacks.iter().filter(|(name, _)| is_missing(name));
        let supplied: Vec<_> =
            supplied.map(|(name, value)| ((*name).into(), value.clone())).collect();
        let version = self.record_version(&supplied);
        tags.extend(supplied);
        tags.extend(self.facts.round.as_ref().map(MatchRound::to_tag));
        tags.extend([(ID_TAG.into(), self.id.clone()), (VERSION_TAG.into(), version)]);
        Document::new(tags, self.tree.clone())
    }

    /// An imported game. Unless the record has an id, one is made from its content.
    pub fn from_document(document: Document, now: u64) -> Entry {
        let mut entry = Entry::new(String::new(), Origin::Imported, document.tree, now);
        let mut version = String::new();
        for (name, value) in document.tags {
            match name {
                _ if name.eq_ignore_ascii_case(ID_TAG) => entry.id = value,
                _ if name.eq_ignore_ascii_case(VERSION_TAG) => version = value,
                _ if name.eq_ignore_ascii_case(MATCH_TAG)
                    && entry.game().tradition().is_nam_nam() =>
                {
                    entry.facts.round = MatchRound::from_tag(&value);
                }
                _ => entry.facts.set_tag(&name, &value),
            }
        }
        if !is_id(&entry.id) {
            // Without its id, a version could be any game's.
            version.clear();
            (entry.id, entry.claim) = (format!("{:x}", entry.content_key()), Claim::Content);
        }
        if !entry.take_version(&version) && entry.claim != Claim::Content {
            entry.claim = Claim::Copied;
        }
        entry
    }

    fn moves_key(&self) -> String {
        let game = self.game();
        let end = game.outcome().map(|outcome| (outcome.score, outcome.winner.map(Side::index)));
        let (score, winner) = end.unwrap_or_default();
        let rules = game.tradition().name();
        format!(
            "{} {rules} {} {} {} {}",
            game.start(),
            letters(game.moves()),
            score[0],
            score[1],
            winner.unwrap_or(2)
        )
    }

    /// The same for two records of one game, whatever their notes and the order of their tags.
    pub fn content_key(&self) -> u64 {
        let moves = fingerprint(&self.moves_key());
        if self.facts.origin == Origin::Played {
            return moves ^ PLAYED_HERE;
        }
        let tags = self
            .facts
            .tags
            .iter()
            .map(|(name, value)| format!("{}\n{value}", name.to_ascii_lowercase()));
        tags.chain([self.facts.players.join("\n")]).fold(moves, |key, tag| key ^ fingerprint(&tag))
    }
}

/// Readies `document` for a `write` that leaves things out, so that the file is known for an earlier
/// version if it comes back untouched, and removes nothing if it does not.
pub fn as_partial(mut document: Document, write: impl Fn(&Document) -> String) -> Document {
    let Some(index) = document.tags.iter().position(|(name, _)| name == VERSION_TAG) else {
        return document;
    };
    let (name, version) = document.tags.remove(index);
    if let Some(Ok(read)) = oware_record::read_text(&write(&document), Default::default()).next() {
        document.tags.push((name, Entry::from_document(read, 0).partial_version(&version)));
    }
    document
}

/// Keeps the key of a game played here apart from that of a bare list of the same moves.
const PLAYED_HERE: u64 = 1;

/// Finds which stored game an imported record is.
#[derive(Debug, Default)]
pub struct Recogniser {
    /// By content key: the id, and when the game was played.
    games: BTreeMap<u64, (String, u64)>,
}

impl Recogniser {
    pub fn new(catalogue: &Catalogue) -> Recogniser {
        let games =
            catalogue.all().map(|game| (game.content_key(), (game.id().to_owned(), game.played())));
        Recogniser { games: games.collect() }
    }

    /// Gives a record that has no id of its own that of the same game here. `date` writes a time as
    /// a `Date` tag does: format 1 exported a game played here with its date but no id.
    pub fn recognise(&self, entry: &mut Entry, date: impl Fn(u64) -> String) {
        let key = entry.content_key();
        if entry.claim != Claim::Content {
            return;
        }
        let played_here = self.games.get(&(fingerprint(&entry.moves_key()) ^ PLAYED_HERE));
        let is_ours = |(_, played): &&(String, u64)| {
            entry.facts.tags == [("Date".to_owned(), date(*played))]
                && entry.facts.players.contains(&String::new())
        };
        if let Some((id, _)) = self.games.get(&key).or(played_here.filter(is_ours)) {
            entry.id.clone_from(id);
        }
    }
}
