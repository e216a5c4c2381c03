//! What an organiser keeps on this device.

use oware_tournament::Club;
use oware_tournament::clock::BoardClock;

use super::storage::Document;

impl Document for Club {
    const KEY: &'static str = "club";

    fn merge(&mut self, other: Club) {
        Club::merge(self, other);
    }
}

impl Document for BoardClock {
    const KEY: &'static str = "clock";

    /// A game that was being timed when the backup was made is long over.
    fn merge(&mut self, other: BoardClock) {
        if *self == BoardClock::default() {
            *self = BoardClock::new(other.control());
        }
    }
}
