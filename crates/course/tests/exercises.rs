//! Plays every drill against the engine, and reads teachers' exercises.

use oware_course::{Assignment, AssignmentError, DRILLS, Drill};
use oware_engine::{Engine, Limits, Patient, Random, finish};
use oware_protocol::{Analysis, Chances};
use oware_rules::{FenError, Game, Side};

fn analyse(engine: &mut Engine, game: &Game) -> Analysis {
    let report = finish(engine.analyse(game, Limits::nodes(Drill::NODES.into()), &mut Patient));
    let analysis = report.analysis(&game.position());
    assert!(analysis.lines.iter().all(|line| line.proven), "{}", game.position());
    analysis
}

#[test]
fn every_drill_is_exactly_what_it_asks_and_only_one_first_move_keeps_it() {
    let engine = &mut Engine::shipped();
    for drill in DRILLS {
        let (game, asked) =
            (drill.game(), if drill.is_to_win { Chances::WON } else { Chances::DRAWN });
        let analysis = analyse(engine, &game);
        let keeping = game.legal_moves().filter(|&pit| drill.let_go_by(pit, &analysis).is_none());
        assert_eq!((analysis.lines[0].chances, keeping.count()), (asked, 1), "{}", drill.id);
        assert!(std::ptr::eq(Drill::named(drill.id).unwrap(), drill));
    }
}

#[test]
fn the_hints_pass_every_drill_soon_and_any_sound_play_passes_it_in_the_end() {
    let (engine, mut random) = (&mut Engine::shipped(), Random::new(1));
    for (drill, follows_hints) in DRILLS.iter().flat_map(|drill| [(drill, true), (drill, false)]) {
        let mut game = drill.game();
        while !drill.is_passed(&game) {
            let analysis = analyse(engine, &game);
            let mut pit = analysis.lines[0].moves[0];
            if game.position().turn() == Side::South && !follows_hints {
                let sound =
                    game.legal_moves().filter(|&pit| drill.let_go_by(pit, &analysis).is_none());
                pit = random.pick(sound.collect::<Vec<_>>().into_iter()).unwrap();
            }
            game.play(pit).unwrap();
        }
        assert!(!follows_hints || game.moves().len() < 2 * Drill::MOVES_TO_HOLD, "{}", drill.id);
        if let Some(outcome) = game.outcome() {
            assert_eq!(outcome.winner, drill.is_to_win.then_some(Side::South), "{}", drill.id);
        }
    }
}

#[test]
fn a_faulty_exercise_is_refused_with_its_cause() {
    use AssignmentError::*;
    let fen = "2-1-0-3-0-5-3-0-6-4-5-3-8-8-S";
    let (longest, too_long) = ("é".repeat(200), "é".repeat(201));
    for (fen, rules, answers, question, expected) in [
        (fen, "", "B", longest.as_str(), None),
        (fen, "", "B", too_long.as_str(), Some(LongQuestion)),
        (fen, "ouril", "B", "", Some(NotAMove('B'))),
        (fen, "kalah", "B", "", Some(Tradition)),
        (fen, "", "C", "", Some(NotAMove('C'))),
        (fen, "", "Ba", "", Some(NotAMove('a'))),
        (fen, "", " ", "", Some(NoAnswer)),
        ("2-1-0-3-0-5-3-0-6-4-5-3-8-9-S", "", "B", "", Some(Position(FenError::Total(49)))),
        ("1-0-0-0-0-0-1-0-0-0-0-0-25-21-S", "", "A", "", Some(GameOver)),
    ] {
        assert_eq!(Assignment::read(fen, rules, answers, question).err(), expected);
    }
}
