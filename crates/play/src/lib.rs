//! A whole sitting at the board, with no browser in it: against the computer, a person here or a
//! person elsewhere. [`open`] finds the game that an address means. [`Event`]s then go into a
//! [`Sitting`], and [`Effect`]s come out for the screen to carry out.
//!
//! ```
//! use oware_library::Opponent;
//! use oware_play::{Effect, Event, Preferences, Search, Seating, Setup, Sitting};
//! use oware_rules::{Game, Pit, Side};
//! use oware_session::Moment;
//!
//! let seating = Seating { opponent: Opponent::Computer(3), side: Side::South };
//! let mut entry = Setup::new(Game::default(), seating).entry("id".into(), 0);
//! let mut sitting = Sitting::new(&entry, Preferences::default());
//! let effects = sitting.handle(&mut entry, Event::Pick(Pit::new(Side::South, 5)), Moment::at(0));
//! assert!(matches!(effects[..], [Effect::Moved(_), Effect::Save, Effect::Search(Some(Search::Move(3)))]));
//! ```

mod by_link;
mod coach;
mod event;
pub mod handicap;
mod notice;
mod opening;
mod reward;
mod rounds;
mod schedule;
mod setup;
mod sitting;
mod step;

pub use coach::Coach;
pub use event::{Effect, Event, Question, Search};
pub use notice::{Action, Message, Notice, Tone};
pub use opening::{Device, Opened, address, friends_address, open, wanted_id};
pub use reward::{Reward, next_level};
pub use rounds::next_round;
pub use schedule::SHORT_OF_TIME_MS;
pub use setup::{Seating, Setup, match_score};
pub use sitting::{Preferences, Sitting, View};
