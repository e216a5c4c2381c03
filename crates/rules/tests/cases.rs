use oware_rules::*;

/// Each row of `table` gives its position, legal moves, ending and score.
fn check_cases(table: &str) {
    let (heading, cases) = table.split_once('\n').unwrap();
    let names_tradition = heading.split('\t').nth(1) == Some("tradition");
    assert!(cases.lines().count() > 100);
    for case in cases.lines() {
        let fields: Vec<_> =
            case.split('\t').map(|field| if field == "-" { "" } else { field }).collect();
        let [.., rule, start, moves, fen, legal, ending, score] = fields[..] else {
            panic!("{case}")
        };
        let tradition = Tradition::from_name(if names_tradition { fields[1] } else { "abapa" });
        let start = start.parse::<Position>().unwrap().under(tradition.unwrap());
        let game = Game::replay(start, EndingRule::from_name(rule).unwrap(), moves).unwrap();
        assert_eq!(game.position().to_string(), fen, "{case}");
        assert_eq!(game.legal_moves().to_string(), legal, "{case}");
        assert_eq!(game.outcome().map_or("", |outcome| outcome.ending.name()), ending, "{case}");
        assert_eq!(format!("{}-{}", game.score()[0], game.score()[1]), score, "{case}");
    }
}

#[test]
fn every_abapa_case_holds() {
    check_cases(include_str!("cases/rules.tsv"));
}

#[test]
fn every_case_of_the_other_traditions_holds() {
    check_cases(include_str!("cases/traditions.tsv"));
}

#[test]
fn every_nam_nam_case_holds() {
    check_cases(include_str!("cases/nam-nam.tsv"));
}

#[test]
fn a_tradition_is_found_by_its_name_and_its_tag() {
    for tradition in Tradition::ALL {
        assert_eq!(Tradition::from_name(tradition.name()), Some(tradition));
        assert_eq!(Tradition::from_variant_tag(tradition.variant_tag()), Some(tradition));
        assert_eq!(serde_json::to_value(tradition).unwrap(), tradition.name());
        assert!(Position::START.under(tradition).is_usual_start());
    }
    assert_eq!(Tradition::from_variant_tag("ouri"), Some(Tradition::Ouril));
    assert_eq!(Tradition::from_variant_tag("Kalah"), None);
    assert!(!Position::START.passed().is_usual_start());
}

#[test]
fn an_abapa_game_is_stored_with_no_mention_of_traditions() {
    let stored = r#"{"start":"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S","ending":"standard","moves":"","pass":0,"stop":null}"#;
    assert_eq!(serde_json::to_string(&Game::default()).unwrap(), stored);
}

#[test]
fn in_ouril_a_slam_gives_another_move_if_the_mover_can_feed() {
    let slam = |fen: &str| {
        let position = fen.parse::<Position>().unwrap().under(Tradition::Ouril);
        position.trace(Pit::from_letter('F').unwrap()).unwrap()
    };
    let (feeding, stuck) =
        (slam("0-0-0-0-4-2-1-1-0-0-0-0-20-20-S"), slam("4-0-0-0-0-2-1-1-0-0-0-0-20-20-S"));
    assert!(feeding.is_capturing_slam() && feeding.moves_again());
    assert!(stuck.is_capturing_slam() && !stuck.moves_again());
}

#[test]
fn an_agreed_draw_is_drawn_whatever_the_stores_hold() {
    let start = "1-1-1-1-1-1-1-1-1-1-1-2-24-11-S".parse().unwrap();
    let playing = Game::replay(start, EndingRule::Standard, "A").unwrap();
    let mut game = playing.clone();
    game.stop(Stop::Draw).unwrap();
    assert_eq!(
        (game.ending().map(oware_rules::Ending::name), game.score()),
        (Some("draw"), [24, 11])
    );
    assert!(game.outcome().unwrap().winner.is_none() && !game.is_gathered());
    assert_eq!(game.stop(Stop::Draw), Err(MoveError::GameOver));
    assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
    assert_eq!(game.truncated(1), playing);
    game.undo();
    assert_eq!(game, playing.truncated(0));
}

#[test]
fn perft_matches_the_known_counts() {
    let counts =
        [6, 36, 190, 1014, 5219, 27332, 139157, 711414, 3592872, 18137964, 91558687, 460005710];
    for (depth, count) in (1..).zip(counts) {
        assert_eq!(perft(&Position::START, depth), count, "depth {depth}");
    }
}

#[test]
fn bad_positions_name_their_fault() {
    for (text, error) in [
        ("", FenError::FieldCount(1)),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0", FenError::FieldCount(14)),
        ("4-4-x-4-4-4-4-4-4-4-4-4-0-0-S", FenError::Count(3)),
        ("+4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", FenError::Count(1)),
        ("260-4-4-4-4-4-4-4-4-4-4-4-0-0-S", FenError::Count(1)),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-W", FenError::Turn),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-0", FenError::Pits),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-12", FenError::Pits),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-+7", FenError::Pits),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-7-1", FenError::FieldCount(17)),
        ("132-132-4-4-4-4-4-4-4-4-4-4-0-0-S", FenError::Total(304)),
    ] {
        assert_eq!(text.parse::<Position>(), Err(error), "{text}");
    }
}

#[test]
fn illegal_moves_name_their_cause() {
    let starving: Position = "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S".parse().unwrap();
    let check = |letter| starving.check(Pit::from_letter(letter).unwrap());
    assert_eq!(check('A'), Err(MoveError::MustFeed));
    assert_eq!(check('B'), Err(MoveError::EmptyPit));
    assert_eq!(check('a'), Err(MoveError::WrongSide));
    assert_eq!(check('F'), Ok(()));
}

#[test]
fn resigning_loses_whatever_the_stores_hold() {
    let mut game =
        Game::new("1-1-1-1-1-1-1-1-1-1-1-2-24-11-S".parse().unwrap(), EndingRule::Standard);
    let mut agreed = game.clone();
    game.stop(Stop::Resignation(Side::South)).unwrap();
    let lost = Outcome { ending: Ending::Resignation, score: [24, 11], winner: Some(Side::North) };
    assert_eq!(game.outcome(), Some(lost));
    assert_eq!(game.stop(Stop::Agreement), Err(MoveError::GameOver));
    agreed.stop(Stop::Agreement).unwrap();
    assert_eq!(agreed.score(), [30, 18]);
}

#[test]
fn repeats_can_be_let_pass_up_to_a_given_move() {
    let start = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S".parse().unwrap();
    let lap = "FfAaBbCcDdEe";
    let strict = Game::replay(start, EndingRule::Repetition, lap).unwrap();
    assert!(strict.is_over() && !strict.played_through_repeat());
    let lenient = strict.letting_repeats_pass_before(24).followed_by(lap).unwrap();
    assert_eq!(lenient.outcome().map(|outcome| outcome.ending), Some(Ending::Repetition));
    assert!(lenient.played_through_repeat() && !lenient.truncated(23).is_over());
}
