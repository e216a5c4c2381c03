//! Replays every claim made over many self-play games, using the rules alone.
//!
//! `cargo test -p oware-tactics --test claims -- --nocapture` prints how often each reason is given.

use std::collections::BTreeMap;

use oware_engine::{Engine, Limits, Patient, Random, finish};
use oware_protocol::{Analysis, Chances, Line};
use oware_rules::{EndingRule, Game, Pit, PitSet, Position, Side, Trace, Tradition};
use oware_tactics::{
    Capture, Explanation, Judgement, Reason, Shape, explain_best, explain_mistake, judge,
};

const GAMES: u64 = 24;
const NODES: u64 = 4_000;

fn play(game: &Game, moves: &[Pit]) -> (Game, Vec<Trace>) {
    let mut game = game.clone();
    let traces = moves.iter().map(|&pit| game.play(pit).map(|()| game.last_trace().unwrap()));
    let traces = traces.collect::<Result<_, _>>().expect("the line is legal");
    (game, traces)
}

fn taken(trace: &Trace) -> PitSet {
    trace.captures().iter().map(|capture| capture.0).collect()
}

fn crossing(trace: &Trace) -> u8 {
    trace.drops().iter().filter(|pit| pit.side() != trace.origin.side()).count() as u8
}

fn net(traces: &[Trace], side: Side) -> i32 {
    let sign = |trace: &Trace| if trace.origin.side() == side { 1 } else { -1 };
    traces.iter().map(|trace| sign(trace) * i32::from(trace.captured())).sum()
}

fn every_move(position: Position) -> impl Iterator<Item = Trace> {
    position.legal_moves().map(move |pit| position.trace(pit).unwrap())
}

fn check_capture(capture: Capture, traces: &[Trace], marks: PitSet) {
    let trace = &traces[capture.index];
    assert_eq!(
        (trace.origin, trace.captured(), taken(trace)),
        (capture.origin, capture.seeds, marks)
    );
    assert!(capture.net > 0 && net(traces, capture.origin.side()) == i32::from(capture.net));
    match capture.shape {
        Shape::Pit => assert_eq!(marks.len(), 1),
        Shape::Chain => assert!(marks.len() > 1),
        Shape::Fours => panic!("only Nam-Nam has fours"),
        Shape::Kroo => assert!(trace.lifted() >= 12),
    }
}

/// `played` is the best line too, in a hint.
fn check(game: &Game, explanation: &Explanation, played: &Line, analysis: &Analysis) {
    let Explanation { pit, best, reason, ref line, marks, .. } = *explanation;
    let (start, mover, best_line) = (game.position(), pit.side(), &analysis.lines[0]);
    let (end, traces) = play(game, line);
    let before_last = end.positions()[end.moves().len() - 1];
    let is_proven = |line: &Line, chances| line.proven && line.chances == chances;
    let others_do_worse =
        || analysis.lines[1..].iter().all(|it| it.proven && it.chances != best_line.chances);
    assert_eq!((pit, best), (played.moves[0], best_line.moves[0]));

    let (shown, other) = if line[0] == pit { (played, best_line) } else { (best_line, played) };
    assert!(line.iter().zip(&shown.moves).all(|(ours, engines)| ours == engines));
    // By the same move of the other line, the capturing side has taken less.
    let check_contrast = |capture: Capture| {
        let (_, others) = play(game, &other.moves[..other.moves.len().min(capture.index + 1)]);
        let total = |traces: &[Trace]| -> u8 {
            traces
                .iter()
                .filter(|it| it.origin.side() == capture.origin.side())
                .map(Trace::captured)
                .sum()
        };
        assert!(total(&others) < total(&traces));
        // Nor is the capture there for the taking, whether or not the engine would take it.
        if capture.index > 0 && others.len() >= capture.index {
            let same_point = every_move(others[capture.index - 1].after);
            let mut by_same_side =
                same_point.filter(|it| it.origin.side() == capture.origin.side());
            assert!(
                by_same_side.all(|it| it.captured() < capture.seeds),
                "{start}: {explanation:?}"
            );
        }
    };
    match reason {
        Reason::FoursGiven { .. } => panic!("only Nam-Nam has fours"),
        Reason::CaptureMissed(capture) => {
            assert_eq!((line[0], capture.origin.side()), (best, mover));
            check_capture(capture, &traces, marks);
            check_contrast(capture);
        }
        Reason::CaptureAllowed(capture) => {
            assert_eq!((line[0], capture.origin.side()), (pit, mover.opponent()));
            check_capture(capture, &traces, marks);
            check_contrast(capture);
        }
        Reason::Captures(capture) => {
            assert_eq!(capture.origin.side(), mover);
            check_capture(capture, &traces, marks);
        }
        Reason::SlamCancelled => {
            assert!(line[0] == pit && traces[0].slam_cancelled);
            assert!(!start.trace(best).unwrap().slam_cancelled);
        }
        Reason::MovesRunOut | Reason::ForcedToFeed => {
            assert_eq!((line[0], before_last.turn()), (pit, mover));
            assert!(every_move(before_last).all(|trace| crossing(&trace) > 0));
            let starved = before_last.row_seeds(mover.opponent()) == 0;
            assert!(reason == Reason::MovesRunOut || starved);
        }
        Reason::GivesSeeds { seeds, best_seeds } => {
            assert_eq!(
                [seeds, best_seeds],
                [pit, best].map(|pit| crossing(&start.trace(pit).unwrap()))
            );
            assert!(seeds > best_seeds);
        }
        Reason::EndsBadly(outcome) => {
            assert_eq!((line[0], end.outcome()), (pit, Some(outcome)));
            assert_ne!(outcome.winner, Some(mover));
        }
        Reason::FinishMissed(outcome) | Reason::Finishes(outcome) => {
            assert_eq!(
                (line[0], end.outcome(), outcome.winner),
                (best, Some(outcome), Some(mover))
            );
        }
        Reason::WinThrownAway { proven, lost } => {
            assert!(is_proven(best_line, Chances::WON) && proven == played.proven);
            assert!(
                !proven || is_proven(played, if lost { Chances::LOST } else { Chances::DRAWN })
            );
        }
        Reason::DrawThrownAway => {
            assert!(is_proven(best_line, Chances::DRAWN) && is_proven(played, Chances::LOST));
        }
        Reason::ProvenLoss => assert!(is_proven(played, Chances::LOST) && !best_line.proven),
        Reason::Unclear { played, best } => assert!(played < best),
        Reason::OnlyMove { feeds } => {
            assert_eq!(game.legal_moves().len(), 1);
            let alone_feeds = start.under(Tradition::Abapa).legal_moves().len() == 1;
            assert_eq!(feeds, start.row_seeds(mover.opponent()) == 0 && alone_feeds);
        }
        Reason::Defends { threat, seeds } => {
            let threat = start.passed().trace(threat).unwrap();
            assert_eq!((threat.captured(), taken(&threat)), (seeds, marks));
            assert!(seeds > 0 && every_move(end.position()).all(|trace| trace.captured() == 0));
        }
        Reason::OnlySafeMove => {
            for other in every_move(start).filter(|trace| trace.origin != pit) {
                assert!(every_move(other.after).any(|reply| reply.captured() > other.captured()));
            }
        }
        Reason::Threatens { threat, seeds } => {
            let threat = end.position().passed().trace(threat).unwrap();
            assert!(seeds > 0 && (threat.captured(), taken(&threat)) == (seeds, marks));
        }
        Reason::KeepsSeeds => assert_eq!(crossing(&traces[0]), 0),
        Reason::ProvenWin { only } => {
            assert!(is_proven(best_line, Chances::WON) && only == others_do_worse());
        }
        Reason::ProvenDraw { only } => {
            assert!(is_proven(best_line, Chances::DRAWN) && only == others_do_worse());
        }
        Reason::Preferred { percent } => {
            assert!(best_line.chances.expectation().abs_diff(u16::from(percent) * 10) <= 10);
        }
    }
}

#[test]
fn every_claim_holds_on_the_board() {
    let mut engine = Engine::shipped();
    let mut counts: BTreeMap<(&str, String), u32> = BTreeMap::new();
    let mut count = |group, reason: Reason| {
        let name = format!("{reason:?}").chars().take_while(char::is_ascii_alphabetic).collect();
        *counts.entry((group, name)).or_default() += 1;
    };
    for seed in 0..GAMES {
        let mut random = Random::new(seed);
        // Half the games are Abapa, and the rest take the traditions in turn.
        let tradition =
            Tradition::TWOS_AND_THREES[if seed < GAMES / 2 { 0 } else { 1 + seed as usize % 3 }];
        let mut game =
            Game::new(Position::START.under(tradition), EndingRule::BOTH[seed as usize % 2]);
        while !game.is_over() {
            let report = finish(engine.analyse(&game, Limits::nodes(NODES), &mut Patient));
            let analysis = report.analysis(&game.position());
            let best = &analysis.lines[0];
            let hint = explain_best(&game, &analysis).unwrap();
            check(&game, &hint, best, &analysis);
            count("hint", hint.reason);
            for line in &analysis.lines {
                let Some(judgement) = judge(line, best) else { continue };
                let explanation = explain_mistake(&game, line, best).unwrap();
                check(&game, &explanation, line, &analysis);
                count(judgement.name(), explanation.reason);
            }
            // Small errors vary the games and keep them close enough to reach an endgame.
            let is_playable = |line: &&Line| judge(line, best) < Some(Judgement::Mistake);
            let mut choices: Vec<_> = analysis.lines.iter().filter(is_playable).collect();
            if !(350..650).contains(&best.chances.expectation()) {
                choices.truncate(if best.chances.expectation() < 500 { 1 } else { 6 });
            }
            game.play(choices[random.below(choices.len() as _) as usize].moves[0]).unwrap();
        }
    }
    for ((group, name), count) in &counts {
        println!("{group:11}{name:15}{count:5}");
    }
    let common = "CaptureMissed CaptureAllowed MovesRunOut ForcedToFeed GivesSeeds EndsBadly Unclear \
                  OnlyMove Finishes Captures Defends OnlySafeMove Threatens KeepsSeeds ProvenWin";
    for name in common.split(' ') {
        assert!(counts.keys().any(|key| key.1 == name), "{name} was never checked");
    }
}

fn reason(fen: &str, played: &str, best: &str) -> Reason {
    let line = |letters: &str, win| Line {
        moves: letters.chars().filter_map(Pit::from_letter).collect(),
        chances: Chances { win, draw: 0, loss: 1000 - win },
        proven: false,
        count: None,
    };
    let game = Game::new(fen.parse().unwrap(), EndingRule::Standard);
    explain_mistake(&game, &line(played, 300), &line(best, 600)).unwrap().reason
}

#[test]
fn a_capture_is_the_reason_only_if_it_sets_the_moves_apart() {
    let unclear = Reason::Unclear { played: 30, best: 60 };
    // North takes A with f, unless South has emptied it.
    let open = "1-3-4-4-0-0-5-5-5-5-0-1-7-8-S";
    assert!(matches!(reason(open, "C", "A"), Reason::CaptureAllowed(Capture { seeds: 2, .. })));
    assert_eq!(reason(open, "C", "D"), unclear);
    // F takes two from a, but North takes two straight back.
    assert_eq!(reason("1-0-0-4-0-1-1-5-5-5-0-1-12-13-S", "A", "F"), unclear);
    // The played line makes the same capture a move later.
    assert_eq!(reason("4-0-0-0-0-1-1-1-0-5-5-5-13-13-S", "AbF", "FbA"), unclear);
}

#[test]
fn a_pit_is_not_blamed_when_the_better_move_leaves_it_open_too() {
    let game = Game::default().followed_by("AcDbBdAcEaCeCdDbEbFcEbFf").unwrap();
    let (mut engine, mut explained) = (Engine::shipped(), 0);
    for before in (0..game.moves().len()).map(|moves| game.truncated(moves)) {
        let report = finish(engine.analyse(&before, Limits::nodes(100_000), &mut Patient));
        let analysis = report.analysis(&before.position());
        for line in &analysis.lines[1..] {
            let explanation = explain_mistake(&before, line, &analysis.lines[0]).unwrap();
            if matches!(explanation.reason, Reason::CaptureAllowed(_)) {
                check(&before, &explanation, line, &analysis);
                explained += 1;
            }
        }
    }
    assert!(explained > 0);
}

#[test]
fn in_ouril_a_second_move_in_a_row_belongs_to_the_same_side() {
    // F takes all of North's seeds, so South moves again and C feeds. A only waits.
    let start: Position = "2-0-5-0-0-2-1-1-0-0-0-0-17-20-S".parse().unwrap();
    let game = Game::new(start.under(Tradition::Ouril), EndingRule::Standard);
    let line = |letters: &str, win| Line {
        moves: letters.chars().filter_map(Pit::from_letter).collect(),
        chances: Chances { win, draw: 0, loss: 1000 - win },
        proven: false,
        count: None,
    };
    let analysis = Analysis { depth: 3, lines: vec![line("FCa", 600), line("Ab", 200)] };
    let why = explain_mistake(&game, &analysis.lines[1], &analysis.lines[0]).unwrap();
    assert!(matches!(
        why.reason,
        Reason::CaptureMissed(Capture { index: 0, seeds: 4, net: 4, .. })
    ));
    check(&game, &why, &analysis.lines[1], &analysis);
}

#[test]
fn a_cancelled_slam_is_named() {
    assert_eq!(reason("4-0-0-0-0-2-1-1-0-0-0-0-20-20-S", "F", "A"), Reason::SlamCancelled);
}

#[test]
fn exposed_pits_are_those_that_a_move_would_take() {
    let exposed = |fen: &str, side| {
        let threats = oware_tactics::threats(&fen.parse().unwrap(), side);
        threats.iter().flat_map(|it| it.pits).collect::<oware_rules::PitSet>().to_string()
    };
    assert_eq!(exposed("1-2-4-1-0-0-0-0-0-0-5-2-16-17-S", Side::South), "ABD");
    assert_eq!(exposed("1-2-4-1-0-0-0-0-0-0-5-2-16-17-N", Side::South), "ABD");
    assert_eq!(exposed("1-2-4-1-0-0-0-0-0-0-5-2-16-17-S", Side::North), "");
    assert_eq!(exposed("1-2-0-0-0-0-0-0-0-0-0-2-21-22-N", Side::South), "", "a slam takes nothing");
}
