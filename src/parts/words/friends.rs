//! Friends, and scores against them.

use super::isolated;
use crate::platform::files;
use crate::state::language;

pub fn friend_name(name: &str) -> String {
    if name.is_empty() { tr!("friends-nameless") } else { isolated(name) }
}

/// `3½` for seven half points.
pub fn points(halves: usize) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, half) => format!("{whole}{}", if half == 1 { "½" } else { "" }),
    }
}

pub fn friend_score([won, drawn, lost]: [usize; 3], name: &str) -> String {
    tr!(
        "friends-score",
        own = points(2 * won + drawn),
        name = name,
        other = points(2 * lost + drawn)
    )
}

pub fn day(ms: u64) -> String {
    files::written_date(ms, language::current())
}
