//! Making the catalogue true to the games again. The games are never rewritten for it.

use std::collections::BTreeMap;

use crate::catalogue::{COUNT_KEY, PAGE_KEY, PAGE_LENGTH, page_key};
use crate::write::page_of;
use crate::{ASIDE_KEY, Applied, Change, Entry, Failure, GAME_KEY, Store, Summary, apply, summary};

/// The page answers between two reads of this many games.
const BATCH: usize = 100;

fn line(id: &str, text: &str, store: &impl Store) -> String {
    match Entry::decode(id, text).filter(|entry| entry.id == id) {
        Some(entry) => summary::line(&entry, store),
        None => summary::unreadable_line(id),
    }
}

/// Writes these games' summaries anew, and drops those of games that have gone. Returns whether
/// any changed.
pub async fn summarise_again(store: &impl Store, ids: &[String]) -> Result<bool, Failure> {
    let keys: Vec<String> = ids.iter().map(|id| format!("{GAME_KEY}{id}")).collect();
    let texts = ids.iter().zip(store.read(&keys).await?);
    let mut lines = BTreeMap::new();
    lines.extend(
        texts.map(|(id, text)| {
            (id.clone(), text.map(|it| line(id, &it, store)).unwrap_or_default())
        }),
    );
    let (keys, mut writes) = (store.keys(PAGE_KEY).await?, Vec::new());
    for (page, key) in store.read(&keys).await?.into_iter().zip(keys) {
        let page = page.unwrap_or_default();
        let new_line = |old| Summary::parse(old).and_then(|it| lines.get(it.id()));
        let new: String =
            page.split_inclusive('\n').map(|old| new_line(old).map_or(old, |it| it)).collect();
        writes.extend((new != page).then_some((key, Some(new))));
    }
    let is_changed = !writes.is_empty();
    store.write(writes).map(|()| is_changed)
}

/// Makes the whole catalogue from the games. Returns its pages, which serve even if they cannot be kept.
pub async fn rebuild(store: &impl Store) -> Result<Vec<String>, Failure> {
    let mut pages = BTreeMap::<String, String>::new();
    let mut last = None;
    let games = store.keys(GAME_KEY).await?;
    for keys in games.chunks(BATCH) {
        for (key, text) in keys.iter().zip(store.read(keys).await?) {
            let text = text.unwrap_or_default();
            let page = page_of(&text);
            last = last.max(Some(page));
            *pages.entry(page_key(page)).or_default() +=
                &line(&key[GAME_KEY.len()..], &text, store);
        }
    }
    let count = last.map_or(0, |page| {
        let text = &pages[&page_key(page)];
        page.saturating_mul(PAGE_LENGTH)
            .saturating_add(text.lines().count().min(PAGE_LENGTH as usize) as u32)
    });
    let old = store.keys(PAGE_KEY).await?.into_iter().map(|key| (key, None));
    let new = pages.iter().map(|(key, text)| (key.clone(), Some(text.clone())));
    let _ =
        store.write(old.chain(new).chain([(COUNT_KEY.into(), Some(count.to_string()))]).collect());
    Ok(pages.into_values().collect())
}

/// Whether [`recover`] would find a copy of this game.
pub async fn can_recover(store: &impl Store, id: &str) -> Result<bool, Failure> {
    let keys = store.keys(&format!("{ASIDE_KEY}{GAME_KEY}{id}.")).await?;
    Ok(store.read(&keys).await?.iter().flatten().any(|text| Entry::decode(id, text).is_some()))
}

/// Takes back the games that a tab of an older release set aside because it could not read them.
/// Returns whether there were any.
pub async fn recover(store: &impl Store) -> Result<bool, Failure> {
    let prefix = format!("{ASIDE_KEY}{GAME_KEY}");
    let keys = store.keys(&prefix).await?;
    let (mut changes, mut readable) = (Vec::new(), Vec::new());
    for (text, key) in store.read(&keys).await?.into_iter().zip(keys) {
        let id = key[prefix.len()..].split('.').next().unwrap_or_default();
        if let Some(entry) = text.and_then(|text| Entry::decode(id, &text)) {
            changes.push(Change::TakeIn(entry));
            readable.push((key, None));
        }
    }
    let written = apply(store, changes).await?;
    store.write(readable)?;
    Ok(written.iter().any(|it| it.applied != Applied::Unchanged))
}
