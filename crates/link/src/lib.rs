//! Every address of the site. A [`Route`] is a screen and its parameters, and each module reads
//! and writes one kind of thing in it.
//!
//! ```
//! use oware_link::{Route, Screen, game};
//!
//! let route = Route::find("Your move (https://example.org/#/play?level=3&amp;moves=Ff).").unwrap();
//! let played = game::read(&route)?;
//! assert_eq!(game::route(Screen::Analysis, &played).href(), "#/analysis?moves=Ff");
//! # Ok::<(), oware_link::LinkError>(())
//! ```
//!
//! The crate uses only the rules, so that any other can use it: a module holds plain data, which
//! its users turn into their own types.

pub mod clock;
pub mod club;
pub mod competitor;
pub mod game;
pub mod homework;
pub mod mend;
pub mod online;
pub mod packed;
mod route;
pub mod seats;
pub mod sitting;
pub mod study;
pub mod teaching;

use oware_rules::{FenError, ReplayError};
pub use route::{Route, Screen, set_site};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Position(FenError),
    Moves(ReplayError),
    Value {
        name: &'static str,
        found: String,
        expected: &'static str,
    },
    /// `game` alone names a game that this browser does not hold.
    NoSuchGame,
    /// More than [`game::MAX_MOVES`].
    TooLong,
    Packed(packed::PackError),
}

impl From<packed::PackError> for LinkError {
    fn from(error: packed::PackError) -> LinkError {
        LinkError::Packed(error)
    }
}
