//! The same games saved and typed in many ways, and text that must not pass for a game.

use oware_record::{
    Cause, Document, Doubt, Options, ReadError, read_documents, read_position, read_text,
};
use oware_rules::{Ending, EndingRule, MoveError, Position, Side, letters};

const CLEAN: &str = include_str!("cases/clean.ogn");
const REPETITION: &str = include_str!("cases/repetition.ogn");
const LETTERS: &str = include_str!("cases/letters.txt");
const TAGS: &str = "[Event \"Club\"]\n[South \"Ama\"]\n";

fn all(text: impl AsRef<[u8]>) -> Vec<Result<Document, ReadError>> {
    read_documents(text.as_ref(), Options::default()).collect()
}

#[track_caller]
fn one(text: impl AsRef<[u8]>) -> Document {
    match &all(&text)[..] {
        [Ok(document)] => document.clone(),
        other => panic!("{}\n{other:?}", String::from_utf8_lossy(text.as_ref())),
    }
}

/// Each game's moves, or its cause of refusal.
fn outline(text: &str) -> String {
    let name = |read: Result<Document, ReadError>| match read {
        Ok(document) => letters(document.tree.game().moves()),
        Err(refusal) => format!("{:?}", refusal.cause),
    };
    all(text).into_iter().map(name).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn check_outlines(cases: &[(impl AsRef<str>, &str)]) {
    let found =
        cases.iter().map(|(text, expected)| (text.as_ref(), outline(text.as_ref()), expected));
    let wrong: Vec<_> = found.filter(|(_, found, expected)| found != *expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn doubts(text: &str) -> Vec<Doubt> {
    one(text).warnings.iter().map(|warning| warning.doubt).collect()
}

#[test]
fn saved_files_give_their_expected_positions() {
    let rows: Vec<_> = include_str!("cases/expected.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 11);
    for row in rows {
        let (file, expected) = row.split_once('\t').unwrap();
        let bytes =
            std::fs::read(format!("{}/tests/cases/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        if expected.starts_with("refused") {
            assert!(matches!(all(bytes)[..], [Err(_)]), "{file}");
        } else {
            let Document { tree, warnings, .. } = one(bytes);
            let game = tree.game();
            let [south, north] = game.score();
            assert_eq!(format!("{}\t{south}-{north}", game.position()), expected);
            assert_eq!(warnings, []);
        }
    }
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let text = CLEAN.replace("Sud", "Zoé “l’œuf” 🐜");
    let expected = one(&text);
    assert_eq!(expected.tag("south"), Some("Zoé “l’œuf” 🐜"));
    for line_end in ["\n", "\r\n", "\r", "\r\r\n", "\n\n", " \t\n", "\u{2028}", "\u{85}"] {
        for mark in ["", "\u{feff}"] {
            let text = mark.to_owned() + &text.replace('\n', line_end);
            assert_eq!(one(&text), expected);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let marked = format!("\u{feff}{text}");
                assert_eq!(
                    one(marked.encode_utf16().flat_map(order).collect::<Vec<_>>()),
                    expected
                );
            }
        }
    }
    let windows = one(b"[South \x93Zo\xe9 l\x92\x9cuf \x80\x9f\x94]\r\n1.\xa0B\xa0b 2\x85C\x1a");
    assert_eq!(windows.tag("South"), Some("Zoé l’œuf €Ÿ"));
    assert_eq!(letters(windows.tree.game().moves()), "BbC");
    let names = "Zoé Hélène Noël Anaïs François Éric João Conceição Muñoz Jürgen Søren Åsa Gößl Þór \
                 Niccolò Raúl Côte_d’Ivoire São_Tomé Œuf N’Guessan à 1ère n°2 5€ Škoda Ângela";
    for name in names.split(' ') {
        let text = format!("[South \"{name}\"]\n1. B b");
        assert_eq!(one(encoding_rs::WINDOWS_1252.encode(&text).0).tag("South"), Some(name));
        assert_eq!(one(text).tag("South"), Some(name));
    }
}

#[test]
fn move_lists_are_read_however_they_are_typed() {
    let lists = [
        "BbCaAb",
        "B b C a A b",
        "Bb Ca Ab",
        "B,b,C,a,A,b",
        "B-b-C-a-A-b",
        "B;b;C;a;A;b",
        "B\nb\nC\na\nA\nb",
        "Bb\n\nCa\n\nAb",
        "BbCa\nAb",
        "B → b → C → a → A → b",
        "\"BbCaAb\"",
        "1.Bb2.Ca3.Ab",
        "1) B b 2) C a 3) A b",
        "(1) B b (2) C a (3) A b",
        "1: B/b 2: C/a 3: A/b",
        "1 B b\n2 C a\n3 A b",
        "1\tB\tb\n2\tC\ta\n3\tA\tb",
        "1;B;b\n2;C;a\n3;A;b",
        "1-B b 2-C a 3-A b",
        "01. B – b\n02. C – a\n03. A – b",
        "1. B 2. b 3. C 4. a 5. A 6. b",
        "#1 B b #2 C a #3 A b",
        "1. B 1... b 2. C 2… a 3. A 3. ... b",
        "1. B b; 2. C a; 3. A b",
        "1. B b ; 2. C a ; 3. A b",
        "1. B; b\n2. C; a\n3. A; b",
        "1. B b;\n2. C a;\n3. A b;",
        "1. B b\n1. C a\n1. A b",
        "* B b\n* C a\n* A b",
        "- 1. B b\n- 2. C a\n- 3. A b",
        "> 1. B b 2. C a\n> 3. A b",
        "**1.** B b **2.** C a **3.** A b",
        "| 1 | B | b |\n| 2 | C | a |\n| 3 | A | b |",
        "1. B! b?! 2. C $14 a +- 3. A = b# *",
        "１．Ｂ　ｂ ２．Ｃ　ａ ３．Ａ　ｂ",
        "B\u{200b}b C\u{202f}a A b",
        "Moves: BbCaAb",
        "position startpos moves BbCaAb",
        "1. b1f1 e2b1 2. c1b2 f2a1 3. a1e1 e2d2",
        "1. B b ; a bad face\n2. C a 3. A b",
        "1. B b ; C a\n2. C a 3. A b",
        "1. B b 2. C a 3. A b ; a fade",
        "1. B b\n; 2. D d\n% E e\n# F f\n// A a\n2. C a 3. A b",
        "1. B b 2. C a 3. A b 4.",
        "1. B {a {b} c} b {(} 2. C {;\n\n[Event \"x\"]\n1. A} a 3. A b",
        "1. B [%clk 0:03] b 2. C a 3. A b",
        "1. B (a bad idea) b (1... f 2. F (2. F {)} f f)) 2. C a 3. A b",
        "{ A\n1. F f }\n1. B b 2. C a 3. A b",
        "1) B b (1) A a 2) B) 2) C a 3) A b",
        "Ama v Kofi\n\n1. B b 2. C a 3. A b",
        "Final\nB b\nC a\nA b",
        "```text\n1. B b 2. C a 3. A b\n```",
        "1. B b 2. C a 3. A b\n\nSent from a phone",
    ];
    for tags in ["", TAGS] {
        check_outlines(&lists.map(|list| (format!("{tags}{list}"), "BbCaAb")));
        for list in lists {
            assert_eq!(doubts(&format!("{tags}{list}")), [], "{list}");
        }
    }
    check_outlines(&[("Game 3: 1. B b 2. C a", "BbCa"), ("F", "F"), ("Ff\n", "Ff"), ("1. F", "F")]);
}

#[test]
fn captures_and_results_are_read_however_they_are_typed() {
    let expected = one(CLEAN).tree.game().clone();
    let gains = [("+", " +"), ("+", "x"), ("+", "×"), ("+2", "(+2)"), ("+2", " (2)"), (" ", "")];
    let results = ["5–27", "5 - 27", "5:27", "0-1", "(5-27)", "5-27.", "Result: 5-27", "5 27", "*"];
    let remarks = ["5-27 North wins", "North wins", "5-27\n\nA fine game, a bad end", "5-27\n5-27"];
    let moves = include_str!("cases/no-tags.txt");
    let endings = results.iter().chain(&remarks).map(|result| ("5-27", *result));
    for (from, to) in gains.into_iter().chain(endings) {
        let document = one(moves.replace(from, to));
        assert_eq!((document.tree.game(), &*document.warnings), (&expected, &[][..]), "{to}");
    }
}

#[test]
fn tags_are_read_however_they_are_typed() {
    let tags = [
        "[south \"Ama\"]",
        "[SOUTH \"Ama\"]",
        " [ South  \"Ama\" ] ",
        "[South “Ama”]",
        "[South „Ama“]",
        "[South\u{a0}«\u{a0}Ama\u{a0}»]",
        "[South 'Ama']",
        "[South ‘Ama’]",
        "[South Ama]",
        "[P1 \"Ama\"]",
        "[White \"Ama\"]",
        "[South: \"Ama\"]",
        "[South\"Ama\"]",
        "[South \"Ama\"",
        "[Event \"x\"] [South \"Ama\"]",
        "[Event \"C:\\\"]\n[South \"Ama\"]",
        "[Event \"a\nb\"]\n[South \"Ama\"]",
        "[Event \"a \"b\" c\"]\n\n; note\n[South \"Ama\"]",
    ];
    for tag in tags {
        let document = one(format!("{tag}\n1. B b"));
        assert_eq!(
            (document.tag("South"), document.tree.game().moves().len()),
            (Some("Ama"), 2),
            "{tag}"
        );
    }
}

#[test]
fn titles_are_never_moves() {
    let titles = [
        "A",
        "Table B",
        "A v B",
        "A bad face faded",
        "Be",
        "1. Liga",
        "1. A team vs B team",
        "5-27",
        "2026-03-04",
        "Club (draft",
        "Club {draft",
        "{draft",
        "[Draft]",
        "[Round 2] Final",
        "=====",
        "a b c d e f",
        "# Finale",
        "Awalé : finale\n\nAbidjan, 4/3/2026",
        "Sheet1;;;",
        "\"Report\",,",
    ];
    for title in titles {
        assert_eq!(
            one(format!("{title}\n\n{CLEAN}")).tree.game(),
            one(CLEAN).tree.game(),
            "{title}"
        );
    }
}

#[test]
fn files_hold_many_games() {
    let whole = LETTERS.trim();
    let twice = format!("{whole}|{whole}");
    check_outlines(&[
        (format!("{CLEAN}{CLEAN}"), twice.as_str()),
        (format!("Game 1\n{CLEAN}\n-----\nGame 2, table B\n\n\u{feff}{CLEAN}"), &twice),
        (format!("{CLEAN}{CLEAN}").replace('\n', " "), &twice),
        (format!("{whole}\n{whole}\n"), &twice),
        (format!("{whole}\n\n{whole}\n"), &twice),
        (format!("Game 1\n{whole}\nGame 2\n{whole}\n"), &twice),
        (format!("{TAGS}{TAGS}\n{TAGS}1. A"), "||A"),
        (format!("{TAGS}1. B b\nTable C\n{TAGS}1. A"), "Bb|A"),
        (format!("{TAGS}1. A a 2. A\n3. B b\n{TAGS}1. A"), "Illegal(EmptyPit)|A"),
        (format!("[Variant \"Kalah\"]\n\n1. A a\n{TAGS}1. A"), "OtherVariant|A"),
        (format!("{TAGS}1. A {{oops\n{TAGS}1. B {{fine}} b"), "UnclosedComment|Bb"),
        (format!("{TAGS}1. A (1. B\n{TAGS}1. B b"), "UnclosedVariation|Bb"),
        ("1. B b 2. C a\n1. F f 2. C b".into(), "BbCa|FfCb"),
        ("1. B b *\n\n1. F f * 1. A".into(), "Bb|Ff|A"),
        ("1. A a 2. A\n\n1. F f".into(), "Illegal(EmptyPit)|Ff"),
        ("FfCb\nFfCa\nBbCa\n".into(), "FfCb|FfCa|BbCa"),
    ]);
}

#[test]
fn what_is_not_a_game_is_refused() {
    let over = "Illegal(GameOver)";
    let other_side = "Illegal(WrongSide)";
    let texts = [
        ("", "NoGame"),
        (" \n\n", "NoGame"),
        ("A bad face faded", "NoGame"),
        ("Dear club,\nA\n", "NoGame"),
        ("Be a decaf cafe", "NoGame"),
        ("2 2 3 1", "Ambiguous(OneToSix, ZeroToFive)"),
        ("{ a note }", "NoGame"),
        ("*", "NoGame"),
        ("1. Buy a board\n2. Add a bead", "NoGame"),
        ("1. e4 e5 2. Nf3 Nc6", "NoGame"),
        ("<html><b>A</b></html>", "NoGame"),
        ("{\\rtf1 1. B b}", "NotText"),
        ("GIF89a\0\x01 B b C a", "NotText"),
        ("1. B b 2. C A", other_side),
        ("1. B b 2. a", other_side),
        ("1. B b 2. G a", "NotAMove"),
        ("BbCx\nAbFa", "NotAMove"),
        ("B x\nC a\nA b\nF a", "NotAMove"),
        ("B;b;C;x;A;b", "NotAMove"),
        ("1. B b; 2. C A", other_side),
        ("1. B b 2. C a then A b", "NotAMove"),
        ("1. B b\n\nHe then thought a while\n2. C a", "NotAMove"),
        ("1. B b\n2. pass then", "NotAMove"),
        ("12. A f 13. C e", "NoBeginning"),
        ("1. B b) 2. C", "NotAMove"),
        ("1. B {b 2. C", "UnclosedComment"),
        ("1. B b * A", over),
        ("[Event \"Clu", "UnclosedTag"),
        ("[Eve", "UnclosedTag"),
        ("[FEN \"4-4\n[South \"x\"]\n\n1. A", "UnclosedTag"),
        ("[Ending \"sudden\"]", "UnknownEnding"),
        ("[Variant \"Oware Grand Slam\"]\n1. A", "OtherVariant"),
        ("[Site \"x\"]\n[Ending \"standard\"]\n[Ending \"repetition\"]", "ConflictingTag"),
        ("4-4-4-4-4-4-4-4-4-4-4-5-0-0-S\n1. B b", "Position(Fen(Total(49)))"),
        ("4-4-4-S\n1. B b", "Position(Fen(FieldCount(4)))"),
        ("[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-W\"]", "Position(Fen(Turn))"),
        ("4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 4 S 1", "Position(Layout)"),
        ("1-0-0-0-0-3-0-0-0-0-0-0-22-22-S A", "Illegal(MustFeed)"),
    ];
    check_outlines(&texts);
    check_outlines(&[
        (format!("{TAGS}\nDear club, a bad face faded."), "NotAMove"),
        (format!("{TAGS}1. 2 2 2. 3 13"), "NotAMove"),
        (format!("{TAGS}1. e4 e5"), "NotAMove"),
        ("0-0-0-0-0-1-0-0-0-0-0-0-23-24-S FaA".into(), over),
    ]);
    assert!(all(format!("{CLEAN}A\n"))[1].is_err());
}

#[test]
fn a_refusal_names_line_move_and_cause() {
    let text = format!("{CLEAN}\r\n{}", include_str!("cases/illegal-move.ogn"));
    let refusal = all(text).remove(1).unwrap_err();
    assert_eq!(refusal.to_string(), "line 24, move 3 (2. A): the pit is empty");
}

#[test]
fn the_moves_are_believed_over_what_is_said_of_them() {
    assert_eq!(doubts(&CLEAN.replace("c+2", "c+3")), [Doubt::Gain { captured: 2 }]);
    assert_eq!(doubts(&CLEAN.replace("5-27", "27-5")), [Doubt::OtherResult { score: [5, 27] }]);
    assert_eq!(doubts("1. B b 2. C a 4. A b 5. F"), [Doubt::Gap]);
    assert_eq!(doubts("1. B b 2. C a 4. A b 4. F"), []);
    for result in ["5-27", "24-24", "1-0"] {
        let cut = CLEAN[..CLEAN.find("3. A").unwrap()].replace("5-27", result);
        assert_eq!((doubts(&cut), one(&cut).tree.game().outcome()), (vec![Doubt::Declared], None));
    }
}

#[test]
fn a_result_that_the_moves_do_not_reach_is_kept_as_declared() {
    let cases = [
        ("[Result \"27-21\"]", "27-21"),
        ("[Result \"21-27\"]\n1. B b 21-27", "21-27"),
        ("[Result \"0-1\"]\n1. B b", "0-1"),
        ("[Result \"1/2-1/2\"]\n[Termination \"Time forfeit\"]\n1. B b 1/2-1/2", "1/2-1/2"),
        ("[Result \"9-2\"]\n[Termination \"resignation\"]\n[Winner \"North\"]", "0-1"),
    ];
    for (text, result) in cases {
        let document = one(text);
        assert_eq!(document.tree.verdict().unwrap().to_string(), result);
        assert_eq!((document.tree.game().outcome(), doubts(text)), (None, vec![Doubt::Declared]));
        assert_eq!(one(document.to_ogn()), Document { warnings: Vec::new(), ..document });
    }
    assert_eq!(doubts("[Result \"40-40\"]"), [Doubt::Unfinished]);
    assert_eq!(one(CLEAN.replace("5-27", "27-5")).tree.declared(), None);
}

#[test]
fn players_can_end_a_game() {
    let ending = |text: &str| one(text).tree.game().outcome().map(|it| (it.ending, it.winner));
    let north = Some(Side::North);
    let resigned = "[Termination \"resignation\"]\n[Winner \"North\"]\n1. B b 0-0";
    assert_eq!(ending(resigned), Some((Ending::Resignation, north)));
    assert_eq!(ending("[Termination \"Time forfeit\"]\n1. B b 0-1"), Some((Ending::Time, north)));
    assert_eq!(ending("[Termination \"Normal\"]\n1. B b 0-1"), Some((Ending::Resignation, north)));
    assert_eq!(ending("[Termination \"agreement\"]\n1. C"), Some((Ending::Agreement, north)));
    assert_eq!(ending("1. C 23-25"), Some((Ending::Agreement, north)));
    assert_eq!(one("1. C 1/2-1/2").tree.game().stopped_by(), Some(oware_rules::Stop::Draw));
    assert_eq!(ending("[Result \"1/2-1/2\"]\n1. C"), None);
    assert_eq!(doubts("[Termination \"resignation\"]\n1. B b"), [Doubt::Unfinished]);
}

#[test]
fn the_option_then_the_tag_then_the_moves_choose_the_ending() {
    let cycle = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S FfAaBbCcDdEe";
    let rule = |text: &str| {
        let game = one(text).tree.game().clone();
        (game.rule(), game.outcome().map(|outcome| outcome.ending))
    };
    let by_repetition = (EndingRule::Repetition, Some(Ending::Repetition));
    assert_eq!(rule(cycle), (EndingRule::Standard, None));
    assert_eq!(rule(&format!("{cycle} 24-24")), by_repetition);
    assert_eq!(rule(&format!("{cycle} Ff 24-24")), by_repetition);
    assert_eq!(rule(&format!("[Ending \"Repetition\"] {cycle}")), by_repetition);
    let standard = |rest| rule(&format!("[Ending \"standard\"] {rest}"));
    assert_eq!(standard(format!("{cycle} 24-24")), by_repetition);
    assert_eq!(standard(format!("{cycle} 25-23")), (EndingRule::Standard, None));
    let agreed = standard(format!("[Termination \"agreement\"] {cycle} 24-24"));
    assert_eq!(agreed, (EndingRule::Standard, Some(Ending::Agreement)));
    assert_eq!(outline(&format!("[Ending \"repetition\"] {cycle}F")), "Illegal(GameOver)");
    let at_limit = cycle.to_owned() + &"FfAaBbCcDdEe".repeat(19);
    assert_eq!(rule(&at_limit), (EndingRule::Standard, Some(Ending::MoveLimit)));
    assert_eq!(rule(&format!("{at_limit}F")), by_repetition);

    let tagged = format!("[Ending \"repetition\"]\n{REPETITION}");
    let options = Options { ending: Some(EndingRule::Standard), rules: None };
    let refusal = read_text(&tagged, options).next().unwrap().unwrap_err();
    assert_eq!(refusal.place.move_number, Some(241));
    assert_eq!(refusal.cause, Cause::Illegal(MoveError::GameOver));
}

#[test]
fn positions_are_read_in_either_form() {
    let expected: Position = "1-0-0-0-0-2-13-0-0-0-0-0-10-22-N".parse().unwrap();
    let forms = [
        "1-0-0-0-0-2-13-0-0-0-0-0-10-22-N",
        " “1–0–0–0–0–2–13–0–0–0–0–0–10–22–n”\n",
        "1 0 0 0 0 2 13 0 0 0 0 0 10 22 N",
        "FEN: 1-0-0-0-0-2-13-0-0-0-0-0-10-22-N",
        "5,13S/1S,4,2S 10 22 N 31",
        "5,13S/1S,4,2S 10 22 N",
        "[FEN \"5,13S/1S,4,2S 10 22 N 31\"]",
    ];
    for form in forms {
        assert_eq!(read_position(form), Ok(expected), "{form}");
        assert_eq!(one(form).tree.game().position(), expected, "{form}");
        for moves in ["aA", "1... a 2. A", "\n31. a A", "moves a A"] {
            let game = one(format!("{form} {moves}")).tree.game().clone();
            assert_eq!((game.start(), letters(game.moves())), (expected, "aA".into()));
        }
    }
    assert_eq!(all(format!("{expected}\n{}\n", Position::START)).len(), 2);
    assert!(read_position("1-0-0-0-0-2-13-0-0-0-0-0--10-22-N").is_err());
}

#[test]
fn comments_and_variations_are_kept() {
    let written = one(include_str!("cases/comments.ogn")).to_ogn();
    assert!(written.contains("[Comment \"A bad idea faced def be cafe\"]"), "{written}");
    assert!(written.contains("1. B b {a fade} (1... a 2. D) 2. C a!?"), "{written}");

    let written =
        one("1. B b (1... a 2. D (2. E {sharp} c)) (1... a 2. A a) {[%clk 0:01]}").to_ogn();
    let moves = "1. B b {[%clk 0:00:01] (1... a 2. A a)} (1... a 2. D (2. E {sharp} c)) *\n";
    assert!(written.ends_with(moves), "{written}");
}

#[test]
fn limits_are_exact() {
    let moves: String = "FfAaBbCcDdEe".chars().cycle().take(10_001).collect();
    let long = |count: usize| format!("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S {}", &moves[..count]);
    assert_eq!(one(long(10_000)).tree.game().moves().len(), 10_000);
    let export = format!("[OwareId \"a\"]\n1. A *{}", " ".repeat(oware_record::MAX_BYTES));
    assert_eq!(outline(&export), "A");
    let nested = |depth| format!("1. A {}{}", "(1. B ".repeat(depth), ")".repeat(depth));
    let tags = |count| (0..count).map(|index| format!("[T{index} \"x\"]\n")).collect::<String>();
    check_outlines(&[
        (long(10_001), "TooManyMoves"),
        (nested(64), "A"),
        (nested(65), "TooDeep"),
        (tags(256), ""),
        (tags(257), "TooManyTags"),
        (format!("1. A {}", "(B)".repeat(50_001)), "TooManyVariations"),
        (" ".repeat(oware_record::MAX_BYTES + 1), "TooLarge"),
    ]);
}

#[test]
fn a_long_stretch_of_words_is_passed_in_slices() {
    let text = "Dear club, the minutes follow.\n".repeat(3000) + "\n1. F f";
    let mut documents = read_text(&text, Options::default());
    assert!(documents.poll().is_pending() && (1..500).contains(&documents.progress()));
    assert_eq!(documents.next(), Some(Ok(one("1. F f"))));
}

#[test]
fn a_long_file_of_a_game_a_line_survives_a_bad_line_and_ends_at_a_tag() {
    let line = include_str!("cases/letters.txt").trim().to_owned() + "\n";
    let tagged = "\n[South \"Ama\"]\n1. F f\n2. C b\n";
    let read = all(line.repeat(700) + "AaAaAa\n" + &line.repeat(700) + tagged);
    let refused: Vec<_> =
        read.iter().filter_map(|it| Some(it.as_ref().err()?.place.line)).collect();
    assert_eq!((read.len(), refused), (1402, vec![701]));
    assert_eq!(read[1401], Ok(one(tagged)));
    assert_eq!(all(line.repeat(2) + tagged)[2..], [Ok(one(tagged))]);
}
