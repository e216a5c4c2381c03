//! The rules' values and errors, put into the player's language.

mod explanation;
mod game;
mod record;
mod refusal;

pub use explanation::*;
pub use game::*;
pub use record::*;
pub use refusal::*;
