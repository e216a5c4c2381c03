use oware_tournament::{Lead, Points, TieBreak, csv};

use super::*;

/// Each round lists its games as South, North and the outcome.
fn played(
    count: usize,
    tie_breaks: &[TieBreak],
    rounds: &[&[(PlayerId, PlayerId, Outcome)]],
) -> Tournament {
    let mut tournament = swiss(count, rounds.len());
    tournament.setup.tie_breaks = tie_breaks.to_vec();
    for games in rounds {
        open(&mut tournament, games.iter().map(|game| (game.0, Some(game.1))).collect());
        play(&mut tournament, |board| {
            games.iter().find(|game| game.0 == board.players[0]).unwrap().2
        });
    }
    tournament
}

fn table(tournament: &Tournament) -> Vec<(usize, PlayerId, Lead)> {
    let rows = tournament.standings();
    let lead = |index: usize| {
        rows.get(index + 1)
            .map_or(Lead::Points, |next| rows[index].lead_over(next, tournament.tie_breaks()))
    };
    rows.iter().enumerate().map(|(index, row)| (row.place, row.player, lead(index))).collect()
}

const OLYMPIAD: [TieBreak; 2] = [TieBreak::HeadToHead, TieBreak::SonnebornBerger];

#[test]
fn the_olympiads_tie_breaks_are_the_default() {
    assert_eq!(Setup::default().tie_breaks, OLYMPIAD);
}

#[test]
fn who_won_their_game_is_above() {
    let rounds: [&[_]; 3] = [
        &[(1, 0, SOUTH), (3, 2, SOUTH)],
        &[(0, 2, SOUTH), (1, 3, SOUTH)],
        &[(0, 3, SOUTH), (2, 1, SOUTH)],
    ];
    let beat = Lead::TieBreak(TieBreak::HeadToHead, Points::WIN, Points::ZERO);
    assert_eq!(
        table(&played(4, &OLYMPIAD, &rounds)),
        [(1, 1, beat), (2, 0, Lead::Points), (3, 3, beat), (4, 2, Lead::Points)]
    );
}

#[test]
fn those_who_have_not_met_are_parted_by_whom_they_beat() {
    // 2 and 3 have a point each. 3 beat 1, who has a half, and 2 beat 4, who has none.
    let rounds: [&[_]; 2] = [
        &[(0, 2, SOUTH), (3, 1, SOUTH), (5, 4, SOUTH)],
        &[(0, 3, SOUTH), (2, 4, SOUTH), (1, 5, Outcome::DRAW)],
    ];
    let rows = played(6, &OLYMPIAD, &rounds).standings();
    assert_eq!(rows.iter().map(|row| row.player).collect::<Vec<_>>(), [0, 5, 3, 2, 1, 4]);
    assert_eq!(
        rows[2].lead_over(&rows[3], &OLYMPIAD),
        Lead::TieBreak(TieBreak::SonnebornBerger, Points::DRAW, Points::ZERO)
    );
    assert_eq!(rows[2].tie_breaks, [None, Some(Points::DRAW)]);
    assert_eq!(rows[1].tie_breaks[1].unwrap().to_string(), "0.25");

    let rows = played(6, &[TieBreak::Buchholz], &rounds).standings();
    assert_eq!(
        rows[2].lead_over(&rows[3], &[TieBreak::Buchholz]),
        Lead::TieBreak(TieBreak::Buchholz, Points(10), Points(8))
    );
}

#[test]
fn a_circle_of_wins_shares_a_place_unless_all_have_their_seeds() {
    let won =
        |south| Outcome::Played { winner: Some(Side::South), seeds: Some([south, 48 - south]) };
    let all = [TieBreak::HeadToHead, TieBreak::SonnebornBerger, TieBreak::Seeds];
    let circle = |last| played(3, &all, &[&[(0, 1, won(25))], &[(1, 2, won(30))], &[(2, 0, last)]]);
    assert_eq!(
        table(&circle(SOUTH)),
        [(1, 0, Lead::Level), (1, 1, Lead::Level), (1, 2, Lead::Points)]
    );
    let by = |own, next| Lead::TieBreak(TieBreak::Seeds, Points::whole(own), Points::whole(next));
    assert_eq!(
        table(&circle(won(26))),
        [(1, 1, by(53, 47)), (2, 0, by(47, 44)), (3, 2, Lead::Points)]
    );
}

#[test]
fn every_place_follows_from_the_reason_given() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut tournament = swiss(8 + seed as usize % 20, 3);
        tournament.setup.tie_breaks = TieBreak::ALL.to_vec();
        rng.shuffle(&mut tournament.setup.tie_breaks);
        while tournament.has_next_round() {
            pair(&mut tournament);
            play(&mut tournament, |_| by_chance(&mut rng));
        }
        for (index, two) in tournament.standings().windows(2).enumerate() {
            let lead = two[0].lead_over(&two[1], tournament.tie_breaks());
            assert_eq!(two[1].place, if lead == Lead::Level { two[0].place } else { index + 2 });
            match lead {
                Lead::Points => assert!(two[0].points > two[1].points),
                Lead::Level => assert_eq!(two[0].tie_breaks, two[1].tie_breaks),
                Lead::TieBreak(_, own, other) => assert!(own > other),
            }
        }
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let row = ["=1+1", "@Ama", "Mensah, \"Kofi\"", "a;=b", "Zoé", "2.5"].map(String::from).to_vec();
    assert_eq!(
        csv::write(&[row], ','),
        "\u{feff}'=1+1,'@Ama,\"Mensah, \"\"Kofi\"\"\",\"a;=b\",Zoé,2.5\r\n"
    );
}

#[test]
fn seeds_overrule_a_result_only_when_they_settle_the_game() {
    for (seeds, before, winner) in [
        ([25, 20], Some(NORTH), Some(Side::South)),
        ([24, 24], Some(NORTH), None),
        ([20, 10], Some(NORTH), Some(Side::North)),
        ([20, 10], None, Some(Side::South)),
    ] {
        assert_eq!(
            Outcome::counted(seeds, 48, before),
            Outcome::Played { winner, seeds: Some(seeds) }
        );
    }
}
