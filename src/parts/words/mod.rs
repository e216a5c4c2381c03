//! The rules' values and errors, put into the player's language.

mod coaching;
mod explanation;
mod friends;
mod game;
mod opponent;
mod record;
mod refusal;

pub use coaching::*;
pub use explanation::*;
pub use friends::*;
pub use game::*;
pub use opponent::*;
pub use record::*;
pub use refusal::*;
