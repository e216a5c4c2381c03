//! Puzzles whose goals are proven by exhaustive search.
//!
//! A [`Challenge`] is a [`Goal`] being pursued from a position. It knows which moves keep the goal
//! within reach, and how the defender answers those that do not:
//!
//! ```
//! use oware_puzzle::{Aim, Challenge, Goal, Prover, Shortfall};
//! use oware_rules::Pit;
//!
//! let position = "2-0-4-5-1-5-1-2-1-4-1-0-11-11-S".parse()?;
//! let challenge = Challenge::new(position, Goal { aim: Aim::Gain(7), moves: 1 });
//! let prover = &mut Prover::default();
//! assert_eq!(challenge.solutions(prover).to_string(), "D");
//!
//! let timid = challenge.after(Pit::from_letter('C').unwrap());
//! assert!(matches!(timid.refutation(prover).shortfall, Shortfall::Balance(..7)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod challenge;
mod daily;
mod file;
mod goal;
mod proof;
mod prover;
mod theme;

pub use challenge::{Challenge, Refutation, Shortfall};
pub use daily::Daily;
pub use file::{FileError, Puzzle, read_puzzles, write_puzzles};
pub use goal::{Aim, Goal};
pub use proof::{Flaw, NODE_BUDGET, compose, prove};
pub use prover::Prover;
pub use theme::{Theme, Themes};
