//! The rules of Oware, with no input, output or clock.
//!
//! A [`Position`] is a small value that knows how seeds move:
//!
//! ```
//! use oware_rules::{Pit, Position};
//!
//! let position: Position = "1-0-0-0-0-4-1-3-1-2-0-0-18-18-S".parse()?;
//! let trace = position.trace(Pit::from_letter('F').unwrap())?;
//! assert_eq!(trace.captured(), 5);
//! assert_eq!(trace.after.to_string(), "1-0-0-0-0-0-2-4-0-0-0-0-23-18-N");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Game`] adds the history, and so knows when play is over:
//!
//! ```
//! use oware_rules::{EndingRule, Game, Position};
//!
//! let game = Game::replay(Position::START, EndingRule::Standard, "FfCb")?;
//! assert_eq!(game.legal_moves().to_string(), "ABDEF");
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Both follow Abapa unless the position is put under another [`Tradition`]:
//!
//! ```
//! use oware_rules::{MoveError, Pit, Position, Tradition};
//!
//! let position: Position = "1-0-0-0-0-4-1-3-1-2-0-0-18-18-S".parse()?;
//! let ouril = position.under(Tradition::Ouril);
//! assert_eq!(ouril.legal_moves().to_string(), "F");
//! assert_eq!(ouril.check(Pit::from_letter('A').unwrap()), Err(MoveError::SingleSeed));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! They are also the one interface to two games, [`abapa`] and [`nam_nam`], each of which has a packed
//! position of its own for searches. In Nam-Nam a player's pits can be in both rows:
//!
//! ```
//! use oware_rules::{Pit, Position, Side};
//!
//! let position: Position = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-8".parse()?;
//! assert_eq!(position.legal_moves().to_string(), "ABCDEFab");
//! assert_eq!(position.owner(Pit::from_letter('b').unwrap()), Side::South);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod abapa;
mod ending;
mod fen;
mod game;
pub mod nam_nam;
mod perft;
mod pit;
mod position;
mod round;
mod serial;
mod trace;
mod tradition;

pub use abapa::MAJORITY;
pub use ending::{Ending, EndingRule, MOVE_LIMIT, Outcome, Stop};
pub use fen::FenError;
pub use game::{Game, ReplayError, letters};
pub use perft::perft;
pub use pit::{Pit, PitSet, Side};
pub use position::{MoveError, Position, SEEDS};
pub use round::{AfterRound, MatchLength, Round};
pub use trace::{Step, Trace};
pub use tradition::Tradition;
