//! Setting homework, from its own screen or from another.

use oware_learning::homework::{Class, Error, Homework, LONGEST_NAME, LONGEST_TITLE, MOST_PUPILS};
use oware_learning::{Item, MOST_ITEMS, Worksheet};
use oware_link::homework::Address;

use super::wording;
use crate::parts::ui::{toast, toast_with_action};
use crate::platform;
use crate::state::{learning, puzzles, route, storage};

/// Returns how many items the next homework then has. Says so if it is full.
pub fn extend(items: Worksheet) -> Option<usize> {
    let count = storage::change(|class: &mut Class| class.draft.add(items));
    count.inspect_err(|_| toast(|| refusal(&Error::TooManyItems))).ok()
}

/// Adds an item to the next homework, and offers the way there.
pub fn add(item: Item) {
    if let Some(count) = extend(Worksheet(vec![item.to_string()])) {
        let show = || route::go(&Address::Draft.route());
        toast_with_action(move || tr!("homework-added", count = count), || tr!("sheet-show"), show);
    }
}

/// Sets homework, and returns the id of its table. The puzzles that it names must be at hand.
pub fn set(title: String, items: Worksheet) -> Result<u32, Error> {
    let homework = Homework { id: platform::random(), title, items: items.0 };
    storage::change(|class: &mut Class| class.set(homework, puzzles::all(), learning::today()))
}

pub fn refusal(error: &Error) -> String {
    match error {
        Error::NoItems => tr!("homework-no-items"),
        Error::TooManyItems => tr!("homework-full", most = MOST_ITEMS),
        Error::Item(error) => wording::item_refusal(error),
        Error::LongTitle => tr!("homework-long-title", most = LONGEST_TITLE),
        Error::NoName => tr!("homework-no-name"),
        Error::LongName => tr!("homework-long-name", most = LONGEST_NAME),
        Error::NotSetHere => tr!("homework-not-set-here"),
        Error::WrongLength => tr!("homework-wrong-length"),
        Error::TooManyPupils => tr!("homework-too-many-pupils", most = MOST_PUPILS),
    }
}
