//! Keeping the library in order: the bin, and a catalogue that is true to the games.

use std::cell::Cell;

use oware_library::{BIN_DAYS, Change, Failure, Filter, Standing, Summary, mend};

use super::reading::{BATCH, catalogue, catalogue_of, read_catalogue};
use super::{database, note_change, unsaved};
use crate::platform;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

thread_local!(static IS_CHECKED: Cell<bool> = const { Cell::new(false) });

fn ids<'a>(games: impl IntoIterator<Item = Summary<'a>>) -> Vec<String> {
    games.into_iter().map(|game| game.id().to_owned()).collect()
}

/// Makes `changes` a few at a time, so that the page answers in between.
pub async fn change_all(changes: Vec<Change>) -> Result<(), Failure> {
    for batch in changes.chunks(BATCH) {
        unsaved::change(batch.to_vec()).await?;
    }
    Ok(())
}

/// Call when the catalogue lists these games, but they could not be read.
pub async fn mend_catalogue(ids: &[String]) {
    if database::change(async |store| mend::summarise_again(store, ids).await).await == Ok(true) {
        note_change(false);
    }
}

/// What is too slow to do before the list is shown.
pub async fn tidy() {
    if !IS_CHECKED.replace(true)
        && let Some(listed) = catalogue().await
    {
        let has_recovered =
            database::change(async |store| mend::recover(store).await).await == Ok(true);
        let is_sound = database::read(async |store| listed.is_sound(store).await).await;
        if is_sound == Ok(false) && read_catalogue(true).await.is_some() || has_recovered {
            note_change(true);
        }
    }
    let Some(catalogue) = catalogue().await else { return };
    // An update may have made them readable.
    let unreadable = ids(catalogue.find(Filter::Unreadable, ""));
    if !unreadable.is_empty() {
        mend_catalogue(&unreadable).await;
    }
    let long_ago = platform::now_ms().saturating_sub(BIN_DAYS * DAY_MS);
    let current = super::current_id();
    let expired = catalogue.all().filter(|game| match game.deleted() {
        Some(deleted) => deleted < long_ago,
        None => {
            game.standing() == Standing::Blank
                && game.played() < long_ago
                && current.as_deref() != Some(game.id())
        }
    });
    let _ = change_all(ids(expired).into_iter().map(Change::Erase).collect()).await;
}

/// Removes games for good, even when storage is full.
pub async fn erase(ids: &[String]) -> Result<(), Failure> {
    let mut discarded = Vec::new();
    for ids in ids.chunks(BATCH) {
        discarded.extend(
            database::change(async |store| oware_library::discard(store, ids).await).await?,
        );
    }
    // The room may take a moment to come free. Until then the catalogue is mended as it is read.
    let _ = database::change(async |store| oware_library::note_discarded(store, &discarded).await)
        .await;
    note_change(true);
    Ok(())
}

/// Erases the games that only `player` has, and takes them off the others.
pub async fn erase_player(player: u32) -> Result<(), Failure> {
    let catalogue = catalogue_of(player).await?;
    let games = catalogue.all().filter(|game| game.standing() != Standing::Unreadable);
    let (shared, own): (Vec<_>, Vec<_>) = games.partition(|game| game.owners().count() > 1);
    erase(&ids(own)).await?;
    change_all(ids(shared).into_iter().map(|id| Change::Own(id, player, false)).collect()).await
}
