//! All-play-all, knockouts, and matches of several games.

use oware_tournament::{ChangeError, Points};

use super::*;

fn play_out(tournament: &mut Tournament) {
    play(tournament, by_seeding);
    while tournament.has_next_round() {
        pair(tournament);
        play(tournament, by_seeding);
    }
}

fn places(tournament: &Tournament) -> Vec<(PlayerId, usize)> {
    tournament.standings().iter().map(|row| (row.player, row.place)).collect()
}

/// How often each two were paired, the lower number first.
fn meetings(tournament: &Tournament) -> Vec<Vec<usize>> {
    let mut meetings = vec![vec![0; tournament.players.len()]; tournament.players.len()];
    for played in tournament.rounds.iter().flatten() {
        if let (one, Some(other)) = played.pair {
            meetings[one.min(other)][one.max(other)] += 1;
        }
    }
    meetings
}

#[test]
fn all_play_all_has_everybody_meet_once_with_even_starts_and_byes() {
    for count in (2..=24).chain([51, 200]) {
        let mut tournament = Tournament::new(setup(Format::RoundRobin, count));
        play_out(&mut tournament);
        assert_eq!(tournament.rounds.len(), count.next_multiple_of(2) - 1);
        for (one, row) in meetings(&tournament).iter().enumerate() {
            assert!(row[one + 1..].iter().all(|&times| times == 1));
            assert_eq!(byes(&tournament, one), count % 2);
            let sides = sides(&tournament, one);
            assert!(sides.iter().sum::<i32>().abs() <= 1);
            assert!(sides.windows(3).all(|run| run.iter().sum::<i32>().abs() < 3));
        }
    }
}

#[test]
fn all_play_all_still_ends_with_everybody_met_when_players_come_and_go() {
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        let mut tournament = Tournament::new(setup(Format::RoundRobin, 4 + seed as usize % 12));
        while tournament.has_next_round() {
            pair(&mut tournament);
            play(&mut tournament, |_| by_chance(&mut rng));
            if tournament.rounds.len() < 3 {
                come_and_go(&mut tournament, &mut rng);
            }
        }
        let stayed = present(&tournament);
        for (one, row) in meetings(&tournament).iter().enumerate() {
            for (other, &times) in row.iter().enumerate().skip(one + 1) {
                assert!(
                    times == 1 || times == 0 && !stayed.contains(&one) && !stayed.contains(&other),
                    "seed {seed}"
                );
            }
        }
        assert!(tournament.rounds.len() <= tournament.players.len() + 3, "seed {seed}");
    }
}

#[test]
fn who_leaves_an_all_play_all_forfeits_to_the_rest() {
    let mut tournament = Tournament::new(setup(Format::RoundRobin, 4));
    apply(&mut tournament, Change::Presence(0, Presence::Withdrawn));
    play_out(&mut tournament);
    assert_eq!(scores(&tournament), [0, 12, 8, 4]);
}

#[test]
fn a_bye_that_not_everybody_gets_is_worth_nothing() {
    let mut tournament = Tournament::new(setup(Format::RoundRobin, 3));
    pair(&mut tournament);
    play(&mut tournament, by_seeding);
    assert_eq!(scores(&tournament), [4, 4, 0]);
    apply(&mut tournament, Change::Enter("Esi".into()));
    play_out(&mut tournament);
    assert_eq!(scores(&tournament), [12, 8, 4, 0]);
}

#[test]
fn a_knockout_of_any_size_leaves_the_top_two_seeds_in_the_final() {
    for count in 2..=200 {
        let mut tournament = Tournament::new(setup(Format::Knockout, count));
        play_out(&mut tournament);
        assert_eq!(tournament.rounds.iter().flatten().filter(|it| !it.is_bye()).count(), count - 1);
        assert!(tournament.rounds[1..].iter().flatten().all(|it| !it.is_bye()));
        assert_eq!(places(&tournament)[..2], [(0, 1), (1, 2)]);
    }
}

#[test]
fn a_knockout_with_draws_forfeits_and_withdrawals_never_brings_back_a_loser() {
    for count in 2..=200 {
        let mut rng = Rng::with_seed(count as u64);
        let mut tournament = Tournament::new(setup(Format::Knockout, count));
        let mut through: Vec<PlayerId> = (0..count).collect();
        while tournament.has_next_round() {
            let round = pair(&mut tournament);
            let mut seated: Vec<_> =
                tournament.matches(round).iter().flat_map(|it| it.players()).collect();
            seated.sort();
            assert_eq!(seated, through);
            play(&mut tournament, |_| by_chance(&mut rng));
            through = tournament.matches(round).iter().filter_map(|it| it.winner()).collect();
            through.sort();
            apply(&mut tournament, Change::Presence(rng.usize(..count), Presence::Withdrawn));
        }
        assert!(through.len() <= 1);
    }
}

#[test]
fn a_drawn_knockout_game_brings_a_play_off_with_the_other_starting() {
    let mut tournament = Tournament::new(setup(Format::Knockout, 2));
    pair(&mut tournament);
    let first = tournament.boards(0)[0];
    apply(&mut tournament, Change::Score(first, Some(Outcome::DRAW)));
    assert!(!tournament.is_complete());
    let play_off = Board { round: 0, players: [1, 0], game: 1 };
    apply(&mut tournament, Change::Score(play_off, Some(SOUTH)));
    assert_eq!(places(&tournament), [(1, 1), (0, 2)]);
    apply(&mut tournament, Change::Score(first, Some(SOUTH)));
    assert_eq!(tournament.boards(0), [first]);
    assert_eq!(places(&tournament), [(0, 1), (1, 2)]);
}

#[test]
fn correcting_a_knockout_puts_the_true_winner_through_and_keeps_the_other_half() {
    let mut tournament = Tournament::new(setup(Format::Knockout, 8));
    play_out(&mut tournament);
    assert_eq!(places(&tournament)[..5], [(0, 1), (1, 2), (2, 3), (3, 3), (4, 5)]);
    apply(
        &mut tournament,
        Change::Score(Board { round: 0, players: [0, 7], game: 0 }, Some(NORTH)),
    );
    assert!(tournament.match_of(1, 0).is_none() && tournament.match_of(1, 7).unwrap().has(3));
    assert_eq!(tournament.match_of(1, 1).unwrap().winner(), Some(1));
    assert_eq!((tournament.open_round(), tournament.matches(2).len()), (Some(1), 0));
    play(&mut tournament, by_seeding);
    assert_eq!(places(&tournament)[..2], [(1, 1), (3, 2)]);
}

#[test]
fn a_knockout_takes_a_late_entry_only_for_a_bye() {
    let mut tournament = Tournament::new(setup(Format::Knockout, 3));
    pair(&mut tournament);
    apply(&mut tournament, Change::Enter("Esi".into()));
    assert!(tournament.match_of(0, 0).unwrap().has(3));
    assert_eq!(tournament.apply(&Change::Enter("Yaw".into())), Err(ChangeError::BracketFull));
    assert_eq!(
        tournament.apply(&Change::Meet { round: 0, pair: (0, None) }),
        Err(ChangeError::BracketFull)
    );
}

#[test]
fn a_match_alternates_the_start_and_is_over_once_it_cannot_be_caught() {
    let mut tournament = Tournament::new(Setup { games: 3, ..setup(Format::RoundRobin, 2) });
    pair(&mut tournament);
    let boards = tournament.boards(0);
    assert_eq!(boards.iter().map(|it| it.players).collect::<Vec<_>>(), [[0, 1], [1, 0], [0, 1]]);
    apply(&mut tournament, Change::Score(boards[0], Some(SOUTH)));
    apply(&mut tournament, Change::Score(boards[1], Some(Outcome::DRAW)));
    assert!(!tournament.is_complete());
    apply(&mut tournament, Change::Score(boards[1], Some(NORTH)));
    assert!(tournament.is_finished());
    assert_eq!(tournament.standings()[0].points, Points::WIN);

    apply(
        &mut tournament,
        Change::Score(boards[1], Some(Outcome::Forfeit { winner: Some(Side::South) })),
    );
    assert_eq!((scores(&tournament), tournament.boards(0).len()), (vec![0, 4], 2));
    let impossible = Outcome::Played { winner: None, seeds: Some([52, 44]) };
    assert_eq!(
        tournament.apply(&Change::Score(boards[0], Some(impossible))),
        Err(ChangeError::TooManySeeds(48))
    );
    tournament.setup.rules = oware_rules::Tradition::NamNam;
    apply(&mut tournament, Change::Score(boards[0], Some(impossible)));
}
