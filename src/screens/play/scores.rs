//! A number for each player, in words.

use oware_library::Entry;
use oware_rules::Side;

use crate::parts::words;

/// The reader's side and then the other: the order of every score on this screen.
pub fn reader_first(entry: &Entry) -> [Side; 2] {
    let first = entry.session.own_side().unwrap_or(entry.near);
    [first, first.opponent()]
}

/// Such as "Ama 2, Kofi 1".
pub fn by_player(entry: &Entry, counts: [u16; 2]) -> String {
    let told = |side: Side| format!("{} {}", words::short_name(entry, side), counts[side.index()]);
    reader_first(entry).map(told).join(", ")
}
