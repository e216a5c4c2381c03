//! One `[Name "value"]`, read and written.

use crate::chars::{after, first_line, head, is_letter, is_line_end, plain, run, skip_spaces};

/// Written first, in this order, even when unknown.
pub const ROSTER: [&str; 8] =
    ["Variant", "Event", "Site", "Date", "Round", "South", "North", "Result"];
/// Holds the comment before move 1, where Aualé cannot read one.
pub const INTRODUCTION: &str = "Comment";
/// The `repetition` ending, except that a repeat before this many moves is let pass.
pub const REPEATS_PASS: &str = "RepeatsPassBefore";
/// The tags that a [`crate::Document`] holds in another form.
pub const DERIVED: [&str; 9] = [
    "Variant",
    "Result",
    "FEN",
    "SetUp",
    "Ending",
    "Termination",
    "Winner",
    REPEATS_PASS,
    INTRODUCTION,
];
/// The `Termination` of a game whose result is only stated.
pub const DECLARED: &str = "declared";
const ALIASES: [(&str, &str); 6] = [
    ("P1", "South"),
    ("P2", "North"),
    ("Sud", "South"),
    ("Nord", "North"),
    ("White", "South"),
    ("Black", "North"),
];

pub fn find<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1.as_str())
}

/// Our spelling of a tag that we know.
pub fn known_name(name: &str) -> Option<&'static str> {
    let same = |known: &str| known.eq_ignore_ascii_case(name);
    let alias = ALIASES.iter().find(|alias| same(alias.0)).map(|alias| alias.1);
    alias.or_else(|| ROSTER.iter().chain(&DERIVED).copied().find(|known| same(known)))
}

/// The name, and the text from the value on, if `text` opens a tag.
pub fn opening(text: &str) -> Option<(&str, &str)> {
    let rest = skip_spaces(after(text, "[")?);
    let (name, rest) = rest.split_at(run(rest, |c| is_letter(c) || "0123456789_-".contains(c)));
    let value = &rest[run(rest, |c| " :=".contains(c))..];
    let quoted = after(value, "\"").is_some() || value != rest && after(value, "'").is_some();
    // A bare value is only believed alone on its line: `[Round 2] Final` is a title.
    let alone = || {
        let line = first_line(head(value, 200));
        line.split_once(']').is_none_or(|(_, rest)| !skip_spaces(rest).starts_with(is_letter))
    };
    let cut_off = value.is_empty();
    (!name.is_empty() && (quoted || cut_off || known_name(name).is_some() && alone()))
        .then_some((name, value))
}

/// The value that `text` starts with, and what follows the tag. `None` if it is not closed.
pub fn value(text: &str) -> Option<(String, &str)> {
    let Some(inside) = after(text, "\"'") else {
        let end = run(text, |c| !"]\n".contains(c));
        return Some((tidy(&text[..end]), after(&text[end..], "]")?));
    };
    let quotes = if after(text, "'").is_some() { "\"'" } else { "\"" };
    let (mut value, mut rest) = (String::new(), inside);
    // Where the tag ends if its writer did not escape backslashes, or forgot the bracket.
    let mut fallback = None;
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        if c == '\n' && (fallback.is_some() || after(skip_spaces(rest), "[\n").is_some()) {
            break;
        } else if let Some(following) = after(rest, "\"\\]").filter(|_| c == '\\') {
            if after(rest, "\"").is_some() {
                let end = after(skip_spaces(following), "]");
                fallback = end.map(|end| (value.len(), "\\", end)).or(fallback);
            }
            value.push_str(&rest[..rest.len() - following.len()]);
            rest = following;
            continue;
        } else if quotes.contains(plain(c)) {
            let following = skip_spaces(rest);
            if let Some(rest) = after(following, "]") {
                return Some((tidy(&value), rest));
            } else if following.starts_with('\n') {
                fallback = Some((value.len(), "", following));
            }
        }
        value.push(c);
    }
    let (length, last, rest) = fallback?;
    Some((tidy(&[&value[..length], last].concat()), rest))
}

/// On one line, with no control characters and no spaces around it.
pub fn tidy(value: &str) -> String {
    let spaced = |c: char| if c.is_control() || is_line_end(c) { ' ' } else { c };
    value.trim().chars().map(spaced).collect::<String>().trim().into()
}

pub fn write(out: &mut String, name: &str, value: &str) {
    out.extend(["[", name, " \""]);
    let mut after_quote = false;
    for c in tidy(value).chars() {
        // Aualé ends a tag at the first `"]`, escaped or not, and so does a curly quote here.
        if c == '"' || c == '\\' || plain(c) == ']' && after_quote {
            out.push('\\');
        }
        out.push(c);
        after_quote = plain(c) == '"' || after_quote && plain(c) == ' ';
    }
    out.push_str("\"]\n");
}
