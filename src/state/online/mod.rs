//! Online play. `oware_online` decides what to say and believe; a [`room::Room`] connects it to
//! relays and to the library. Nothing connects until the player has chosen to play online.

pub mod invite;
pub mod lobby;
pub mod relays;
pub mod room;
pub mod rooms;
pub mod stored;
