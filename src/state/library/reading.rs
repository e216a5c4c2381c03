//! Reading the library. Whatever has not reached the database is laid over what has.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use leptos::prelude::*;
use oware_library::{
    BIN_DAYS, Catalogue, Change, Entry, Failure, GAME_KEY, Standing, Store, backup,
};

use super::{CHANGES, database, leftovers, unsaved};
use crate::platform;

const BATCH: usize = 250;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

thread_local! {
    /// With the count of changes at which it was read.
    static CATALOGUE: RefCell<Option<(u32, Rc<Catalogue>)>> = const { RefCell::new(None) };
}

/// The games with these ids, in order.
pub async fn load_many(ids: &[String]) -> Vec<Option<Entry>> {
    leftovers::watch();
    // Taken first, because they may move to the database while it is being read.
    let waiting = leftovers::changes(|id| ids.iter().any(|wanted| wanted == id));
    let edited: Vec<_> =
        ids.iter().map(|id| unsaved::find(id).map(|it| it.get_untracked())).collect();
    let stored = async { oware_library::load(&database::begin(false).await?, ids).await };
    let mut games = stored.await.unwrap_or_else(|_| vec![None; ids.len()]);
    for change in waiting {
        if let Some(index) = ids.iter().position(|id| id == change.id()) {
            change.make(&mut games[index]);
        }
    }
    for (game, edited) in games.iter_mut().zip(edited) {
        edited.map(|edited| Change::Save(edited).make(game));
        game.iter_mut().for_each(|game| game.base = game.version);
    }
    games
}

/// Drops summaries that outlasted their games because storage was full, if `ids` has any.
pub async fn mend_catalogue(ids: &[String]) {
    let before = catalogue().await.map(|all| all.all().count());
    if database::drop_summaries(ids).await.is_ok() {
        CATALOGUE.take();
        if catalogue().await.map(|all| all.all().count()) != before {
            super::note_change(false);
        }
    }
}

/// The summaries of all the games. `None` if the database cannot be read.
pub async fn catalogue() -> Option<Rc<Catalogue>> {
    unsaved::save().await;
    let is_current = |(count, _): &(u32, _)| CHANGES.peek(|now| now == count);
    if let Some((_, kept)) = CATALOGUE.with_borrow(Option::clone).filter(is_current)
        && unsaved::all().is_empty()
    {
        return Some(kept);
    }
    leftovers::watch();
    leftovers::move_all().await;
    let count = CHANGES.peek(|count| *count);
    let waiting = leftovers::changes(|_| true).into_iter().map(|change| change.id().to_owned());
    let waiting: BTreeSet<String> =
        waiting.chain(unsaved::all().into_iter().map(|it| it.id)).collect();
    let mut unstored = Vec::new();
    for ids in Vec::from_iter(waiting).chunks(BATCH) {
        unstored.extend(load_many(ids).await.into_iter().flatten());
    }
    let store = database::begin(false).await.ok()?;
    let mut catalogue = Catalogue::read(&store).await.ok()?;
    catalogue.include(&unstored, &store);
    let catalogue = Rc::new(catalogue);
    CATALOGUE.set(Some((count, catalogue.clone())));
    Some(catalogue)
}

/// Erases the games that have been in the bin long enough, and boards left blank as long.
pub async fn empty_bin() {
    let Some(catalogue) = catalogue().await else { return };
    let (long_ago, current) =
        (platform::now_ms().saturating_sub(BIN_DAYS * DAY_MS), super::current_id());
    let expired = catalogue.all().filter(|game| match game.deleted() {
        Some(deleted) => deleted < long_ago,
        None => {
            game.standing() == Standing::Blank
                && game.played() < long_ago
                && current.as_deref() != Some(game.id())
        }
    });
    let changes: Vec<Change> = expired.map(|game| Change::Erase(game.id().to_owned())).collect();
    for batch in changes.chunks(BATCH) {
        let _ = unsaved::change(batch.to_vec()).await;
    }
}

/// Adds every game to `writer`, and whatever has been set aside as unreadable.
pub async fn back_up(writer: &mut backup::Writer) -> Result<(), Failure> {
    unsaved::save().await;
    let mut keys = database::begin(false).await?.keys().await?;
    keys.retain(|key| key.starts_with(GAME_KEY) || key.starts_with(crate::state::storage::ASIDE));
    for batch in keys.chunks(BATCH) {
        let texts = database::begin(false).await?.read(batch).await?;
        batch
            .iter()
            .zip(texts)
            .for_each(|(key, text)| text.map_or((), |text| writer.add(key, &text)));
    }
    unsaved::all()
        .iter()
        .for_each(|entry| writer.add(&format!("{GAME_KEY}{}", entry.id), &entry.encode()));
    Ok(())
}
