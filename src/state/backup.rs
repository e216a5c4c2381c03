//! What goes into a backup besides the games, and how each document comes back from one.

use oware_learning::{LosingRun, Mistakes, Practice, Progress, Worksheet};
use oware_library::backup::Writer;

use super::online::stored::{self, Profile};
use super::settings::Settings;
use super::storage::{self, ASIDE, Document, merge};
use super::{library, preferences};
use crate::platform::local;

/// A test fails if a [`Document`] is missing here.
const DOCUMENTS: &[fn(&str, &str) -> bool] = &[
    merge::<LosingRun>,
    merge::<Mistakes>,
    merge::<Practice>,
    merge::<Profile>,
    merge::<Progress>,
    merge::<Settings>,
    merge::<Worksheet>,
];

/// Everything stored, as the text of a file. `None` if the games could not all be read.
pub async fn write() -> Option<String> {
    let mut writer = Writer::default();
    library::back_up(&mut writer).await.ok()?;
    storage::everything().iter().for_each(|(key, text)| writer.add(key, text));
    Some(writer.finish())
}

/// Restores one key that is not a readable game. Returns whether it replaced the settings.
pub fn restore(key: &str, text: &str) -> bool {
    if DOCUMENTS.iter().any(|merge| merge(key, text)) {
        preferences::reload();
        return key == Settings::KEY;
    }
    if key == library::CURRENT_KEY {
        library::offer_as_current(text);
    } else if stored::is_running_key(key) {
        text.split_whitespace().for_each(|id| stored::set_running(id, true));
    } else if local::text(key).is_none() {
        local::set_text(key, text);
    } else if local::text(key).as_deref() != Some(text) {
        // It may be the only copy.
        storage::set_aside(key.strip_prefix(ASIDE).unwrap_or(key), text);
    }
    false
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
