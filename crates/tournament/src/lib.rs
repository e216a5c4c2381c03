//! A club's tournaments, with no browser in them.
//!
//! A [`Log`] is what is stored: the [`Setup`], and every [`Change`] made since. Replaying it gives
//! the [`Tournament`] as it stands.
//!
//! ```
//! use oware_rules::Side;
//! use oware_tournament::{Change, Log, Outcome, Repeats, Setup};
//!
//! let players = ["Ama", "Kofi", "Esi"].map(String::from).to_vec();
//! let mut log = Log::new(1, Setup { players, ..Setup::default() });
//! let matches = log.tournament().pair(Repeats::Refused).finish().unwrap();
//! log.record(Change::Pair { round: 0, matches }, 2).unwrap();
//!
//! let board = log.tournament().boards(0)[0];
//! log.record(Change::Score(board, Some(Outcome::won_by(Side::South))), 3).unwrap();
//! assert!(log.tournament().is_complete());
//! log.undo(4);
//! assert!(!log.tournament().is_complete());
//! ```

mod change;
pub mod clock;
mod club;
pub mod csv;
mod log;
mod order;
mod pairing;
pub mod roster;
mod round;
mod setup;
mod standings;
mod tournament;

pub use change::{Change, ChangeError};
pub use club::{Club, SeasonRow};
pub use log::{Log, RoundTimer};
pub use order::sort;
pub use pairing::{Pairing, PairingError, Repeats};
pub use round::{Board, Match, Outcome, Pair, PlayerId, Points};
pub use setup::{Format, MAX_GAMES, MAX_PLAYERS, MAX_ROUNDS, Setup, TieBreak};
pub use standings::{Lead, Standing};
pub use tournament::{Player, Presence, Tournament};
