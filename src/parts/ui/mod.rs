//! The small kit that every screen is built from.

mod button;
mod controls;
mod dialog;
mod face;
mod fetched;
mod fields;
pub mod icon;
mod keyed;
mod later;
mod messages;
mod modal;
mod share;

pub use crate::platform::reactive::{dynamic, flag, keep, live, memo_flag, watch, when};
pub use button::{Button, Icon, LinkButton};
pub use controls::{Button, choice, field, help, lines_field, pick, switch};
pub use dialog::dialog;
pub use face::{Face, face};
pub use fetched::{Fetched, Later};
pub use fields::{Choice, Field, Help, Switch, TextArea};
pub use keyed::{Keyed, Show};
pub use later::{fetched, fetched_behind};
pub use messages::{
    Messages, announce, announce_with, site_toast, toast, toast_with_action, withdraw_toast,
};
pub use modal::Dialog;
pub use share::{CopyByHand, copy, copy_by_hand, share, share_message, write_clipboard};
