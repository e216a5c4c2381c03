use std::collections::HashSet;

use oware_engine::{Engine, Level, Limits, Patient, finish};
use oware_rules::{EndingRule, Game, Pit, Position, Tradition};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

/// The moves that a level plays over many seeds, the strongest levels thinking less than usual.
fn choices(engine: &mut Engine, game: &Game, level: Level) -> Vec<Pit> {
    let limits = Limits::nodes(5_000);
    (0..40)
        .map(|seed| finish(engine.play_within(game, level, seed, limits, &mut Patient)).unwrap())
        .collect()
}

fn set_up(fen: &str) -> Game {
    Game::new(fen.parse().unwrap(), EndingRule::Standard)
}

#[test]
fn there_are_ten() {
    assert_eq!(Level::all().map(Level::number).collect::<Vec<_>>(), (1..=10).collect::<Vec<_>>());
    assert_eq!((Level::new(0), Level::new(11), Level::new(10)), (None, None, Some(Level::TOP)));
}

#[test]
fn every_level_varies_its_first_move_on_either_side() {
    let mut engine = Engine::shipped();
    for game in [Game::default(), Game::default().followed_by("F").unwrap()] {
        for level in Level::all() {
            let distinct: HashSet<Pit> = choices(&mut engine, &game, level).into_iter().collect();
            assert!(distinct.len() > 1, "{level:?}");
        }
    }
}

#[test]
fn a_move_depends_on_the_seed_and_not_on_earlier_searches() {
    let (mut fresh, mut used) = (Engine::shipped(), Engine::shipped());
    for level in Level::all().take(8) {
        let mut game = Game::default();
        while let Some(pit) = fresh.play(&game, level, 7) {
            finish(used.analyse(&game, Limits::nodes(1_000), &mut Patient));
            used.play(&game, level, 8);
            assert_eq!(used.play(&game, level, 7), Some(pit), "{level:?}");
            game.play(pit).unwrap();
        }
        assert!(game.is_over());
    }
}

#[test]
fn even_the_first_level_takes_a_capture_that_it_can_count() {
    let game = set_up("4-3-3-2-3-1-2-4-4-4-4-4-5-5-S");
    let played = choices(&mut Engine::shipped(), &game, level(1));
    assert!(played.iter().all(|pit| pit.letter() == 'F'));
}

#[test]
fn the_weakest_levels_see_that_a_slam_captures_in_ouril() {
    // F takes four seeds, and South moves again.
    let start: Position = "3-3-3-3-12-2-1-1-0-0-0-0-10-10-S".parse().unwrap();
    let game = Game::new(start.under(Tradition::Ouril), EndingRule::Standard);
    let mut engine = Engine::shipped();
    for level in Level::all().take(4) {
        assert!(
            choices(&mut engine, &game, level).iter().all(|pit| pit.letter() == 'F'),
            "{level:?}"
        );
    }
}

#[test]
fn weak_levels_often_miss_a_second_lap_and_strong_ones_never() {
    // F's fifteen seeds go round and take four pits.
    let game = set_up("1-0-0-1-0-15-1-1-1-1-4-3-10-10-S");
    let mut engine = Engine::shipped();
    let mut takes = |number| {
        choices(&mut engine, &game, level(number)).iter().filter(|pit| pit.letter() == 'F').count()
    };
    assert!((1..30).contains(&takes(1)));
    assert_eq!(takes(8), 40);
}
