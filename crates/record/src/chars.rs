//! Small steps through text, which see past the characters that word processors swap in.

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The ASCII character that `c` stands in for, or `c` itself.
pub fn plain(c: char) -> char {
    match c {
        '\n' | ' '..='~' => c,
        '“'..='‟' | '«' | '»' | '″' => '"',
        '‘'..='‛' | '‹' | '›' => '\'',
        '‐'..='―' | '−' => '-',
        '…' => '.',
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => ' ',
        '\u{2060}'..='\u{2069}' => ' ',
        _ if c.is_whitespace() || c.is_control() => ' ',
        _ => c,
    }
}

/// Whether `c` can be part of a word. Symbols and emoji cannot. Coarse, to need no Unicode tables.
pub fn is_letter(c: char) -> bool {
    let symbol = matches!(c, '×' | '÷' | '\u{2000}'..'\u{3040}' | '\u{fe00}'..='\u{fe0f}');
    c.is_ascii_alphabetic() || (('À'..'\u{1f000}').contains(&c) && !symbol)
}

/// The first `bytes` of `text`, or a little less, so that looking ahead has a fixed cost.
pub fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// The length of the run of characters, taken [`plain`], that pass `test`.
pub fn run(text: &str, test: fn(char) -> bool) -> usize {
    text.char_indices().find(|&(_, c)| !test(plain(c))).map_or(text.len(), |(index, _)| index)
}

pub fn skip_spaces(text: &str) -> &str {
    &text[run(text, |c| c == ' ')..]
}

/// What follows the first character, if that is one of `choices` when taken [`plain`].
pub fn after<'a>(text: &'a str, choices: &str) -> Option<&'a str> {
    let mut chars = text.chars();
    choices.contains(plain(chars.next()?)).then_some(chars.as_str())
}

/// The number that `text` starts with, and what follows it.
pub fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(run(text, |c| c.is_ascii_digit()));
    let add = |value: usize, c| (value * 10 + plain(c) as usize - '0' as usize).min(99_999_999);
    (!digits.is_empty()).then(|| (digits.chars().fold(0, add), rest))
}

pub fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}
