//! Whatever is tried in a question can be put into words.

use std::collections::BTreeSet;

use oware_course::{Assignment, Drill, Lesson};
use oware_learning::{Attempt, Input, Item, Question, Verdict};
use oware_protocol::{Analysis, Chances, Line};
use oware_puzzle::{Theme, read_puzzles};
use oware_rules::Pit;

use super::explain::fault_told;
use super::wording;
use crate::state::language::in_every_language;

fn questions() -> impl Iterator<Item = Question> {
    let puzzles = read_puzzles(include_str!("../../../public/puzzles.txt")).unwrap().leak();
    let norths = Assignment::read("2-1-0-3-0-5-3-0-6-4-5-3-8-8-N", "ouril", "d", "").unwrap();
    let items = Lesson::all().map(Item::Lesson).chain([Item::Exercise(norths)]);
    items.chain(puzzles.iter().step_by(5).map(Item::Puzzle)).flat_map(|item| item.questions())
}

fn play_out(attempt: &mut Attempt, pit: Pit) {
    attempt.handle(Input::Move(pit));
    while !attempt.pending.is_empty() {
        attempt.handle(Input::Advance);
    }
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
                        tried.handle(Input::TakeBack);
                        assert_eq!(tried.game, attempt.game);
                        assert!(tried.awaits_move() && !tried.is_unaided);
                    }
                }
                play_out(&mut attempt, answer);
            }
            assert!(attempt.is_solved() && attempt.is_unaided);
        }
    });
}

#[test]
fn every_theme_has_a_name_and_every_idea_a_hint_of_its_own() {
    in_every_language(|_| {
        let themes = Theme::ALL.into_iter().map(Some).chain([None]);
        assert_eq!(
            themes.map(wording::theme_name).collect::<BTreeSet<_>>().len(),
            Theme::ALL.len() + 1
        );
        let ideas: BTreeSet<_> =
            questions().filter_map(|it| Some(Attempt::new(it).idea()?.name())).collect();
        let hints: BTreeSet<_> =
            ideas.iter().map(|&name| tr!("puzzles-idea", theme = name)).collect();
        assert!(hints.len() == ideas.len() && ideas.len() > 6);
    });
}

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

fn proven(lines: &[(char, Chances)]) -> Input {
    let line = |&(letter, chances): &(char, Chances)| Line {
        moves: vec![pit(letter)],
        chances,
        proven: true,
        count: None,
    };
    Input::Analysis(Analysis { depth: 1, lines: lines.iter().map(line).collect() })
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
fn a_drill_names_the_move_that_lets_the_win_go() {
    in_english(|| {
        let mut attempt = Attempt::new(Question::Drill(Drill::named("win-1").unwrap()));
        attempt.handle(proven(&[('E', Chances::WON), ('D', Chances::DRAWN), ('F', Chances::LOST)]));
        assert!(
            verdict_on(&attempt, 'D').contains("*D* lets the win go")
                && verdict_on(&attempt, 'D').contains("draw")
        );
        assert!(verdict_on(&attempt, 'F').contains("North now wins"));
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
            attempt.handle(proven(&[('E', Chances::WON), ('D', chances)]));
            let told = verdict_on(&attempt, 'D');
            assert!(told.contains(expected) && told.contains("reach 25 seeds in time"), "{told}");
        }
    });
}
