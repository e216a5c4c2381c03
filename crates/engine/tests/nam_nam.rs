use std::collections::HashMap;

use oware_engine::{Engine, Host, Level, Limits, Patient, Random, finish};
use oware_rules::{EndingRule, Game, MOVE_LIMIT, Position, SEEDS, Side, nam_nam};

fn thrown(seeds: u8, south_pits: u8, rule: EndingRule, random: &mut Random) -> Game {
    let mut pits = [0; 12];
    (0..seeds).for_each(|_| pits[random.below(12)] += 1);
    let south = (SEEDS - seeds) / 8 * 4;
    let start = nam_nam::Position::new(
        pits,
        [south, SEEDS - seeds - south],
        Side::BOTH[random.below(2)],
        south_pits,
    );
    Game::new(start.unwrap().into(), rule)
}

/// The mover's final lead, by trying everything.
fn solve(
    position: Position,
    moves_left: usize,
    known: &mut HashMap<(Position, usize), i32>,
) -> i32 {
    if let Some(&lead) = known.get(&(position, moves_left)) {
        return lead;
    }
    let moves = position.legal_moves().filter(|_| moves_left > 0);
    let lead = moves.map(|pit| -solve(position.after(pit), moves_left - 1, known)).max();
    let lead = lead.unwrap_or(2 * i32::from(position.gathered()[position.turn().index()]) - 48);
    known.insert((position, moves_left), lead);
    lead
}

/// Plays on without a capture until only `left` moves remain, if that is easily done.
fn run_down(mut game: Game, left: usize, random: &mut Random) -> Option<Game> {
    while game.moves().len() < MOVE_LIMIT - left {
        let now = game.position();
        let is_quiet =
            |after: Position| after.stores() == now.stores() && after.outcome().is_none();
        let quiet: Vec<_> = now.legal_moves().filter(|&pit| is_quiet(now.after(pit))).collect();
        game.play(random.pick(quiet.into_iter())?).unwrap();
    }
    Some(game)
}

#[test]
fn near_the_move_limit_every_move_is_scored_exactly_with_any_split() {
    let (mut engine, mut random, mut checked) = (Engine::shipped(), Random::new(1), 0);
    for south_pits in [4, 6, 7] {
        for seeds in [8, 12].repeat(30) {
            let left = 1 + random.below(8);
            let Some(game) = run_down(
                thrown(seeds, south_pits, EndingRule::Standard, &mut random),
                left,
                &mut random,
            ) else {
                continue;
            };
            let report = finish(engine.analyse(&game, Limits::nodes(1_000_000), &mut Patient));
            assert_eq!(report.variations.len(), game.legal_moves().len());
            assert!(report.variations.is_sorted_by_key(|line| -line.score));
            for line in report.variations {
                let lead =
                    -solve(game.position().after(line.moves[0]), left - 1, &mut HashMap::new());
                assert_eq!(
                    (line.score, line.proof),
                    (100 * lead, Some(lead.cmp(&0))),
                    "{} {left}",
                    game.position()
                );
                assert!(game.clone().followed_by(&oware_rules::letters(&line.moves)).is_ok());
            }
            checked += 1;
        }
    }
    assert!(checked > 40, "{checked}");
}

#[test]
fn the_last_eight_seeds_are_won_as_promised_and_without_dawdling() {
    let (mut engine, mut random, mut won) = (Engine::shipped(), Random::new(2), 0);
    for _ in 0..60 {
        let mut game = thrown(8, 6, EndingRule::Standard, &mut random);
        let report = finish(engine.search(&game, Limits::NONE, &mut Patient));
        let Some(promise) = report.variations.first() else { continue };
        let mover = game.position().turn();
        while let Some(pit) = engine.play(&game, Level::TOP, 0) {
            game.play(pit).unwrap();
        }
        assert_eq!(100 * (2 * i32::from(game.score()[mover.index()]) - 48), promise.score);
        if promise.score.abs() == 800 {
            assert!(game.moves().len() <= 102, "{}", game.start());
            won += 1;
        }
    }
    assert!(won > 20, "{won}");
}

struct StopsAfter(usize);

impl Host for StopsAfter {
    async fn proceed(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 > 0
    }
}

#[test]
fn every_level_gives_a_legal_move_with_any_split_however_soon_it_is_stopped() {
    let (mut engine, mut random) = (Engine::shipped(), Random::new(3));
    for south_pits in 1..12 {
        let mut game = thrown(48, south_pits, EndingRule::BOTH[random.below(2)], &mut random);
        for level in (0..4).flat_map(|_| Level::all()) {
            let pit = finish(engine.play_within(
                &game,
                level,
                5,
                Limits::nodes(3_000),
                &mut StopsAfter(random.below(9)),
            ));
            assert_eq!(pit.is_none(), game.is_over());
            pit.into_iter().for_each(|pit| game.play(pit).unwrap());
        }
    }
}

#[test]
fn a_review_scores_the_best_move_and_the_one_played_whatever_came_before() {
    let (mut engine, mut random) = (Engine::shipped(), Random::new(4));
    for rule in EndingRule::BOTH {
        let game = thrown(32, 8, rule, &mut random);
        for played in game.legal_moves() {
            let mut review = || finish(engine.review(&game, Some(played), 5_000, &mut Patient));
            let report = review();
            assert_eq!(report.variations.last().unwrap().moves[0], played);
            assert!(
                report.variations.len() <= 2
                    && report.variations.is_sorted_by_key(|line| -line.score)
            );
            assert_eq!(report, review());
        }
    }
}
