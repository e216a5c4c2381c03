//! The puzzles at hand: those that come with the site, then the pack once it has been fetched.

use std::cell::Cell;

use oware_puzzle::{Puzzle, read_puzzles};

use crate::platform::{self, packs};

/// The name of both files.
const FILE: &str = "puzzles.txt";

thread_local! {
    /// Fetched once, and kept for as long as the page is.
    static PUZZLES: Cell<&'static [Puzzle]> = const { Cell::new(&[]) };
    static HAS_PACK: Cell<bool> = const { Cell::new(false) };
}

pub fn all() -> &'static [Puzzle] {
    PUZZLES.get()
}

pub fn find(id: u16) -> Option<&'static Puzzle> {
    all().iter().find(|puzzle| puzzle.id == id)
}

/// Fetches the site's own puzzles, and the pack too if any id `wanted` is not among them.
pub async fn load(wanted: Vec<u16>) -> Option<()> {
    if all().is_empty() {
        let puzzles = read_puzzles(&platform::fetch_text(FILE).await?).ok()?;
        // Another call may have finished meanwhile.
        if all().is_empty() {
            PUZZLES.set(puzzles.leak());
        }
    }
    if wanted.iter().any(|&id| find(id).is_none()) { add_pack().await } else { Some(()) }
}

/// For after [`load`].
pub async fn add_pack() -> Option<()> {
    if !HAS_PACK.get() {
        let pack = read_puzzles(&packs::text(FILE).await?).ok()?;
        if !HAS_PACK.replace(true) {
            PUZZLES.set([all(), &pack].concat().leak());
        }
    }
    Some(())
}
