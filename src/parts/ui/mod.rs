//! The small kit that every screen is built from.

mod controls;
mod dialog;
mod face;
pub mod icon;
mod later;
mod messages;
mod share;

pub use crate::platform::reactive::{dynamic, flag, keep, live, memo_flag, watch, when};
pub use controls::{Button, choice, field, help, lines_field, pick, switch};
pub use dialog::dialog;
pub use face::face;
pub use later::{fetched, fetched_behind};
pub use messages::{announce, announce_with, messages_view, site_toast, toast, toast_with_action};
pub use share::{copy, copy_by_hand, share, share_fallback_view, write_clipboard};
