//! The one kind of message in a game. `tests/fixtures/online/` holds one of each version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::invitation::is_default;
use crate::{Key, Log, Terms};

pub(crate) const VERSION: u32 = 2;
/// About 2,500 moves. Relays commonly refuse events of twice this.
pub const MAX_MESSAGE_BYTES: usize = 24_000;
const MAX_NAME_LETTERS: usize = 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Message {
    pub v: u32,
    pub terms: Terms,
    /// From the host: whose the other seat is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest: Option<Key>,
    /// From the host: the half points of host and guest in the games before this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: [u16; 2],
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub own: Log,
    /// The opponent's log as the sender has it, so that one message shows the whole game.
    pub other: Log,
    /// The sender's mark on `own`, and the opponent's on `other`.
    #[serde(default)]
    pub mark: String,
    #[serde(default)]
    pub echo: String,
}

#[derive(Deserialize)]
struct Versioned {
    v: u32,
}

/// The version that `text` says it has, unless it is too long to be looked at.
pub(crate) fn version(text: &str) -> Option<u32> {
    let text = Some(text).filter(|text| text.len() <= MAX_MESSAGE_BYTES)?;
    serde_json::from_str::<Versioned>(text).ok().map(|it| it.v)
}

/// `text`, unless it is too long or of a later version. Each version has only added to the one before.
pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    version(text)
        .filter(|&version| version <= VERSION)
        .and_then(|_| serde_json::from_str(text).ok())
}

/// A nickname as it is sent and shown: short, on one line, and unable to turn other text round.
pub fn tidy_name(name: &str) -> String {
    let is_hidden = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words =
        name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let line = words.collect::<Vec<_>>().join(" ");
    line.chars()
        .filter(|&c| !is_hidden(c))
        .take(MAX_NAME_LETTERS)
        .collect::<String>()
        .trim()
        .to_owned()
}
