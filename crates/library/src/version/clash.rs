//! Fields that were given different values apart, and the player's choice between them.

use oware_record::{Glyph, NodeId, Verdict};
use oware_rules::Game;

use super::fields::{self, BIN, COLLECTION, GAME, Rule, TAG, digest};
use super::history::{History, Stamp, Write};
use super::tree;
use crate::Entry;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// The main line and its ending.
    Moves,
    /// The result that is declared for the game.
    Result,
    /// `South` and `North` are the players' names.
    Tag(String),
    /// A note or a mark at this node of the game's tree.
    Note(NodeId),
    Collection,
    Bin,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Removed or, of the bin, not in it.
    Nothing,
    Text(String),
    Glyph(Glyph),
    Game(Box<Game>),
    Result(Verdict),
    Binned,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clash {
    pub subject: Subject,
    /// Two or more, the one on show first.
    pub values: Vec<Value>,
    key: String,
    written: Vec<String>,
}

impl Clash {
    /// Whether [`Entry::choose`] can keep all the values, one after another.
    pub fn can_join(&self) -> bool {
        matches!(self.subject, Subject::Note(_))
            && self.values.iter().all(|value| matches!(value, Value::Text(_)))
    }

    fn joined(&self) -> String {
        let texts = self.written.iter().filter_map(|it| serde_json::from_str::<String>(it).ok());
        fields::json(&texts.collect::<Vec<_>>().join("\n"))
    }
}

impl Entry {
    pub fn clashes(&self) -> Vec<Clash> {
        // Only a rival's value is written out, after a colon.
        if !self.version.histories.iter().any(|history| history.contains(':')) {
            return Vec::new();
        }
        let nodes: Vec<_> = tree::named(&self.tree).collect();
        let histories = self.clone().recorded();
        let fields = histories.iter().flat_map(|history| &history.writes);
        fields.filter_map(|(key, writes)| self.clash(key, writes, &nodes)).collect()
    }

    fn clash(&self, key: &str, writes: &[Write], nodes: &[(u64, NodeId)]) -> Option<Clash> {
        let subject = match key {
            _ if writes.len() < 2 || !matches!(Rule::of(key), Rule::Ask | Rule::Bin) => {
                return None;
            }
            // The players' logs decide.
            GAME if self.is_online() => return None,
            GAME => Subject::Moves,
            BIN => Subject::Bin,
            COLLECTION => Subject::Collection,
            _ if key.starts_with('@') => {
                let (name, _) = tree::split(key)?;
                Subject::Note(nodes.iter().find(|it| it.0 == name)?.1)
            }
            _ => key.strip_prefix(TAG).map_or(Subject::Result, |name| Subject::Tag(name.into())),
        };
        let mut clash = Clash { subject, values: Vec::new(), key: key.into(), written: Vec::new() };
        for write in writes.iter().filter(|it| key != GAME || !tree::is_outgrown(it, self.game())) {
            let is_known =
                clash.written.iter().any(|it| digest(key, it) == digest(key, &write.value));
            let value = value(key, &clash.subject, write);
            if let Some(value) = value.filter(|value| !is_known && !clash.values.contains(value)) {
                clash.values.push(value);
                clash.written.push(write.value.clone());
            }
        }
        (clash.values.len() > 1).then_some(clash)
    }

    /// Keeps the value at `choice`, or all of them joined. `writer` is a new random number.
    /// A value that has come since `clash` was shown stays to be asked about.
    pub fn choose(&mut self, clash: &Clash, choice: Option<usize>, writer: u32) {
        let value = choice.and_then(|it| clash.written.get(it).cloned()).unwrap_or(clash.joined());
        let (mut histories, key) = (self.recorded(), clash.key.as_str());
        let stamp = Stamp { count: self.version.seen().highest().saturating_add(1), writer };
        let history: &mut History = &mut histories[usize::from(key.starts_with("facts."))];
        let was_shown = |write: &Write| {
            clash.written.iter().any(|it| digest(key, it) == digest(key, &write.value))
        };
        history.drop_writes(key, was_shown);
        history.write(key, &value, stamp);
        self.show(&histories, None);
    }
}

fn value(key: &str, subject: &Subject, write: &Write) -> Option<Value> {
    let text = write.value.as_str();
    match subject {
        _ if text.is_empty() => Some(Value::Nothing),
        Subject::Moves => tree::game_of(write).map(Box::new).map(Value::Game),
        Subject::Bin => Some(Value::Binned),
        Subject::Result => serde_json::from_str(text).ok().map(Value::Result),
        Subject::Note(_) if key.ends_with(".glyph") => {
            serde_json::from_str(text).ok().map(Value::Glyph)
        }
        Subject::Note(_) | Subject::Tag(_) | Subject::Collection => {
            serde_json::from_str(text).ok().map(Value::Text)
        }
    }
}
