//! A teacher's own exercise: a position, a question, and the moves that answer it.

use oware_rules::{FenError, Pit, PitSet, Position, Tradition};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// The pupil is the side to move.
    pub start: Position,
    /// One line of plain text. It may be empty.
    pub question: String,
    /// Legal moves, at least one.
    pub answers: PitSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AssignmentError {
    #[error(transparent)]
    Position(#[from] FenError),
    #[error("the rules are not those of a tradition that captures twos and threes")]
    Tradition,
    #[error("the game is over in this position")]
    GameOver,
    #[error("no move is accepted")]
    NoAnswer,
    #[error("'{0}' is not a legal move in this position")]
    NotAMove(char),
    #[error("the question is longer than {} characters", Assignment::LONGEST_QUESTION)]
    LongQuestion,
}

impl Assignment {
    /// In characters. A longer one would not fit beside the board, or on a worksheet.
    pub const LONGEST_QUESTION: usize = 200;

    /// Reads the parts as a link gives them. `rules` is a tradition's name, or empty for Abapa.
    ///
    /// ```
    /// use oware_course::Assignment;
    ///
    /// let fen = "2-1-0-3-0-5-3-0-6-4-5-3-8-8-S";
    /// let assignment = Assignment::read(fen, "", "F, D", "Save your\nseeds")?;
    /// assert_eq!(assignment.answers.to_string(), "DF");
    /// assert_eq!(assignment.question, "Save your seeds");
    /// # Ok::<(), oware_course::AssignmentError>(())
    /// ```
    pub fn read(
        fen: &str,
        rules: &str,
        answers: &str,
        question: &str,
    ) -> Result<Assignment, AssignmentError> {
        let start = Assignment::position(fen, rules)?;
        let legal = |letter| {
            let pit = Pit::from_letter(letter).filter(|&pit| start.legal_moves().contains(pit));
            pit.ok_or(AssignmentError::NotAMove(letter))
        };
        let letters = answers.chars().filter(|&letter| letter != ',' && !letter.is_whitespace());
        let answers: PitSet = letters.map(legal).collect::<Result<_, _>>()?;
        let question = question.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        if question.chars().count() > Assignment::LONGEST_QUESTION {
            Err(AssignmentError::LongQuestion)
        } else if answers.is_empty() {
            Err(AssignmentError::NoAnswer)
        } else {
            Ok(Assignment { start, question, answers })
        }
    }

    /// The first half of [`Assignment::read`], for a form that is still being filled in.
    pub fn position(fen: &str, rules: &str) -> Result<Position, AssignmentError> {
        let tradition = match rules {
            "" => Tradition::Abapa,
            name => Tradition::from_name(name)
                .filter(|it| !it.is_nam_nam())
                .ok_or(AssignmentError::Tradition)?,
        };
        let start = fen.trim().parse::<Position>()?.try_under(tradition)?;
        if start.legal_moves().is_empty() { Err(AssignmentError::GameOver) } else { Ok(start) }
    }
}
