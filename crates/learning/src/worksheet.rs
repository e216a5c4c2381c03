//! The items that a teacher has chosen, for printing or for homework.

use serde::{Deserialize, Serialize};

use crate::add;
use crate::item::exercise_parts;

/// Ten pages.
pub const MOST_ITEMS: usize = 60;

/// There would be more than [`MOST_ITEMS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// Each is the text of an [`Item`](crate::Item).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheet(pub Vec<String>);

impl Worksheet {
    /// Reads a link's value or a typed list: an exercise takes a line, and ids may share one.
    pub fn read(text: &str) -> Result<Worksheet, Full> {
        let items = text.lines().flat_map(|line| {
            let separators: &[char] =
                if exercise_parts(line).is_some() { &[] } else { &[',', ';', ' '] };
            line.split(separators).filter(|item| !item.is_empty())
        });
        let items: Vec<String> = items.take(MOST_ITEMS + 1).map(str::to_owned).collect();
        if items.len() > MOST_ITEMS { Err(Full) } else { Ok(Worksheet(items)) }
    }

    pub fn link_value(&self) -> String {
        let has_exercise = self.0.iter().any(|item| exercise_parts(item).is_some());
        self.0.join(if has_exercise { "\n" } else { "," })
    }

    pub fn puzzle_ids(&self) -> Vec<u16> {
        self.0.iter().filter_map(|item| item.parse().ok()).collect()
    }

    /// Adds all that are new, or none. Returns how many items there then are.
    pub fn add(&mut self, items: Worksheet) -> Result<usize, Full> {
        let before = self.0.len();
        self.merge(items);
        if self.0.len() > MOST_ITEMS.max(before) {
            self.0.truncate(before);
            return Err(Full);
        }
        Ok(self.0.len())
    }

    /// Unlike [`Worksheet::add`] it has no limit, so that a backup loses nothing.
    pub fn merge(&mut self, other: Worksheet) {
        other.0.into_iter().for_each(|item| add(&mut self.0, item));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Item, fixtures};

    #[test]
    fn a_stored_sheet_survives_a_link_and_a_merge() {
        let sheet: Worksheet =
            fixtures::stored(include_str!("../../../tests/fixtures/worksheet/v1.json"));
        assert_eq!(Worksheet::read(&sheet.link_value()).as_ref(), Ok(&sheet));
        let item = Item::read(&sheet.0[1], &[]).unwrap();
        assert!(matches!(&item, Item::Exercise(it) if it.question == "Save your seeds; quickly"));
        assert_eq!(item.to_string(), sheet.0[1]);
        let mut here = Worksheet::read("7, 42; 9").unwrap();
        for _ in 0..2 {
            here.merge(sheet.clone());
            assert_eq!(here.0, ["7", "42", "9", &sheet.0[1]]);
        }
    }

    #[test]
    fn a_full_sheet_refuses_more_and_keeps_what_it_has() {
        let ids = |count: usize| Worksheet((0..count).map(|id| id.to_string()).collect());
        let mut sheet = ids(MOST_ITEMS - 1);
        assert_eq!((sheet.add(ids(MOST_ITEMS + 1)), sheet.0.len()), (Err(Full), MOST_ITEMS - 1));
        assert_eq!(sheet.add(ids(MOST_ITEMS)), Ok(MOST_ITEMS));
        assert_eq!(Worksheet::read(&ids(MOST_ITEMS + 1).link_value()), Err(Full));
    }
}
