//! Splits a record into tokens. Punctuation with no meaning is a separator, whatever it is.

use oware_rules::{Pit, Side};

use super::notation::{Label, Notation};
use super::position::position_length;
use crate::chars::{after, first_line, head, is_letter, number, plain, run, skip_spaces};
use crate::{Glyph, comment, tag};

/// Labels that people and programs put before a position, the moves or the result.
const LABELS: [&str; 8] =
    ["fen", "position", "startpos", "moves", "coups", "result", "résultat", "score"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Unfinished,
    /// Seeds, South first, or else `1-0` or `0-1`.
    Pair([u8; 2]),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// One or more pit letters.
    Letters,
    /// One or more pit numbers, in a notation that has them.
    Digits,
    /// PlayStrategy's `f1c2`.
    Square(Pit),
    /// A move's number.
    Number(usize),
    /// `+2`.
    Gain(usize),
    Score(Score),
    Position,
    Comment(&'a str),
    /// `!?`, or its code `$5`.
    Glyph(Glyph),
    UnclosedComment,
    Semicolon,
    Open,
    Close,
    /// Only the `[`: [`super::header`] reads the rest.
    Tag,
    LineEnd,
    Word,
    End,
}

#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    pub text: &'a str,
    /// Where the last token starts.
    pub start: usize,
    /// Where the next is looked for.
    pub at: usize,
    pub notation: Notation,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Lexer<'a> {
        Lexer { text, start: at, at, notation: Notation::Letters }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The last token as written.
    pub fn written(&self) -> &'a str {
        &self.text[self.start..self.at]
    }

    pub fn skip_to(&mut self, rest: &str) {
        self.at = self.text.len() - rest.len();
    }

    /// Takes what is left of the line, but not its end.
    pub fn take_line(&mut self) -> &'a str {
        let line = first_line(self.rest());
        self.at += line.len();
        line
    }

    /// The moves in `token`, which must be the last one read. `255` is three moves, and `12` one.
    pub fn labels(&self, token: Token) -> impl Iterator<Item = Label> + use<'a> {
        let written = self.written();
        let whole = match token {
            Token::Square(pit) => Some(Label::Letter(pit)),
            Token::Digits if written.len() <= 2 => number(written).map(|it| Label::Number(it.0)),
            _ => None,
        };
        let is_run = matches!(token, Token::Letters | Token::Digits) && whole.is_none();
        let label = |c: char| match c.to_digit(10) {
            Some(digit) => Some(Label::Number(digit as usize)),
            None => Pit::from_letter(c).map(Label::Letter),
        };
        if is_run { written } else { "" }.chars().map(plain).filter_map(label).chain(whole)
    }

    /// Whether only spaces stand before the last token on its line.
    pub fn starts_line(&self) -> bool {
        let before = self.text[..self.start].chars().rev().map(plain).find(|c| !" >".contains(*c));
        before.is_none_or(|c| c == '\n')
    }

    /// Whether an empty line stands before the last token.
    pub fn starts_paragraph(&self) -> bool {
        let before = self.text[..self.start].chars().rev().map(plain);
        before.take_while(|c| " \n".contains(*c)).filter(|&c| c == '\n').count() > 1
    }

    pub fn next(&mut self) -> Token<'a> {
        loop {
            self.start = self.at;
            let text = self.rest();
            let Some(c) = text.chars().next() else { return Token::End };
            let (token, rest) = self.scan(plain(c), text, &text[c.len_utf8()..]);
            self.skip_to(rest);
            if let Some(token) = token {
                return token;
            }
        }
    }

    /// The token that `text` starts with, if any, and what follows. `rest` follows `first`.
    fn scan(&self, first: char, text: &'a str, rest: &'a str) -> (Option<Token<'a>>, &'a str) {
        let line_comment = |text: &'a str| {
            let (line, rest) = text.split_at(first_line(text).len());
            (Token::Comment(line), rest)
        };
        let (token, rest) = match first {
            '\n' => (Token::LineEnd, rest),
            '(' => (Token::Open, rest),
            ')' => (Token::Close, rest),
            '{' => match comment::split(rest) {
                Some((comment, rest)) => (Token::Comment(comment), rest),
                None => (Token::UnclosedComment, ""),
            },
            ';' | '%' if self.starts_line() => line_comment(rest),
            ';' => (Token::Semicolon, rest),
            '#' if number(rest).is_none() && !rest.starts_with('/') && self.follows_space() => {
                line_comment(rest)
            }
            '/' if rest.starts_with('/') && self.starts_line() => line_comment(&rest[1..]),
            '!' | '?' => {
                let (marks, rest) = text.split_at(run(text, |c| "!?".contains(c)));
                let glyph = Glyph::ALL.into_iter().find(|glyph| glyph.symbol() == marks);
                (glyph.map_or(Token::Comment(marks), Token::Glyph), rest)
            }
            '$' => match number(rest) {
                Some((code @ 1..=6, rest)) => (Token::Glyph(Glyph::ALL[code - 1]), rest),
                other => return (None, other.map_or(rest, |(_, rest)| rest)),
            },
            '[' if tag::opening(text).is_some() => (Token::Tag, rest),
            '[' if rest.starts_with('%') => match head(rest, 80).find(']') {
                Some(end) => {
                    (Token::Comment(&text[..text.len() - rest.len() + end + 1]), &rest[end + 1..])
                }
                None => (Token::Word, rest),
            },
            '[' | ']' | '}' => (Token::Word, rest),
            '+' | 'x' | '×' if let Some((gain, rest)) = number(rest) => {
                // In `c+28.D` the gain has run into the next move's number.
                let run_on = after(rest, ".").is_some_and(|rest| rest.starts_with(is_letter));
                return ((!run_on).then_some(Token::Gain(gain)), rest);
            }
            '+' if let Some((gain, rest)) = spaced_gain(rest) => (Token::Gain(gain), rest),
            '*' if self.is_bullet_or_emphasis(rest) => return (None, rest),
            '*' => (Token::Score(Score::Unfinished), rest),
            '0'..='9' | '½' => self.numeric(text),
            _ if is_letter(first) => return word(text),
            _ => return (None, rest),
        };
        (Some(token), rest)
    }

    fn numeric(&self, text: &'a str) -> (Token<'a>, &'a str) {
        // A position with no side to move looks just like moves in numbers.
        let is_whole =
            |&length: &usize| !self.notation.has_numbers() || text[..length].contains(is_letter);
        if let Some(length) = position_length(text).filter(is_whole) {
            return (Token::Position, &text[length..]);
        }
        match (score(text), number(text)) {
            (Some((score, rest)), _) if !self.is_pair_of_pits(score, rest) => {
                (Token::Score(score), rest)
            }
            (_, Some((value, rest))) if self.is_move_number(value, rest) => {
                (Token::Number(value), rest)
            }
            (_, Some((_, rest))) => (Token::Digits, rest),
            _ => (Token::Word, ""),
        }
    }

    /// Whether `2-5` or `0,5` is two moves. `1-0` that ends a line is a result, unless a number leads to it.
    fn is_pair_of_pits(&self, score: Score, rest: &str) -> bool {
        let Score::Pair(pair) = score else {
            let written = &self.text[self.start..self.text.len() - rest.len()];
            return self.notation.has_numbers() && written.len() == 3;
        };
        let is_pit = |it: u8| self.notation.pit(Label::Number(it.into()), Side::South).is_some();
        let is_result = || {
            let ends_line = skip_spaces(rest).chars().next().is_none_or(|c| c == '\n');
            pair[0] + pair[1] == 1
                && ends_line
                && !self.text[..self.start].trim_end().ends_with('.')
        };
        pair.into_iter().all(is_pit) && !is_result()
    }

    /// Where pits are numbers too, a move's number has a dot or heads a row of a table.
    fn is_move_number(&self, value: usize, rest: &str) -> bool {
        let closes_variation =
            after(rest, ")").is_some() && !self.starts_line() && self.is_in_brackets();
        !self.notation.has_numbers()
            || ends_move_number(rest) && !closes_variation
            || self.heads_row(value)
    }

    /// Whether a `(` shortly before the last token is still open.
    fn is_in_brackets(&self) -> bool {
        let before = self.text[..self.start].chars().rev().take(200);
        before.into_iter().find(|c| "()".contains(*c)) == Some('(')
            && !self.text[..self.start].ends_with('(')
    }

    /// Whether `value` counts rows of three numbers, as in `1 2 5`, then `2 5 2`.
    fn heads_row(&self, value: usize) -> bool {
        if !self.starts_line() {
            return false;
        }
        let (before, text) = self.text.split_at(self.start);
        let near = &before[before.ceil_char_boundary(before.len().saturating_sub(80))..];
        let above = numbers_in_row(near.trim_end().rsplit('\n').next().unwrap_or_default());
        let below = head(text, 80).split_once('\n').map_or("", |(_, below)| below.trim_start());
        matches!(above[..], [row, _, _] if row + 1 == value)
            || value == 1
                && numbers_in_row(text).len() == 3
                && numbers_in_row(below).first() == Some(&2)
    }

    fn follows_space(&self) -> bool {
        self.text[..self.start].chars().next_back().is_none_or(|c| " \n".contains(plain(c)))
    }

    fn is_bullet_or_emphasis(&self, rest: &str) -> bool {
        let word_follows =
            |text: &str| text.starts_with(|c: char| is_letter(c) || c.is_ascii_digit());
        !self.follows_space()
            || rest.starts_with('*')
            || word_follows(rest)
            || word_follows(skip_spaces(rest)) && self.starts_line()
    }
}

/// The score that `text` starts with, and what follows it.
pub fn score(text: &str) -> Option<(Score, &str)> {
    let half =
        |text| ["1/2", "½", "0.5", "0,5"].iter().find_map(|half| str::strip_prefix(text, half));
    let dash =
        |text| after(skip_spaces(text), "-:").map(|rest| &rest[run(rest, |c| "- ".contains(c))..]);
    if let Some(rest) = half(text) {
        return Some((Score::Draw, dash(rest).and_then(half).unwrap_or(rest)));
    }
    let (south, rest) = number(text)?;
    // `7: 3` is a move's number, and then its pit.
    let (north, rest) = number(dash(rest).filter(|_| !rest.starts_with(": "))?)?;
    let goes_on = after(rest, "-:").and_then(number).is_some();
    (south < 100 && north < 100 && !goes_on)
        .then_some((Score::Pair([south as u8, north as u8]), rest))
}

/// The `2` of `c + 2`, given what follows the `+`. In `c + 8. D` and `c + 25-9` there is none.
fn spaced_gain(text: &str) -> Option<(usize, &str)> {
    let text = skip_spaces(text);
    number(text).filter(|(_, rest)| !ends_move_number(rest) && score(text).is_none())
}

/// Whether a number that `rest` follows is a move's, as in `12. F`, and not the end of a sentence.
fn ends_move_number(rest: &str) -> bool {
    after(rest, ".):")
        .is_some_and(|rest| after(skip_spaces(rest), "\n").is_none() && !rest.is_empty())
}

/// The numbers on the first line of `text`, if it is short and has no letters.
fn numbers_in_row(text: &str) -> Vec<usize> {
    let line = first_line(head(text, 40));
    let cells = line.split(|c: char| !c.is_ascii_digit() && c != '+').filter_map(number);
    cells.map(|(value, _)| value).filter(|_| !line.contains(is_letter)).collect()
}

fn word(text: &str) -> (Option<Token<'_>>, &str) {
    if let Some((pit, rest)) = square(text) {
        return (Some(Token::Square(pit)), rest);
    }
    let (pits, rest) = text.split_at(run(text, |c| Pit::from_letter(c).is_some()));
    let ends_well = match number(rest) {
        // The next move's number may touch it, as in `1.Bb2.Ca`, but `e4` is no move.
        Some((_, rest)) => after(rest, ".):ABCDEF").is_some(),
        None => run(head(rest, 4), is_letter) == 0 || after(rest, "x").and_then(number).is_some(),
    };
    if !pits.is_empty() && ends_well {
        return (Some(Token::Letters), rest);
    }
    let (word, rest) = text.split_at(run(text, |c| is_letter(c) || c.is_ascii_digit()));
    let is_label = LABELS.iter().any(|label| label.eq_ignore_ascii_case(word));
    ((!is_label).then_some(Token::Word), rest)
}

/// Only the origin is trusted: PlayStrategy's landing squares are sometimes wrong.
fn square(text: &str) -> Option<(Pit, &str)> {
    let [file @ b'a'..=b'f', rank @ (b'1' | b'2'), ..] = *text.as_bytes() else { return None };
    let landing = after(&text[2..], "-x").unwrap_or(&text[2..]);
    let [b'a'..=b'z', b'0'..=b'9', ..] = landing.as_bytes() else { return None };
    let column = usize::from(file - b'a');
    let pit = if rank == b'1' {
        Pit::new(Side::South, column)
    } else {
        Pit::new(Side::North, 5 - column)
    };
    Some((pit, &landing[2..]))
}
