//! The first game's tips and opponent, and the lesson offered after a loss.
//!
//! `cargo test -p oware-tactics --test first_game -- --nocapture` prints the simulated results.

use oware_course::Lesson;
use oware_engine::{Engine, Level, Random};
use oware_rules::{EndingRule, Game, Pit, Position, Side, Tradition};
use oware_tactics::{Topic, Weakness, capture_to_take, gentle_move, is_circling, tip, weakness};

const GAMES: u32 = 500;

fn game(fen: &str, moves: &str) -> Game {
    Game::replay(fen.parse().unwrap(), EndingRule::Standard, moves).unwrap()
}

/// Plays a newcomer who moves at random, but for what a tip points out and, if `takes_every`, each
/// capture that is marked. Returns the games won, and how many games showed each topic.
fn simulate(
    takes_every: bool,
    mut opponent: impl FnMut(&Game, u32) -> Option<Pit>,
) -> (u32, Vec<u32>) {
    let (mut wins, mut shown, mut moves) = (0, vec![0; Topic::ALL.len()], 0);
    for seed in 0..GAMES {
        let (mut game, mut random, mut seen) =
            (Game::default(), Random::new(seed.into()), Vec::new());
        let player = Side::BOTH[seed as usize % 2];
        while !game.is_over() {
            let tip = tip(&game, player, &seen);
            seen.extend(tip.as_ref().map(|tip| tip.topic));
            let pointed_out = tip.filter(|tip| !tip.is_played).map(|tip| tip.trace.origin);
            let marked =
                capture_to_take(&game.position()).filter(|_| takes_every).map(|it| it.origin);
            let pit = if game.position().turn() == player {
                pointed_out.or(marked).or_else(|| random.pick(game.legal_moves()))
            } else {
                opponent(&game, seed)
            };
            game.play(pit.unwrap()).unwrap();
        }
        wins += u32::from(game.outcome().unwrap().winner == Some(player));
        moves += game.moves().len() as u32;
        seen.iter().for_each(|&topic| shown[topic as usize] += 1);
    }
    println!("won {wins} of {GAMES}, in {} moves on average; tips {shown:?}", moves / GAMES);
    (wins, shown)
}

#[test]
fn a_newcomer_who_takes_the_captures_pointed_out_wins_nine_games_in_ten() {
    let (wins, shown) = simulate(true, gentle_move);
    assert!(wins * 10 >= GAMES * 9);
    for topic in [Topic::Sowing, Topic::Capture, Topic::Captured, Topic::Chain] {
        assert!((GAMES * 3 / 4..=GAMES).contains(&shown[topic as usize]), "{topic:?}");
    }
}

#[test]
fn the_opponent_is_gentler_than_level_1_even_to_one_who_follows_only_the_tips() {
    let (mut engine, level) = (Engine::shipped(), Level::new(1).unwrap());
    let (against_level_1, _) = simulate(false, |game, seed| engine.play(game, level, seed));
    let (against_gentle, _) = simulate(false, gentle_move);
    assert!(against_gentle * 10 >= GAMES * 9 && against_level_1 * 2 < against_gentle);
}

#[test]
fn each_tip_names_its_move_and_pits() {
    let told = |fen, moves, seen: &[Topic]| {
        let tip = tip(&game(fen, moves), Side::South, seen)?;
        let when = if tip.is_played { "played" } else { "to play" };
        Some(format!("{} {} {when} {}", tip.topic.name(), tip.trace.origin, tip.pits))
    };
    let (start, chain) = ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "3-5-0-2-4-1-4-1-2-5-6-5-5-5-S");
    assert_eq!(told(start, "", &[]), None);
    assert_eq!(told(start, "D", &[]).unwrap(), "sowing D played EFab");
    assert_eq!(told(start, "D", &[Topic::Sowing]), None);
    assert_eq!(told(chain, "", &[]).unwrap(), "capture E to play bc");
    assert_eq!(told(chain, "E", &[Topic::Capture]).unwrap(), "chain E played bc");
    assert_eq!(told("2-1-0-3-0-5-3-0-6-4-5-3-8-8-N", "d", &[]).unwrap(), "captured d played AB");
    assert_eq!(told("3-1-0-4-2-0-0-0-0-0-0-0-19-19-S", "", &[]).unwrap(), "feeding D to play DE");
    assert_eq!(told("0-0-0-0-0-0-5-0-0-0-0-2-20-21-N", "f", &[]).unwrap(), "feeding f played AB");
}

#[test]
fn the_lesson_fits_what_went_wrong() {
    for (fen, moves, lesson) in [
        ("2-1-0-3-0-5-3-0-6-4-5-3-8-8-S", "Dd", Some("defence")),
        ("2-1-0-3-0-5-3-0-6-4-5-3-8-8-S", "F", None),
        ("4-5-3-3-3-6-5-1-4-5-5-4-0-0-S", "A", Some("capture")),
        ("3-5-0-2-4-1-4-1-2-5-6-5-5-5-S", "A", Some("chains")),
        ("2-5-3-1-0-0-1-3-3-2-3-5-10-10-S", "Bf", Some("look-ahead")),
        ("2-0-0-4-0-3-1-2-1-0-0-0-17-18-S", "F", Some("grand-slam")),
        ("0-1-4-0-3-0-3-3-0-2-0-13-10-9-S", "Ef", Some("kroo")),
        ("0-0-0-0-0-1-0-0-1-1-1-0-23-21-S", "F", Some("moves-in-hand")),
    ] {
        let found = weakness(&game(fen, moves), Side::South);
        assert_eq!(found.map(Weakness::lesson), lesson, "{fen} {moves}");
    }
    assert!(Weakness::ALL.iter().all(|weakness| Lesson::named(weakness.lesson()).is_some()));
}

#[test]
fn circling_is_noticed_before_a_position_repeats_and_not_in_a_full_game() {
    let chase = |moves| is_circling(&game("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", moves));
    assert_eq!(["FfAaBbC", "FfAaBbCc", "FfAaBbCcDdEeF"].map(chase), [false, true, true]);
    let (mut engine, level) = (Engine::shipped(), Level::new(5).unwrap());
    let mut chases = 0;
    for seed in 0..30 {
        let (mut game, mut quiet) = (Game::default(), 0);
        while let Some(pit) = engine.play(&game, level, seed) {
            let position = game.position();
            let can_capture =
                position.legal_moves().any(|pit| position.trace(pit).unwrap().captured() > 0);
            if position.seeds_on_board() <= 8 && quiet >= 14 && !can_capture {
                assert!(is_circling(&game));
                chases += 1;
            }
            assert!(!is_circling(&game) || (quiet >= 8 && position.seeds_on_board() <= 24));
            game.play(pit).unwrap();
            quiet = if game.position().stores() == position.stores() { quiet + 1 } else { 0 };
        }
        assert!(!is_circling(&game));
    }
    assert!(chases > 0);
}

#[test]
fn tips_and_the_gentle_opponent_follow_every_tradition() {
    for (seed, tradition) in (0..80).zip(Tradition::TWOS_AND_THREES.into_iter().cycle()) {
        let mut game = Game::new(Position::START.under(tradition), EndingRule::Standard);
        while let Some(pit) = gentle_move(&game, seed) {
            let to_play = tip(&game, Side::South, &[]).filter(|tip| !tip.is_played);
            assert!(to_play.is_none_or(|tip| game.check(tip.trace.origin).is_ok()));
            game.play(pit).unwrap();
        }
        assert!(tradition.is_abapa() || weakness(&game, Side::South) != Some(Weakness::Slams));
    }
}
