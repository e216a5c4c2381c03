//! What goes into a backup besides the games, and how each document comes back from one.

use leptos::prelude::untrack;
use oware_learning::homework::{Class, Works};
use oware_learning::{LosingRun, Mistakes, Practice, Progress, Worksheet};
use oware_library::backup::{MAX_BYTES, Writer};
use oware_library::{ASIDE_KEY, Change, ERASED_KEY, Entry, FIRST_PLAYER, Failure, read_erasure};
use oware_review::{Cards, MyNames};
use oware_tournament::Club;
use oware_tournament::clock::BoardClock;
use serde::{Deserialize, Serialize};

use super::online::stored::{self, Profile};
use super::players::{self, Players};
use super::review_all::Queue;
use super::settings::Settings;
use super::storage::{self, Document, merge};
use super::{library, preferences};
use crate::platform::{local, now_ms};

/// A test fails if a [`Document`] is missing here.
const DOCUMENTS: &[fn(&str, &str) -> bool] = &[
    merge::<BoardClock>,
    merge::<Club>,
    merge::<Class>,
    merge::<Cards>,
    merge::<LosingRun>,
    merge::<Mistakes>,
    merge::<MyNames>,
    merge::<Players>,
    merge::<Practice>,
    merge::<Profile>,
    merge::<Progress>,
    merge::<Queue>,
    merge::<Settings>,
    merge::<Works>,
    merge::<Worksheet>,
];

/// Whoever has these keys can move for the player online, so no backup holds them.
fn is_private(stored_key: &str) -> bool {
    let key = stored_key.strip_prefix(ASIDE_KEY).unwrap_or(stored_key);
    local::split_key(key).1.starts_with("private.")
}

/// Everything stored, as the texts of files. There are several only past the limit for one, and
/// none if there is nothing worth keeping.
pub async fn write() -> Result<Vec<String>, Failure> {
    let mut documents = storage::everything();
    let mut writer = Writer::new(MAX_BYTES, documents.remove_entry(Players::KEY).as_slice());
    let games = library::back_up(&mut writer).await?;
    documents.retain(|key, _| !is_private(key));
    documents.iter().for_each(|(key, text)| writer.add(key, text));
    let is_empty =
        games == 0 && documents.keys().all(|key| local::split_key(key).1 == library::CURRENT_KEY);
    Ok(if is_empty { Vec::new() } else { writer.finish() })
}

/// Puts back one key as it was before a restore, unless it has changed since.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DocumentUndo {
    key: String,
    before: Option<String>,
    after: String,
}

/// Returns whether all could be put back.
pub fn undo(undos: &[DocumentUndo]) -> bool {
    let now = storage::everything();
    let (same, changed): (Vec<_>, Vec<_>) =
        undos.iter().partition(|it| now.get(&it.key) == Some(&it.after));
    same.into_iter().for_each(|it| storage::put(&it.key, it.before.clone()));
    preferences::reload();
    changed.is_empty()
}

/// Whether `key` is needed to restore a backup's games alone.
pub fn is_for_games(key: &str) -> bool {
    library::id_in(key).is_some() || key == Players::KEY
}

/// A backup being restored.
pub struct Restore {
    /// Each player's id in the backup, and here. Empty if it was made by somebody alone, and then
    /// it all goes to whoever restores it.
    players: Vec<(u32, u32)>,
    /// The next is last.
    games: Vec<(String, String)>,
    pub undos: Vec<DocumentUndo>,
    pub has_replaced_settings: bool,
}

impl Restore {
    /// Restores all but the games at once, since they need next to no room.
    pub fn begin(entries: Vec<(String, String)>) -> Restore {
        let before = storage::everything();
        let is_game = |key: &str| library::id_in(key).is_some() || key.starts_with(ERASED_KEY);
        let (mut games, others): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|it| is_game(&it.0));
        games.reverse();
        let theirs = others
            .iter()
            .find(|it| it.0 == Players::KEY)
            .and_then(|it| storage::decode(&it.1).ok());
        let players =
            theirs.map(|theirs| storage::change(|ours: &mut Players| ours.take_in(theirs)));
        let players = players.unwrap_or_default();
        let mut restore =
            Restore { players, games, undos: Vec::new(), has_replaced_settings: false };
        others
            .iter()
            .filter(|it| !is_private(&it.0))
            .for_each(|(key, text)| restore.document(key, text));
        preferences::reload();
        let changed =
            storage::everything().into_iter().filter(|(key, text)| before.get(key) != Some(text));
        restore.undos = changed
            .map(|(key, after)| DocumentUndo { before: before.get(&key).cloned(), key, after })
            .collect();
        restore.has_replaced_settings =
            restore.undos.iter().any(|it| it.key == local::stored_key(Settings::KEY));
        restore
    }

    fn player_here(&self, there: u32) -> u32 {
        let here = self.players.iter().find(|it| it.0 == there).map(|it| it.1);
        here.unwrap_or(if there == FIRST_PLAYER { players::current() } else { there })
    }

    fn document(&self, stored_key: &str, text: &str) {
        let (owner, key) = local::split_key(stored_key);
        let player = owner.map_or(players::current(), |owner| self.player_here(owner));
        if key == library::CURRENT_KEY && player == players::current() {
            return library::offer_as_current(text);
        }
        local::as_player(player, || {
            if stored::is_running_key(key) {
                text.split_whitespace().for_each(|id| stored::set_running(id, true));
            } else if DOCUMENTS.iter().any(|merge| merge(key, text)) {
            } else if local::text(key).is_none() {
                local::set_text(key, text);
            } else if local::text(key).as_deref() != Some(text) && key != library::CURRENT_KEY {
                // It may be the only copy.
                storage::set_aside(key.strip_prefix(ASIDE_KEY).unwrap_or(key), text);
            }
        });
    }

    pub fn games_left(&self) -> usize {
        self.games.len()
    }

    /// What the next game brings. `None` if it cannot be read, and has been set aside.
    pub fn next_game(&mut self) -> Option<Vec<Change>> {
        let (key, text) = self.games.pop()?;
        let changes = match (key.strip_prefix(ERASED_KEY), library::id_in(&key)) {
            (Some(id), _) => {
                read_erasure(&text).map(|seen| vec![Change::Erased(id.into(), seen, now_ms())])
            }
            (None, id) => {
                let read = |text: &str| Entry::decode(id?, text).map(|entry| self.take_in(entry));
                read(&text).map(|it| vec![it]).or_else(|| text.lines().map(read).collect())
            }
        };
        if changes.is_none() {
            self.document(&key, &text);
        }
        changes
    }

    fn take_in(&self, mut entry: Entry) -> Change {
        if !self.players.is_empty() {
            entry.facts.owners.iter_mut().for_each(|owner| *owner = self.player_here(*owner));
        } else if untrack(players::are_several) {
            entry.bringer = Some(players::current());
        }
        Change::TakeIn(entry)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    fn documents_in(path: &Path) -> Vec<String> {
        if let Ok(folder) = fs::read_dir(path) {
            return folder.flat_map(|entry| documents_in(&entry.unwrap().path())).collect();
        }
        let name = |line: &str| Some(line.strip_prefix("impl Document for ")?.replace(" {", ""));
        fs::read_to_string(path).unwrap().lines().filter_map(name).collect()
    }

    #[test]
    fn every_document_comes_back_from_a_backup() {
        let documents = documents_in(Path::new("src"));
        assert!(documents.contains(&"Settings".to_owned()));
        for name in documents {
            assert!(include_str!("backup.rs").contains(&format!("merge::<{name}>")), "{name}");
        }
    }
}
