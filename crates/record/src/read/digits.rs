//! The rules of thumb for digits, which may be a position, a score, a move's number or a pit.

use oware_rules::Side;

use super::notation::Label;
use super::position::position_length;
use super::token::{Lexer, Token};
use crate::chars::{after, first_line, head, is_letter, number, run, skip_spaces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Unfinished,
    /// Seeds, South first, or else `1-0` or `0-1`.
    Pair([u8; 2]),
    Draw,
}

impl<'a> Lexer<'a> {
    /// The token that `text` starts with, given that it starts with a digit.
    pub fn numeric(&self, text: &'a str) -> (Token<'a>, &'a str) {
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

    /// Whether the last token is in brackets with other things, as `5` in `(1. 2 5)`.
    fn is_in_brackets(&self) -> bool {
        let mut before = self.text[..self.start].chars().rev().take(200);
        before.find(|c| "()".contains(*c)) == Some('(') && !self.text[..self.start].ends_with('(')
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
pub fn spaced_gain(text: &str) -> Option<(usize, &str)> {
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
