//! The lab's commands, run as a user runs them, at toy sizes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use oware_rules::{EndingRule, Game, Position, Tradition};

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// What the command printed, or its complaint.
fn lab(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oware-lab"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn resumed_training_gives_the_same_network_and_it_plays() {
    let folder = empty_folder("train");
    let toy = "--samples 500 --nodes 20 --draws 4000 --rate 8 --ramp 1 --width 128 --widen-at 2 --table-seeds 4";
    lab(&folder, &format!("train whole --rounds 2 {toy}")).unwrap();
    lab(&folder, &format!("train resumed --rounds 1 {toy}")).unwrap();
    let second = lab(&folder, &format!("train resumed --rounds 2 {toy}")).unwrap();
    assert!(second.contains("round-02") && !second.contains("round-01"), "{second}");

    let read = |name: &str| fs::read(folder.join(name)).unwrap();
    assert!(read("whole/round-02.bin") == read("resumed/round-02.bin"));
    assert!(read("whole/round-01.bin").len() < read("whole/round-02.bin").len());
    lab(&folder, "match net=whole/round-02.bin,nodes=20 random --pairs 1").unwrap();
}

#[test]
fn a_match_resumes_from_its_own_log_and_no_other() {
    let folder = empty_folder("match");
    let result = |arguments: &str| {
        let report = lab(&folder, &format!("match level=2 {arguments}"))?;
        Ok::<_, String>(report.split(", Elo").next().unwrap().to_owned())
    };
    result("greedy --pairs 2 --log games").unwrap();
    assert_eq!(result("greedy --pairs 5 --log games"), result("greedy --pairs 5"));
    assert_eq!(fs::read_to_string(folder.join("games")).unwrap().lines().count(), 1 + 10);
    assert!(result("random --log games").unwrap_err().contains("another match"));
}

#[test]
fn a_book_resumes_from_its_log_and_any_prefix_makes_a_pack() {
    let folder = empty_folder("book");
    for positions in [1, 9, 40] {
        lab(&folder, &format!("book log --nodes 300 --positions {positions} --pack pack")).unwrap();
        let book = oware_book::Book::from_bytes(&fs::read(folder.join("pack")).unwrap()).unwrap();
        assert_eq!(book.positions(), positions);
        assert_eq!(fs::read_to_string(folder.join("log")).unwrap().lines().count(), positions);
    }
}

#[test]
fn a_match_is_played_under_the_tradition_named() {
    let folder = empty_folder("tradition");
    let report =
        lab(&folder, "match counter=4 random --rules ouril --pairs 3 --log games").unwrap();
    assert!(report.contains("+6 =0 -0"), "{report}");
    for line in fs::read_to_string(folder.join("games")).unwrap().lines().skip(1) {
        let (start, moves) = (Position::START.under(Tradition::Ouril), line.rsplit('\t').next());
        assert!(Game::replay(start, EndingRule::Standard, moves.unwrap()).unwrap().is_over());
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = empty_folder("refusals");
    fs::write(folder.join("junk"), "FF").unwrap();
    for (arguments, cause) in [
        ("match baseline random", "needs a limit"),
        ("match level=11 random", "1 to 10"),
        ("match net=junk,nodes=9 random", "not a network file"),
        ("match greedy random --openings junk", "move 2 (F)"),
        ("match uci=false,ms=1 random", "uci=false"),
        ("book junk", "line 1 is not a whole search"),
        ("fit out junk", "not a file of samples"),
        ("train run --width 100", "multiple of 64"),
    ] {
        let complaint = lab(&folder, arguments).unwrap_err();
        assert!(complaint.contains(cause), "{arguments}: {complaint}");
    }
}

#[test]
fn every_opening_of_two_moves_is_played_from_both_sides() {
    let folder = empty_folder("every");
    lab(&folder, "match greedy random --openings every-2 --pairs 36 --log games").unwrap();
    let log = fs::read_to_string(folder.join("games")).unwrap();
    let mut openings: Vec<&str> =
        log.lines().skip(1).map(|line| &line.rsplit('\t').next().unwrap()[..2]).collect();
    assert_eq!(openings.len(), 72);
    openings.dedup();
    assert_eq!((openings.len(), openings[0], openings[35]), (36, "Aa", "Ff"));
}
