mod common;

use oware_rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn position(fen: &str) -> Position {
    fen.parse::<Position>().unwrap().under(Tradition::NamNam)
}

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

/// A round that South started, and that is over with `south` seeds to South.
fn round_ending(south: u8) -> Game {
    let fen = format!("0-0-0-0-0-0-0-0-0-0-0-0-{south}-{}-S", 48 - south);
    Game::new(position(&fen), EndingRule::Standard)
}

#[test]
fn perft_matches_the_known_counts() {
    for (depth, count) in (1..).zip([6, 32, 140, 638, 3029, 13791, 58628]) {
        assert_eq!(perft(&Position::START.under(Tradition::NamNam), depth), count);
    }
}

#[test]
fn pits_run_on_from_the_winners_row() {
    for (count, south, north) in
        [(8, "ABCDEFab", "cdef"), (4, "CDEF", "abcdefAB"), (1, "F", "abcdefABCDE")]
    {
        let start = position(&format!("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-{count}"));
        for (side, owned) in [(Side::South, south), (Side::North, north)] {
            assert_eq!(letters(&start.pits_of(side).collect::<Vec<_>>()), owned);
            assert!(start.pits_of(side).all(|pit| start.owner(pit) == side));
        }
        assert_eq!(start.try_under(Tradition::Abapa), Err(FenError::Uneven));
        assert!(!start.passed().is_usual_start());
    }
}

#[test]
fn illegal_moves_name_their_cause() {
    let circling = position("0-1-0-1-0-2-1-0-2-1-3-1-12-24-N");
    assert_eq!(circling.check(pit('e')), Err(MoveError::Endless));
    let starving = position("1-2-0-1-0-3-2-1-1-1-0-0-24-12-S-10");
    assert_eq!(starving.check(pit('A')), Err(MoveError::MustFeed));
    assert_eq!(starving.check(pit('e')), Err(MoveError::WrongSide));
}

#[test]
fn the_winner_has_a_pit_for_each_four_and_one_for_three_over() {
    for (seeds, pits) in [(24, 6), (26, 6), (27, 7), (32, 8), (21, 5), (22, 6), (2, 1)] {
        let next = round_ending(seeds).next_round().unwrap();
        assert_eq!(
            (next.pit_count(Side::South), next.turn(), next.pits()),
            (pits, Side::North, [4; 12])
        );
    }
    assert_eq!((round_ending(47).pits_won(), round_ending(47).next_round()), (Some([12, 0]), None));
    assert_eq!(Game::default().pits_won(), None);
}

#[test]
fn a_match_ends_as_its_length_says() {
    let winner = |length, scores: &[u8]| {
        let mut round = Round::first(length);
        for (index, &south) in scores.iter().enumerate() {
            match round.after(&round_ending(south)).unwrap() {
                AfterRound::Next { round: next, .. } => round = next,
                AfterRound::Over { winner, .. } => return Some((index + 1, winner)),
            }
        }
        None
    };
    let (south, north) = (Some(Side::South), Some(Side::North));
    assert_eq!(winner(MatchLength::TwoRounds, &[44, 8]), Some((2, south)));
    assert_eq!(winner(MatchLength::TwoRounds, &[20, 28]), Some((2, None)));
    assert_eq!(winner(MatchLength::TwoRounds, &[0]), Some((1, north)));
    assert_eq!(winner(MatchLength::TenPits, &[36, 38, 9, 40]), Some((3, north)));
    assert_eq!(winner(MatchLength::TwelvePits, &[44, 4, 46]), None);
    assert_eq!(winner(MatchLength::TwelvePits, &[44, 47]), Some((2, south)));
}

#[test]
fn resigning_loses_the_match_and_an_agreed_draw_shares_the_seeds() {
    let playing = Game::new(position("1-1-1-1-1-1-1-1-0-0-0-0-36-4-S-9"), EndingRule::Standard);
    let after = |stop| {
        let mut game = playing.clone();
        game.stop(stop).unwrap();
        Round::first(MatchLength::TwoRounds).after(&game).unwrap()
    };
    assert_eq!(Round::first(MatchLength::TwoRounds).after(&playing), None);
    assert!(matches!(
        after(Stop::Resignation(Side::South)),
        AfterRound::Over { winner: Some(Side::North), .. }
    ));
    assert!(
        matches!(after(Stop::Draw), AfterRound::Next { round, start } if round.seeds == [24, 24] && !start.is_uneven())
    );
}

/// From the usual start or from any heaps, with any split of the pits.
fn rounds() -> impl Strategy<Value = Game> {
    let heaps = prop::option::of(prop::collection::vec(0..14usize, 1..24));
    (heaps, 1..12u8, any::<bool>(), prop::collection::vec(any::<usize>(), 0..120)).prop_map(
        |(heaps, south_pits, south, picks)| {
            let (heaps, mut counts) = (heaps.unwrap_or((0..12).collect()), [0; 14]);
            heaps.iter().cycle().take(48).for_each(|&hollow| counts[hollow] += 1);
            let (pits, stores) = (counts[..12].try_into().unwrap(), [counts[12], counts[13]]);
            let start =
                nam_nam::Position::new(pits, stores, Side::BOTH[usize::from(south)], south_pits);
            common::played_on(Game::new(start.unwrap().into(), EndingRule::Standard), picks)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(48), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_steps_of_a_move_add_up_to_the_next_position(game in rounds()) {
        for (index, pair) in game.positions().windows(2).enumerate() {
            let trace = game.trace(index).unwrap();
            let (mut pits, mut stores, mut hand) = (pair[0].pits(), pair[0].stores(), 0);
            for &step in &trace.steps {
                match step {
                    Step::Lift { pit, seeds } => {
                        prop_assert_eq!((hand, std::mem::take(&mut pits[pit.index()])), (0, seeds));
                        hand = seeds;
                    }
                    Step::Drop(pit) => (pits[pit.index()], hand) = (pits[pit.index()] + 1, hand - 1),
                    Step::Capture { pit, seeds, by } => {
                        prop_assert_eq!(std::mem::take(&mut pits[pit.index()]), seeds);
                        stores[by.index()] += seeds;
                    }
                    Step::Keep { seeds, by } => (stores[by.index()], hand) = (stores[by.index()] + seeds, hand - seeds),
                }
            }
            prop_assert_eq!((hand, pits, stores, trace.after), (0, pair[1].pits(), pair[1].stores(), pair[1]));
            prop_assert_eq!(Side::BOTH.map(|side| pair[0].store(side) + trace.gain(side)), stores);
            prop_assert_eq!((game.owner(trace.origin), pair[1].turn()), (trace.mover, trace.mover.opponent()));
            prop_assert_eq!(pair[1].gathered().iter().sum::<u8>(), 48);
        }
    }

    #[test]
    fn notation_round_trips(game in rounds()) {
        prop_assert_eq!(position(&game.position().to_string()), game.position());
        prop_assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
    }
}
