//! What is said about a move of Nam-Nam can be checked on the board.

use std::collections::HashSet;

use oware_engine::{Engine, Limits, Patient, Random, finish};
use oware_rules::{EndingRule, Game, Position, Side, Step};
use oware_tactics::{
    Explanation, Idea, Reason, Shape, Topic, explain_best, explain_mistake, hint, tip, warning,
};

/// Each position of some random rounds, with a row each or not.
fn positions() -> Vec<Game> {
    let (mut random, mut games) = (Random::new(7), Vec::new());
    for fen_end in ["S-6", "N-8", "S-3"] {
        for _ in 0..12 {
            let start: Position = format!("4-4-4-4-4-4-4-4-4-4-4-4-0-0-{fen_end}").parse().unwrap();
            let mut game = Game::new(start, EndingRule::Standard);
            while let Some(pit) =
                random.pick(game.legal_moves()).filter(|_| game.moves().len() < 16)
            {
                games.push(game.clone());
                game.play(pit).unwrap();
            }
        }
    }
    games
}

/// Returns the kind of reason.
fn check(game: &Game, why: &Explanation) -> &'static str {
    let (position, mover) = (game.position(), game.position().turn());
    let (played, best) = (position.trace(why.pit).unwrap(), position.trace(why.best).unwrap());
    assert_eq!(why.mover, mover);
    match why.reason {
        Reason::FoursGiven { seeds } => {
            assert!(seeds == played.gain(mover.opponent()) && seeds > best.gain(mover.opponent()));
            "given"
        }
        Reason::CaptureAllowed(capture) => {
            let reply = played.after.trace(capture.origin).unwrap();
            assert_eq!(
                (capture.shape, capture.index, capture.seeds),
                (Shape::Fours, 1, reply.captured())
            );
            assert!(
                best.after
                    .legal_moves()
                    .all(|pit| best.after.trace(pit).unwrap().captured() < capture.seeds)
            );
            "allowed"
        }
        Reason::CaptureMissed(capture) | Reason::Captures(capture) => {
            assert_eq!(
                (capture.shape, capture.origin, capture.seeds),
                (Shape::Fours, why.best, best.captured())
            );
            assert!(why.pit == why.best || played.captured() == 0);
            "taken"
        }
        Reason::EndsBadly(end) | Reason::FinishMissed(end) | Reason::Finishes(end) => {
            assert_eq!(
                game.clone().followed_by(&oware_rules::letters(&why.line)).unwrap().outcome(),
                Some(end)
            );
            "ending"
        }
        Reason::OnlyMove { .. }
        | Reason::ProvenWin { .. }
        | Reason::ProvenDraw { .. }
        | Reason::Preferred { .. }
        | Reason::WinThrownAway { .. }
        | Reason::DrawThrownAway
        | Reason::ProvenLoss
        | Reason::Unclear { .. } => "verdict",
        other => panic!("{other:?} is said of Abapa only: {position}"),
    }
}

#[test]
fn every_reason_is_true_and_in_this_games_terms() {
    let (mut engine, mut kinds) = (Engine::shipped(), HashSet::new());
    for game in positions() {
        let position = game.position();
        let analysis =
            finish(engine.analyse(&game, Limits::nodes(2_000), &mut Patient)).analysis(&position);
        let mistakes = analysis.lines[1..]
            .iter()
            .map(|line| explain_mistake(&game, line, &analysis.lines[0]).unwrap());
        let warnings = game.legal_moves().filter_map(|pit| warning(&game, &analysis, pit));
        kinds.extend(
            mistakes
                .chain(warnings)
                .chain(explain_best(&game, &analysis))
                .map(|why| check(&game, &why)),
        );
        let hint = hint(&game, &analysis).unwrap();
        assert_eq!(warning(&game, &analysis, hint.pit), None);
        if hint.idea == Idea::Safe {
            let (after, other) = (position.after(hint.pit), position.turn().opponent());
            assert!(
                after
                    .legal_moves()
                    .all(|pit| after.after(pit).store(other) == position.store(other))
            );
        }
    }
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

#[test]
fn each_tip_shows_what_it_says() {
    let mut topics = Vec::new();
    for game in positions() {
        let mut seen = Vec::new();
        while let Some(tip) = tip(&game, Side::South, &seen) {
            let (trace, pit) = (&tip.trace, tip.pits.into_iter().next());
            let four = |by| Step::Capture { pit: pit.unwrap(), seeds: 4, by };
            assert!(
                match tip.topic {
                    Topic::Relay => trace.mover == Side::South && trace.laps() > 1,
                    Topic::Four => !tip.is_played && trace.steps.last() == Some(&four(Side::South)),
                    Topic::FourInPassing => trace.steps.contains(&four(game.owner(pit.unwrap()))),
                    Topic::LastFour => game.position().seeds_on_board() == 8,
                    _ => false,
                },
                "{tip:?}"
            );
            seen.push(tip.topic);
        }
        topics.extend(seen);
    }
    assert!(
        [Topic::Relay, Topic::Four, Topic::FourInPassing, Topic::LastFour]
            .iter()
            .all(|it| topics.contains(it))
    );
}
