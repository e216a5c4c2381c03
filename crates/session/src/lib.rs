//! A game being played, with no browser in it: [`Event`]s go in, and [`Effect`]s come out for the
//! caller to carry out. The moves themselves are in a [`oware_record::GameTree`] beside the session.
//!
//! ```
//! use oware_record::GameTree;
//! use oware_rules::{Pit, Side};
//! use oware_session::{Effect, Event, Moment, Seat, Session};
//!
//! let (mut session, mut tree) = (Session::new([Seat::Here, Seat::Engine(3)]), GameTree::default());
//! let effects = session.handle(&mut tree, Event::Move(Pit::new(Side::South, 5)), Moment::at(0));
//! assert!(matches!(effects[..], [Effect::Moved(_), Effect::Save]));
//! ```

mod clock;
mod event;
mod offer;
mod session;
mod step;
mod undo;

pub use clock::{Clock, Moment, TimeControl};
pub use event::{Effect, Event};
pub use offer::{Offer, Request};
pub use session::{Seat, Session};
