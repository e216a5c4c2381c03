use oware_engine::{Engine, Level, Limits, Patient, Random, Report, finish};
use oware_rules::{EndingRule, Game, Position};

#[test]
fn a_review_gives_the_best_and_the_played_move_whatever_was_searched_before() {
    let (mut forwards, mut backwards, mut random) =
        (Engine::shipped(), Engine::shipped(), Random::new(10));
    for rule in EndingRule::BOTH {
        let mut game = Game::new(Position::START, rule);
        while let Some(pit) = forwards.play(&game, Level::new(4).unwrap(), 3) {
            game.play(pit).unwrap();
        }
        let review = |engine: &mut Engine, ply: usize| {
            let played = game.moves().get(ply).copied();
            finish(engine.review(&game.truncated(ply), played, 2_000, &mut Patient))
        };
        let reports: Vec<_> =
            (0..=game.moves().len()).map(|ply| review(&mut forwards, ply)).collect();
        assert!(reports.iter().any(|report| report.variations.len() == 2));
        assert_eq!(reports.last(), Some(&Report::default()));
        for (ply, &pit) in game.moves().iter().enumerate().rev() {
            let other = game.truncated(random.below(reports.len()));
            finish(backwards.analyse(&other, Limits::nodes(1_000), &mut Patient));
            assert_eq!(review(&mut backwards, ply), reports[ply]);
            let lines = &reports[ply].variations;
            assert_eq!(lines.last().unwrap().moves[0], pit);
            assert!(
                lines.len() == 1
                    || (lines[0].moves[0] != pit
                        && (lines[0].count, lines[0].score) >= (lines[1].count, lines[1].score))
            );
        }
    }
}
