//! The coach's warnings, hints, threats and accuracy.

use oware_engine::{Engine, Limits, Patient, Random, finish};
use oware_protocol::{Analysis, Chances, Line};
use oware_rules::{EndingRule, Game, Pit, Position, Side, Trace, Tradition};
use oware_tactics::{Capture, Idea, Reason, accuracy, hint, is_good_enough, threats, warning};

/// North is ready to play d and take A and B. Only F saves them.
const THREATENED: &str = "2-1-0-3-0-5-3-0-6-4-5-3-8-8-S";

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

fn game(fen: &str) -> Game {
    Game::new(fen.parse().unwrap(), EndingRule::Standard)
}

fn analyse(engine: &mut Engine, game: &Game, nodes: u64) -> Analysis {
    finish(engine.analyse(game, Limits::nodes(nodes), &mut Patient)).analysis(&game.position())
}

fn ranking(lines: &[(char, u16)]) -> Analysis {
    let line = |&(letter, win): &(char, u16)| Line {
        moves: vec![pit(letter)],
        chances: Chances { win, draw: 0, loss: 1000 - win },
        proven: win % 1000 == 0,
        count: None,
    };
    Analysis { depth: 1, lines: lines.iter().map(line).collect() }
}

fn every_move(position: Position) -> impl Iterator<Item = Trace> {
    position.legal_moves().map(move |pit| position.trace(pit).unwrap())
}

#[test]
fn a_giveaway_is_questioned_when_the_player_is_already_behind() {
    let game = game(THREATENED);
    let analysis = analyse(&mut Engine::shipped(), &game, 250_000);
    let why = warning(&game, &analysis, pit('D')).unwrap();
    assert!(matches!(why.reason, Reason::CaptureAllowed(Capture { index: 1, seeds: 5, .. })));
    assert_eq!((why.best, why.line[1], why.marks.to_string()), (pit('F'), pit('d'), "AB".into()));
    assert_eq!(warning(&game, &analysis, pit('F')), None);
}

#[test]
fn only_a_sacrifice_that_the_engine_endorses_goes_unquestioned() {
    let is_questioned = |lines| warning(&game(THREATENED), &ranking(lines), pit('D')).is_some();
    assert!(is_questioned(&[('F', 2), ('D', 1)]), "far behind");
    assert!(is_questioned(&[('F', 999), ('D', 999)]), "far ahead");
    assert!(is_questioned(&[('D', 0), ('F', 0)]), "lost either way");
    assert!(is_questioned(&[('F', 500), ('D', 450)]));
    assert!(!is_questioned(&[('F', 500), ('D', 495)]));
    assert!(!is_questioned(&[('D', 30), ('F', 10)]));
    assert_eq!(hint(&game(THREATENED), &ranking(&[('D', 0), ('F', 0)])).unwrap().pit, pit('F'));
}

#[test]
fn in_random_games_no_plain_giveaway_passes_and_every_hint_is_true() {
    let (mut engine, mut giveaways, mut demonstrations) = (Engine::shipped(), 0, 0);
    for seed in 0..20 {
        let start = Position::START.under(Tradition::TWOS_AND_THREES[seed as usize % 4]);
        let (mut game, mut random) = (Game::new(start, EndingRule::Standard), Random::new(seed));
        while !game.is_over() && game.moves().len() < 120 {
            let (position, analysis) = (game.position(), analyse(&mut engine, &game, 2_000));
            let is_safe = |after: Position| {
                after.turn() == position.turn() || every_move(after).all(|it| it.captured() == 0)
            };
            let is_plain_giveaway = |trace: &Trace| {
                let is_free = |it: Trace| {
                    it.captured() > 0 && every_move(it.after).all(|it| it.captured() == 0)
                };
                trace.captured() == 0 && every_move(trace.after).any(is_free)
            };
            let ranked =
                analysis.lines.iter().map(|line| (line, position.trace(line.moves[0]).unwrap()));
            let mut from_safest = ranked.skip_while(|(_, trace)| !is_safe(trace.after));
            let safe = from_safest.next().map_or(0, |(line, _)| line.chances.expectation());
            for (line, trace) in from_safest.filter(|(_, trace)| is_plain_giveaway(trace)) {
                let expected = line.chances.expectation();
                if !(150..=850).contains(&expected) || safe > expected + 15 {
                    assert!(
                        warning(&game, &analysis, trace.origin).is_some(),
                        "{position} {trace:?}"
                    );
                    giveaways += 1;
                }
            }

            let hint = hint(&game, &analysis).unwrap();
            let trace = position.trace(hint.pit).unwrap();
            assert_eq!(warning(&game, &analysis, hint.pit), None);
            let shown =
                game.clone().followed_by(&oware_rules::letters(&hint.demonstration)).unwrap();
            match hint.idea {
                Idea::Safe => assert!(is_safe(trace.after)),
                Idea::Captures { seeds } => assert_eq!(trace.captured(), seeds),
                Idea::PreparesCapture { seeds } => {
                    let mover = hint.pit.side();
                    assert!(shown.position().store(mover) >= position.store(mover) + seeds);
                    demonstrations += 1;
                }
                _ => {}
            }
            game.play(random.pick(game.legal_moves()).unwrap()).unwrap();
        }
    }
    assert!(giveaways > 100 && demonstrations > 5, "{giveaways} {demonstrations}");
}

#[test]
fn a_threat_names_its_attacker_and_the_biggest_comes_first() {
    let found = threats(&"1-2-4-1-0-0-0-0-0-0-5-2-16-17-S".parse().unwrap(), Side::South);
    let told = |it: &oware_tactics::Threat| {
        format!("{} {} {} {}", it.origin, it.landing, it.pits, it.seeds)
    };
    assert_eq!(found.iter().map(told).collect::<Vec<_>>(), ["f B AB 5", "e D D 2"]);
}

#[test]
fn accuracy_falls_with_each_loss() {
    assert_eq!(
        [&[][..], &[0, 0], &[160, 160]].map(|it| accuracy(it.to_vec())),
        [None, Some(100), Some(50)]
    );
    assert!(accuracy([400, 0, 0, 0]) < accuracy([100; 4]), "one blunder is worse than four slips");
}

#[test]
fn any_answer_that_a_review_would_not_flag_is_good_enough() {
    let analysis = ranking(&[('A', 600), ('B', 521), ('C', 520)]);
    assert_eq!(
        ['A', 'B', 'C', 'D'].map(|it| is_good_enough(&analysis, pit(it))),
        [true, true, false, false]
    );
}
