//! Games as format 2 stored them: as now, but with no owners, and no past beyond the last two saves.

use crate::Entry;
use crate::version::{Stamp, member, members, object};

pub(crate) fn read(data: &str) -> Option<Entry> {
    let data = members(data);
    let [last, before] = ["version", "base"].map(|name| {
        let save = members(member(&data, name));
        let [writer, count] = ["writer", "edits"].map(|name| member(&save, name).parse().ok());
        // A merge had writer 0, which names no save.
        Some(Stamp { count: count?, writer: writer.filter(|&writer| writer != 0)? })
    });
    let rest = object(data.into_iter().filter(|it| it.0 != "version"));
    let mut entry: Entry = serde_json::from_str(&rest).ok()?;
    entry.begin_history(last, before);
    Some(entry)
}
