//! Splits a record into tokens. Punctuation with no meaning is a separator, whatever it is.

use oware_rules::Pit;

use super::diagram::Diagram;
use super::digits::{Score, spaced_gain};
use super::notation::{Label, Notation};
use crate::chars::{after, first_line, head, is_letter, number, plain, run, skip_spaces};
use crate::{Glyph, command, comment, tag};

/// Labels that people and programs put before a position, the moves or the result.
const LABELS: [&str; 8] =
    ["fen", "position", "startpos", "moves", "coups", "result", "résultat", "score"];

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
    /// `!?` or `$5`, by its code.
    Mark(u8),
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
    /// Moves in numbers have been read, so lines of numbers are more of them and no diagram.
    pub is_among_numbers: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Lexer<'a> {
        Lexer { text, start: at, at, notation: Notation::Letters, is_among_numbers: false }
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
            let is_first = self.at == 0 || self.text.as_bytes()[self.at - 1] == b'\n';
            let may_be_one = is_first && !self.is_among_numbers;
            if let Some(diagram) = may_be_one.then(|| Diagram::at(text)).flatten() {
                self.at += diagram.length;
                return Token::Position;
            }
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
            // The mover's store, as in `55(2)`.
            '(' if self.notation == Notation::StartAndEnd
                && let Some(rest) = number(rest).and_then(|(_, rest)| after(rest, ")")) =>
            {
                return (None, rest);
            }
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
                (glyph.map_or(Token::Comment(marks), |glyph| Token::Mark(glyph.code())), rest)
            }
            '$' => match number(rest) {
                Some((code @ 1..=255, rest)) => (Token::Mark(code as u8), rest),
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
    let (pit, rest) = command::square(text)?;
    let landing = after(rest, "-x").unwrap_or(rest);
    let [b'a'..=b'z', b'0'..=b'9', ..] = landing.as_bytes() else { return None };
    Some((pit, &landing[2..]))
}
