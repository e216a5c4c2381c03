mod common;

use oware_rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Seeds thrown at a few of the fourteen hollows, so that kroos and empty rows are common.
fn positions() -> impl Strategy<Value = Position> {
    (prop::collection::vec(0..14usize, 1..24), any::<[u8; 48]>(), any::<bool>()).prop_map(
        |(hollows, throws, south)| {
            let mut counts = [0; 14];
            throws
                .iter()
                .for_each(|&throw| counts[hollows[usize::from(throw) % hollows.len()]] += 1);
            let turn = if south { Side::South } else { Side::North };
            Position::new(counts[..12].try_into().unwrap(), [counts[12], counts[13]], turn).unwrap()
        },
    )
}

fn games() -> impl Strategy<Value = Game> {
    (positions(), 0..4usize, any::<bool>(), prop::collection::vec(any::<usize>(), 0..300)).prop_map(
        |(start, tradition, standard, picks)| {
            let start = start.under(Tradition::TWOS_AND_THREES[tradition]);
            common::played_on(Game::new(start, EndingRule::BOTH[usize::from(standard)]), picks)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(48), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn there_are_always_48_seeds(game in games()) {
        for position in game.positions() {
            prop_assert_eq!(position.pits().iter().chain(&position.stores()).sum::<u8>(), 48);
        }
    }

    #[test]
    fn a_trace_skips_its_origin_sows_no_store_and_adds_up_to_the_next_position(game in games()) {
        for (index, before) in game.positions().iter().enumerate() {
            let Some(trace) = game.trace(index) else { break };
            prop_assert!(!trace.drops().contains(&trace.origin));
            prop_assert_eq!(trace.lifted(), before.seeds(trace.origin));
            let (mut pits, mut stores) = (before.pits(), before.stores());
            pits[trace.origin.index()] = 0;
            trace.drops().iter().for_each(|pit| pits[pit.index()] += 1);
            for &(pit, seeds) in &trace.captures() {
                prop_assert!(pit.side() != before.turn() && (seeds == 2 || seeds == 3));
                stores[before.turn().index()] += std::mem::take(&mut pits[pit.index()]);
            }
            prop_assert_eq!((pits, stores), (trace.after.pits(), trace.after.stores()));
            let emptied = trace.after.row_seeds(before.turn().opponent()) == 0;
            prop_assert_eq!(emptied, trace.is_capturing_slam());
            prop_assert!(!emptied || game.tradition().slam_captures());
            prop_assert!(!trace.slam_cancelled || game.tradition().is_abapa());
            prop_assert_eq!(trace.after.turn() == before.turn(), emptied && game.tradition() == Tradition::Ouril);
        }
    }

    #[test]
    fn a_tradition_bans_just_what_it_says(game in games()) {
        for position in game.positions() {
            let has_larger = position.turn().pits().any(|pit| position.seeds(pit) > 1);
            for pit in Pit::all() {
                let abapa = position.under(Tradition::Abapa).trace(pit).ok();
                let ban = abapa.as_ref().and_then(|trace| match game.tradition() {
                    Tradition::SlamForbidden if trace.slam_cancelled => Some(MoveError::GrandSlam),
                    Tradition::Ouril if trace.lifted() == 1 && has_larger => Some(MoveError::SingleSeed),
                    _ => None,
                });
                prop_assert_eq!(position.forbids(pit), ban);
                prop_assert_eq!(position.check(pit).is_ok(), abapa.is_some() && ban.is_none());
            }
        }
    }

    #[test]
    fn notation_round_trips(game in games()) {
        prop_assert_eq!(game.position().to_string().parse(), Ok(game.position().under(Tradition::Abapa)));
        prop_assert_eq!(&Game::replay(game.start(), game.rule(), &letters(game.moves())).unwrap(), &game);
        prop_assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
    }

    #[test]
    fn undoing_leaves_no_mark(game in games(), keep in 0..300usize) {
        let kept = &game.moves()[..keep.min(game.moves().len())];
        prop_assert_eq!(game.truncated(keep), Game::replay(game.start(), game.rule(), &letters(kept)).unwrap());
    }
}
