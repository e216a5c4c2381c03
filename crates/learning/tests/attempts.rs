//! Plays each kind of question without a board, and looks at what is written down.

use oware_course::{Drill, Lesson};
use oware_learning::{Attempt, Fault, Input, Learner, Need, Outcome, Question, Verdict};
use oware_protocol::{Analysis, Chances, Line};
use oware_puzzle::{Puzzle, read_puzzles};
use oware_rules::{Game, Pit, letters};

const TODAY: u32 = 5;

fn puzzles() -> &'static [Puzzle] {
    read_puzzles(include_str!("../../../public/puzzles.txt")).unwrap().leak()
}

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

/// Each line with its chances to win, in thousandths.
fn analysis(lines: &[(&str, u16)]) -> Input {
    let line = |&(moves, win): &(&str, u16)| Line {
        moves: moves.chars().map(pit).collect(),
        chances: Chances { win, draw: 0, loss: 1000 - win },
        proven: win % 1000 == 0,
        count: None,
    };
    Input::Analysis(Analysis { depth: 1, lines: lines.iter().map(line).collect() })
}

/// Gives the `inputs`, then the right moves. Returns whether that was a first try.
fn solve(learner: &mut Learner, question: Question, inputs: &[Input]) -> bool {
    let (mut attempt, mut inputs) = (Attempt::new(question), inputs.iter().cloned());
    loop {
        let input = inputs.next().or(attempt.answer().map(Input::Move)).unwrap_or(Input::Advance);
        if attempt.handle(input).is_some() {
            let is_first_try = learner.note(&attempt, TODAY);
            if attempt.is_solved() {
                return is_first_try;
            }
        }
    }
}

#[test]
fn an_illegal_move_is_no_mistake() {
    let mut attempt = Attempt::new(Question::Step(Lesson::named("feeding").unwrap(), 0));
    assert_eq!(attempt.handle(Input::Move(pit('A'))), None);
    assert!(attempt.awaits_move() && attempt.is_unaided);
}

#[test]
fn a_drill_waits_for_the_tables_which_judge_it_and_play_the_defence() {
    let mut attempt = Attempt::new(Question::Drill(Drill::named("win-1").unwrap()));
    assert_eq!((attempt.handle(Input::Move(pit('E'))), attempt.tried()), (None, None));
    attempt.handle(analysis(&[("E", 1000), ("F", 0)]));
    assert_eq!(attempt.handle(Input::Move(pit('F'))), Some(Outcome::Missed));
    let inputs = [Input::TakeBack, Input::Move(pit('E')), analysis(&[("a", 0)]), Input::Advance];
    assert!(inputs.into_iter().all(|input| attempt.handle(input).is_none()));
    assert_eq!(attempt.need(), Some(Need::Analysis { moves: 2 }));
    attempt.handle(analysis(&[("F", 1000)]));
    assert_eq!(attempt.handle(Input::Move(pit('F'))), Some(Outcome::Solved));
    assert_eq!(attempt.game.score(), [25, 21]);
}

fn mistake() -> Attempt {
    let game = Game::new("0-1-0-0-3-2-4-0-0-0-0-2-18-18-S".parse().unwrap(), Default::default());
    Attempt::new(Question::Mistake { game, played: pit('F') })
}

#[test]
fn in_a_mistake_a_move_nearly_as_good_as_the_best_is_accepted() {
    let mut attempt = mistake();
    attempt.handle(Input::Move(pit('E')));
    assert_eq!(attempt.need(), Some(Need::Review { moves: 0, pit: pit('E') }));
    assert_eq!(attempt.handle(analysis(&[("B", 600), ("E", 560)])), Some(Outcome::Solved));
    assert!(attempt.is_unaided && attempt.engine_choice() == Some(pit('B')));
}

#[test]
fn in_a_mistake_a_wrong_move_is_played_out_to_its_capture_and_the_answer_stays_hidden() {
    let mut attempt = mistake();
    attempt.handle(Input::Move(pit('F')));
    attempt.handle(analysis(&[("B", 600), ("FfAa", 200)]));
    let Some(Verdict::Wrong(Fault::Worse(setback))) = attempt.verdict.clone() else { panic!() };
    assert_eq!((letters(&attempt.pending), setback.seeds_lost), ("f".into(), 2));
    assert_eq!(setback.scores, [600, 200]);
    attempt.handle(Input::TakeBack);
    assert_eq!((attempt.answer(), attempt.need()), (None, None));
    attempt.handle(Input::Hint);
    attempt.handle(analysis(&[("B", 600), ("FfAa", 200)]));
    assert_eq!(attempt.answer(), Some(pit('B')));
}

#[test]
fn a_lesson_is_finished_only_by_all_its_steps() {
    let (lesson, mut learner) = (Lesson::named("capture").unwrap(), Learner::default());
    let next = [2, 0, 2, 1, 2].map(|step| {
        solve(&mut learner, Question::Step(lesson, step), &[]);
        learner.next_step(lesson)
    });
    assert_eq!(next, [Some(0), Some(1), Some(1), Some(2), None]);
    assert_eq!(learner.progress.lessons, ["capture"]);
}

#[test]
fn only_the_first_sight_of_a_rated_puzzle_is_rated() {
    let (puzzles, mut learner) = (puzzles(), Learner::default());
    let unrated = puzzles.iter().find(|puzzle| !puzzle.is_rated()).unwrap();
    learner.peek(&puzzles[1], TODAY);
    let tries = [&puzzles[0], &puzzles[0], &puzzles[1], unrated, unrated];
    let first_tries = tries.map(|puzzle| solve(&mut learner, Question::Puzzle(puzzle), &[]));
    assert_eq!(first_tries, [true, false, false, true, false]);
    assert_eq!((learner.practice.ratings(), learner.progress.rating), (vec![(TODAY, 160)], 160));
}

#[test]
fn a_puzzle_that_hints_gave_away_is_not_solved_even_after_a_reload() {
    let (puzzles, mut learner) = (puzzles(), Learner::default());
    solve(&mut learner, Question::Puzzle(&puzzles[0]), &[Input::Hint, Input::Hint]);
    solve(&mut learner, Question::Puzzle(&puzzles[0]), &[]);
    solve(&mut learner, Question::Puzzle(&puzzles[1]), &[Input::Hint]);
    assert_eq!((learner.progress.solved, learner.progress.rating), (vec![puzzles[1].id], 100));
}

#[test]
fn a_streak_leaves_the_rating_alone_and_ends_at_a_hint() {
    let (puzzles, mut learner) = (puzzles(), Learner::default());
    for (puzzle, inputs) in puzzles.iter().zip([&[][..], &[], &[Input::Hint]]) {
        learner.practice.streak_next = Some(puzzle.id);
        solve(&mut learner, Question::Puzzle(puzzle), inputs);
    }
    let Learner { progress, practice } = learner;
    assert_eq!((practice.best_streak, practice.streak.len(), progress.rating), (2, 0, 100));
    assert!(practice.results.is_empty());
}
