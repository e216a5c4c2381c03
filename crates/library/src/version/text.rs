//! A history as one line of words, which is stored with its game and goes into a record's tag.
//!
//! | Word | Says |
//! |---|---|
//! | `+writer.count` | a save that has been seen |
//! | `-digest` | a found value that has been written over |
//! | `key=digest/source/source:value` | what a field showed, and its writes |
//!
//! A source is `f` or `a` with a digest, or a writer's place among the `+` words with a count.
//! A digest or value that is the one on show is left out. A field that no longer fits its digest
//! has been edited since, whether on a screen or by hand.

use std::fmt::Write as _;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::fields::{Fields, Rule, digest, value_of};
use super::history::{History, Seen, Source, Stamp, Write};
use crate::sorted;

fn hex(text: &str) -> Option<u32> {
    u32::from_str_radix(text, 16).ok()
}

fn pair(text: &str) -> Option<(u32, u32)> {
    let (first, second) = text.split_once('.')?;
    hex(first).zip(hex(second))
}

impl Seen {
    pub(crate) fn to_text(&self) -> String {
        self.stamps().map(|it| format!("+{:x}.{:x} ", it.writer, it.count)).collect()
    }

    pub(crate) fn read(text: &str) -> Option<Seen> {
        let words = text.split_whitespace().map_while(|word| word.strip_prefix('+'));
        let mut seen = Seen::default();
        for word in words {
            let (writer, count) = pair(word)?;
            seen.add(Stamp { count, writer });
        }
        Some(seen)
    }
}

impl History {
    pub fn to_text(&self, shown: &Fields) -> String {
        let mut text = self.seen.to_text();
        self.replaced.iter().for_each(|digest| _ = write!(text, "-{digest:x} "));
        for key in
            self.writes.keys().chain(shown.keys().filter(|&key| !self.writes.contains_key(key)))
        {
            let on_show = digest(key, value_of(shown, key));
            let _ = write!(text, "{key}={on_show:x}");
            for Write { source, value } in self.of_field(key) {
                let own =
                    |found| if found == on_show { String::new() } else { format!("{found:x}") };
                let _ = match *source {
                    Source::Assumed(found) => write!(text, "/a{}", own(found)),
                    Source::Found(found) => write!(text, "/f{}", own(found)),
                    Source::Saved(Stamp { count, writer }) => {
                        write!(text, "/{}.{count:x}", self.seen.place(writer).unwrap_or(0))
                    }
                };
                if Rule::of(key) != Rule::Joined && digest(key, value) != on_show {
                    let _ = write!(text, ":{}", utf8_percent_encode(value, NON_ALPHANUMERIC));
                }
            }
            text.push(' ');
        }
        text.pop();
        text
    }

    /// With the keys of the fields that have been edited since. The writes that they showed are gone.
    pub fn read(text: &str, shown: &Fields) -> Option<(History, Vec<String>)> {
        let mut history = History { seen: Seen::read(text)?, ..History::default() };
        let writers: Vec<u32> = history.seen.stamps().map(|it| it.writer).collect();
        let (mut edited, mut unlisted) = (Vec::new(), shown.clone());
        for word in text.split_whitespace().filter(|word| !word.starts_with('+')) {
            if let Some(digest) = word.strip_prefix('-') {
                sorted::add(&mut history.replaced, hex(digest)?);
                continue;
            }
            let (key, rest) = word.split_once('=')?;
            let (value, mut parts) = (value_of(shown, key), rest.split('/'));
            let was_shown = hex(parts.next()?)?;
            let (mut writes, mut on_show) = (Vec::new(), Vec::new());
            for part in parts {
                let (source, rival) =
                    part.split_once(':').map_or((part, None), |it| (it.0, Some(it.1)));
                let source = read_source(source, was_shown, &writers)?;
                let value = match rival {
                    Some(rival) => percent_decode_str(rival).decode_utf8().ok()?.into(),
                    None => value.to_owned(),
                };
                on_show.extend(rival.is_none().then_some(source));
                writes.push(Write { source, value });
            }
            if !writes.is_empty() {
                history.writes.insert(key.into(), writes);
            }
            unlisted.remove(key);
            if digest(key, value) != was_shown {
                history.drop_writes(key, |write| {
                    on_show.is_empty() || on_show.contains(&write.source)
                });
                edited.push(key.into());
            }
        }
        edited.extend(unlisted.into_keys());
        Some((history, edited))
    }
}

fn read_source(text: &str, was_shown: u32, writers: &[u32]) -> Option<Source> {
    let found = |digest: &str| if digest.is_empty() { Some(was_shown) } else { hex(digest) };
    Some(match text.split_at_checked(1)? {
        ("a", digest) => Source::Assumed(found(digest)?),
        ("f", digest) => Source::Found(found(digest)?),
        _ => {
            let (place, count) = text.split_once('.')?;
            let writer = *writers.get(place.parse::<usize>().ok()?)?;
            Source::Saved(Stamp { count: hex(count)?, writer })
        }
    })
}
