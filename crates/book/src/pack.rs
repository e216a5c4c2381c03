//! The book as a file.
//!
//! After [`MAGIC`] and an Adler-32 checksum come the positions, breadth first from the start. Each
//! is its depth in a byte, then 16 bits for each legal move: twice the score, plus one if the move
//! is the first to reach another position of the book. So no position needs to be spelt out.

use std::collections::{HashMap, HashSet, VecDeque};

use oware_rules::Position;

use crate::{Book, Entry, may_hold};

const MAGIC: &[u8] = b"OWBK\x01";
const MAX_SCORE: i32 = i16::MAX as i32 / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    #[error("not an opening book of version 1")]
    Format,
    #[error("the opening book is damaged")]
    Damaged,
}

impl Book {
    pub fn from_bytes(bytes: &[u8]) -> Result<Book, BookError> {
        let bytes = bytes.strip_prefix(MAGIC).ok_or(BookError::Format)?;
        let sound = |(sum, body): &(&[u8; 4], &[u8])| **sum == checksum(body);
        let (_, body) = bytes.split_first_chunk().filter(sound).ok_or(BookError::Damaged)?;
        read_entries(body).map(|entries| Book { entries }).ok_or(BookError::Damaged)
    }
}

fn checksum(body: &[u8]) -> [u8; 4] {
    adler2::adler32_slice(body).to_le_bytes()
}

fn read_entries(body: &[u8]) -> Option<HashMap<Position, Entry>> {
    let (mut bytes, mut entries) = (body.iter().copied(), HashMap::new());
    let mut queue = VecDeque::from([Position::START]);
    while let Some(position) = queue.pop_front() {
        let mut entry = Entry { scores: [0; 6], depth: bytes.next()? };
        for pit in position.legal_moves() {
            let word = i16::from_le_bytes([bytes.next()?, bytes.next()?]);
            entry.scores[pit.column()] = word >> 1;
            if word & 1 == 1 {
                queue.push_back(position.after(pit));
            }
        }
        entries.insert(position, entry);
    }
    bytes.next().is_none().then_some(entries)
}

/// Writes a book from each position's scores, one for each legal move in sowing order.
///
/// # Panics
/// If the start position is not among them, or a position has too few or too many.
pub fn pack(scores: &HashMap<Position, Vec<i32>>) -> Vec<u8> {
    let holds = |position: &Position| may_hold(position) && scores.contains_key(position);
    let (mut body, mut depths) = (Vec::new(), HashMap::new());
    let (mut queue, mut seen) =
        (VecDeque::from([Position::START]), HashSet::from([Position::START]));
    while let Some(position) = queue.pop_front() {
        body.push(depth(position, &holds, &mut depths));
        assert_eq!(scores[&position].len(), position.legal_moves().len(), "{position}");
        for (pit, &score) in position.legal_moves().zip(&scores[&position]) {
            let after = position.after(pit);
            let is_new = holds(&after) && seen.insert(after);
            queue.extend(is_new.then_some(after));
            let word = 2 * score.clamp(-MAX_SCORE, MAX_SCORE) as i16 + i16::from(is_new);
            body.extend(word.to_le_bytes());
        }
    }
    [MAGIC, &checksum(&body), &body].concat()
}

fn depth(
    position: Position,
    holds: &impl Fn(&Position) -> bool,
    known: &mut HashMap<Position, u8>,
) -> u8 {
    if !holds(&position) {
        return 0;
    }
    if let Some(&depth) = known.get(&position) {
        return depth;
    }
    // Entered first, so that a line that comes back here ends.
    known.insert(position, 0);
    let below = position.legal_moves().map(|pit| depth(position.after(pit), holds, known)).max();
    let depth = below.unwrap_or(0).saturating_add(1);
    known.insert(position, depth);
    depth
}
