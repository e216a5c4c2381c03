//! Reading the library. Whatever has not reached the database is laid over what has.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use async_lock::Mutex;
use oware_library::{
    ASIDE_KEY, Catalogue, Change, ERASED_KEY, Entry, Failure, GAME_KEY, Store, backup, mend,
};

use super::unsaved::{self, queue};
use super::{CHANGES, database, leftovers, note_change};
use crate::platform::local;

pub(super) const BATCH: usize = 250;

thread_local! {
    /// With the count of changes at which it was read.
    static CATALOGUE: RefCell<Option<(u32, Rc<Catalogue>)>> = const { RefCell::new(None) };
}

/// The games with these ids, in order.
pub async fn load_many(ids: &[String]) -> Vec<Option<Entry>> {
    leftovers::watch();
    queue().prepare();
    // Taken first, because they may move to the database while it is being read.
    let is_wanted = |id: &str| ids.iter().any(|wanted| wanted == id);
    let mut waiting = leftovers::changes(is_wanted);
    waiting.extend(queue().entries(is_wanted).into_iter().map(Change::Save));
    let stored = database::read(async |store| oware_library::load(store, ids).await).await;
    let mut games = stored.unwrap_or_else(|_| vec![None; ids.len()]);
    for change in waiting {
        if let Some(index) = ids.iter().position(|id| id == change.id()) {
            change.make(&mut games[index]);
        }
    }
    games
}

/// One game, with whatever a tab of an older release has set aside of it.
pub async fn load_whole(id: String) -> Option<Entry> {
    let ids = [id];
    let entry = load_many(&ids).await.pop().flatten()?;
    let is_partial = entry.version.is_from_format_2()
        && database::read(async |store| mend::can_recover(store, &entry.id).await).await
            == Ok(true);
    if is_partial && database::change(async |store| mend::recover(store).await).await == Ok(true) {
        note_change(false);
        return load_many(&ids).await.pop().flatten();
    }
    Some(entry)
}

/// The id that a game from outside would have here, and whether it is stored already.
pub async fn place_for(entry: &Entry) -> Result<(String, bool), Failure> {
    unsaved::save().await;
    database::read(async |store| oware_library::find_copy(store, entry.clone()).await).await
}

/// The summaries of the player's games. `None` if the database cannot be read.
pub async fn catalogue() -> Option<Rc<Catalogue>> {
    // Several parts of a screen ask at once, and one reading serves them all.
    static READING: Mutex<()> = Mutex::new(());
    let _turn = READING.lock().await;
    unsaved::save().await;
    let is_current = |(count, _): &(u32, _)| CHANGES.peek(|now| now == count) && queue().is_empty();
    match CATALOGUE.with_borrow(Option::clone).filter(is_current) {
        Some((_, kept)) => Some(kept),
        None => read_catalogue(false).await,
    }
}

/// [`catalogue`] with every game's names, sides and review. After an upgrade it waits for a rebuild.
pub async fn detailed_catalogue() -> Option<Rc<Catalogue>> {
    let listed = catalogue().await?;
    if listed.has_old_lines() { read_catalogue(true).await } else { Some(listed) }
}

pub(super) async fn read_catalogue(must_rebuild: bool) -> Option<Rc<Catalogue>> {
    leftovers::watch();
    leftovers::move_all().await;
    let count = CHANGES.peek(|count| *count);
    let waiting = leftovers::changes(|_| true).into_iter().map(|change| change.id().to_owned());
    let waiting: HashSet<String> =
        waiting.chain(queue().entries(|_| true).into_iter().map(|it| it.id)).collect();
    let mut unstored = Vec::new();
    for ids in Vec::from_iter(waiting).chunks(BATCH) {
        unstored.extend(load_many(ids).await.into_iter().flatten());
    }
    let mut catalogue = catalogue_of(local::player()).await.ok()?;
    if must_rebuild || catalogue.is_damaged() {
        let store = database::begin(true).await.ok()?;
        catalogue = Catalogue::of(mend::rebuild(&store).await.ok()?, local::player());
        // With no room to keep it, it still serves this page.
        let _ = store.commit().await;
    }
    catalogue.include(&unstored, &database::begin(false).await.ok()?);
    let catalogue = Rc::new(catalogue);
    CATALOGUE.set(Some((count, catalogue.clone())));
    Some(catalogue)
}

pub(super) async fn catalogue_of(player: u32) -> Result<Catalogue, Failure> {
    database::read(async |store| Catalogue::read(store, player).await).await
}

/// Adds every game to `writer`, with what was erased or set aside. Returns how many games.
pub async fn back_up(writer: &mut backup::Writer) -> Result<usize, Failure> {
    unsaved::save().await;
    let mut games = 0;
    for prefix in [GAME_KEY, ERASED_KEY, ASIDE_KEY] {
        let keys = database::read(async |store| store.keys(prefix).await).await?;
        for batch in keys.chunks(BATCH) {
            let texts = database::read(async |store| store.read(batch).await).await?;
            for (key, text) in batch.iter().zip(texts).filter_map(|(key, text)| Some((key, text?)))
            {
                writer.add(key, &text);
                games += usize::from(prefix == GAME_KEY);
            }
        }
    }
    let was_listed =
        CATALOGUE.with_borrow(|it| it.as_ref().is_some_and(|it| it.1.listed().next().is_some()));
    if games == 0 && was_listed && queue().is_empty() && leftovers::changes(|_| true).is_empty() {
        // Another tab may have been the first to find the database gone.
        database::note_cleared();
    }
    for entry in queue().entries(|_| true) {
        writer.add(&format!("{GAME_KEY}{}", entry.id), &entry.encode());
        games += 1;
    }
    Ok(games)
}
