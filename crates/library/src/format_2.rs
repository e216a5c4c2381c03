//! Games as format 2 stored them: as now, but with no owners, and no past beyond the last two saves.

use serde::Deserialize;

use crate::Entry;
use crate::version::Stamp;

#[derive(Deserialize)]
struct Save {
    /// 0 after a merge, which names no save.
    writer: u32,
    edits: u32,
}

pub(crate) fn read(data: &str) -> Option<Entry> {
    let mut members = crate::version::members(data);
    let [last, before] = ["version", "base"].map(|name| {
        let Save { writer, edits } = serde_json::from_str(members.remove(name)?).ok()?;
        (writer != 0).then_some(Stamp { count: edits, writer })
    });
    let mut entry: Entry =
        serde_json::from_str(&crate::version::object(members.into_iter())).ok()?;
    entry.begin_history(last, before);
    Some(entry)
}
