//! What is known about a game, apart from its moves.

use oware_rules::{Round, Side};
use serde::{Deserialize, Serialize};

/// Whoever used the device before it had several players.
pub const FIRST_PLAYER: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// On the play screen.
    Played,
    /// From a file or pasted text.
    Imported,
    /// On the analysis board.
    Study,
}

/// What the player had besides their own head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    /// Format 2 also wrote this for [`Help::Coach`] and [`Help::Finish`].
    Hint,
    /// The coach showed a threat, or questioned a move.
    Coach,
    /// The computer played out a won game for them.
    Finish,
    /// The engine looked at the game on the analysis board before it was over.
    Analysis,
    /// They took a move back, and played on from there.
    Undo,
    /// Play began from a position, or after moves, that came with the game.
    GivenPosition,
    /// Format 1 did not note hints or undos, so either may have been used.
    Unrecorded,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    pub origin: Origin,
    /// When it was last played, or else when it came here, in milliseconds since 1970.
    pub played: u64,
    /// The players of this device who have it in their list. None means the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub owners: Vec<u32>,
    /// `[south, north]`, empty where nobody is named.
    #[serde(default, skip_serializing_if = "is_default")]
    pub players: [String; 2],
    /// A record's other tags, such as `Event` and `Date`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub help: Vec<Help>,
    /// The computer's seat is taken by the gentle opponent of a first game, and not by its level.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_gentle: bool,
    /// `[south, north]`: in a match between two players here, the games won before this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins_before: [u16; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<MatchRound>,
    /// The name of the collection that it is filed in, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub collection: String,
    /// When it was put in the bin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deleted: Option<u64>,
}

/// A game's place in a match of several rounds, which is listed as one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRound {
    pub round: Round,
    /// The id of the match's first round.
    pub first: String,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Facts {
    pub fn new(origin: Origin, now: u64) -> Facts {
        Facts {
            origin,
            played: now,
            owners: Vec::new(),
            players: Default::default(),
            tags: Vec::new(),
            help: Vec::new(),
            is_gentle: false,
            wins_before: [0; 2],
            round: None,
            collection: String::new(),
            deleted: None,
        }
    }

    pub fn player(&self, side: Side) -> Option<&str> {
        Some(self.players[side.index()].as_str()).filter(|name| !name.is_empty())
    }

    /// A tag's value, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// `South` and `North` name the players. An empty value, or `?`, removes the tag.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let value = if value == "?" { "" } else { value };
        let held = self.tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(name));
        match (Side::from_name(&name.to_ascii_lowercase()), held) {
            (Some(side), _) => self.players[side.index()] = value.into(),
            (None, Some(index)) if value.is_empty() => drop(self.tags.remove(index)),
            (None, Some(index)) => self.tags[index].1 = value.into(),
            (None, None) if value.is_empty() => {}
            (None, None) => self.tags.push((name.into(), value.into())),
        }
    }

    /// The last owner stays. Returns whether anything changed.
    pub(crate) fn set_owner(&mut self, player: u32, owns: bool) -> bool {
        let mut owners =
            if self.owners.is_empty() { vec![FIRST_PLAYER] } else { self.owners.clone() };
        let is_changed = owners.contains(&player) != owns && (owns || owners.len() > 1);
        if is_changed {
            owners.retain(|&owner| owner != player);
            owners.extend(owns.then_some(player));
            self.owners = owners;
        }
        is_changed
    }

    pub fn note_help(&mut self, help: Help) {
        if !self.help.contains(&help) {
            self.help.push(help);
        }
    }
}
