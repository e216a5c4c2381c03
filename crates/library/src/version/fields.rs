//! A game as named fields, each holding JSON. They come from its serde form, so a new member of
//! `Entry`, `Facts`, `GameTree` or `Notes` is merged with no code here, unless it needs a [`Rule`].
//!
//! | Key | Holds | In a record |
//! |---|---|---|
//! | `game`, `clocks`, and the tree's other members | the main line and its ending; clock times | yes |
//! | `tag.<Name>` | a tag or a player's name | yes |
//! | `@<node>.<member>` | a note, a mark, the end of a variation, the order of variations | yes |
//! | `facts.<member>`, `entry.<member>` | everything else | no |
//!
//! Each element of a list is a field of its own, with `+` and its digest after the list's key.

use std::collections::BTreeMap;

use oware_rules::Side;
use serde::de::{MapAccess, Visitor};
use serde::{Deserializer, Serialize};
use serde_json::value::RawValue;

use super::tree;
use crate::records::fingerprint;
use crate::{Entry, sorted};

pub(super) type Fields = BTreeMap<String, String>;

pub(super) const GAME: &str = "game";
pub(super) const TAG: &str = "tag.";
pub(super) const BIN: &str = "facts.deleted";
pub(super) const COLLECTION: &str = "facts.collection";
/// Lists whose elements come and go one by one. Any other list is one value.
const SETS: [&str; 2] = ["facts.help", "facts.owners"];

/// What becomes of different values written apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// Both are kept until the player chooses.
    Ask,
    /// The same one wins on every device.
    Either,
    /// As `Either`, but a removal yields to any write, and leaves no trace.
    Member,
    /// The player is asked, and meanwhile the game stays out of the bin.
    Bin,
    /// The value has a merge of its own, and holds keys that no history may repeat.
    Joined,
}

impl Rule {
    pub fn of(key: &str) -> Rule {
        match key {
            BIN => Rule::Bin,
            COLLECTION => Rule::Ask,
            "entry.online" => Rule::Joined,
            tree::CLOCKS => Rule::Either,
            _ if key.contains('+') => Rule::Member,
            _ if key.starts_with("facts.") || key.starts_with("entry.") => Rule::Either,
            _ if matches!(tree::split(key), Some((_, tree::LINE | tree::ORDER))) => Rule::Member,
            _ => Rule::Ask,
        }
    }
}

pub(super) fn value_of<'a>(fields: &'a Fields, key: &str) -> &'a str {
    fields.get(key).map_or("", String::as_str)
}

pub(super) fn json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Blind to what a record does not keep: the width of gaps, and repeats that were let pass.
pub(super) fn digest(key: &str, value: &str) -> u32 {
    let plain = match serde_json::from_str::<String>(value) {
        Ok(text) => {
            let mut plain = String::with_capacity(text.len());
            // What goes before the next word.
            let mut gap = None;
            for letter in text.chars() {
                match letter {
                    '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => gap = Some('\n'),
                    _ if letter.is_whitespace() || letter.is_control() => gap = gap.or(Some(' ')),
                    _ => {
                        plain.extend(gap.take().filter(|_| !plain.is_empty()));
                        plain.push(letter);
                    }
                }
            }
            plain
        }
        Err(_) if key == GAME => {
            members(value).into_iter().filter(|it| it.0 != "pass").map(|it| it.1).collect()
        }
        Err(_) => value.to_owned(),
    };
    (fingerprint(&format!("{key}={plain}\n\n")) >> 16) as u32
}

/// The names and values of a JSON object, in the order of the names.
pub(crate) fn members(object: &str) -> Vec<(&str, &str)> {
    struct Members;
    impl<'a> Visitor<'a> for Members {
        type Value = Vec<(&'a str, &'a str)>;

        fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            let mut members = Vec::new();
            while let Some((name, value)) = map.next_entry::<&str, &RawValue>()? {
                sorted::add(&mut members, (name, value.get()));
            }
            Ok(members)
        }
    }
    serde_json::Deserializer::from_str(object).deserialize_map(Members).unwrap_or_default()
}

/// Empty if there is none.
pub(crate) fn member<'a>(members: &[(&str, &'a str)], name: &str) -> &'a str {
    members.iter().find(|it| it.0 == name).map_or("", |it| it.1)
}

pub(super) fn insert(fields: &mut Fields, key: String, value: &str, is_set: bool) {
    match is_set.then(|| serde_json::from_str::<Vec<&RawValue>>(value).ok()).flatten() {
        Some(elements) => fields.extend(elements.into_iter().map(|element| {
            (format!("{key}+{:x}", digest("", element.get())), element.get().to_owned())
        })),
        None => _ = fields.insert(key, value.into()),
    }
}

pub(super) fn under<'a>(
    fields: &'a Fields,
    prefix: &'a str,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let from = fields.range(prefix.to_owned()..);
    from.map_while(move |(key, value)| Some((key.strip_prefix(prefix)?, value.as_str())))
}

/// The JSON object with these members, which come in order. The reverse of [`insert`].
pub(crate) fn object<'a>(members: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let (mut parts, mut last_set) = (Vec::<String>::new(), None);
    for (key, value) in members {
        let set = key.split_once('+').map(|(name, _)| name);
        match (set, parts.last_mut()) {
            (Some(_), Some(list)) if set == last_set => {
                list.insert_str(list.len() - 1, &format!(",{value}"))
            }
            (Some(name), _) => parts.push(format!("\"{name}\":[{value}]")),
            (None, _) => parts.push(format!("\"{key}\":{value}")),
        }
        last_set = set;
    }
    format!("{{{}}}", parts.join(","))
}

/// Spelt as a record writes it.
pub(super) fn tag_key(name: &str) -> String {
    TAG.chars()
        .chain(name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }))
        .collect()
}

/// `[what a record holds, the rest]`.
pub(super) fn of(entry: &Entry) -> [Fields; 2] {
    let (whole, mut record, mut rest) = (json(entry), Fields::new(), Fields::new());
    let whole = members(&whole);
    tree::add_fields(&entry.tree, member(&whole, "tree"), &mut record);
    let players = [("South", Side::South), ("North", Side::North)]
        .map(|(name, side)| (name, entry.facts.players[side.index()].as_str()));
    let tags = entry.facts.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    for (name, value) in tags.chain(players).filter(|(_, value)| !["", "?"].contains(&value.trim()))
    {
        record.insert(tag_key(name), json(value));
    }
    let facts = members(member(&whole, "facts"));
    for (prefix, members) in [("facts.", facts), ("entry.", whole)] {
        for (name, value) in members {
            if !["id", "version", "tree", "facts", "players", "tags"].contains(&name) {
                let key = format!("{prefix}{name}");
                let is_set = SETS.contains(&key.as_str());
                insert(&mut rest, key, value, is_set);
            }
        }
    }
    [record, rest]
}

/// The reverse of [`of`], but for the tree and the version.
pub(super) fn to_entry(id: &str, record: &Fields, rest: &Fields) -> Option<Entry> {
    let (id, facts) = (json(id), object(under(rest, "facts.")));
    let tree = json(&oware_record::GameTree::default());
    let given = [("id", id.as_str()), ("facts", &facts), ("tree", &tree)];
    let mut entry: Entry =
        serde_json::from_str(&object(under(rest, "entry.").chain(given))).ok()?;
    for (name, value) in under(record, TAG) {
        entry.facts.set_tag(name, &serde_json::from_str::<String>(value).unwrap_or_default());
    }
    Some(entry)
}
