//! The lessons, the drills and the rulebook as data. Their words are in `locales/`, under the ids
//! given here.
//!
//! ```
//! use oware_course::{Lesson, Miss};
//! use oware_rules::Pit;
//!
//! let step = &Lesson::named("chains").unwrap().steps[1];
//! assert_eq!(step.answers().to_string(), "D");
//! assert_eq!(step.miss(Pit::from_letter('C').unwrap()), Some(Miss::TooFew(2)));
//! ```

mod assignment;
pub mod diagram;
mod drill;
mod lessons;
mod markup;
mod rulebook;
mod step;

pub use assignment::{Assignment, AssignmentError};
pub use drill::{DRILLS, Drill};
pub use lessons::{ESSENTIAL_LESSONS, LESSONS, Lesson, NAM_NAM_LESSONS, TRADITION_LESSONS};
pub use markup::{Span, spans};
pub use rulebook::{CHAPTERS, Chapter, Example, Topic};
pub use step::{Miss, Step, Task, waiting_moves};
