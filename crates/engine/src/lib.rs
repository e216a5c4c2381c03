//! The Oware engine: a small value network, a selective search, exact endgames and ten levels.
//!
//! It has no clock, thread or input of its own, and gives the same numbers on every platform.
//!
//! ```
//! use oware_engine::{Engine, Level, Limits, Patient, finish};
//! use oware_rules::Game;
//!
//! let (mut engine, mut game) = (Engine::shipped(), Game::default());
//! let seed = 7;
//! let pit = engine.play(&game, Level::new(3).unwrap(), seed).unwrap();
//! game.play(pit)?;
//!
//! let report = finish(engine.analyse(&game, Limits::nodes(10_000), &mut Patient));
//! assert_eq!(report.analysis(&game.position()).lines.len(), game.legal_moves().len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod chances;
mod endgame;
mod engine;
mod hash;
mod host;
mod kernel;
mod level;
mod nam_nam;
mod network;
mod opening;
mod random;
pub mod score;
mod search;
mod situation;
pub mod uci;
pub mod weights;

pub use endgame::{Endgames, MAX_TABLE_SEEDS, TABLE_SEEDS, Tables};
pub use engine::{DEFAULT_HASH_MB, Engine, REVIEW_NODES};
pub use hash::HashTable;
pub use host::{Host, Patient, Port, finish};
pub use level::{Level, TIME_CAP_MS};
pub use network::Network;
pub use opening::shipped_book;
pub use oware_protocol::SOLVED_SEEDS;
pub use random::Random;
pub use search::{Limits, MAX_DEPTH, Report, Search, Tuning, Variation};
pub use situation::Situation;
pub use weights::{Shape, Weights, WeightsError};
