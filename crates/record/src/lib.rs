//! Reads Oware records as people save and type them, and writes OGN.
//!
//! ```
//! let mut records = oware_record::read(b"Club night\n1. F f {sharp} 2. C b", None);
//! let record = records.next().unwrap()?;
//! assert_eq!(oware_rules::letters(record.game.moves()), "FfCb");
//! assert!(record.to_ogn().ends_with("1. F f {sharp} 2. C b *\n"));
//!
//! let refusal = oware_record::read(b"1. A a 2. A b", None).next().unwrap().unwrap_err();
//! assert_eq!(refusal.to_string(), "line 1, move 3 (2. A): the pit is empty");
//! # Ok::<(), oware_record::Refusal>(())
//! ```

mod comment;
mod decode;
mod draft;
mod header;
mod position;
mod problem;
mod reader;
mod record;
mod survey;
mod tag;
mod token;
mod tree;
mod variation;
mod verdict;
mod write;

pub use position::{PositionError, read_position};
pub use problem::{Cause, Doubt, Place, Refusal, Warning};
pub use reader::{Records, read};
pub use record::{Comment, Record, Variation};
pub use tree::{Colour, GameTree, Glyph, NodeId, Notes, Shape};

/// The largest file read.
pub const MAX_BYTES: usize = 10 * 1024 * 1024;
/// The most moves in a game's main line.
pub const MAX_MOVES: usize = 10_000;
/// The most moves in a game's variations, each counted from where it leaves the main line.
pub const MAX_VARIATION_MOVES: usize = 50_000;
/// How deep variations may nest.
pub const MAX_NESTING: usize = 64;
/// The most tags in a game.
pub const MAX_TAGS: usize = 256;
