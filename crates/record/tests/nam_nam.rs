//! Rounds of Nam-Nam, in which a letter's case need not show the side.

use oware_record::{Cause, Options, PositionError, read_text};
use oware_rules::{EndingRule, FenError, Game, Position, Tradition};

const CASES: &str = include_str!("../../rules/tests/cases/nam-nam.tsv");

fn read(text: &str, rules: Option<Tradition>) -> Vec<Result<Game, Cause>> {
    let documents = read_text(text, Options { rules, ending: None });
    documents
        .map(|read| read.map(|it| it.tree.game().clone()).map_err(|error| error.cause))
        .collect()
}

#[test]
fn a_round_is_read_however_its_moves_are_laid_out() {
    for case in CASES.lines().skip(1) {
        let [_, _, "standard", fen, moves, ..] = case.split('\t').collect::<Vec<_>>()[..] else {
            continue;
        };
        let (start, moves) = (fen.parse::<Position>().unwrap(), moves.trim_matches('-'));
        let game =
            Game::replay(start.under(Tradition::NamNam), EndingRule::Standard, moves).unwrap();
        let letters: Vec<String> = moves.chars().map(String::from).collect();
        let lines = |length, gap| letters.chunks(length).map(move |line: &[String]| line.join(gap));
        let numbered = lines(2, " ").zip(1..).map(|(pair, number)| format!("{number}. {pair}\n"));
        let wrapped = |length, gap| lines(length, gap).collect::<Vec<_>>().join("\n");
        for layout in
            [moves.into(), numbered.collect(), wrapped(2, " "), wrapped(7, ""), wrapped(20, ", ")]
        {
            let tagged = format!("[Variant \"Nam-Nam\"]\n[FEN \"{fen}\"]\n\n{layout}\n");
            assert_eq!(read(&tagged, None), [Ok(game.clone())], "{tagged}");
            assert_eq!(
                read(&format!("{tagged}\n{tagged}"), None),
                [Ok(game.clone()), Ok(game.clone())],
                "{tagged}"
            );
            let bare = format!("{fen}\n{layout}");
            assert_eq!(read(&bare, Some(Tradition::NamNam)), [Ok(game.clone())], "{bare}");
        }
    }
}

#[test]
fn an_uneven_split_is_nam_nam_unless_other_rules_are_named() {
    let fen = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-8";
    let game = Game::replay(fen.parse().unwrap(), EndingRule::Standard, "cae").unwrap();
    for text in [
        format!("{fen} cae"),
        format!("[FEN \"{fen}\"]\n1. c a 2. e"),
        format!("#/play?fen={fen}&moves=cae"),
    ] {
        assert_eq!(read(&text, None), [Ok(game.clone())], "{text}");
        let uneven = Cause::Position(PositionError::Fen(FenError::Uneven));
        assert_eq!(read(&text, Some(Tradition::Abapa)), [Err(uneven)], "{text}");
    }
}

#[test]
fn the_game_is_known_by_its_other_names() {
    for name in ["nam nam", "Namnam", "Oware Nam-Nam", "Jerin-Jerin", "Round and Round"] {
        let games = read(&format!("[Variant \"{name}\"]\n1. C a"), None);
        assert_eq!(games[0].as_ref().map(Game::tradition), Ok(Tradition::NamNam), "{name}");
    }
}
