//! The library of games, with no browser in it.
//!
//! An [`Entry`] is one game: its moves, its session and its [`Facts`]. [`apply`] writes entries to
//! any [`Store`] so that a game is never lost or doubled, and keeps a [`Catalogue`] of summaries.
//!
//! ```
//! use oware_library::{Catalogue, Change, Entry, Filter, MemoryStore, Origin, apply};
//!
//! # async fn example() -> Result<(), oware_library::Failure> {
//! let store = MemoryStore::default();
//! let mut entry = Entry::new("abc".into(), Origin::Study, Default::default(), 0);
//! entry.facts.players[0] = "Ama".into();
//! apply(&store, vec![Change::TakeIn(entry)]).await?;
//! assert_eq!(Catalogue::read(&store).await?.find(Filter::All, "ama").len(), 1);
//! # Ok(())
//! # }
//! ```

pub mod backup;
mod catalogue;
mod entry;
pub mod envelope;
mod erase;
mod facts;
mod format_1;
mod merge;
mod online;
mod records;
mod search;
mod store;
mod summary;
mod write;

pub use catalogue::{Catalogue, Filter};
pub use entry::{Entry, StoredReview, Version, is_id};
pub use erase::{discard, drop_summaries};
pub use facts::{Facts, Help, Origin};
pub use format_1::Opponent;
pub use records::Recogniser;
pub use search::searchable;
pub use store::{Failure, GAME_KEY, MemoryStore, Store, load};
pub use summary::{Standing, Summary};
pub use write::{Applied, BIN_DAYS, Change, Written, apply};
