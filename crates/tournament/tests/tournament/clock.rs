use oware_rules::Side::{North, South};
use oware_tournament::clock::{BoardClock, Control, Phase};

#[test]
fn only_the_mover_can_press_and_earns_the_increment() {
    let mut clock =
        BoardClock::new(Control { game: Some([60_000, 120_000]), increment: 5000, per_move: None });
    assert!(clock.press(North, 1000));
    assert!(!clock.press(North, 2000));
    assert!(clock.press(South, 11_000));
    assert_eq!([clock.left(South, 14_000), clock.left(North, 14_000)], [55_000, 117_000]);
    assert_eq!([clock.moves(South), clock.moves(North)], [1, 0]);
}

#[test]
fn a_pause_costs_nothing_and_gives_nothing_back() {
    let mut clock = BoardClock::new(Control { game: None, increment: 0, per_move: Some(30_000) });
    clock.press(North, 0);
    clock.pause(19_000);
    assert!(!clock.press(South, 50_000));
    assert_eq!((clock.phase(90_000), clock.left(South, 90_000)), (Phase::Paused(South), 11_000));
    clock.resume(100_000);
    assert!(!clock.is_low(South, 100_999) && clock.is_low(South, 101_000));
    clock.press(South, 110_000);
    assert_eq!(clock.left(South, 110_000), 30_000);
    assert_eq!(clock.phase(139_999), Phase::Running(North));
    assert_eq!(clock.phase(140_000), Phase::OutOfTime(North));
}

#[test]
fn either_limit_ends_the_game_for_good() {
    for (per_move, game_left) in [(30_000, 30_000), (90_000, 0)] {
        let mut clock = BoardClock::new(Control {
            game: Some([60_000; 2]),
            increment: 5000,
            per_move: Some(per_move),
        });
        clock.press(North, 0);
        assert!(!clock.press(South, 70_000));
        clock.pause(70_000);
        clock.resume(80_000);
        assert_eq!(
            (clock.phase(80_000), clock.game_left(South, u64::MAX)),
            (Phase::OutOfTime(South), Some(game_left))
        );
    }
}
