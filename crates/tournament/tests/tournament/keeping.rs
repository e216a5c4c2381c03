//! Undoing, old copies, and the season.

use oware_tournament::{Club, Log, Points};

use super::*;

fn begun(club: &mut Club, setup: Setup, now: u64) -> &mut Log {
    let id = club.begin(setup, now);
    let log = club.log_mut(id).unwrap();
    let matches = log.tournament().pair(Repeats::Refused).finish().unwrap();
    log.record(Change::Pair { round: 0, matches }, now).unwrap();
    log
}

fn any_change(tournament: &Tournament, rng: &mut Rng) -> Change {
    let (next, count) = (tournament.rounds.len(), tournament.players.len());
    let (one, other) = (rng.usize(..=count), rng.usize(..count));
    let boards: Vec<Board> = (0..next).flat_map(|round| tournament.boards(round)).collect();
    let open = boards.iter().find(|&&board| tournament.outcome(board) == Some(None));
    match (rng.u8(..20), rng.choice(&boards)) {
        (0, _) => Change::Enter(format!("Player {one}")),
        (1, _) => Change::Presence(
            one,
            [Presence::Playing, Presence::SittingOut, Presence::Withdrawn][other % 3],
        ),
        (2, _) => Change::KeepApart([one, other], rng.bool()),
        (3 | 4, _) => Change::Meet {
            round: next.saturating_sub(1),
            pair: (one, (other > 0).then_some(other)),
        },
        (5..8, Some(&board)) => Change::Score(board, (other > 0).then(|| by_chance(rng))),
        _ => match open {
            Some(&board) => Change::Score(board, Some(by_chance(rng))),
            None => Change::Pair {
                round: next,
                matches: tournament.pair(Repeats::Allowed).finish().unwrap_or_default(),
            },
        },
    }
}

#[test]
fn anything_can_be_undone_and_redone_and_no_old_copy_changes_it() {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let setup = Setup {
            games: rng.usize(1..3),
            ..setup(Format::ALL[seed as usize % 3], rng.usize(2..9))
        };
        let mut log = Log::new(1000, setup);
        let (mut states, mut copies) = (vec![log.tournament()], Vec::new());
        for _ in 0..50 {
            // The device's date may go back.
            let now = rng.u64(..5000);
            copies.push(log.clone());
            if rng.u8(..6) == 0 && log.undo(now).is_some() {
                let undone = states.pop().unwrap();
                if rng.bool() {
                    log.redo(now).unwrap();
                    states.push(undone);
                }
            } else {
                let mut next = states.last().unwrap().clone();
                let change = any_change(&next, &mut rng);
                assert_eq!(log.record(change.clone(), now), next.apply(&change));
                states.extend(Some(next).filter(|next| Some(next) != states.last()));
            }
            let tournament = log.tournament();
            assert_eq!(Some(&tournament), states.last(), "seed {seed}");
            for round in &tournament.rounds {
                let mut seated: Vec<_> = round.iter().flat_map(|it| it.players()).collect();
                seated.sort();
                assert!(seated.windows(2).all(|two| two[0] != two[1]), "seed {seed}");
            }
        }
        for mut copy in copies {
            let mut merged = log.clone();
            merged.merge(copy.clone());
            copy.merge(log.clone());
            assert!(merged == log && copy == log, "seed {seed}");
        }
        assert_eq!(
            serde_json::from_str::<Log>(&serde_json::to_string(&log).unwrap()).unwrap(),
            log
        );
        while log.undo(0).is_some() {}
        assert_eq!(log.tournament(), states[0]);
    }
}

#[test]
fn results_entered_on_two_copies_are_both_kept() {
    let mut one = Club::default();
    let boards = begun(&mut one, setup(Format::Swiss, 4), 10).tournament().boards(0);
    let mut other = one.clone();
    one.log_mut(10).unwrap().record(Change::Score(boards[0], Some(SOUTH)), 20).unwrap();
    other.log_mut(10).unwrap().record(Change::Score(boards[1], Some(NORTH)), 30).unwrap();
    one.merge(other);
    assert!(one.logs()[0].tournament().is_complete());
}

#[test]
fn a_deletion_and_the_newer_roster_outlast_an_old_copy() {
    let mut club = Club::default();
    club.set_roster(vec!["Yaw".into()], 50);
    begun(&mut club, setup(Format::Swiss, 4), 10);
    let old = club.clone();
    club.set_roster(vec!["Ama".into()], 5);
    let deleted = club.delete(10).unwrap();
    club.merge(old);
    assert!(club.logs().is_empty());
    assert_eq!(club.roster(), ["Ama"]);
    assert!(!serde_json::to_string(&club).unwrap().contains("Player"));

    let without = club.clone();
    club.bring_back(deleted, 0);
    club.merge(without);
    assert_eq!(club.logs().len(), 1);
}

#[test]
fn a_season_adds_up_its_own_evenings_by_name() {
    let mut club = Club::default();
    for (now, season, players) in
        [(10, "2027", ["Ama", "Kofi"]), (20, "2027", ["AMA", "Esi"]), (30, "2028", ["Kofi", "Ama"])]
    {
        let setup = Setup {
            season: season.into(),
            players: players.map(String::from).to_vec(),
            ..Setup::default()
        };
        let log = begun(&mut club, setup, now);
        let board = log.tournament().boards(0)[0];
        log.record(Change::Score(board, Some(by_seeding(board))), now).unwrap();
    }
    let rows: Vec<_> = club
        .season("2027")
        .into_iter()
        .map(|it| (it.place, it.name, it.points, it.tournaments, it.firsts))
        .collect();
    let row = |place, name: &str, points, tournaments| {
        (place, name.into(), Points::whole(points), tournaments, points as usize)
    };
    assert_eq!(rows, [row(1, "Ama", 2, 2), row(2, "Kofi", 0, 1), row(2, "Esi", 0, 1)]);
}

#[test]
fn the_first_stored_format_opens() {
    let club: Club = serde_json::from_str(include_str!("../club-1.json")).unwrap();
    let log = club.log(10).unwrap();
    let tournament = log.tournament();
    let table: Vec<_> =
        tournament.standings().iter().map(|row| (row.place, tournament.name(row.player))).collect();
    assert_eq!(table, [(1, "Kofi B"), (2, "Yaw"), (3, "Ama"), (4, "Esi")]);
    assert!(tournament.is_finished() && tournament.are_apart(3, 0));
    assert_eq!(tournament.players[2].presence(1), Presence::SittingOut);
    assert_eq!(log.timer().unwrap().left_at(1030), 59_000);
}
