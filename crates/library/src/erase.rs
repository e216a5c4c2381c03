//! Removing games for good. When storage is full a browser refuses any transaction that writes, even
//! to shrink a page, so the games go in one transaction and the rest follows in another.

use crate::write::erasure;
use crate::{Failure, GAME_KEY, Seen, Store, load, mend};

/// A game's id, and the saves that it had seen.
pub struct Discarded(String, Seen);

/// Removes these games, and writes nothing. Call [`note_discarded`] afterwards.
pub async fn discard(store: &impl Store, ids: &[String]) -> Result<Vec<Discarded>, Failure> {
    let games = load(store, ids).await?;
    store.write(ids.iter().map(|id| (format!("{GAME_KEY}{id}"), None)).collect())?;
    let seen = games.into_iter().map(|game| game.map(|it| it.version.seen()).unwrap_or_default());
    Ok(ids.iter().zip(seen).map(|(id, seen)| Discarded(id.clone(), seen)).collect())
}

/// Takes the games off the list, and notes that they were erased, so that no old copy returns.
pub async fn note_discarded(store: &impl Store, games: &[Discarded]) -> Result<(), Failure> {
    mend::summarise_again(store, &Vec::from_iter(games.iter().map(|it| it.0.clone()))).await?;
    store.write(games.iter().map(|Discarded(id, seen)| erasure(id, seen)).collect())
}
