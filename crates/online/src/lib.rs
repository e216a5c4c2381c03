//! What two players tell each other, and what to believe. There are no sockets and no cryptography
//! here: the caller signs what a [`Table`] says, and tells it who signed what it hears.
//!
//! Each player keeps a [`Log`] of their own deeds, which only ever grows, and sends all of it in
//! every message. The game is worked out from the two logs alone. So a message may be lost, late,
//! doubled or out of order, and both players still reach the same game once each has the other's latest.
//!
//! ```
//! use oware_online::{Deed, Invitation, KeyPair, Signed, Table, Terms};
//! use oware_rules::{Game, Pit, Side};
//! use oware_session::Moment;
//!
//! let keys = |digit: &str| KeyPair { public: digit.repeat(64).parse().unwrap(), private: String::new() };
//! let terms = Terms::new(&Game::default(), Side::South, None);
//! let invitation = Invitation { host: keys("1").public, secret: keys("0").public, relays: vec![], terms };
//! let (mut host, mut guest) = (Table::new(invitation.clone()), Table::new(invitation));
//! host.sit(keys("1"), "Ama", Moment::at(0));
//! guest.sit(keys("2"), "Kofi", Moment::at(0));
//!
//! host.act(Deed::Move(Pit::new(Side::South, 5)), Moment::at(0));
//! let text = host.unsent().unwrap();
//! guest.hear(Signed { author: keys("1").public, time: 0, text, envelope: String::new() }, Moment::at(0));
//! assert_eq!(guest.replay().tree.game().moves().len(), 1);
//! ```

mod by_link;
mod hearing;
mod invitation;
mod lobby;
mod log;
mod message;
mod replay;
mod table;
mod turn;

pub use by_link::{ByLink, Disagreement, Logs};
pub use hearing::{Signed, Trouble};
pub use invitation::{Invitation, Key, KeyPair, MAX_RELAYS, Terms, is_secure_relay};
pub use lobby::{Lobby, OFFER_SECONDS, PublicOffer};
pub use log::{Deed, Log, Phrase};
pub use message::{MAX_MESSAGE_BYTES, tidy_name};
pub use replay::Replay;
pub use table::Table;
pub use turn::CLAIM_GRACE_MS;
