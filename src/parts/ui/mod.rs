//! The small kit that every screen is built from.

mod button;
mod dialog;
mod face;
mod fetched;
mod fields;
pub mod icon;
mod keyed;
mod messages;
mod share;

pub use button::{Button, Icon, LinkButton};
pub use dialog::Dialog;
pub use face::Face;
pub use fetched::{Fetched, Later};
pub use fields::{Choice, Field, Help, Switch, TextArea};
pub use keyed::{Keyed, Show};
pub use messages::{
    Messages, announce, announce_with, site_toast, toast, toast_with_action, withdraw_toast,
};
pub use share::{CopyByHand, copy, copy_by_hand, share, share_message, write_clipboard};
