//! Where the player's names and repertoire cards are kept.

use oware_library::Entry;
use oware_review::{Cards, MyNames};
use oware_rules::Side;

use super::storage::{self, Document};

/// The player's side in a game, by their seat or by their name.
pub fn my_side(entry: &Entry) -> Option<Side> {
    storage::load::<MyNames>().side_in(entry)
}

impl Document for MyNames {
    const KEY: &'static str = "names";

    fn merge(&mut self, other: Self) {
        MyNames::merge(self, other);
    }
}

impl Document for Cards {
    const KEY: &'static str = "repertoire";

    fn merge(&mut self, other: Self) {
        Cards::merge(self, other);
    }
}
