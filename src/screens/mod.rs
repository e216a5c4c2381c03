//! One module for each route. No screen uses another.

pub mod analysis;
pub mod clock;
pub mod club;
pub mod games;
pub mod homework;
pub mod learn;
pub mod play;
pub mod progress;
pub mod puzzles;
pub mod rules;
pub mod settings;
