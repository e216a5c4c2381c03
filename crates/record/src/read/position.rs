//! Positions in our form, in PlayStrategy's and in two typed rows, as they arrive by copy and paste.

use oware_rules::{FenError, Position, SEEDS};

use super::diagram::Diagram;
use crate::chars::{after, head, is_letter, is_line_end, number, plain, run, skip_spaces};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("{0}")]
    Fen(FenError),
    #[error(
        "a diagram of the board is read only as North's six pits above South's six, \
         and then South's store, North's and the side to move"
    )]
    Layout,
}

/// What the way that a position is written says about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// Typed as the board looks.
    TwoRows,
    /// The end of a PlayStrategy game, whose scores include the rows that are still shown.
    Gathered,
}

/// Reads `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`, or `4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1`, or two
/// rows typed as South sees the board, followed by South's store, North's and the side to move.
///
/// ```
/// let position = oware_record::read_position("5,3S/1S,4,2S 20 22 N 31")?;
/// assert_eq!(position.to_string(), "1-0-0-0-0-2-3-0-0-0-0-0-20-22-N");
/// # Ok::<(), oware_record::PositionError>(())
/// ```
pub fn read_position(text: &str) -> Result<Position, PositionError> {
    read(text).map(|(position, _)| position)
}

pub fn read(text: &str) -> Result<(Position, Form), PositionError> {
    let lines = text.trim_start().replace("\r\n", "\n").replace(is_line_end, "\n");
    if let Some(diagram) = Diagram::at(&lines) {
        let fields = diagram.fields().ok_or(PositionError::Layout)?;
        return Ok((fields.join("-").parse().map_err(PositionError::Fen)?, Form::TwoRows));
    }
    let tidy = |c| match plain(c) {
        '_' | '|' | ';' => ' ',
        _ if is_line_end(c) => '\n',
        c => c.to_ascii_uppercase(),
    };
    let text: String = text.chars().map(tidy).collect();
    let mut text = text.trim_matches([' ', '\n', '"', '\'', '`', '[', ']', '.', '\u{feff}']);
    if let Some(rest) = text.strip_prefix("FEN") {
        text = rest.trim_start_matches([' ', ':', '=', '"', '\'']);
    }
    if let Some((north, rest)) = text.split_once('/') {
        return ungathered(&playstrategy_fields(north, rest).ok_or(PositionError::Layout)?);
    }
    let fields: Vec<&str> = match text.split_once('\n') {
        Some((top, _)) if is_row(top) => return Err(PositionError::Layout),
        _ if text.contains('-') => text.split('-').map(str::trim_ascii).collect(),
        _ => words(text).collect(),
    };
    Ok((parse(&fields)?, Form::Plain))
}

fn parse(fields: &[&str]) -> Result<Position, PositionError> {
    fields.join("-").parse().map_err(PositionError::Fen)
}

fn cells(text: &str) -> impl Iterator<Item = &str> {
    text.split('-').flat_map(words)
}

/// Whether a first line is one of the board's rows, and not our form wrapped after a dash.
fn is_row(line: &str) -> bool {
    (2..12).contains(&cells(line).count()) && !line.trim_end().ends_with('-')
}

/// Takes each row back out of its score, if the scores alone hold all the seeds.
fn ungathered(fields: &[&str]) -> Result<(Position, Form), PositionError> {
    let seeds = |fields: &[&str]| {
        fields.iter().try_fold(0, |sum: u8, field| sum.checked_add(field.parse().ok()?))
    };
    let store = |side: usize| {
        let row = seeds(&fields[side * 6..][..6])?;
        Some(seeds(&fields[12 + side..][..1])?.checked_sub(row)?.to_string())
    };
    let as_written = parse(fields).map(|position| (position, Form::Plain));
    match (store(0), store(1)) {
        (Some(south), Some(north))
            if as_written.is_err() && seeds(&fields[12..14]) == Some(SEEDS) =>
        {
            Ok((parse(&[&fields[..12], &[&south, &north, fields[14]]].concat())?, Form::Gathered))
        }
        _ => as_written,
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', '\n']).filter(|word| !word.is_empty())
}

/// The fields in our order.
fn playstrategy_fields<'a>(north: &'a str, rest: &'a str) -> Option<Vec<&'a str>> {
    let (mut north, mut rest) = (words(north), words(rest));
    let mut fields = row(&mut rest)?;
    fields.extend(row(&mut north)?.into_iter().rev());
    fields.extend([rest.next()?, rest.next()?, rest.next()?]);
    let move_number = rest.next().map_or(Some((1, "")), number);
    (north.next().is_none() && move_number.is_some() && rest.next().is_none()).then_some(fields)
}

fn row<'a>(words: &mut dyn Iterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    let mut pits = Vec::new();
    while pits.len() < 6 {
        let word = words.next()?;
        match number(word)? {
            (_, "S") => pits.push(&word[..word.len() - 1]),
            (empty @ 1..=6, "") => pits.resize(pits.len() + empty, "0"),
            _ => return None,
        }
    }
    (pits.len() == 6).then_some(pits)
}

/// The length of what looks like a position, right or wrong, at the start of `text`.
pub(crate) fn position_length(text: &str) -> Option<usize> {
    let text = head(text, 160);
    // Most digits are a move's number or a pit, and this passes them quickly.
    let next = text.bytes().find(|byte| !matches!(byte, b'0'..=b'9' | b' ' | b',' | b'\n'))?;
    if next.is_ascii() && !b"SsNn/-;|\t".contains(&next) {
        return None;
    }
    let rest = after_playstrategy_form(text)
        .or_else(|| after_rows(text))
        .or_else(|| after_our_form(text))?;
    Some(text.len() - rest.len())
}

fn after_side(text: &str) -> Option<&str> {
    let rest = after(text, "SNsn").filter(|rest| !rest.starts_with(is_letter))?;
    // Nam-Nam's number of South's pits.
    Some(after(rest, "-").and_then(number).map_or(rest, |(_, rest)| rest))
}

/// Fourteen numbers on any number of lines, then the side to move.
fn after_rows(text: &str) -> Option<&str> {
    fn after_number(text: &str) -> Option<&str> {
        number(text).map(|(_, rest)| &rest[run(rest, |c| "-,;| \n".contains(c))..])
    }
    after_side((0..14).try_fold(text, |rest, _| after_number(rest))?)
}

fn after_our_form(text: &str) -> Option<&str> {
    let (mut rest, mut fields) = (text, 0);
    while let Some((_, following)) = number(rest).filter(|_| fields < 20) {
        rest = &following[run(following, |c| "-, ".contains(c))..];
        fields += 1;
    }
    let dashed = text[..text.len() - rest.len()].chars().any(|c| plain(c) == '-');
    match after_side(rest) {
        Some(rest) if fields >= 3 => Some(rest),
        _ => (dashed && (10..=15).contains(&fields)).then(|| &rest[run(rest, is_letter)..]),
    }
}

fn after_playstrategy_form(text: &str) -> Option<&str> {
    let (rows, rest) = text.split_at(run(text, |c| c.is_ascii_digit() || "Ss,/".contains(c)));
    if !(rows.contains('/') && rows.contains(['S', 's']) || rows == "6/6") {
        return None;
    }
    let rest = &rest[run(rest, |c| c.is_ascii_digit() || " _".contains(c))..];
    let Some(rest) = after_side(rest) else { return Some(rest) };
    // `S 1. F f` has no move number of its own: that one belongs to the moves.
    let move_number = number(skip_spaces(rest.trim_start_matches('_')))
        .filter(|(_, rest)| after(rest, ".)").is_none());
    Some(move_number.map_or(rest, |(_, rest)| rest))
}
