//! The puzzle file: a header, then `id level position goal line theme…` on each line.

use std::fmt;

use oware_rules::{Pit, Position, letters};

use crate::{Challenge, Goal, Theme, Themes};

const HEADER: &str = "oware-puzzles 1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Links name it, so it is never changed or given to another puzzle.
    pub id: u16,
    /// The weakest computer level that solves it, or [`Puzzle::UNRATED`].
    pub level: u8,
    pub start: Position,
    pub goal: Goal,
    /// The solver's moves and the best defence, in turn.
    pub line: Vec<Pit>,
    pub themes: Themes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file does not begin with \"{HEADER}\"")]
    Header,
    /// Lines count from 1.
    #[error("line {line}: the {field} is missing or wrong")]
    Field { line: usize, field: &'static str },
}

impl Puzzle {
    /// The level of a puzzle whose solution meets the goal but is not good play in the game.
    pub const UNRATED: u8 = 0;

    /// An unrated puzzle opens by its link, but is never offered and counts towards no rating.
    pub fn is_rated(&self) -> bool {
        self.level != Puzzle::UNRATED
    }

    /// The challenge after the first `plies` of the solution.
    pub fn challenge(&self, plies: usize) -> Challenge {
        let start = Challenge::new(self.start, self.goal);
        self.line.iter().take(plies).fold(start, |now, &pit| now.after(pit))
    }

    /// An error names the field at fault.
    fn parse(text: &str) -> Result<Puzzle, &'static str> {
        let mut fields = text.split_ascii_whitespace();
        let mut field = || fields.next().unwrap_or_default();
        let id = field().parse().map_err(|_| "id")?;
        let level = field().parse().map_err(|_| "level")?;
        let start: Position = field().parse().map_err(|_| "position")?;
        let goal = Goal::parse(field()).ok_or("goal")?;
        let (mut line, mut now) = (Vec::new(), start);
        for letter in field().chars() {
            let pit = Pit::from_letter(letter).ok_or("solution")?;
            now = now.play(pit).map_err(|_| "solution")?;
            line.push(pit);
        }
        if line.len().div_ceil(2) != usize::from(goal.moves) {
            return Err("solution");
        }
        let themes = fields.map(Theme::from_name).collect::<Option<_>>().ok_or("theme")?;
        Ok(Puzzle { id, level, start, goal, line, themes })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Puzzle { id, level, start, goal, line, themes } = self;
        write!(f, "{id} {level} {start} {goal} {}", letters(line))?;
        themes.iter().try_for_each(|theme| write!(f, " {}", theme.name()))
    }
}

/// Checks that every solution is legal, but proves nothing: see [`crate::prove`].
pub fn read_puzzles(text: &str) -> Result<Vec<Puzzle>, FileError> {
    let mut lines = text.lines();
    if lines.next() != Some(HEADER) {
        return Err(FileError::Header);
    }
    let mut puzzles = Vec::new();
    for (text, line) in lines.zip(2..) {
        puzzles.push(Puzzle::parse(text).map_err(|field| FileError::Field { line, field })?);
    }
    Ok(puzzles)
}

pub fn write_puzzles(puzzles: &[Puzzle]) -> String {
    puzzles.iter().fold(format!("{HEADER}\n"), |text, puzzle| text + &puzzle.to_string() + "\n")
}
