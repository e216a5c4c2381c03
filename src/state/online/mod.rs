//! Online play. `oware_online` decides what to say and believe; a [`room::Room`] connects a game to
//! relays and to the library. Nothing connects until the player has chosen to play online.

pub mod friends;
pub mod invite;
pub mod keyring;
pub mod lobby;
pub mod parcels;
pub mod relays;
pub mod room;
pub mod rooms;
pub mod stored;
