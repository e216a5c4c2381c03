//! The search and the tables against plain minimax over `Game`, which shares no code with them.

use std::cmp::Ordering;
use std::collections::HashMap;

use oware_engine::{
    Endgames, Engine, Host, Level, Limits, Patient, Random, Report, Tables, finish,
};
use oware_rules::{EndingRule, Game, MOVE_LIMIT, Position, SEEDS, Side, Tradition};

/// A random board whose result hangs on how its seeds are shared.
fn close_endgame(seeds: u8, rule: EndingRule, random: &mut Random) -> Game {
    let mut pits = [0; 12];
    (0..seeds).for_each(|_| pits[random.below(12)] += 1);
    let south = 24 - random.below(usize::from(seeds) + 1) as u8;
    Game::new(Position::new(pits, [south, SEEDS - seeds - south], Side::South).unwrap(), rule)
}

/// Plays moves that capture nothing until `moves` have been played, if it can.
fn after_quiet_moves(mut game: Game, moves: usize, random: &mut Random) -> Option<Game> {
    while game.moves().len() < moves {
        let position = game.position();
        let quiet = |&pit: &_| position.after(pit).seeds_on_board() == position.seeds_on_board();
        let choices: Vec<_> = game.legal_moves().filter(quiet).collect();
        game.play(random.pick(choices.into_iter())?).unwrap();
    }
    (!game.is_over()).then_some(game)
}

fn result_for(game: &Game, side: Side) -> Option<Ordering> {
    let score = game.outcome()?.score;
    Some(score[side.index()].cmp(&score[side.opponent().index()]))
}

/// The result for the side to move under `standard`.
fn solve(game: &mut Game, known: &mut HashMap<(Position, usize), Ordering>) -> Ordering {
    let key = (game.position(), game.moves().len());
    if let Some(result) = result_for(game, key.0.turn()).or(known.get(&key).copied()) {
        return result;
    }
    let mut best = Ordering::Less;
    for pit in game.legal_moves() {
        game.play(pit).unwrap();
        best = best.max(solve(game, known).reverse());
        game.undo();
    }
    known.insert(key, best);
    best
}

/// Whether `side` can get at least `wanted`, or `None` if the budget runs out. No memory is kept,
/// so it is right under `repetition` too.
fn can_force(game: &mut Game, side: Side, wanted: Ordering, budget: &mut u32) -> Option<bool> {
    *budget = budget.checked_sub(1)?;
    if let Some(result) = result_for(game, side) {
        return Some(result >= wanted);
    }
    let choosing = game.position().turn() == side;
    for pit in game.legal_moves() {
        game.play(pit).unwrap();
        let forced = can_force(game, side, wanted, budget);
        game.undo();
        if forced? == choosing {
            return Some(choosing);
        }
    }
    Some(!choosing)
}

fn analyse(engine: &mut Engine, game: &Game, nodes: u64) -> Report {
    finish(engine.analyse(game, Limits::nodes(nodes), &mut Patient))
}

#[test]
fn the_tables_agree_with_minimax() {
    let (tables, mut random) =
        (Tables::complete(Tradition::Abapa, EndingRule::Standard, 5), Random::new(1));
    let mut checked = 0;
    while checked < 60 {
        let start = close_endgame(3 + random.below(3) as u8, EndingRule::Standard, &mut random);
        let moves = MOVE_LIMIT - 1 - random.below(30);
        let Some(mut game) = after_quiet_moves(start, moves, &mut random) else { continue };
        let seeds = tables
            .final_seeds(&game.position().abapa().unwrap(), (MOVE_LIMIT - moves) as u8)
            .unwrap();
        assert_eq!(seeds.cmp(&24), solve(&mut game, &mut HashMap::new()), "{}", game.position());
        checked += 1;
    }
}

#[test]
fn every_solved_case_of_up_to_eight_seeds_is_played_and_proven_exactly() {
    let (mut engine, mut checked) = (Engine::shipped(), 0);
    for line in include_str!("../../lab/cases/endgames.tsv").lines().skip(1) {
        let [seeds, start, moves, result, best] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not a case: {line}");
        };
        if seeds.parse::<u8>().unwrap() > 8 {
            continue;
        }
        let game =
            Game::replay(start.parse().unwrap(), EndingRule::Standard, moves.trim_matches('-'))
                .unwrap();
        let played = finish(engine.search(&game, Limits::nodes(1), &mut Patient)).best_move();
        assert!(best.contains(played.unwrap().letter()), "{line}");
        let expected =
            [("win", Ordering::Greater), ("draw", Ordering::Equal), ("loss", Ordering::Less)];
        let expected = expected.iter().find(|(name, _)| *name == result).unwrap().1;
        for variation in analyse(&mut engine, &game, 500).variations {
            let keeps_result = variation.proof.expect("tables prove every move") == expected;
            assert_eq!(keeps_result, best.contains(variation.moves[0].letter()), "{line}");
        }
        checked += 1;
    }
    assert!(checked >= 50);
}

#[test]
fn near_the_move_limit_every_move_is_proven_and_rightly() {
    let (mut engine, mut random, mut seen) = (Engine::shipped(), Random::new(2), Vec::new());
    while seen.len() < 150 {
        let start = close_endgame(9 + random.below(4) as u8, EndingRule::Standard, &mut random);
        let moves = MOVE_LIMIT - 1 - random.below(8);
        let Some(mut game) = after_quiet_moves(start, moves, &mut random) else { continue };
        for variation in analyse(&mut engine, &game, 200_000).variations {
            game.play(variation.moves[0]).unwrap();
            let truth = solve(&mut game, &mut HashMap::new()).reverse();
            game.undo();
            assert_eq!(variation.proof, Some(truth), "{} {variation:?}", game.position());
            seen.push(truth);
        }
    }
    assert!(
        [Ordering::Less, Ordering::Equal, Ordering::Greater].iter().all(|kind| seen.contains(kind))
    );
}

#[test]
fn proofs_under_repetition_hold_whatever_was_searched_before() {
    let (mut engine, mut random, mut checked) = (Engine::shipped(), Random::new(3), 0);
    while checked < 300 {
        let start = close_endgame(2 + random.below(6) as u8, EndingRule::Repetition, &mut random);
        let start = start.letting_repeats_pass_before(random.below(2) * 40);
        let Some(mut game) = after_quiet_moves(start, random.below(40), &mut random) else {
            continue;
        };
        // The same position with no history leaves misleading entries in the hash.
        analyse(&mut engine, &Game::new(game.position(), EndingRule::Repetition), 5_000);
        let mover = game.position().turn();
        for variation in analyse(&mut engine, &game, 5_000).variations {
            let Some(proof) = variation.proof else { continue };
            game.play(variation.moves[0]).unwrap();
            for wanted in [Ordering::Equal, Ordering::Greater] {
                if let Some(forced) = can_force(&mut game, mover, wanted, &mut 2_000) {
                    assert_eq!(forced, proof >= wanted, "{game:?}");
                    checked += 1;
                }
            }
            game.undo();
        }
    }
}

#[test]
fn a_repeat_ends_the_search_only_once_repeats_count() {
    // Two seeds chase each other round the board, and move 12 repeats the start.
    let start: Position = "0-0-0-0-0-1-0-0-0-0-0-1-24-22-S".parse().unwrap();
    let mut engine = Engine::shipped();
    for (pass, moves_to_end) in [(0, 1), (12, 1), (13, 2), (17, 6)] {
        let game = Game::new(start, EndingRule::Repetition).letting_repeats_pass_before(pass);
        let game = game.followed_by("FfAaBbCcDdE").unwrap();
        let line = &analyse(&mut engine, &game, 1_000).variations[0];
        assert_eq!(line.moves.len(), moves_to_end, "pass {pass}");
    }
}

#[test]
fn analysis_gives_every_move_a_legal_line_and_whole_chances() {
    let (mut engine, mut random) = (Engine::shipped(), Random::new(4));
    for (index, tradition) in
        Tradition::TWOS_AND_THREES.into_iter().flat_map(|tradition| [tradition; 2]).enumerate()
    {
        let mut game = Game::new(Position::START.under(tradition), EndingRule::BOTH[index % 2]);
        while !game.is_over() {
            let analysis = analyse(&mut engine, &game, 3_000).analysis(&game.position());
            let firsts = analysis.lines.iter().map(|line| line.moves[0]);
            assert_eq!(firsts.collect::<oware_rules::PitSet>(), game.legal_moves());
            assert_eq!(analysis.lines.len(), game.legal_moves().len());
            assert!(
                analysis
                    .lines
                    .is_sorted_by(|a, b| a.chances.expectation() + 2 >= b.chances.expectation()),
                "{analysis:?}"
            );
            for line in &analysis.lines {
                let end = game.clone().followed_by(&oware_rules::letters(&line.moves)).unwrap();
                let is_settled = end.is_over() || end.position().seeds_on_board() <= 8;
                assert!(line.proven || is_settled || line.moves.len() >= 3, "{line:?}");
                assert_eq!(line.chances.win + line.chances.draw + line.chances.loss, 1000);
                let certain =
                    [line.chances.win, line.chances.draw, line.chances.loss].contains(&1000);
                assert_eq!(certain, line.proven, "{line:?}");
            }
            let rank = if random.percent(10) { random.below(analysis.lines.len()) } else { 0 };
            game.play(analysis.lines[rank].moves[0]).unwrap();
        }
        assert_eq!(analyse(&mut engine, &game, 3_000), Report::default());
    }
}

#[test]
fn a_won_endgame_is_finished_as_soon_as_it_can_be() {
    /// Whether `side` can end the game, won, within `moves`.
    fn wins_within(game: &mut Game, side: Side, moves: usize) -> bool {
        if game.is_over() || moves == 0 {
            return result_for(game, side) == Some(Ordering::Greater);
        }
        let choosing = game.position().turn() == side;
        let decides = game.legal_moves().any(|pit| {
            game.play(pit).unwrap();
            let won = wins_within(game, side, moves - 1);
            game.undo();
            won == choosing
        });
        decides == choosing
    }
    let (mut engine, mut random, mut checked) = (Engine::shipped(), Random::new(5), 0);
    while checked < 20 {
        let mut game = close_endgame(7, EndingRule::Standard, &mut random);
        let quickest = (1..10).find(|&moves| wins_within(&mut game, Side::South, moves));
        let Some(quickest) = quickest.filter(|&moves| moves > 3) else { continue };
        while let Some(pit) =
            finish(engine.search(&game, Limits::nodes(30_000), &mut Patient)).best_move()
        {
            game.play(pit).unwrap();
        }
        assert_eq!(result_for(&game, Side::South), Some(Ordering::Greater));
        assert!(game.moves().len() <= quickest, "{}", game.start());
        checked += 1;
    }
}

/// Suspends the search at every chance, and stops it after a number of them.
struct Fidget(u32);

impl Host for Fidget {
    async fn proceed(&mut self) -> bool {
        let mut waited = false;
        std::future::poll_fn(|_| match std::mem::replace(&mut waited, true) {
            true => std::task::Poll::Ready(()),
            false => std::task::Poll::Pending,
        })
        .await;
        self.0 = self.0.saturating_sub(1);
        self.0 > 0
    }
}

#[test]
fn pausing_changes_nothing_and_stopping_still_gives_an_answer() {
    let (game, limits) = (Game::default(), Limits::nodes(50_000));
    let paused = finish(Engine::shipped().analyse(&game, limits, &mut Fidget(u32::MAX)));
    assert_eq!(paused, analyse(&mut Engine::shipped(), &game, 50_000));
    assert!((50_000..50_100).contains(&paused.nodes));

    let endgame = close_endgame(8, EndingRule::Standard, &mut Random::new(6));
    for game in [game, endgame] {
        let stopped = finish(Engine::shipped().analyse(&game, Limits::NONE, &mut Fidget(0)));
        assert_eq!((stopped.depth, stopped.variations.len()), (1, game.legal_moves().len()));
    }
}

#[test]
fn only_level_ten_and_analysis_change_when_the_large_tables_come() {
    let (mut small, mut large, mut random) = (Engine::shipped(), Engine::shipped(), Random::new(9));
    large.endgames = Endgames::up_to(9);
    finish(large.endgames.build(Tradition::Abapa, EndingRule::Standard, &mut Patient));
    for _ in 0..20 {
        let game = close_endgame(9, EndingRule::Standard, &mut random);
        let level = Level::new(8).unwrap();
        assert_eq!(small.play(&game, level, 1), large.play(&game, level, 1));
        assert!(analyse(&mut small, &game, 1).variations.iter().all(|line| line.count.is_none()));
        let lines = analyse(&mut large, &game, 1).variations;
        assert!(lines.iter().all(|line| line.proof == Some(line.count.unwrap().cmp(&24))));
        let Some(most) = lines.iter().map(|line| line.count).max() else { continue };
        let review = finish(large.review(&game, None, 1_000, &mut Patient));
        assert_eq!(review.variations[0].count, most);
        let played =
            finish(large.play_within(&game, Level::TOP, 1, Limits::nodes(1), &mut Patient));
        let kept = lines.iter().find(|line| Some(line.moves[0]) == played).unwrap().count;
        assert_eq!(kept.min(Some(25)), most.min(Some(25)));
    }
}
