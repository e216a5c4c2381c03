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

mod ending;
mod fen;
mod game;
mod perft;
mod pit;
mod position;
mod serial;
mod sowing;
mod trace;
mod tradition;

pub use ending::{Ending, EndingRule, MOVE_LIMIT, Outcome, Stop};
pub use fen::FenError;
pub use game::{Game, ReplayError, letters};
pub use perft::perft;
pub use pit::{Pit, PitSet, Side};
pub use position::{MAJORITY, MoveError, Position, SEEDS};
pub use trace::{Step, Trace};
pub use tradition::Tradition;
