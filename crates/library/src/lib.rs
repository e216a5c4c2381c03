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
//! assert_eq!(Catalogue::read(&store, 0).await?.find(Filter::All, "ama").len(), 1);
//! # Ok(())
//! # }
//! ```

pub mod backup;
mod catalogue;
mod change;
mod date;
mod entry;
pub mod envelope;
mod erase;
mod facts;
mod format_1;
mod format_2;
mod identity;
pub mod mend;
mod online;
mod players;
mod queue;
mod records;
mod search;
mod sorted;
mod store;
mod summary;
mod version;
mod write;

pub use catalogue::{Catalogue, Filter, PAGE_KEY};
pub use change::{Applied, Change, Undo};
pub use entry::{Entry, StoredReview, is_id};
pub use erase::{Discarded, discard, note_discarded};
pub use facts::{FIRST_PLAYER, Facts, Help, MatchRound, Origin};
pub use format_1::{Opponent, read_kept};
pub use players::{Player, Players, is_same_name};
pub use queue::{Draft, Flushed, Queue, Shelf};
pub use records::{Recogniser, as_partial};
pub use search::searchable;
pub use store::{ASIDE_KEY, ERASED_KEY, Failure, GAME_KEY, MemoryStore, Store, load};
pub use summary::{Standing, Summary};
pub use version::{Clash, Seen, Subject, Value, Version};
pub use write::{BIN_DAYS, Written, apply, find_copy, read_erasure};
