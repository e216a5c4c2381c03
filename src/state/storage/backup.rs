//! One file that holds every stored entry, as its exact text, and merges back into any storage.

use serde::{Deserialize, Serialize};

use super::games::{self, SavedGame};
use super::merge::{self, IfFull, Merged};
use super::{ASIDE, Document, SaveError, Single, decode, keys, read, set_aside, try_write};
use crate::state::progress::Progress;
use crate::state::settings::Settings;

/// Far more than any browser lets a site store.
pub const MAX_BYTES: usize = 32 << 20;
const FORMAT: &str = "\"oware-backup\"";

/// Keys and their text.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup(pub Vec<(String, String)>);

impl Document for Backup {}

/// Writes a backup one entry at a time, each on its own line.
pub struct Writer {
    keys: Vec<String>,
    text: String,
}

impl Writer {
    pub fn of_everything() -> Writer {
        let text = format!(r#"{{"format":{FORMAT},"version":{},"data":["#, Backup::VERSION);
        Writer { keys: keys(""), text }
    }

    /// Returns false when no entry is left.
    pub fn write_next(&mut self) -> bool {
        let Some(key) = self.keys.pop() else { return false };
        if let Some(line) = read(&key).and_then(|text| serde_json::to_string(&(key, text)).ok()) {
            self.text.push_str(if self.text.ends_with('[') { "\n" } else { ",\n" });
            self.text.push_str(&line);
        }
        true
    }

    pub fn finish(self) -> String {
        self.text + "\n]}\n"
    }
}

/// The text of `file`, if it says that it is a backup. It may still prove unreadable.
pub fn recognise(file: &[u8]) -> Option<String> {
    let head = String::from_utf8_lossy(&file[..file.len().min(80)]);
    let start = head.find('{').filter(|&start| start < 8 && head.contains(FORMAT))?;
    Some(String::from_utf8_lossy(file.get(start..)?).into_owned())
}

/// Merges one entry of a backup into storage. Gives where it went, if it is a game.
pub fn restore(key: &str, text: &str) -> Result<Option<Merged>, SaveError> {
    let held = read(key);
    if let Some(id) = key.strip_prefix(games::KEY_START).filter(|id| !id.is_empty())
        && let Ok(saved) = decode::<SavedGame>(text)
    {
        let is_listed = !saved.is_blank();
        let merged = merge::game(SavedGame { id: id.to_owned(), ..saved }, IfFull::Refuse)?;
        return Ok(is_listed.then_some(merged));
    }
    // Settings and progress that do not fit are held in memory, and the shell says so.
    if key == Settings::KEY
        && let Ok(settings) = decode::<Settings>(text)
    {
        let _ = super::save_single(&settings.filled_in_from(super::load_single()));
    } else if key == Progress::KEY
        && let Ok(progress) = decode::<Progress>(text)
    {
        crate::state::progress::change(&|here| here.merge(progress.clone()));
    } else if key == games::CURRENT {
        if games::current().is_none_or(|own| own.is_blank()) {
            games::set_current(text);
        }
    } else if held.is_none() {
        try_write(key, text)?;
    } else if held.as_deref() != Some(text) && is_irreplaceable(key) {
        set_aside(key.strip_prefix(ASIDE).unwrap_or(key), text)?;
    }
    Ok(None)
}

/// The rest, such as the run of results, only describes the device that it is on.
fn is_irreplaceable(key: &str) -> bool {
    [ASIDE, games::KEY_START, Settings::KEY, Progress::KEY]
        .iter()
        .any(|start| key.starts_with(start))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::state::progress;
    use crate::state::settings::Theme;
    use crate::state::storage::{Unreadable, load_single, save_single};

    const FIXTURE: &str = include_str!("../../../tests/fixtures/v1/backup.json");

    fn open(file: &str) -> Result<Backup, Unreadable> {
        decode(&recognise(file.as_bytes()).unwrap())
    }

    fn restore_all(file: &str) {
        for (key, text) in open(file).unwrap().0 {
            restore(&key, &text).unwrap();
        }
    }

    fn everything() -> BTreeMap<String, String> {
        let mut writer = Writer::of_everything();
        while writer.write_next() {}
        open(&writer.finish()).unwrap().0.into_iter().collect()
    }

    #[test]
    fn the_version_1_fixture_comes_back_whole_however_often_it_is_restored() {
        assert!(everything().is_empty());
        for file in [FIXTURE, &format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"))] {
            restore_all(file);
            assert_eq!(everything(), open(FIXTURE).unwrap().0.into_iter().collect());
        }
    }

    #[test]
    fn restoring_keeps_what_was_here() {
        let mut own = SavedGame::new(Default::default(), Settings::default().seating);
        own.game = own.game.followed_by("Aa").unwrap();
        games::save(&mut own, 0, 0).unwrap();
        games::set_current(&own.id);
        save_single(&Settings { coach: true, theme: Some(Theme::Light), ..Settings::default() })
            .unwrap();
        progress::change(&|progress| progress.finish_lesson("kroo"));
        try_write("aside.settings.1", "other damage").unwrap();

        restore_all(FIXTURE);
        assert_eq!((games::current(), games::ids().len()), (Some(own), 4));
        let settings: Settings = load_single();
        assert_eq!((settings.coach, settings.theme), (true, Some(Theme::Dark)));
        assert_eq!(load_single::<Progress>().lessons, ["kroo", "sowing", "capture"]);
        let aside: Vec<_> = keys(ASIDE).iter().filter_map(|key| read(key)).collect();
        assert!(aside.contains(&"other damage".into()) && aside.contains(&"{broken".into()));
    }

    #[test]
    fn a_backup_with_any_byte_changed_never_harms_a_stored_game() {
        restore_all(FIXTURE);
        let before: Vec<_> = games::ids().iter().filter_map(|id| games::load(id)).collect();
        for (at, byte) in (0..FIXTURE.len()).zip(b"9A\"}\xff".iter().cycle()) {
            let mut file = FIXTURE.as_bytes().to_vec();
            file[at] = *byte;
            let entries = recognise(&file).and_then(|text| decode::<Backup>(&text).ok());
            for (key, text) in entries.into_iter().flat_map(|backup| backup.0) {
                restore(&key, &text).unwrap();
            }
        }
        assert!(before.iter().all(|saved| games::load(&saved.id).as_ref() == Some(saved)));
    }

    #[test]
    fn a_cut_or_later_backup_is_recognised_but_not_read() {
        assert_eq!(open(&FIXTURE[..200]), Err(Unreadable));
        assert_eq!(open(&FIXTURE.replacen(":1,", ":2,", 1)), Err(Unreadable));
        assert_eq!(recognise(b"{a comment} 1. F f"), None);
    }
}
