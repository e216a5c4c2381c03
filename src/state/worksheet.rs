//! The puzzles and exercises that a teacher has chosen for printing.

use oware_course::{Assignment, AssignmentError};
use serde::{Deserialize, Serialize};

use super::progress::add;
use super::storage::{self, Document};

/// Ten pages.
pub const MOST_ITEMS: usize = 60;

/// Each item is a puzzle's id, or an exercise as `position;rules;answers;question`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheet(pub Vec<String>);

impl Document for Worksheet {
    const KEY: &'static str = "worksheet";

    fn merge(&mut self, other: Self) {
        Worksheet::merge(self, other);
    }
}

impl Worksheet {
    /// Reads a link's value or a typed list: an exercise takes a line, and ids may share one.
    pub fn read(text: &str) -> Worksheet {
        let mut items = Vec::new();
        for line in text.lines() {
            if exercise(line).is_some() {
                items.push(line.to_owned());
            } else {
                items.extend(
                    line.split([',', ';', ' ']).filter(|id| !id.is_empty()).map(str::to_owned),
                );
            }
        }
        Worksheet(items)
    }

    pub fn link_value(&self) -> String {
        self.0.join(if self.0.iter().any(|item| exercise(item).is_some()) { "\n" } else { "," })
    }

    pub fn merge(&mut self, other: Worksheet) {
        other.0.into_iter().for_each(|item| add(&mut self.0, item));
    }
}

pub fn exercise_item(Assignment { start, answers, question, .. }: &Assignment) -> String {
    let rules = if start.tradition().is_abapa() { "" } else { start.tradition().name() };
    format!("{start};{rules};{answers};{question}")
}

/// `None` if `item` is not written as an exercise.
pub fn exercise(item: &str) -> Option<Result<Assignment, AssignmentError>> {
    match item.splitn(4, ';').collect::<Vec<_>>()[..] {
        [fen, rules, answers, question] if fen.contains('-') => {
            Some(Assignment::read(fen, rules, answers, question))
        }
        _ => None,
    }
}

/// Edits what is stored now. `None`, with nothing changed, if that would grow it past [`MOST_ITEMS`].
pub fn change(edit: &dyn Fn(&mut Worksheet)) -> Option<Worksheet> {
    let mut sheet: Worksheet = storage::load();
    let most = MOST_ITEMS.max(sheet.0.len());
    edit(&mut sheet);
    (sheet.0.len() <= most).then(|| {
        storage::change(|stored: &mut Worksheet| stored.clone_from(&sheet));
        sheet
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::storage::{decode, encode};

    const FIXTURE: &str = include_str!("../../tests/fixtures/worksheet/v1.json");

    #[test]
    fn the_version_1_fixture_opens_whole_and_survives_a_link_and_a_merge() {
        let sheet: Worksheet = decode(FIXTURE).unwrap();
        assert_eq!(encode(&sheet), FIXTURE.trim());
        assert_eq!(Worksheet::read(&sheet.link_value()), sheet);
        let set = exercise(&sheet.0[1]).unwrap().unwrap();
        assert_eq!(
            (set.question.as_str(), &exercise_item(&set)),
            ("Save your seeds; quickly", &sheet.0[1])
        );
        let mut here = Worksheet::read("7, 42; 9");
        for _ in 0..2 {
            here.merge(sheet.clone());
            assert_eq!(here.0, ["7", "42", "9", &sheet.0[1]]);
        }
    }

    #[test]
    fn a_full_sheet_refuses_more_and_keeps_what_it_has() {
        let add_ids = |ids: std::ops::Range<usize>| {
            change(&|sheet| sheet.merge(Worksheet(ids.clone().map(|id| id.to_string()).collect())))
        };
        assert!(add_ids(0..MOST_ITEMS).is_some() && add_ids(0..MOST_ITEMS + 1).is_none());
        assert_eq!(storage::load::<Worksheet>().0.len(), MOST_ITEMS);
    }
}
