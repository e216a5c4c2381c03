//! One thing that a teacher sets, and the line of text that stands for it in links and in storage.

use std::fmt;

use oware_course::{Assignment, AssignmentError, Drill, Lesson};
use oware_puzzle::Puzzle;

use crate::Question;

/// Written as a lesson's, a drill's or a puzzle's id, or as `position;rules;answers;question`.
#[derive(Clone, Debug)]
pub enum Item {
    Lesson(&'static Lesson),
    Drill(&'static Drill),
    Puzzle(&'static Puzzle),
    Exercise(Assignment),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ItemError {
    Exercise(AssignmentError),
    /// Nothing has this id.
    Unknown(String),
}

/// The four parts of `text`, if it is written as an exercise.
pub(crate) fn exercise_parts(text: &str) -> Option<[&str; 4]> {
    let parts: [&str; 4] = text.splitn(4, ';').collect::<Vec<_>>().try_into().ok()?;
    parts[0].contains('-').then_some(parts)
}

impl Item {
    pub fn read(text: &str, puzzles: &'static [Puzzle]) -> Result<Item, ItemError> {
        if let Some([fen, rules, answers, question]) = exercise_parts(text) {
            let exercise = Assignment::read(fen, rules, answers, question);
            return exercise.map(Item::Exercise).map_err(ItemError::Exercise);
        }
        let puzzle = text.parse().ok().and_then(|id: u16| puzzles.iter().find(|it| it.id == id));
        (puzzle.map(Item::Puzzle))
            .or_else(|| Lesson::named(text).map(Item::Lesson))
            .or_else(|| Drill::named(text).map(Item::Drill))
            .ok_or_else(|| ItemError::Unknown(text.to_owned()))
    }

    /// At least one: only a lesson has more.
    pub fn questions(&self) -> Vec<Question> {
        match self {
            Item::Lesson(it) => (0..it.steps.len()).map(|step| Question::Step(it, step)).collect(),
            Item::Drill(drill) => vec![Question::Drill(drill)],
            Item::Puzzle(puzzle) => vec![Question::Puzzle(puzzle)],
            Item::Exercise(exercise) => vec![Question::Assignment(exercise.clone())],
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Item::Lesson(lesson) => f.write_str(lesson.id),
            Item::Drill(drill) => f.write_str(drill.id),
            Item::Puzzle(puzzle) => write!(f, "{}", puzzle.id),
            Item::Exercise(Assignment { start, answers, question }) => {
                let rules =
                    if start.tradition().is_abapa() { "" } else { start.tradition().name() };
                write!(f, "{start};{rules};{answers};{question}")
            }
        }
    }
}
