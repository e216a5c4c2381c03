//! What the teaching screens share: a board that asks for a move and judges it, and their text.

pub mod diagram;
mod explain;
mod form;
pub mod homework;
mod mistakes;
mod picker;
mod prose;
mod runner;
mod stage;
#[cfg(test)]
mod tests;
pub mod wording;

pub use form::{BackToExercise, form_address};
pub use mistakes::MistakeSession;
pub use picker::PuzzlePicker;
pub use prose::{Prose, Translatable};
pub use runner::{Exercise, announce_last_move, play_on};
pub use stage::{Emblem, ExerciseStage, Refused, focus};
