//! Where the server asks for the opening book, and the loader leaves it.

use std::cell::Cell;

use oware_book::Book;

#[derive(Default)]
pub struct Shelf {
    /// A job could use the book, so the loader should fetch it.
    pub wanted: Cell<bool>,
    /// The book may come soon: it has not arrived, failed or been given up as slow.
    pub expected: Cell<bool>,
    pub arrived: Cell<Option<Book>>,
}
