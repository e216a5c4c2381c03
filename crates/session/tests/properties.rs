//! Whatever happens, in whatever order, a session stays sound and its effects tell all.

use oware_record::GameTree;
use oware_rules::{EndingRule, Game, Pit, Side, Tradition};
use oware_session::{Clock, Effect, Event, Moment, Request, Seat, Session, TimeControl};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn any_event() -> impl Strategy<Value = Event> {
    let pit = || (0..12usize).prop_map(|index| Pit::all().nth(index).unwrap());
    let side = || prop::sample::select(&Side::BOTH[..]);
    let request = prop::sample::select(vec![Request::TakeBack, Request::Count]);
    let plain =
        vec![Event::Undo, Event::Redo, Event::Pause, Event::Resume, Event::Tick, Event::Stall];
    prop_oneof![
        40 => pit().prop_map(Event::Move),
        12 => prop::sample::select(plain),
        2 => (side(), request).prop_map(|(side, request)| Event::Ask(side, request)),
        2 => (side(), any::<bool>()).prop_map(|(side, accepts)| Event::Answer(side, accepts)),
        1 => side().prop_map(Event::Resign),
    ]
}

fn any_session() -> impl Strategy<Value = Session> {
    let opponent = prop::sample::select(vec![Seat::Here, Seat::Engine(4), Seat::Elsewhere]);
    (opponent, prop::sample::select(&Side::BOTH[..]), 0..3u32).prop_map(|(seat, side, minutes)| {
        Session::against(seat, side).with_clock(TimeControl::new(minutes, 2).map(Clock::new))
    })
}

fn any_game() -> impl Strategy<Value = Game> {
    let starts = vec![
        "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
        "1-0-0-0-2-3-1-1-0-0-0-0-20-20-S",
        "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-9",
    ];
    (prop::sample::select(starts), prop::sample::select(&Tradition::ALL[..])).prop_map(
        |(fen, rules)| {
            Game::new(
                fen.parse::<oware_rules::Position>().unwrap().under(rules),
                EndingRule::Repetition,
            )
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn effects_tell_of_every_change(
        mut session in any_session(),
        game in any_game(),
        events in prop::collection::vec((any_event(), 0..6000u64), 0..150),
    ) {
        let (mut tree, mut now) = (GameTree::new(game), 0);
        for (event, delay) in events {
            now += delay;
            let (session_before, before) = (session.clone(), tree.game().clone());
            let effects = session.handle(&mut tree, event, Moment::at(now));
            let game = tree.game();
            let has = |test: fn(&Effect) -> bool| effects.iter().any(test);

            let is_saved = effects.contains(&Effect::Save);
            prop_assert_eq!(is_saved, session != session_before || *game != before);
            prop_assert_eq!(has(|it| matches!(it, Effect::Ended(_))), game.is_over() && !before.is_over());
            let is_told = has(|it| matches!(it, Effect::Moved(_) | Effect::Rewound));
            prop_assert!(is_told || game.moves() == before.moves());

            let running = session.clock().and_then(Clock::running_for);
            prop_assert!(running.is_none_or(|side| side == game.position().turn() && !game.is_over()));

            if session.is_remote() && !matches!(event, Event::Answer(_, true)) {
                prop_assert!(game.continues(&before));
            }
            prop_assert!(!tree.is_annotated());
        }
        let stored = serde_json::to_string(&session).unwrap();
        prop_assert_eq!(serde_json::from_str::<Session>(&stored).unwrap(), session);
    }

    #[test]
    fn redo_puts_back_the_moves_and_the_times_that_undo_took(
        mut session in any_session(),
        game in any_game(),
        moves in prop::collection::vec((0..6usize, 0..2000u64), 1..40),
    ) {
        let (mut tree, mut now) = (GameTree::new(game), 0);
        for (column, delay) in moves {
            now += delay;
            let pit = Pit::new(tree.game().position().turn(), column);
            session.handle(&mut tree, Event::Move(pit), Moment::at(now));
        }
        prop_assume!(tree.game().stopped_by().is_none());
        let before = tree.clone();
        for event in [Event::Undo, Event::Undo, Event::Redo, Event::Redo] {
            session.handle(&mut tree, event, Moment::at(now));
        }
        prop_assert_eq!(tree, before);
    }
}
