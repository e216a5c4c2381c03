//! The rules' values and errors, put into the player's language.

mod coaching;
mod explanation;
mod friends;
mod game;
mod record;
mod refusal;
mod report;

pub use coaching::*;
pub use explanation::*;
pub use friends::*;
pub use game::*;
pub use record::*;
pub use refusal::*;
pub use report::*;
