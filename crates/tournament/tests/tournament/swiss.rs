use oware_tournament::{ChangeError, PairingError};

use super::*;

#[test]
fn every_field_from_2_to_200_is_paired_fairly_as_players_come_and_go() {
    for count in 2..=200 {
        let mut rng = Rng::with_seed(count as u64);
        let mut tournament = swiss(count, Format::Swiss.rounds_for(count));
        while tournament.has_next_round() {
            let (present, before) = (present(&tournament), scores(&tournament));
            let Ok(matches) = tournament.pair(Repeats::Refused).finish() else {
                assert!(
                    present.len() <= 2 * tournament.rounds.len() + 1,
                    "{count} players had a pairing"
                );
                break;
            };
            let fewest_byes =
                present.iter().map(|&player| byes(&tournament, player)).min().unwrap();
            let round = open(&mut tournament, matches.clone());

            let mut seated: Vec<_> =
                tournament.matches(round).iter().flat_map(|it| it.players()).collect();
            seated.sort();
            assert_eq!(seated, present, "{count} players");
            assert_eq!(matches.iter().filter(|pair| pair.1.is_none()).count(), present.len() % 2);
            let mut across_scores = 0;
            for pair in matches {
                match pair {
                    (one, Some(other)) => {
                        assert!(!tournament.have_met(one, other, round), "{count} players");
                        across_scores += usize::from(before[one] != before[other]);
                    }
                    (one, None) => {
                        assert_eq!(byes(&tournament, one), fewest_byes + 1, "{count} players")
                    }
                }
            }
            let mut groups: Vec<u32> = present.iter().map(|&player| before[player]).collect();
            groups.sort();
            groups.dedup();
            assert!(
                across_scores <= 2 * groups.len(),
                "{count} players: {across_scores} in round {round}"
            );

            play(&mut tournament, |_| by_chance(&mut rng));
            come_and_go(&mut tournament, &mut rng);
        }
        for player in 0..tournament.players.len() {
            let sides = sides(&tournament, player);
            assert!(sides.iter().sum::<i32>().abs() <= 2, "{count} players: {sides:?}");
            assert!(
                sides.windows(3).all(|run| run.iter().sum::<i32>().abs() < 3),
                "{count} players: {sides:?}"
            );
        }
    }
}

#[test]
fn the_top_half_meets_the_bottom_half_and_then_winners_meet() {
    let mut tournament = swiss(8, 3);
    pair(&mut tournament);
    assert_eq!(pairs(&tournament, 0), [(0, Some(4)), (5, Some(1)), (2, Some(6)), (7, Some(3))]);
    play(&mut tournament, by_seeding);
    pair(&mut tournament);
    assert!(pairs(&tournament, 1).iter().all(|&(one, other)| (one < 4) == (other.unwrap() < 4)));
    play(&mut tournament, by_seeding);
    assert!((0..8).all(|player| sides(&tournament, player).iter().sum::<i32>() == 0));
}

#[test]
fn it_says_when_only_repeats_are_left_and_then_makes_the_fewest() {
    let mut tournament = swiss(6, 5);
    // Each of the first three meets each of the last three, which leaves two triangles.
    for round in 0..3 {
        open(&mut tournament, (0..3).map(|one| (one, Some(3 + (one + round) % 3))).collect());
        play(&mut tournament, by_seeding);
    }
    assert_eq!(tournament.pair(Repeats::Refused).finish(), Err(PairingError::OnlyRepeats));
    let matches = tournament.pair(Repeats::Allowed).finish().unwrap();
    assert_eq!(matches.iter().filter(|it| tournament.have_met(it.0, it.1.unwrap(), 3)).count(), 1);
}

#[test]
fn a_large_field_finds_the_one_opponent_that_its_last_player_may_meet() {
    let mut tournament = swiss(100, 3);
    (1..99).for_each(|other| apply(&mut tournament, Change::KeepApart([99, other], true)));
    let matches = tournament.pair(Repeats::Refused).finish().unwrap();
    assert!(matches.contains(&(0, Some(99))) || matches.contains(&(99, Some(0))));
    apply(&mut tournament, Change::KeepApart([99, 0], true));
    assert_eq!(tournament.pair(Repeats::Allowed).finish(), Err(PairingError::KeptApart));
}

#[test]
fn one_player_cannot_be_paired() {
    let mut tournament = swiss(2, 1);
    apply(&mut tournament, Change::Presence(0, Presence::Withdrawn));
    assert_eq!(tournament.pair(Repeats::Allowed).finish(), Err(PairingError::TooFewPlayers));
}

#[test]
fn sitting_out_lasts_one_round_and_earns_nothing() {
    let mut tournament = swiss(5, 3);
    apply(&mut tournament, Change::Presence(2, Presence::SittingOut));
    pair(&mut tournament);
    play(&mut tournament, by_seeding);
    assert!(tournament.match_of(0, 2).is_none());
    assert_eq!(scores(&tournament)[2], 0);
    pair(&mut tournament);
    assert!(tournament.match_of(1, 2).is_some());
}

#[test]
fn a_late_entry_takes_on_the_bye_only_while_the_round_is_going() {
    let mut tournament = swiss(3, 3);
    open(&mut tournament, vec![(0, Some(1)), (2, None)]);
    let mut over = tournament.clone();
    apply(&mut tournament, Change::Enter("Esi".into()));
    assert_eq!(pairs(&tournament, 0), [(0, Some(1)), (2, Some(3))]);
    assert_eq!(tournament.apply(&Change::Enter("ESI".into())), Err(ChangeError::NameTaken));

    play(&mut over, by_seeding);
    apply(&mut over, Change::Enter("Esi".into()));
    assert_eq!(scores(&over), [4, 0, 4, 0]);
}

#[test]
fn pairing_by_hand_leaves_nobody_out_and_other_results_alone() {
    let mut start = swiss(8, 3);
    open(&mut start, vec![(0, Some(1)), (2, Some(3)), (4, Some(5)), (6, None)]);
    let finished = Board { round: 0, players: [4, 5], game: 0 };
    apply(&mut start, Change::Score(finished, Some(NORTH)));
    let (kept, bye) = ((4, Some(5)), |player| (player, None));
    for (pair, expected) in [
        ((1, Some(0)), vec![(1, Some(0)), (2, Some(3)), kept, bye(6)]),
        ((0, Some(3)), vec![(0, Some(3)), (1, Some(2)), kept, bye(6)]),
        ((0, Some(6)), vec![(0, Some(6)), (2, Some(3)), kept, bye(1)]),
        (bye(0), vec![(1, Some(6)), (2, Some(3)), kept, bye(0)]),
        ((7, Some(6)), vec![(0, Some(1)), (2, Some(3)), kept, (7, Some(6))]),
        ((7, Some(0)), vec![(7, Some(0)), (2, Some(3)), kept, (1, Some(6))]),
    ] {
        let mut tournament = start.clone();
        apply(&mut tournament, Change::Meet { round: 0, pair });
        assert_eq!(pairs(&tournament, 0), expected);
        assert_eq!(tournament.outcome(finished), Some(Some(NORTH)));
    }
}

#[test]
fn a_round_is_paired_again_only_until_a_game_is_over() {
    let mut tournament = swiss(4, 3);
    pair(&mut tournament);
    let again = Change::Pair { round: 0, matches: vec![(0, Some(1)), (2, Some(3))] };
    apply(&mut tournament, again.clone());
    let next = Change::Pair { round: 1, matches: vec![(0, Some(2)), (1, Some(3))] };
    assert_eq!(tournament.apply(&next), Err(ChangeError::Outdated));
    apply(
        &mut tournament,
        Change::Score(Board { round: 0, players: [0, 1], game: 0 }, Some(SOUTH)),
    );
    assert_eq!(tournament.apply(&again), Err(ChangeError::Outdated));
}
