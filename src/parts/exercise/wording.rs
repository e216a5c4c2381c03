//! Questions, hints and praise in words.

use oware_course::{Assignment, AssignmentError, Drill, Lesson};
use oware_learning::{Attempt, Item, ItemError, Question};
use oware_puzzle::{Aim, Puzzle, Theme};
use oware_rules::{PitSet, Position};
use oware_tactics::explain_mistake;

use super::prose::starred;
use crate::parts::words;
use crate::state::language::message;

/// The message `learn-ID-PART`.
pub fn lesson(lesson: &Lesson, part: &str) -> String {
    message(&format!("learn-{}-{part}", lesson.id), &[])
}

/// A line that names it in a list, and gives no answer away.
pub fn item(item: &Item) -> String {
    match item {
        Item::Lesson(it) if it.steps[0].start().tradition().is_nam_nam() => {
            tr!("learn-in-nam-nam", title = lesson(it, "title"))
        }
        Item::Lesson(it) => lesson(it, "title"),
        Item::Drill(drill) => drill_title(drill),
        Item::Puzzle(puzzle) => goal(puzzle),
        Item::Exercise(exercise) if exercise.question.is_empty() => tr!("assignment-best-move"),
        Item::Exercise(exercise) => exercise.question.clone(),
    }
}

pub fn drill_title(drill: &Drill) -> String {
    tr!("drill-title", task = if drill.is_to_win { "win" } else { "hold" }, number = drill.number())
}

pub fn theme_name(theme: Option<Theme>) -> String {
    tr!("puzzles-theme", theme = theme.map_or("any", Theme::name))
}

fn goal(puzzle: &Puzzle) -> String {
    let moves = puzzle.goal.moves;
    match puzzle.goal.aim {
        Aim::Gain(seeds) => tr!("puzzles-goal-gain", seeds = seeds, moves = moves),
        Aim::Hold => tr!("puzzles-goal-hold", moves = moves),
        Aim::Win => tr!("puzzles-goal-win", moves = moves),
    }
}

/// What is asked, or how far the solver has come.
pub(super) fn prompt(attempt: &Attempt) -> String {
    let played = attempt.accepted.div_ceil(2);
    match attempt.question {
        Question::Step(it, step) => lesson(it, &(step + 1).to_string()),
        Question::Puzzle(puzzle) => {
            let moves = usize::from(puzzle.goal.moves);
            let aim = match puzzle.goal.aim {
                Aim::Gain(_) => "gain",
                Aim::Hold => "hold",
                Aim::Win => "win",
            };
            let rest = match played {
                0 => tr!("puzzles-terms", aim = aim, moves = moves),
                _ => tr!("puzzles-going-well", moves = moves - played),
            };
            format!("*{}* {rest}", goal(puzzle))
        }
        Question::Drill(drill) => match (drill.is_to_win, played) {
            (true, 0) => tr!("drill-win"),
            (true, _) => tr!("drill-still-winning"),
            (false, 0) => tr!("drill-hold", moves = Drill::MOVES_TO_HOLD),
            (false, _) => tr!("drill-still-holding", moves = Drill::MOVES_TO_HOLD - played),
        },
        Question::Assignment(ref it) if it.question.is_empty() => tr!("assignment-best-move"),
        Question::Assignment(_) | Question::Among { .. } => String::new(),
        Question::Mistake { played, .. } if attempt.awaits_move() => {
            tr!("mistakes-ask", side = attempt.solver, pit = played)
        }
        Question::Mistake { .. } => tr!("play-thinking"),
    }
}

/// What the hints asked for at this move have said.
pub(super) fn hint(attempt: &Attempt) -> String {
    match (attempt.answer().filter(|_| attempt.hints > 0), attempt.idea()) {
        (None, _) => String::new(),
        (Some(_), Some(theme)) if !attempt.shows_answer() => {
            tr!("puzzles-idea", theme = theme.name())
        }
        (Some(pit), _) => {
            match (&attempt.question, attempt.analysis.as_ref().map(|it| &it.lines[..])) {
                (Question::Mistake { game, .. }, Some([best, .., played])) => {
                    let why = explain_mistake(game, played, best).map(|why| words::sentence(&why));
                    format!(
                        "{} {}",
                        tr!("mistakes-answer", pit = starred([pit], "")),
                        why.unwrap_or_default()
                    )
                }
                _ => tr!("exercise-answer", pit = pit),
            }
        }
    }
}

pub(super) fn praise(attempt: &Attempt, is_first_try: bool) -> String {
    let ([south, north], last) = (attempt.game.score(), attempt.game.moves().last().copied());
    match &attempt.question {
        Question::Step(it, step) => lesson(it, &format!("{}-done", step + 1)),
        Question::Puzzle(puzzle) => {
            let verdict =
                if is_first_try { tr!("puzzles-solved-unaided") } else { tr!("puzzles-solved") };
            let result =
                attempt.game.is_over().then(|| tr!("puzzles-won", south = south, north = north));
            let themes: Vec<String> = puzzle.themes.iter().map(Some).map(theme_name).collect();
            format!("*{verdict}* {}\n{}", result.unwrap_or_default(), themes.join(" · "))
        }
        Question::Drill(drill) if drill.is_to_win => tr!("drill-won", south = south, north = north),
        Question::Drill(_) if attempt.game.is_over() => tr!("drill-drawn"),
        Question::Drill(_) => tr!("drill-held", moves = Drill::MOVES_TO_HOLD),
        Question::Assignment(Assignment { answers, .. }) | Question::Among { answers, .. } => {
            match answers.filter(|&pit| Some(pit) != last).collect::<PitSet>() {
                others if others.is_empty() => tr!("assignment-right"),
                others => {
                    tr!("assignment-right-too", count = others.len(), pits = starred(others, ", "))
                }
            }
        }
        Question::Mistake { .. } => {
            match [last, attempt.engine_choice()].map(|pit| starred(pit, "")) {
                [tried, best] if tried == best => tr!("mistakes-best", pit = best),
                [tried, best] => tr!("mistakes-good", pit = tried, best = best),
            }
        }
    }
}

/// Who is to move and, unless they are the usual ones, by which rules.
pub fn conditions(position: &Position) -> String {
    tr!("assignment-conditions", side = position.turn(), rules = position.tradition().name())
}

/// `A, C or D`.
pub fn either(pits: PitSet) -> String {
    let mut letters: Vec<String> = pits.map(|pit| pit.to_string()).collect();
    match (letters.pop().unwrap_or_default(), letters.join(", ")) {
        (only, others) if others.is_empty() => only,
        (last, others) => tr!("assignment-either", first = others, last = last),
    }
}

pub fn refusal(error: AssignmentError) -> String {
    match error {
        AssignmentError::Position(error) => words::position_refused(error),
        AssignmentError::Tradition => tr!("assignment-unknown-rules"),
        AssignmentError::GameOver => tr!("assignment-game-over"),
        AssignmentError::NotAMove(found) => tr!("assignment-not-a-move", found = found.to_string()),
        AssignmentError::LongQuestion => {
            tr!("assignment-long-question", most = Assignment::LONGEST_QUESTION)
        }
        AssignmentError::NoAnswer => tr!("assignment-no-answer"),
    }
}

pub fn no_such_puzzle(id: &str) -> String {
    tr!("sheet-no-such-puzzle", id = words::shortened(id))
}

pub fn item_refusal(error: &ItemError) -> String {
    match error {
        ItemError::Exercise(error) => refusal(*error),
        ItemError::Unknown(id) if id.starts_with(char::is_alphabetic) => {
            tr!("exercise-no-such-lesson", id = words::shortened(id))
        }
        ItemError::Unknown(id) => no_such_puzzle(id),
    }
}
