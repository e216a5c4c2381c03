//! What a player has learnt, with no browser in it.

pub mod ladder;
mod losing_run;

pub use losing_run::LosingRun;
