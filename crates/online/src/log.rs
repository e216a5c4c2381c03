//! Everything that one player has done in a game, and its text.
//!
//! The text has a word for each action: `0:0:F C23 B15 4:5:count`. A move is its pit, then the
//! tenths of a second that it took. The two numbers are `seen` and `ply`. They are left out when
//! they are what they would be if the players had simply taken turns since the action before.

use std::fmt;
use std::str::FromStr;

use oware_rules::Pit;
use oware_session::Request;
use serde::{Deserialize, Serialize};

use crate::Key;

/// The only things that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    Thanks,
    GoodGame,
}

impl Phrase {
    pub const ALL: &[Phrase] = {
        use Phrase::*;
        &[Hello, GoodLuck, WellPlayed, Oops, Thanks, GoodGame]
    };

    pub const fn name(self) -> &'static str {
        ["hello", "good-luck", "well-played", "oops", "thanks", "good-game"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Move(Pit),
    Resign,
    /// The player's own time is gone.
    OutOfTime,
    /// The opponent has been silent for longer than their time.
    Claim,
    Ask(Request),
    Answer(bool),
    Say(Phrase),
    /// Offers or accepts another game, with the player's key for it.
    Rematch(Key),
    /// Takes back the offer of another game.
    Withdraw,
    /// Ends a game that has hardly begun, with no result.
    CallOff,
    /// The player's device has the game, and their turn has taken this long so far.
    Here,
    /// The claims that the player has seen came too early, and are void.
    Dispute,
    /// Says only that the player has the opponent's log this far, when two of them have come.
    Hold,
    /// Offers or accepts friendship.
    Befriend,
    /// The opponent has lost their key, and this is their new one.
    Readmit(Key),
}

const WORDS: [(&str, Deed); 12] = [
    ("resign", Deed::Resign),
    ("timeout", Deed::OutOfTime),
    ("claim", Deed::Claim),
    ("count", Deed::Ask(Request::Count)),
    ("takeback", Deed::Ask(Request::TakeBack)),
    ("yes", Deed::Answer(true)),
    ("no", Deed::Answer(false)),
    ("withdraw", Deed::Withdraw),
    ("off", Deed::CallOff),
    ("dispute", Deed::Dispute),
    ("hold", Deed::Hold),
    ("friend", Deed::Befriend),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Action {
    /// How many of the opponent's actions the player knew of.
    pub seen: u16,
    /// How many moves had been played, as the player saw it.
    pub ply: u16,
    pub deed: Deed,
    /// For a move in a timed game, and for [`Deed::Here`].
    pub tenths: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Log(pub(crate) Vec<Action>);

impl Log {
    pub(crate) fn moves(&self) -> usize {
        self.0.iter().filter(|action| matches!(action.deed, Deed::Move(_))).count()
    }

    pub(crate) fn calls_off(&self) -> bool {
        self.0.iter().any(|action| action.deed == Deed::CallOff)
    }

    /// Whether this is `earlier`, perhaps with more.
    pub(crate) fn continues(&self, earlier: &Log) -> bool {
        self.0.starts_with(&earlier.0)
    }
}

/// `seen` and `ply` after a plain exchange of moves.
fn usual_after(before: Option<&Action>) -> Option<(u16, u16)> {
    before?.seen.checked_add(1).zip(before?.ply.checked_add(2))
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut before = None;
        for action @ Action { seen, ply, deed, tenths } in &self.0 {
            f.write_str(if before.is_some() { " " } else { "" })?;
            if usual_after(before.replace(action)) != Some((*seen, *ply)) {
                write!(f, "{seen}:{ply}:")?;
            }
            match deed {
                Deed::Move(pit) if *tenths == 0 => write!(f, "{pit}"),
                Deed::Move(pit) => write!(f, "{pit}{tenths}"),
                Deed::Say(phrase) => write!(f, "say={}", phrase.name()),
                Deed::Here => write!(f, "here={tenths}"),
                Deed::Readmit(key) => write!(f, "readmit={}", key.as_str()),
                Deed::Rematch(key) => write!(f, "rematch={}", key.as_str()),
                _ => f.write_str(
                    WORDS.iter().find(|(_, it)| it == deed).map_or("", |(word, _)| word),
                ),
            }?;
        }
        Ok(())
    }
}

fn read_deed(word: &str) -> Option<(Deed, u32)> {
    if let Some((_, deed)) = WORDS.iter().find(|(known, _)| *known == word) {
        return Some((deed.clone(), 0));
    }
    match word.split_once('=') {
        Some(("say", name)) => {
            Some((Deed::Say(*Phrase::ALL.iter().find(|it| it.name() == name)?), 0))
        }
        Some(("here", tenths)) => Some((Deed::Here, tenths.parse().ok()?)),
        Some(("readmit", key)) => Some((Deed::Readmit(key.parse().ok()?), 0)),
        Some(("rematch", key)) => Some((Deed::Rematch(key.parse().ok()?), 0)),
        _ => {
            let pit = Pit::from_letter(word.chars().next()?)?;
            Some((Deed::Move(pit), if word.len() == 1 { 0 } else { word[1..].parse().ok()? }))
        }
    }
}

fn read_action(word: &str, before: Option<&Action>) -> Option<Action> {
    let ((seen, ply), deed) = match word.split(':').collect::<Vec<_>>()[..] {
        [deed] => (usual_after(before)?, deed),
        [seen, ply, deed] => ((seen.parse().ok()?, ply.parse().ok()?), deed),
        _ => return None,
    };
    read_deed(deed).map(|(deed, tenths)| Action { seen, ply, deed, tenths })
}

impl FromStr for Log {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Log, Self::Err> {
        let mut actions = Vec::new();
        for word in text.split_ascii_whitespace() {
            actions.push(read_action(word, actions.last()).ok_or("not an action")?);
        }
        Ok(Log(actions))
    }
}

impl TryFrom<String> for Log {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Log, Self::Error> {
        text.parse()
    }
}

impl From<Log> for String {
    fn from(log: Log) -> String {
        log.to_string()
    }
}
