//! Homework: the teacher's [`Class`], the pupils' [`Works`], and the marks that pass between them.

mod class;
mod works;

pub use class::{Arrival, Class, Difficulty, MOST_PUPILS, Table};
pub use oware_link::homework::{HandIn, Homework, Mark};
use oware_puzzle::Puzzle;
pub use works::{Work, Works};

use crate::{Item, ItemError, MOST_ITEMS};

/// In characters.
pub const LONGEST_NAME: usize = 40;
pub const LONGEST_TITLE: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    NoItems,
    TooManyItems,
    Item(ItemError),
    LongTitle,
    NoName,
    LongName,
    /// The hand-in is for homework that was not set here.
    NotSetHere,
    /// The hand-in has more or fewer marks than its homework has items.
    WrongLength,
    TooManyPupils,
}

/// What a mark comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    FirstTry,
    /// After this many misses.
    Solved(u8),
    /// Missed this many times, and not solved.
    Unsolved(u8),
    NotDone,
}

impl Grade {
    pub fn of(mark: Mark) -> Grade {
        match (mark.is_done, mark.misses) {
            (true, 0) => Grade::FirstTry,
            (true, misses) => Grade::Solved(misses),
            (false, 0) => Grade::NotDone,
            (false, misses) => Grade::Unsolved(misses),
        }
    }
}

/// The items of `homework`, if all of it can be played.
pub fn items(homework: &Homework, puzzles: &'static [Puzzle]) -> Result<Vec<Item>, Error> {
    match homework.items.len() {
        0 => Err(Error::NoItems),
        count if count > MOST_ITEMS => Err(Error::TooManyItems),
        _ if homework.title.chars().count() > LONGEST_TITLE => Err(Error::LongTitle),
        _ => homework
            .items
            .iter()
            .map(|text| Item::read(text, puzzles).map_err(Error::Item))
            .collect(),
    }
}

/// How many items are solved, and how many of those at the first try.
pub fn score(hand_in: &HandIn) -> (usize, usize) {
    let done = || hand_in.marks.iter().filter(|mark| mark.is_done);
    (done().count(), done().filter(|mark| mark.misses == 0).count())
}

fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn checked_name(name: &str) -> Result<String, Error> {
    let name = one_line(name);
    match name.chars().count() {
        0 => Err(Error::NoName),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(Error::LongName),
    }
}

/// Keeps the further of each mark, so that the order in which copies arrive cannot matter.
fn merge_marks(ours: &mut HandIn, theirs: &HandIn) {
    for (ours, theirs) in ours.marks.iter_mut().zip(&theirs.marks) {
        ours.steps = ours.steps.max(theirs.steps);
        ours.misses = ours.misses.max(theirs.misses);
        ours.is_done |= theirs.is_done;
    }
}
