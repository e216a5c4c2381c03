//! What a player is asked and what they have learnt, with no browser in it.
//!
//! An [`Attempt`] runs any [`Question`]: a lesson's step, a puzzle, a drill, a teacher's exercise or
//! one of the player's own mistakes. A [`Learner`] writes down what came of it.
//!
//! ```
//! use oware_course::Lesson;
//! use oware_learning::{Attempt, Input, Outcome, Question};
//! use oware_rules::Pit;
//!
//! let mut attempt = Attempt::new(Question::Step(Lesson::named("chains").unwrap(), 1));
//! let pit = |letter| Input::Move(Pit::from_letter(letter).unwrap());
//! assert_eq!(attempt.handle(pit('C')), Some(Outcome::Missed));
//! attempt.handle(Input::TakeBack);
//! assert_eq!(attempt.handle(pit('D')), Some(Outcome::Solved));
//! ```

mod attempt;
pub mod choice;
pub mod homework;
mod item;
pub mod ladder;
mod learner;
mod losing_run;
mod mistakes;
mod practice;
pub mod progress;
mod question;
mod schedule;
mod setback;
pub mod standing;
mod worksheet;

pub use attempt::{Attempt, Fault, Input, Need, Outcome, Verdict};
pub use item::{Item, ItemError};
pub use learner::Learner;
pub use losing_run::LosingRun;
pub use mistakes::{Mistake, Mistakes};
pub use practice::Practice;
pub use progress::Progress;
pub use question::Question;
pub use schedule::Schedule;
pub use setback::Setback;
pub use worksheet::{Full, MOST_ITEMS, Worksheet};

/// Adds `item` unless it is there.
fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

#[cfg(test)]
mod fixtures {
    use oware_library::envelope::Envelope;
    use oware_puzzle::{Puzzle, read_puzzles};

    pub fn puzzles() -> &'static [Puzzle] {
        read_puzzles(include_str!("../../../public/puzzles.txt")).unwrap().leak()
    }

    pub fn stored<T: serde::de::DeserializeOwned>(text: &str) -> T {
        serde_json::from_str::<Envelope<T>>(text).unwrap().data
    }
}
