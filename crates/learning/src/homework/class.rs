//! What a teacher has set, and what has come back.

use oware_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use super::{Error, Grade, HandIn, Homework, checked_name, items, merge_marks, one_line};
use crate::Worksheet;

/// For one homework.
pub const MOST_PUPILS: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Class {
    /// The title and the items of the next homework.
    pub title: String,
    pub draft: Worksheet,
    /// Oldest first.
    pub tables: Vec<Table>,
}

/// One homework and its hand-ins. It never changes once it is set, so that marks keep their meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub homework: Homework,
    /// When it was set, in days since 1970.
    pub day: u32,
    /// In the order of their arrival.
    pub hand_ins: Vec<HandIn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    /// The pupil had handed in before, and has done more.
    Further,
    /// The table already held all of it.
    Known,
}

/// How the class did at one item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    pub first_try: usize,
    /// The pupils who missed it at least once.
    pub missed: usize,
    misses: usize,
}

impl Class {
    pub fn table(&self, id: u32) -> Option<&Table> {
        self.tables.iter().find(|table| table.homework.id == id)
    }

    /// Opens a table for `homework` if it has none, and can be played.
    pub fn set(
        &mut self,
        homework: Homework,
        puzzles: &'static [Puzzle],
        day: u32,
    ) -> Result<u32, Error> {
        let homework = Homework { title: one_line(&homework.title), ..homework };
        let id = homework.id;
        items(&homework, puzzles)?;
        self.add(Table { homework, day, hand_ins: Vec::new() });
        Ok(id)
    }

    pub fn take(&mut self, hand_in: HandIn) -> Result<Arrival, Error> {
        let hand_in = HandIn { pupil: checked_name(&hand_in.pupil)?, ..hand_in };
        let table = self.tables.iter_mut().find(|table| table.homework.id == hand_in.homework);
        let table = table.ok_or(Error::NotSetHere)?;
        if hand_in.marks.len() != table.homework.items.len() {
            return Err(Error::WrongLength);
        }
        let is_new = table.hand_ins.iter().all(|held| held.id != hand_in.id);
        if is_new && table.hand_ins.len() >= MOST_PUPILS {
            return Err(Error::TooManyPupils);
        }
        Ok(table.add(hand_in))
    }

    /// Joins `table` to the one for the same homework, if there is one.
    pub fn add(&mut self, table: Table) {
        match self.tables.iter_mut().find(|ours| ours.homework.id == table.homework.id) {
            Some(ours) => table.hand_ins.into_iter().for_each(|hand_in| _ = ours.add(hand_in)),
            None => {
                self.tables.insert(self.tables.partition_point(|it| it.day <= table.day), table)
            }
        }
    }

    pub fn merge(&mut self, other: Class) {
        other.tables.into_iter().for_each(|table| self.add(table));
        self.draft.merge(other.draft);
        if self.title.is_empty() {
            self.title = other.title;
        }
    }
}

impl Table {
    fn add(&mut self, hand_in: HandIn) -> Arrival {
        let Some(held) = self.hand_ins.iter_mut().find(|held| held.id == hand_in.id) else {
            self.hand_ins.push(hand_in);
            return Arrival::New;
        };
        let before = held.marks.clone();
        merge_marks(held, &hand_in);
        if held.marks == before { Arrival::Known } else { Arrival::Further }
    }

    /// The hand-ins by name. A name that arrived before gets a number: `Ama (2)`.
    pub fn rows(&self) -> Vec<HandIn> {
        let mut rows: Vec<_> =
            self.hand_ins.iter().map(|it| (it.pupil.to_lowercase(), it)).collect();
        rows.sort_by(|one, other| one.0.cmp(&other.0));
        let namesakes = rows.chunk_by(|one, other| one.0 == other.0).flat_map(|all| (1..).zip(all));
        let numbered = namesakes.map(|(number, &(_, it))| match number {
            1 => it.clone(),
            _ => HandIn { pupil: format!("{} ({number})", it.pupil), ..it.clone() },
        });
        numbered.collect()
    }

    pub fn difficulty(&self, item: usize) -> Difficulty {
        let mut all = Difficulty::default();
        for &mark in self.hand_ins.iter().filter_map(|hand_in| hand_in.marks.get(item)) {
            all.first_try += usize::from(Grade::of(mark) == Grade::FirstTry);
            all.missed += usize::from(mark.misses > 0);
            all.misses += usize::from(mark.misses);
        }
        all
    }

    /// The items that the most pupils missed, and of those the most often. None if nobody missed.
    pub fn hardest(&self) -> Vec<usize> {
        let all = (0..self.homework.items.len()).map(|item| self.difficulty(item));
        let all: Vec<_> = all.map(|it| (it.missed, it.misses)).collect();
        let worst = all.iter().max().filter(|(missed, _)| *missed > 0);
        (0..all.len()).filter(|&item| Some(&all[item]) == worst).collect()
    }
}
