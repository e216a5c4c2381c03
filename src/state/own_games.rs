//! The first moves of every game in the library, for the explorer and for repertoires.

use oware_review::{MyNames, Opening, Openings};

use super::{library, storage};
use crate::platform::slices::give_way;

const BATCH: usize = 100;

global! {
    /// It lasts as long as the page, so that only new and changed games are read again.
    pub static OPENINGS: Openings = Openings::default()
}
global!(static IS_READING: bool = false);

/// Tracked.
pub fn is_reading() -> bool {
    IS_READING.get()
}

/// Brings [`OPENINGS`] up to date with the library, a little at a time.
pub async fn read_library() {
    if IS_READING.update(|is_reading| std::mem::replace(is_reading, true)) {
        return;
    }
    if let Some(catalogue) = library::detailed_catalogue().await {
        let (listed, names) = (Vec::from_iter(catalogue.listed()), storage::load::<MyNames>());
        let unread = OPENINGS.update(|openings| openings.refresh(&listed, &names));
        let mut read = Vec::new();
        for (index, ids) in unread.chunks(BATCH).enumerate() {
            let games = library::load_many(ids).await.into_iter().flatten();
            read.extend(games.map(|entry| (Opening::of(&entry), entry.id)));
            // Each showing counts every game again, so they come at doubling gaps.
            if (index + 1).is_power_of_two() || (index + 1) * BATCH >= unread.len() {
                OPENINGS
                    .update(|openings| read.drain(..).for_each(|(it, id)| openings.add(id, it)));
            }
            give_way().await;
        }
    }
    IS_READING.set(false);
}
