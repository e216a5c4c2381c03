//! The text of comments, read and written.
//!
//! In a file, a single line break only wraps the text, and an empty line starts a paragraph.

use std::fmt::Write;

use crate::chars::{after, head, is_line_end, number, plain, skip_spaces};
use crate::{Glyph, Notes, command, tag};

/// No command is longer, so a `[%` that is never closed costs little.
const LONGEST_COMMAND: usize = 1024;
/// Opens a comment that leads up to the move that it follows. Only the first move of a variation
/// can have one written before it.
pub const BEFORE: &str = "[%before]";

/// What a comment holds and what follows it, given the text after its `{`.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let (mut depth, mut end, mut passed_a_tag) = (1, None, false);
    for (index, c) in text.char_indices() {
        let rest = &text[index + c.len_utf8()..];
        match plain(c) {
            '\n' => passed_a_tag |= tag::opening(skip_spaces(rest)).is_some(),
            // The next comment has begun, in this game or, if unclosed, in another.
            '{' if end.is_some() || passed_a_tag => break,
            '{' => depth += 1,
            '}' => {
                (depth, end) = (depth - 1, Some((&text[..index], rest)));
                if depth == 0 {
                    break;
                }
            }
            _ => {}
        }
    }
    end
}

/// Adds a written comment to `notes`. `&#125;` turns back into `}`.
pub fn read(notes: &mut Notes, written: &str) {
    match written.strip_prefix(BEFORE) {
        Some(written) => read_before(notes, written),
        None => {
            let text = read_words(notes, written);
            append(&mut notes.comment, &text);
        }
    }
}

/// Adds a comment that stands before its move.
pub fn read_before(notes: &mut Notes, written: &str) {
    let text = read_words(notes, written);
    append(&mut notes.before, &text);
}

/// The text of a comment, whose commands go into `notes`.
fn read_words(notes: &mut Notes, mut written: &str) -> String {
    let mut words = Words::default();
    while let Some(c) = written.chars().next() {
        if let Some((command, rest)) = split_command(written) {
            command::read(notes, command);
            written = rest;
        } else if let Some((c, rest)) = split_code(written) {
            words.push_exact(c);
            written = rest;
        } else {
            words.push_wrapped(c);
            written = &written[c.len_utf8()..];
        }
    }
    words.text
}

fn split_command(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix("[%")?;
    let end = head(inside, LONGEST_COMMAND).find(['[', ']'])?;
    Some((&inside[..end], inside[end..].strip_prefix(']')?))
}

fn split_code(text: &str) -> Option<(char, &str)> {
    let (code, rest) = number(text.strip_prefix("&#")?)?;
    char::from_u32(code as u32).zip(after(rest, ";"))
}

/// Adds the notes on a move that is written twice.
pub fn join(notes: &mut Notes, more: Notes) {
    append(&mut notes.comment, &more.comment);
    append(&mut notes.before, &more.before);
    more.glyph.map(Glyph::code).into_iter().chain(more.codes).for_each(|code| notes.mark(code));
    notes.clock_ms = notes.clock_ms.or(more.clock_ms);
    notes.shapes.extend(more.shapes);
}

pub fn append(comment: &mut String, more: &str) {
    let gap = if comment.is_empty() || more.is_empty() { "" } else { " " };
    comment.extend([gap, more]);
}

/// Text whose gaps are each one space or else line breaks, with none at either end.
#[derive(Default)]
struct Words {
    text: String,
    /// The line breaks in the gap since the last word, if there is a gap.
    gap: Option<usize>,
    has_wrapped: bool,
}

impl Words {
    fn push_exact(&mut self, c: char) {
        if c == ' ' || c.is_control() || is_line_end(c) {
            *self.gap.get_or_insert(0) += usize::from(is_line_end(c));
            return;
        }
        match self.gap.take().filter(|_| !self.text.is_empty()) {
            Some(0) => self.text.push(' '),
            breaks => self.text.extend(std::iter::repeat_n('\n', breaks.unwrap_or(0))),
        }
        self.text.push(c);
        self.has_wrapped = false;
    }

    /// The first line break of a gap counts as a space.
    fn push_wrapped(&mut self, c: char) {
        let wraps = is_line_end(c) && !std::mem::replace(&mut self.has_wrapped, true);
        self.push_exact(if wraps { ' ' } else { c });
    }
}

/// `text` with its gaps as a file keeps them.
pub fn tidy(text: &str) -> String {
    let mut words = Words::default();
    text.replace("\r\n", "\n").chars().for_each(|c| words.push_exact(c));
    words.text
}

/// Text that no reader can take for a command, a tag, or the end of its comment or variation.
pub fn escape(text: &str, in_variation: bool) -> String {
    let (text, mut out) = (tidy(text), String::new());
    for (index, c) in text.char_indices() {
        let starts_line = out.ends_with('\n');
        let special = match plain(c) {
            '{' | '}' => true,
            '(' | ')' => in_variation,
            '&' => text[index..].starts_with("&#"),
            '[' => starts_line || text[index..].starts_with("[%"),
            _ => c == '\u{feff}',
        };
        push(&mut out, c, special);
    }
    out
}

/// `notes` as a tag's value, which has one line, is trimmed, and is unknown if it is `?`.
pub fn for_tag(notes: &Notes) -> String {
    let mut text = command::write(notes).join(" ");
    append(&mut text, &escape(&notes.comment, false));
    let mut out = String::new();
    for (index, c) in text.char_indices() {
        let is_outer = index == 0 || index + c.len_utf8() == text.len();
        push(&mut out, c, c == '\n' || is_outer && c.is_whitespace() || index == 0 && c == '?');
    }
    out
}

fn push(out: &mut String, c: char, as_code: bool) {
    let _ = if as_code { write!(out, "&#{};", c as u32) } else { out.write_char(c) };
}
