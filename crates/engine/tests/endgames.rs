//! The tables against plain induction over `Position`, and their promises against play.

use std::cmp::Ordering;
use std::collections::HashMap;

use oware_engine::{Engine, Limits, Patient, Random, Tables, finish};
use oware_rules::abapa::Position;
use oware_rules::{EndingRule, Game, MOVE_LIMIT, SEEDS, Side, Tradition};

const TRADITIONS: [Tradition; 4] =
    [Tradition::Abapa, Tradition::SlamForbidden, Tradition::SlamCaptures, Tradition::Ouril];

/// With stores so level that no majority cuts the play short.
fn level(pits: [u8; 12], turn: Side, tradition: Tradition) -> Position {
    let captured = SEEDS - pits.iter().sum::<u8>();
    Position::new(pits, [captured / 2, captured - captured / 2], turn).unwrap().under(tradition)
}

/// Mostly in few pits, so that long sowings, slams and empty rows are common.
fn scattered(seeds: u8, random: &mut Random) -> [u8; 12] {
    let (mut pits, mut pit) = ([0; 12], random.below(12));
    let stays = random.below(95);
    for _ in 0..seeds {
        pit = if random.percent(stays) { pit } else { random.below(12) };
        pits[pit] += 1;
    }
    pits
}

fn share(position: Position, left: u8, known: &mut HashMap<(Position, u8), u8>) -> u8 {
    let position = level(position.pits(), position.turn(), position.tradition());
    if let Some(&share) = known.get(&(position, left)) {
        return share;
    }
    let total = position.seeds_on_board();
    let shares = position.legal_moves().filter(|_| left > 0).map(|pit| {
        let after = position.after(pit);
        let next = share(after, left - 1, known);
        if after.turn() == position.turn() {
            total - after.seeds_on_board() + next
        } else {
            total - next
        }
    });
    let share = shares.max().unwrap_or(position.row_seeds(position.turn()));
    known.insert((position, left), share);
    share
}

fn agree_with_induction(tradition: Tradition, seeds: u8, most_moves: usize, boards: usize) {
    let tables = Tables::complete(tradition, EndingRule::Standard, seeds);
    let (mut random, mut known) = (Random::new(seeds.into()), HashMap::new());
    for _ in 0..boards {
        let pits = scattered(seeds - random.below(2) as u8, &mut random);
        let position = level(pits, Side::BOTH[random.below(2)], tradition);
        let left = random.below(most_moves + 1) as u8;
        let expected = position.store(position.turn()) + share(position, left, &mut known);
        assert_eq!(
            tables.final_seeds(&position, left),
            Some(expected),
            "{tradition:?} {pits:?} {left}"
        );
    }
}

#[test]
fn every_tradition_agrees_with_plain_induction_up_to_the_move_limit() {
    TRADITIONS
        .into_iter()
        .for_each(|tradition| agree_with_induction(tradition, 3, MOVE_LIMIT, 200));
}

#[test]
fn so_do_tables_that_keep_only_some_layers() {
    TRADITIONS.into_iter().for_each(|tradition| agree_with_induction(tradition, 9, 13, 100));
}

#[test]
fn a_sowing_that_goes_right_round_agrees_too() {
    agree_with_induction(Tradition::Ouril, 12, 8, 500);
}

/// Whatever the other side does, the proof must stand at every move, and no repeat may cheat it.
#[test]
fn a_win_promised_under_repetition_is_kept() {
    let (mut engine, mut random, mut moves) = (Engine::shipped(), Random::new(11), 0);
    for tradition in [Tradition::Abapa, Tradition::Ouril] {
        for _ in 0..150 {
            let south = 17 + random.below(7) as u8;
            let start = Position::new(scattered(8, &mut random), [south, 40 - south], Side::South);
            let mut game =
                Game::new(start.unwrap().under(tradition).into(), EndingRule::Repetition);
            let mut is_promised = false;
            while !game.is_over() && game.position().seeds_on_board() == 8 {
                let glance = Limits { depth: 1, ..Limits::NONE };
                let lines = finish(engine.analyse(&game, glance, &mut Patient)).variations;
                let wins = lines.iter().filter(|line| line.proof == Some(Ordering::Greater));
                let win = random
                    .pick(wins.collect::<Vec<_>>().into_iter())
                    .filter(|_| game.position().turn() == Side::South);
                let is_souths = game.position().turn() == Side::South;
                assert!(!is_promised || !is_souths || win.is_some(), "{game:?}");
                is_promised |= win.is_some();
                moves += usize::from(win.is_some());
                game.play(win.unwrap_or(&lines[random.below(lines.len())]).moves[0]).unwrap();
            }
            if let Some(outcome) = game.outcome().filter(|_| is_promised) {
                assert_eq!(outcome.winner, Some(Side::South), "{game:?}");
            }
        }
    }
    assert!(moves > 500, "{moves}");
}
