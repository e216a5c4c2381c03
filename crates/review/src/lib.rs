//! What a player's games say about them, with no browser in it.
//!
//! A [`Review`] judges one game, and leaves a [`Digest`] in its summary. [`MyNames`] tells which side
//! was the player's, and a [`Report`] adds the summaries up. [`Openings`] and a [`Repertoire`] look
//! at the games' first moves.

mod digest;
mod names;
mod openings;
mod played;
mod proof;
mod repertoire;
mod report;
mod review;
mod topic;

pub use digest::{Digest, Kind, Phase};
pub use names::{MyNames, frequent_names};
pub use openings::{Opening, Openings, Whose};
pub use played::{Opponent, Played, Results, is_played};
pub use proof::Proof;
pub use repertoire::{Card, Cards, Departure, Disagreement, Leaver, REPERTOIRE_TAG, Repertoire};
pub use report::{Advice, FEWEST_GAMES, Group, Loss, Report, Stretch, Trend};
pub use review::{Finding, Review, glyph, souths_chances};
pub use topic::Topic;
