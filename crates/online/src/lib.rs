//! What two players tell each other, and what to believe. There are no sockets and no cryptography
//! here: the caller signs what a [`Table`] says, and tells it who signed what it hears. A [`Friendship`] works likewise.
//!
//! Each player keeps a [`Log`] of their own deeds, which only ever grows, and sends all of it in
//! every message. The game is worked out from the two logs alone. So a message may be lost, late,
//! doubled or out of order, and both players still reach the same game once each has the other's latest.
//!
//! ```
//! use oware_online::{Deed, Invitation, Key, Table, Terms};
//! use oware_rules::{Game, Pit, Side};
//! use oware_session::Moment;
//!
//! let [host, secret]: [Key; 2] = ["1", "2"].map(|digit| digit.repeat(64).parse().unwrap());
//! let terms = Terms::new(&Game::default(), Side::South, None);
//! let mut table = Table::new(Invitation { host: host.clone(), secret, relays: vec![], terms });
//! table.sit(host, "Ama", Moment::at(0));
//!
//! assert!(table.act(Deed::Move(Pit::new(Side::South, 5)), Moment::at(0)));
//! assert_eq!(table.replay().tree.game().moves().len(), 1);
//! // The caller now seals `table.unsent(..)`, and the opponent's table hears it.
//! ```

mod by_link;
mod fork;
mod friendship;
mod hearing;
mod invitation;
mod keys;
mod lobby;
mod log;
mod message;
mod parcel;
mod plan;
mod rematch;
mod replay;
mod seats;
mod table;
mod turn;

pub use by_link::{ByLink, Disagreement, Logs};
pub use friendship::{FriendLink, Friendship, MAX_OPEN_GAMES, Parting, Stage};
pub use hearing::{Signed, Trouble};
pub use invitation::{Invitation, MAX_RELAYS, Terms, is_secure_relay};
pub use keys::{Key, Keyring};
pub use lobby::{Lobby, OFFER_SECONDS, PublicOffer};
pub use log::{Deed, Log, Phrase};
pub use message::{MAX_MESSAGE_BYTES, tidy_name};
pub use parcel::{Arrival, MAX_PIECES, Parcel};
pub use plan::Plan;
pub use replay::Replay;
pub use table::Table;
pub use turn::CLAIM_GRACE_MS;
