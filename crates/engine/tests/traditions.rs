//! The search and the tables under each tradition, against plain minimax.

use oware_engine::{
    HashTable, Limits, Network, Patient, Random, Search, Situation, Tables, Tuning, Weights, finish,
};
use oware_rules::{EndingRule, Position, SEEDS, Side, Tradition};

const MOST_MOVES: u8 = 7;

/// South to move against a nearly empty row, so that grand slams abound, in a close game.
fn starving(seeds: u8, random: &mut Random) -> Position {
    let (mut pits, north) = ([0; 12], 1 + random.below(2) as u8);
    (0..north).for_each(|_| pits[6 + random.below(2)] += 1);
    (north..seeds).for_each(|_| pits[2 + random.below(4)] += 1);
    let south = 24 - random.below(usize::from(seeds) + 1) as u8;
    Position::new(pits, [south, SEEDS - seeds - south], Side::South).unwrap()
}

/// The seeds that South ends with.
fn solve(position: &Position, moves_left: u8) -> u8 {
    if moves_left == 0 || position.legal_moves().is_empty() {
        return position.gathered()[0];
    }
    let results = position.legal_moves().map(|pit| solve(&position.after(pit), moves_left - 1));
    if position.turn() == Side::South { results.max() } else { results.min() }.unwrap()
}

#[test]
fn every_move_is_proven_rightly_with_and_without_tables() {
    let (network, mut random) = (Network::new(&Weights::shipped()), Random::new(7));
    // One hash for all, so that one tradition's findings could mislead another's search.
    let (mut hash, mut double_moves) = (HashTable::new(1 << 20), 0);
    let all_tables = Tradition::TWOS_AND_THREES
        .map(|tradition| (tradition, Tables::complete(tradition, EndingRule::Standard, 6)));
    for _ in 0..300 {
        let board = starving(4 + random.below(8) as u8, &mut random);
        let left = 1 + random.below(MOST_MOVES.into()) as u8;
        for (tradition, tables) in &all_tables {
            let position = board.under(*tradition);
            let situation = Situation {
                position: position.abapa().unwrap(),
                moves_left: Some(left),
                earlier: Vec::new(),
                repeats_pass_for: 0,
            };
            for tables in [None, Some(tables)].into_iter().filter(|_| position.outcome().is_none())
            {
                let limits = Limits::nodes(200_000);
                let search =
                    Search::new(&situation, &network, tables, &mut hash, Tuning::SHIPPED, limits);
                for line in finish(search.every_move(true, &mut Patient)).variations {
                    let trace = position.trace(line.moves[0]).unwrap();
                    let truth = solve(&trace.after, left - 1).cmp(&24);
                    assert_eq!(
                        line.proof,
                        Some(truth),
                        "{:?} {position} {left} {line:?}",
                        position.tradition()
                    );
                    line.moves.iter().fold(position, |reached, &pit| reached.play(pit).unwrap());
                    double_moves += usize::from(trace.moves_again());
                }
            }
        }
    }
    assert!(double_moves > 30, "{double_moves}");
}

#[test]
fn tables_hold_no_position_of_another_tradition() {
    let (tables, position) = (
        Tables::complete(Tradition::Abapa, EndingRule::Standard, 3),
        starving(3, &mut Random::new(8)),
    );
    assert!(tables.final_seeds(&position.abapa().unwrap(), 9).is_some());
    assert_eq!(tables.final_seeds(&position.under(Tradition::Ouril).abapa().unwrap(), 9), None);
}
