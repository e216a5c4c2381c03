//! Plays every kind of question, rightly and wrongly, without a board.

use oware_course::{Assignment, Drill, LESSONS, Lesson};
use oware_protocol::{Analysis, Chances, Line};
use oware_puzzle::read_puzzles;
use oware_rules::Pit;

use super::explain::fault_told;
use super::{Attempt, Question, Verdict};
use crate::state::language::in_every_language;

fn questions() -> impl Iterator<Item = Question> {
    let puzzles = read_puzzles(include_str!("../../../public/puzzles.txt")).unwrap().leak();
    let steps = Lesson::all().flat_map(|lesson| lesson.steps).map(Question::Step);
    let norths = Assignment::read("2-1-0-3-0-5-3-0-6-4-5-3-8-8-N", "ouril", "d", "").unwrap();
    steps
        .chain([Question::Assignment(norths)])
        .chain(puzzles.iter().step_by(5).map(Question::Puzzle))
}

fn play_out(attempt: &mut Attempt, pit: Pit) {
    assert!(attempt.try_move(pit));
    while attempt.advance() {}
    assert!(attempt.pending.is_empty());
}

#[test]
fn every_wrong_try_is_explained_and_taken_back_and_the_answers_solve() {
    in_every_language(|_| {
        for mut attempt in questions().map(Attempt::new) {
            while let Some(answer) = attempt.answer() {
                for pit in attempt.game.legal_moves() {
                    let mut tried = attempt.clone();
                    play_out(&mut tried, pit);
                    if let Some(Verdict::Wrong(miss)) = &tried.verdict {
                        assert!(fault_told(&tried, miss).ends_with('.') && pit != answer);
                        tried.take_back();
                        assert_eq!(tried.game, attempt.game);
                        assert!(tried.awaits_move() && !tried.unaided);
                    }
                }
                play_out(&mut attempt, answer);
            }
            assert!(attempt.verdict == Some(Verdict::Solved) && attempt.unaided);
        }
    });
}

#[test]
fn an_illegal_move_is_refused_without_counting_as_a_mistake() {
    let mut attempt = Attempt::new(Question::Step(&LESSONS[9].steps[0]));
    let short = Pit::from_letter('A').unwrap();
    assert!(!attempt.try_move(short));
    assert!(attempt.awaits_move() && attempt.unaided);
}

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

fn proven(lines: &[(char, Chances)]) -> Analysis {
    let line = |&(letter, chances): &(char, Chances)| Line {
        moves: vec![pit(letter)],
        chances,
        proven: true,
        count: None,
    };
    Analysis { depth: 1, lines: lines.iter().map(line).collect() }
}

fn verdict_on(attempt: &Attempt, letter: char) -> String {
    let mut tried = attempt.clone();
    play_out(&mut tried, pit(letter));
    let Some(Verdict::Wrong(fault)) = &tried.verdict else { panic!("{letter} is right") };
    fault_told(&tried, fault)
}

fn in_english(check: impl Fn()) {
    in_every_language(|language| (language == "en").then(&check).unwrap_or_default());
}

#[test]
fn a_drill_waits_for_the_tables_and_names_the_move_that_lets_the_win_go() {
    in_english(|| {
        let mut attempt = Attempt::new(Question::Drill(Drill::named("win-1").unwrap()));
        assert!(attempt.awaits_engine() && !attempt.try_move(pit('E')));
        attempt.hear(proven(&[('E', Chances::WON), ('D', Chances::DRAWN), ('F', Chances::LOST)]));
        assert!(
            verdict_on(&attempt, 'D').contains("*D* lets the win go")
                && verdict_on(&attempt, 'D').contains("draw")
        );
        assert!(verdict_on(&attempt, 'F').contains("North now wins"));
        play_out(&mut attempt, pit('E'));
        attempt.hear(proven(&[('a', Chances::LOST)]));
        assert!(!attempt.wants_analysis() && attempt.advance() && attempt.awaits_engine());
        attempt.hear(proven(&[('F', Chances::WON)]));
        play_out(&mut attempt, pit('F'));
        assert_eq!((attempt.verdict, attempt.game.score()), (Some(Verdict::Solved), [25, 21]));
    });
}

#[test]
fn a_missed_win_says_whether_the_game_is_lost_or_only_longer() {
    let file = "oware-puzzles 1\n1 1 0-0-0-1-1-1-1-0-0-0-0-0-23-21-S win/2 EaF";
    let puzzle = &read_puzzles(file).unwrap().leak()[0];
    in_english(|| {
        for (chances, expected) in [
            (Chances::LOST, "North now wins"),
            (Chances::WON, "still win"),
            (Chances::DRAWN, "draw"),
        ] {
            let mut attempt = Attempt::new(Question::Puzzle(puzzle));
            attempt.hear(proven(&[('E', Chances::WON), ('D', chances)]));
            let told = verdict_on(&attempt, 'D');
            assert!(told.contains(expected) && told.contains("reach 25 seeds in time"), "{told}");
        }
    });
}
