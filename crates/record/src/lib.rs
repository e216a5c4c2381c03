//! Reads Oware records as people save and type them, and writes OGN.
//!
//! ```
//! use oware_record::{Options, read_text};
//!
//! let mut documents = read_text("Club night\n1. F f {sharp} 2. C! (2. A) b", Options::default());
//! let document = documents.next().unwrap()?;
//! assert_eq!(oware_rules::letters(document.tree.game().moves()), "FfCb");
//! assert!(document.to_ogn().ends_with("1. F f {sharp} 2. C! (2. A) b *\n"));
//!
//! let rejection = read_text("1. A a 2. A b", Options::default()).next().unwrap().unwrap_err();
//! assert_eq!(rejection.to_string(), "line 1, move 3 (2. A): the pit is empty");
//! # Ok::<(), oware_record::Rejection>(())
//! ```

mod chars;
mod command;
mod comment;
mod document;
mod problem;
mod read;
mod record;
mod tag;
mod tree;
mod write;

pub use document::{Document, Options};
pub use problem::{Cause, Caution, Concern, Doubt, Place, Reason, Refusal, Rejection, Warning};
pub use read::{Documents, Notation, PositionError, read_documents, read_position, read_text};
pub use record::{Comment, Record, Records, Variation, read};
pub use tree::{Colour, GameTree, Glyph, NodeId, Notes, Shape};
pub use write::auale::{AualeNote, auale_zip};

/// The largest file read.
pub const MAX_BYTES: usize = 10 * 1024 * 1024;
/// The most moves in a game's main line.
pub const MAX_MOVES: usize = 10_000;
/// The most moves in a game's variations. For a [`Record`], each is counted from where it
/// leaves the main line.
pub const MAX_VARIATION_MOVES: usize = 50_000;
/// How deep variations may nest.
pub const MAX_NESTING: usize = 64;
/// The most tags in a game.
pub const MAX_TAGS: usize = 256;
