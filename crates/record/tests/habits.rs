//! Other people's ways of writing a game: the forms seen in public files, and others of each kind.

use oware_record::{Cause, Document, Doubt, Notation, Options, ReadError};
use oware_record::{read_documents, read_position, read_text};
use oware_rules::{Ending, Game, MoveError, Pit, Side, Tradition, letters};

/// Uses pits `F` and `f`, and reaches no ending.
const GAME: &str = "BeEbCeEfAdAfCeBaFeEfDcBdFdAaCeAcBdFf";
const WON: &str = include_str!("cases/letters.txt").trim_ascii();
const TAGS: &str = "[Event \"Club\"]\n[South \"Ama\"]\n\n";

const LAYOUT: Cause = Cause::Position(oware_record::PositionError::Layout);

fn all(text: &str) -> Vec<Result<Document, ReadError>> {
    read_text(text, Options::default()).collect()
}

#[track_caller]
fn one(text: &str) -> Document {
    match &all(text)[..] {
        [Ok(document)] => document.clone(),
        _ => panic!("{text}\n{}", outline(text)),
    }
}

fn doubts(text: &str) -> Vec<Doubt> {
    one(text).warnings.iter().map(|warning| warning.doubt).collect()
}

/// Each game's moves, or the line and the cause of its refusal.
fn outline(text: &str) -> String {
    let name = |read: Result<Document, ReadError>| match read {
        Ok(document) => letters(document.tree.game().moves()),
        Err(ReadError { place, cause }) => format!("{}:{cause:?}", place.line),
    };
    all(text).into_iter().map(name).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn check(cases: &[(impl AsRef<str>, impl AsRef<str>)]) {
    let found = cases.iter().map(|(text, it)| (text.as_ref(), outline(text.as_ref()), it.as_ref()));
    let wrong: Vec<_> = found.filter(|(_, found, expected)| found != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn label(pit: Pit, notation: Notation) -> String {
    let (side, column) = (pit.side(), pit.column());
    match notation {
        Notation::Capitals => Pit::new(Side::South, column).to_string(),
        Notation::SmallLetters => Pit::new(Side::North, column).to_string(),
        Notation::SmallSouth => Pit::new(side.opponent(), column).to_string(),
        Notation::OneToSix => (column + 1).to_string(),
        Notation::ZeroToFive => column.to_string(),
        Notation::OneToTwelve => (pit.index() + 1).to_string(),
        Notation::Letters | Notation::StartAndEnd => pit.to_string(),
    }
}

/// Writes each pair of moves as `pattern`, where `#` is its number, `S` South's and `N` North's.
fn written(moves: &str, notation: Notation, pattern: &str) -> String {
    let labels: Vec<_> =
        moves.chars().filter_map(Pit::from_letter).map(|it| label(it, notation)).collect();
    let pair = |(pair, number): (&[String], usize)| {
        pattern.replace('#', &number.to_string()).replace('S', &pair[0]).replace('N', &pair[1])
    };
    labels.chunks(2).zip(1..).map(pair).collect()
}

#[test]
fn reported_files_give_their_expected_games() {
    for (folder, count) in [("reported", 14), ("forms", 6)] {
        let file = |name: &str| {
            std::fs::read(format!("{}/tests/{folder}/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
        };
        let table = String::from_utf8(file("expected.tsv")).unwrap();
        assert_eq!(table.lines().count(), count + 1);
        for row in table.lines().skip(1) {
            let row: Vec<_> = row.split('\t').collect();
            let read: Vec<_> = read_documents(&file(row[0]), Options::default()).collect();
            if let [Err(error)] = &read[..] {
                assert_eq!((row[0], error.cause), ("stores-at-ends.txt", LAYOUT));
                continue;
            }
            let games: Vec<&Game> = read.iter().flatten().map(|it| it.tree.game()).collect();
            let fens: Vec<_> = games.iter().map(|game| game.position().to_string()).collect();
            assert_eq!(fens.join(" "), row[1], "{}", row[0]);
            let last = games[games.len() - 1];
            let score = format!("{}-{}", last.score()[0], last.score()[1]);
            let over = if last.is_over() { "yes" } else { "no" };
            let refused = (read.len() - games.len()).to_string();
            assert_eq!([&score, over, &refused], row[2..5], "{}", row[0]);
            let written: String = read.iter().flatten().map(Document::to_ogn).collect();
            for kept in row.get(6).filter(|it| **it != "-").iter().flat_map(|it| it.split(" ;; ")) {
                assert!(written.contains(kept), "{kept}\n{written}");
            }
        }
    }
}

/// Every position of a few games, drawn in each way.
#[test]
fn a_diagram_is_its_position_or_is_refused_by_name() {
    // `^` and `_` are the rows, `<` and `>` North's store and South's, and `@` the side to move.
    let read = [
        "^\n_\n> < @",
        "f e d c b a\n^\n_\nA B C D E F\n> < @",
        "  f  e  d  c  b  a\n+-----------+\n| ^ |\n+-----------+\n| _ |\n+-----------+\n  A  B  C  D  E  F\n\n> <\n@ to move",
        "6 5 4 3 2 1\n^\n_\n1 2 3 4 5 6\n> < @",
        "fedcba\n^\n_\nABCDEF\n> < @",
    ];
    let refused = [
        "Store (<) ^ Store (>)\n_",
        "< ^ >\n_",
        "< ^\n_ >",
        "^\n< _ >\n@",
        "^\n<      >\n_\n@",
        "North: ^ (<)\nSouth: _ (>)",
        "Kofi [<] ^\nAma _ [>]",
        "f e d c b a\n^\n_\nA B C D E F",
        "a b c d e f\n^\n_\nA B C D E F\n> < @",
        "F E D C B A\n_\n^\na b c d e f\n< > @",
        "f e d c b a\n^\n_\nA B C D E F\nNorth < South >",
        "f e d c b a\n^ _\nA B C D E F",
    ];
    for moves in [GAME, &WON[..50]] {
        for position in Game::default().followed_by(moves).unwrap().positions() {
            let row = |pits: Vec<Pit>| {
                pits.iter().map(|&it| position.seeds(it).to_string()).collect::<Vec<_>>().join(" ")
            };
            let draw = |form: &str| {
                form.replace('^', &row(Side::North.pits().rev().collect()))
                    .replace('_', &row(Side::South.pits().collect()))
                    .replace('<', &position.store(Side::North).to_string())
                    .replace('>', &position.store(Side::South).to_string())
                    .replace('@', if position.turn() == Side::South { "S" } else { "N" })
            };
            for (above, below) in [("", ""), (TAGS, "\n"), ("Problem 3\n\n", "\n\nFind the win.")] {
                for text in read.map(|form| format!("{above}{}{below}", draw(form))) {
                    assert_eq!(one(&text).tree.game().positions(), [*position], "{text}");
                }
                for text in refused.map(|form| format!("{above}{}{below}", draw(form))) {
                    assert!(
                        matches!(&all(&text)[..], [Err(it)] if it.cause == LAYOUT),
                        "{text}\n{}",
                        outline(&text)
                    );
                }
            }
            assert_eq!(read_position(&draw(read[1])), Ok(*position));
            let several = [read[1], refused[0], refused[7], read[2]].map(draw).join("\n\n");
            let are_read: Vec<bool> = all(&several).iter().map(Result::is_ok).collect();
            assert_eq!(are_read, [true, false, false, true], "{several}");
        }
    }
    check(&[("Kofi (14)\n0 0 1 2 3 0\n1 1 0 2 2 1\nAma (21)", "2:Position(Layout)")]);
    for count in [14, 28, GAME.len()] {
        let wrapped = written(&GAME[..count], Notation::ZeroToFive, "S N ");
        let lines: Vec<_> = wrapped.as_bytes().chunks(12).map(String::from_utf8_lossy).collect();
        check(&[(lines.join("\n"), &GAME[..count])]);
    }
    let start = "f e d c b a\n4 4 4 4 4 4\n4 4 4 4 4 4\nA B C D E F\n";
    check(&[
        (format!("{start}0 0 N\n1... a 2. B"), "aB"),
        (format!("{start}1. B a"), "1:Position(Layout)"),
    ]);
}

#[test]
fn moves_may_be_written_as_their_start_and_end() {
    let game = Game::default().followed_by(WON).unwrap();
    let digits = |ply: usize| {
        let trace = game.trace(ply).unwrap();
        let store = (trace.captured() > 0).then(|| format!("({})", trace.after.store(trace.mover)));
        let (from, to) = (trace.origin.column() + 1, trace.landing().column() + 1);
        format!("{from}{to}{} ", store.unwrap_or_default())
    };
    let numbered = |ply| if ply % 2 == 0 { format!("{}. ", ply / 2 + 1) } else { String::new() };
    let plies = || 0..WON.len();
    for text in [
        plies().map(digits).collect(),
        plies().map(|it| numbered(it) + &digits(it)).collect::<String>(),
    ] {
        assert_eq!(one(&text).tree, one(WON).tree);
        assert_eq!(doubts(&text), [Doubt::Notation(Notation::StartAndEnd)]);
    }
    // Pairs of moves run together are not taken for these.
    assert!(all("1. 25 2. 52 3. 35").iter().all(Result::is_err));
}

#[test]
fn each_notation_is_read_in_each_layout_and_named() {
    let patterns = [
        "#. S N ",
        "#. S N\n",
        "#.S N ",
        "#) S N ",
        "#. S-N ",
        "#. S, N; ",
        "#: S/N\n",
        "S N ",
        "S N\n",
        "S\nN\n",
        "S,N,",
        "S, N, ",
        "S-N ",
        "S-N-",
        "S;N;",
        "#\tS\tN\n",
        "#;S;N\n",
        "#,S,N\n",
        "SN",
    ];
    let mut cases = Vec::new();
    for &notation in Notation::OTHERS.iter().filter(|it| **it != Notation::StartAndEnd) {
        for pattern in
            patterns.iter().filter(|it| **it != "SN" || notation != Notation::OneToTwelve)
        {
            let moves = written(GAME, notation, pattern);
            let around =
                [("", ""), (TAGS, " *"), ("Club night, round 2\n\n", "\nPlay stopped here.")];
            cases.extend(around.map(|(above, below)| (format!("{above}{moves}{below}"), GAME)));
        }
        assert_eq!(doubts(&written(GAME, notation, patterns[0])), [Doubt::Notation(notation)]);
        let won = one(&(written(WON, notation, patterns[0]) + "5-27"));
        assert_eq!((won.tree.game().score(), won.warnings.len()), ([5, 27], 1));
    }
    check(&cases);
    let annotated = one("1. 2 11! {sharp} (1... 10 2. 5) 2. 5 8 1-0");
    assert!(annotated.to_ogn().ends_with("1. B e! {sharp} (1... d 2. E) 2. E b 0-0\n"));
    check(&[("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\n1. 6 2 2. 1 3", "fBaC"), ("1. 2 6 2. 1 3.", "BfAc")]);
}

#[test]
fn a_notation_that_is_in_doubt_or_not_read_is_named() {
    check(&[
        ("1. 2 2 2. 3 1", "1:Ambiguous(OneToSix, ZeroToFive)"),
        ("1. 2 2 2. 3 1\n1. 6 6 2. 3 1", "1:Ambiguous(OneToSix, ZeroToFive)|FfCa"),
        ("1. 6 6 2. 1 1 3. 1 2", "1:IllegalIn(OneToSix, EmptyPit)"),
        ("1. A A 2. A B", "1:IllegalIn(Capitals, EmptyPit)"),
        ("1. B E 2. E b", "1:NotAMove"),
        ("1. 1 10 2. 4 7 3. 2 10 4. 4 11 5. 0 9", "1:ZeroToEleven"),
        ("1. B K 2. E H 3. C K", "1:LettersToL"),
        ("North: 0 2 0 0 10 2\nSouth: 1 1 3 7 9 1\n12 0 S", "1:Position(Layout)"),
        ("0 2 0 0 10 2\n1 1 3 7 9 1\nS", "1:Position(Layout)"),
        ("BKEHCKEL", "1:LettersToL"),
        ("4 4 4 4 4 4\n4 4 4 4 4 4", "1:Position(Layout)"),
    ]);
    for title in ["1.3.2024", "3.1.26", "20240312", "5 3 2", "a b c d e f", "be a decaf cafe faded"]
    {
        check(&[(format!("{title}\n\n1. F f"), "Ff")]);
    }
}

#[test]
fn a_bad_game_in_a_list_costs_only_itself() {
    let games = ["FaBfCbFa", "DaFaCbCf", "CbBaFaCc"];
    let mut cases = Vec::new();
    for pattern in ["#. S N ", "SN", "S N "] {
        for (gap, label) in [("\n", ""), ("\n\n", ""), ("\n", "Game 1: "), ("\n", "Game 1\n")] {
            for bad in 0..=games.len() {
                let mut expected: Vec<String> = games.map(String::from).into();
                expected.insert(bad, "DdDdAaBb".into());
                let line =
                    |it: &String| label.to_owned() + &written(it, Notation::Letters, pattern);
                let text = expected.iter().map(line).collect::<Vec<_>>().join(gap);
                let above = label.matches('\n').count();
                expected[bad] =
                    format!("{}:Illegal(EmptyPit)", 1 + above + bad * (gap.len() + above));
                cases.push((text, expected.join("|")));
            }
        }
    }
    check(&cases);
    check(&[
        ("1. F f 2. C b\n1. G d 2. foo bar\n1. A a", "FfCb|2:NotAMove|Aa"),
        ("1) AdFe\n2) DdDd\n3) CeEf", "AdFe|2:Illegal(EmptyPit)|CeEf"),
        ("FaBfCbFa\nDdDd", "FaBfCbFa|2:Illegal(EmptyPit)"),
        ("FfCb\nFfCa\nBbCx\nAa\nBbCa", "FfCb|FfCa|3:NotAMove|Aa|BbCa"),
        ("[Variant \"Kalah\"]\n1. A a\n\n1. F f", "1:OtherVariant|Ff"),
        ("4-4-4-S\n4-4-4-4-4-4-4-4-4-4-4-4-0-0-N a", "1:Position(Fen(FieldCount(4)))|a"),
        ("1. F f {oops\n1. A a", "1:UnclosedComment|Aa"),
    ]);
}

#[test]
fn legality_tells_a_wrapped_game_from_several() {
    for width in 1..WON.len() {
        let lines: Vec<_> = WON.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        check(&[(lines.join("\n"), WON), (lines.join("\n\n"), WON)]);
    }
    check(&[
        ("AdFe\n\nDaCb", "AdFe|DaCb"),
        ("A d F\n\n\nD a C\n", "AdF|DaC"),
        ("AdFe\nDaCb", "AdFe|DaCb"),
    ]);
    assert_eq!(all("AdFe\nDaCb")[0].as_ref().unwrap().warnings[0].doubt, Doubt::AGameALine);
    let slip = format!("{}\n{}", &WON[..40], WON[40..].replacen("Fc", "Ff", 1).replace("Cb", "Cf"));
    assert!(matches!(all(&slip)[..], [Err(_)]));
}

#[test]
fn a_closing_sentence_is_a_remark_unless_it_may_hide_a_move() {
    let sentences =
        ["Play stopped here.", "Adjourned", "South resigned at move 3", "La partie s’arrête là."];
    for sentence in sentences {
        for start in
            ["1. B b 2. C a\n", "1. B b 2. C a ", "BbCa\n\n", "[Round \"1\"] 1. B b 2. C a. "]
        {
            let tree = one(&format!("{start}{sentence}\n")).tree;
            assert_eq!((tree.ply(tree.end()), &*tree.notes(tree.end()).comment), (4, sentence));
        }
    }
    check(&[
        ("1. B b 2. C a\nA fine game.\n\n1. F f", "BbCa|Ff"),
        ("1. B b 2. C d and South resigned", "BbCd"),
        ("1. B b 2. C a A fine game", "1:NotAMove"),
        ("1. B b 2. C a De toute façon", "1:NotAMove"),
        ("1. B b 2. C oops sorry\n3. A b", "1:NotAMove"),
        ("BbCa\nAbxa", "2:NotAMove"),
    ]);
}

#[test]
fn play_past_a_win_is_kept_as_a_comment() {
    for text in
        [format!("{WON}Ab"), written(WON, Notation::Letters, "#. S N\n") + "29. A+2! b 7-41"]
    {
        let tree = one(&text).tree;
        assert_eq!(doubts(&text), [Doubt::PlayedOn { score: [5, 27] }]);
        assert_eq!(
            (letters(tree.game().moves()), &*tree.notes(tree.end()).comment),
            (WON.into(), "A b")
        );
    }
}

#[test]
fn a_capture_may_stand_apart_from_its_move() {
    let clean = include_str!("cases/clean.ogn");
    for plus in [" + ", "+ ", "\u{a0}+\u{a0}"] {
        assert_eq!(one(&clean.replace('+', plus)), one(clean));
    }
    assert_eq!(one(&clean.replace("+2", " +").replace("+3", "+")), one(clean));
}

#[test]
fn our_links_are_read_as_chat_apps_leave_them() {
    let link = "https://example.org/oware/#/analysis?ending=repetition&moves=FfCb";
    let texts = [
        link.into(),
        format!("Look at this game: {link}."),
        format!("(see {link})"),
        format!("<{link}>"),
        format!("[12:03] Ama: \"look\" {link}"),
        format!("[{link}]({link})"),
        format!("« {link} », dit-elle"),
        format!("{link}?fbclid=IwAR0"),
        link.replace('&', "&amp;"),
        link.replace("/#", "/?utm_source=chat#"),
        link.replace("https://", ""),
        link.replace("https://example.org/oware/", ""),
        link.replace('?', "%3F").replace('=', "%3D").replace('&', "%26"),
        link.replace("#/", "%23%2F").replace('?', "%3F").replace('=', "%3D").replace('&', "%26"),
    ];
    for text in texts {
        assert_eq!(one(&text), one("[Ending \"repetition\"] FfCb"), "{text}");
    }
    let full =
        one("#/play?fen=4-4-4-4-4-4-4-4-4-4-4-4-0-0-N&rules=ouril&moves=a&stop=north-resigned");
    let game = full.tree.game();
    assert_eq!(
        (game.tradition(), game.outcome().unwrap().winner),
        (Tradition::Ouril, Some(Side::South))
    );
    check(&[
        (
            "1. A a\nx.org/#/play?moves=B\nx.org/#/play?moves=AaA\nx.org/#/play?moves=C",
            "Aa|B|3:Illegal(EmptyPit)|C",
        ),
        ("[Site \"x.org/#/play?moves=B\"]\n1. A {x.org/#/play?moves=C}", "A"),
        ("x.org/#/play?moves=A&ending=sudden", "1:LinkValue"),
        ("x.org/#/play?fen=5,13S/1S,4,2S_10_22_N_31", "1:Position(Fen(FieldCount(1)))"),
        ("x.org/#/play?game=1a2b", "1:LinkWithoutGame"),
        ("https://playstrategy.org/abcd1234", "1:LinkWithoutGame"),
    ]);
}

#[test]
fn a_study_link_gives_its_whole_record() {
    let link = |record: &str| oware_link::study::route(record).unwrap().href();
    let record = "[South \"Ɔpɔku\"]\n\n1. F! {Très bien} f (1... a) *\n";
    assert_eq!(one(&format!("Look (https://example.org/{}).", link(record))), one(record));
    let whole = link(record);
    check(&[
        (
            format!("{whole}\nx.org/#/play?moves=B\n{}", link("1. A a 2. A")),
            "Ff|B|3:Illegal(EmptyPit)",
        ),
        (whole[..whole.len() - 3].into(), "1:DamagedLink"),
        (link(&whole), "1:LinkWithoutGame"),
        (format!("1. A {{{whole} }}"), "A"),
    ]);
}

#[test]
fn rows_are_read_as_the_board_looks() {
    let expected = read_position("1-1-3-7-9-1-2-10-0-0-2-0-12-0-S").unwrap();
    let rows = [
        "0 2 0 0 10 2\n1 1 3 7 9 1\n12 0 S",
        "0-2-0-0-10-2\r\n1-1-3-7-9-1 12-0 s",
        "0,2,0,0,10,2\n\n1,1,3,7,9,1\n12\n0\nS",
    ];
    for text in rows {
        assert_eq!((read_position(text), one(text).tree.game().start()), (Ok(expected), expected));
        assert_eq!(doubts(text), [Doubt::TwoRows]);
    }
    assert_eq!(read_position("1-1-3-7-9-1-\n2-10-0-0-2-0-12-0-S"), Ok(expected));
    for text in ["0 0 2 0 0 10 2\n1 1 3 7 9 1 12\nS", "0 2 0 0 10 2\n1 1 3 7 9 1"] {
        assert_eq!(read_position(text), Err(oware_record::PositionError::Layout));
    }
}

#[test]
fn playstrategy_positions_may_have_underscores_or_be_final() {
    let position = read_position("5,13S/1S,4,2S 10 22 N 31").unwrap();
    for text in [
        "5,13S/1S,4,2S_10_22_N_31",
        "https://playstrategy.org/analysis/oware/5,13S/1S,4,2S_10_22_N_31",
    ] {
        assert_eq!(one(text).tree.game(), &Game::new(position, Default::default()));
    }
    assert_eq!(read_position("5,13S/1S,4,2S_10_22_N_31"), Ok(position));
    let ended = one("[FEN \"1S,5/1S,1S,4 25 23 N 61\"]");
    let outcome = ended.tree.game().outcome().unwrap();
    assert_eq!((outcome.ending, outcome.score), (Ending::Agreement, [25, 23]));
    assert!(read_position("1S,5/1S,1S,4 25 24 N 61").is_err());
}

#[test]
fn the_variant_tag_or_the_option_names_the_tradition() {
    let names = [
        ("Ouri", Tradition::Ouril),
        ("slam-captures", Tradition::SlamCaptures),
        ("Awalé", Tradition::Abapa),
    ];
    for (name, tradition) in
        Tradition::ALL.map(|it| (it.variant_tag(), it)).into_iter().chain(names)
    {
        assert_eq!(one(&format!("[Variant \"{name}\"] 1. F")).tree.game().tradition(), tradition);
    }
    let text = "[Variant \"Oware\"] 3-0-0-0-2-1-1-0-0-0-0-0-20-21-S F";
    let under =
        |rules| read_text(text, Options { rules: Some(rules), ending: None }).next().unwrap();
    assert_eq!(under(Tradition::Ouril).unwrap_err().cause, Cause::from(MoveError::SingleSeed));
    assert_eq!(
        under(Tradition::SlamForbidden).unwrap_err().cause,
        Cause::from(MoveError::GrandSlam)
    );
    // In Ouril a grand slam gives another move, in every notation.
    for moves in ["E D a", "1. E 2. D a", "1. 5 2. 4 1 2... {6}", "EDa"] {
        let text = format!("[Variant \"Ouril\"] 0-0-0-3-2-0-1-0-0-0-0-0-20-22-S {moves}");
        assert!(one(&text).to_ogn().contains("1. E+2 2. D a"), "{moves}");
    }
}
