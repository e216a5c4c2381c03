//! Links as chat apps and social sites leave them, in the address bar or in a pasted message.

use percent_encoding::percent_decode_str;

/// `#/`, as it is and as some chat apps encode it.
const OPENINGS: [&str; 5] = ["#/", "#%2F", "#%2f", "%23/", "%23%2"];
/// How the parameters begin that sites add to follow their readers.
const TRACKERS: [&str; 4] = ["fbclid=", "gclid=", "igsh", "utm_"];

/// Where the hash of the first link in `text` begins.
pub fn start(text: &str) -> Option<usize> {
    let mut marks = text.match_indices(['#', '%']).map(|(index, _)| index);
    marks.find(|&index| OPENINGS.iter().any(|opening| text[index..].starts_with(opening)))
}

/// The link that `text` starts with, up to a space or to whatever quotes it.
pub fn link_at(text: &str) -> &str {
    let ends = |c: char| c.is_whitespace() || "<>\"'`|)]«»“”‘’".contains(c);
    text.split(ends).next().unwrap_or_default()
}

/// `address` without the parameters that only follow its reader. Some come after a second `?`.
pub fn untracked(address: &str) -> String {
    let Some((path, query)) = address.split_once('?') else { return address.to_owned() };
    let is_tracker = |part: &str| TRACKERS.iter().any(|name| part.starts_with(name));
    let mut kept = path.to_owned();
    for mut part in query.split('&') {
        while let Some(rest) = part.strip_prefix("amp;") {
            part = rest;
        }
        let added = part.match_indices('?').find(|&(at, _)| is_tracker(&part[at + 1..]));
        let part = added.map_or(part, |(at, _)| &part[..at]);
        if !is_tracker(part) {
            kept.push(if kept.len() == path.len() { '?' } else { '&' });
            kept.push_str(part);
        }
    }
    kept
}

/// The hash that the sender meant.
pub fn hash(found: &str) -> String {
    let mut hash = untracked(found);
    // Encoded as a whole, it has no `=` of its own left.
    if !hash.contains('=') {
        hash = untracked(&percent_decode_str(&hash).decode_utf8_lossy());
    }
    // The sentence round a link often lends it its last characters.
    let own = match hash.rsplit_once('=').and_then(|(before, _)| before.rsplit(['?', '&']).next()) {
        Some("question") => return hash,
        Some("moves") => "=",
        _ => "=-_+",
    };
    hash.trim_end_matches(|c: char| c.is_ascii_punctuation() && !own.contains(c) || c == '…').into()
}
