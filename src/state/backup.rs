//! What goes into a backup besides the games, and how each document comes back from one.

use oware_library::backup::Writer;

use super::mistakes::Mistakes;
use super::online::stored::{self, Profile};
use super::practice::Practice;
use super::progress::Progress;
use super::settings::Settings;
use super::storage::{self, ASIDE, Single, decode};
use super::streak::Streak;
use super::worksheet::Worksheet;
use super::{library, preferences};
use crate::platform::local;

/// Everything stored, as the text of a file. `None` if the games could not all be read.
pub async fn write() -> Option<String> {
    let mut writer = Writer::default();
    library::back_up(&mut writer).await.ok()?;
    storage::everything().iter().for_each(|(key, text)| writer.add(key, text));
    Some(writer.finish())
}

/// Returns whether `key` and `text` were those of a `T`.
fn merge<T: Single>(key: &str, text: &str, merge: fn(&mut T, T)) -> bool {
    let Some(theirs) = decode(text).ok().filter(|_| key == T::KEY) else { return false };
    let mut ours = storage::load_single();
    merge(&mut ours, theirs);
    // A failure is reported by the shell, and the document lasts for this visit.
    let _ = storage::save_single(&ours);
    true
}

/// Restores one key that is not a readable game. Returns whether it replaced the settings.
pub fn restore(key: &str, text: &str) -> bool {
    if key == Settings::KEY
        && let Ok(settings) = decode::<Settings>(text)
    {
        preferences::change(|held| *held = settings);
        return true;
    }
    let is_merged = merge(key, text, Progress::merge)
        || merge(key, text, Practice::merge)
        || merge(key, text, Profile::merge)
        || merge(key, text, Mistakes::merge)
        || merge(key, text, Worksheet::merge);
    if is_merged {
        return false;
    }
    if key == library::CURRENT_KEY {
        library::offer_as_current(text);
    } else if stored::is_running_key(key) {
        text.split_whitespace().for_each(|id| stored::set_running(id, true));
    } else if local::text(key).is_none() {
        local::set_text(key, text);
    } else if local::text(key).as_deref() != Some(text) && key != Streak::KEY {
        // The streak only describes the device that it is on. Anything else may be the only copy.
        storage::set_aside(key.strip_prefix(ASIDE).unwrap_or(key), text);
    }
    false
}
