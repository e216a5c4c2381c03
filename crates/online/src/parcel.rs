//! Seats and friends on their way to another device, private keys and all. A parcel waits on
//! relays, encrypted with a secret that only a link holds.

use serde::{Deserialize, Serialize};

use crate::{Friendship, Keyring, MAX_MESSAGE_BYTES, Table};

/// Each piece is one message.
pub const MAX_PIECES: usize = 12;
const PIECE_BYTES: usize = MAX_MESSAGE_BYTES - 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    pub friends: Vec<Friendship>,
    /// The most needed first.
    pub tables: Vec<Table>,
}

/// What has come of a parcel so far.
#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    /// It has at least this many pieces, and some have not come.
    Partial(usize),
    Whole(Parcel),
    /// It has been collected already, or is damaged.
    Gone,
}

impl Parcel {
    /// The player's own, for another of their devices.
    pub fn to_carry(friends: &[Friendship], tables: &[Table], keyring: &dyn Keyring) -> Parcel {
        Parcel {
            friends: friends.iter().filter_map(|it| it.to_carry(keyring)).collect(),
            tables: tables.iter().filter_map(|it| it.to_carry(keyring)).collect(),
        }
    }

    /// Each begins with their number. Finished games are left out, the last first, until the rest
    /// fits. `None` if even that is too large.
    pub fn pieces(mut self) -> Option<Vec<String>> {
        let room = MAX_PIECES * (PIECE_BYTES - 4);
        let mut size = serde_json::to_string(&self).ok()?.len();
        while size > room {
            let last = self.tables.pop().filter(Table::has_ended)?;
            size -= serde_json::to_string(&last).ok()?.len();
        }
        let (text, mut pieces) = (serde_json::to_string(&self).ok()?, Vec::new());
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(rest.floor_char_boundary(PIECE_BYTES));
            pieces.push(piece);
        }
        Some(pieces.iter().map(|piece| format!("{} {piece}", pieces.len())).collect())
    }

    /// What replaces each piece once the parcel has been collected, so that its link works once.
    pub const COLLECTED: &str = "collected";

    /// `pieces` has a gap for each that has not come.
    pub fn from_pieces(pieces: &[Option<String>]) -> Arrival {
        let split = |piece: &str| {
            let (count, text) = piece.split_once(' ')?;
            Some((count.parse().ok().filter(|&it: &usize| it <= MAX_PIECES)?, text.to_owned()))
        };
        let came: Option<Vec<_>> = pieces.iter().flatten().map(|piece| split(piece)).collect();
        let Some(came) = came else { return Arrival::Gone };
        let count = came.first().map_or(1, |(count, _)| *count);
        if came.len() < count {
            return Arrival::Partial(count);
        }
        let text: String = came.into_iter().map(|(_, text)| text).collect();
        serde_json::from_str(&text).map_or(Arrival::Gone, Arrival::Whole)
    }

    /// Moves its private keys to `keyring`.
    pub fn unlock(&mut self, keyring: &dyn Keyring) {
        self.friends.iter_mut().for_each(|friend| friend.unlock(keyring));
        self.tables.iter_mut().for_each(|table| _ = table.unlock(keyring));
    }
}
