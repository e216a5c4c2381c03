//! Making room when storage is full. A browser then refuses any transaction that writes, even to
//! shrink a page, so the games go in one transaction and their summaries in another.

use std::collections::BTreeSet;

use crate::catalogue::page_keys;
use crate::{Failure, GAME_KEY, Store, Summary};

/// Removes these games for good, and writes nothing. Call [`drop_summaries`] afterwards.
pub fn discard(store: &impl Store, ids: &[String]) -> Result<(), Failure> {
    store.write(ids.iter().map(|id| (format!("{GAME_KEY}{id}"), None)).collect())
}

/// Removes the summaries of those of these games that are no longer stored.
pub async fn drop_summaries(store: &impl Store, ids: &[String]) -> Result<(), Failure> {
    let games =
        store.read(&ids.iter().map(|id| format!("{GAME_KEY}{id}")).collect::<Vec<_>>()).await?;
    let gone: BTreeSet<&str> = ids
        .iter()
        .zip(games)
        .filter(|(_, game)| game.is_none())
        .map(|(id, _)| id.as_str())
        .collect();
    let keys = page_keys(store).await?;
    let mut writes = Vec::new();
    for (page, key) in store.read(&keys).await?.into_iter().zip(keys) {
        let page = page.unwrap_or_default();
        let stays = |line: &&str| Summary::parse(line).is_some_and(|it| !gone.contains(it.id()));
        let kept: String = page.split_inclusive('\n').filter(stays).collect();
        if kept.len() < page.len() {
            writes.push((key, Some(kept).filter(|kept| !kept.is_empty())));
        }
    }
    store.write(writes)
}
