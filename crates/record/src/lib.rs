//! Reads Oware records as people save and type them, and writes OGN.
//!
//! ```
//! use oware_record::{Options, read_text, size_limit};
//!
//! let mut documents = read_text("Club night\n1. F f {sharp} 2. C! (2. A) b", Options::default());
//! let document = documents.next().unwrap()?;
//! assert_eq!(oware_rules::letters(document.tree.game().moves()), "FfCb");
//! assert!(document.to_ogn().ends_with("1. F f {sharp} 2. C! (2. A) b *\n"));
//!
//! let error = read_text("1. A a 2. A b", Options::default()).next().unwrap().unwrap_err();
//! assert_eq!(error.to_string(), "line 1, move 3 (2. A): the pit is empty");
//! # Ok::<(), oware_record::ReadError>(())
//! ```

mod chars;
mod command;
mod comment;
mod document;
mod problem;
mod read;
mod tag;
mod tree;
mod write;

pub use document::{Document, Options};
pub use oware_link::game::MAX_MOVES;
pub use problem::{Cause, Doubt, Place, ReadError, Warning};
pub use read::{
    Documents, Notation, PositionError, decode_text, read_documents, read_position, read_text,
    size_limit, text_lines,
};
pub use tree::{Colour, GameTree, Glyph, NodeId, Notes, Shape, Verdict};
pub use write::auale::{AualeNote, auale_zip};

/// The largest file read.
pub const MAX_BYTES: usize = 10 * 1024 * 1024;
/// The largest file read that we exported ourselves.
pub const MAX_EXPORT_BYTES: usize = 128 * 1024 * 1024;
/// The most moves in a game's variations.
pub const MAX_VARIATION_MOVES: usize = 50_000;
/// How deep variations may nest.
pub const MAX_NESTING: usize = 64;
/// The most tags in a game.
pub const MAX_TAGS: usize = 256;
