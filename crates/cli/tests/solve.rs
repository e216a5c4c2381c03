use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The exit status, each line printed, and standard error.
fn solve(options: &[&str], input: &str) -> (i32, Vec<Value>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oware"));
    command.arg("solve").args(options).arg("-");
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let lines = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (output.status.code().unwrap(), lines, String::from_utf8(output.stderr).unwrap())
}

fn record(start: &str, moves: &str) -> String {
    let moves: String = moves.trim_matches('-').chars().flat_map(|letter| [letter, ' ']).collect();
    format!("[Variant \"Oware Abapa\"]\n[FEN \"{start}\"]\n\n{moves}*\n\n")
}

#[test]
fn every_known_case_is_solved() {
    let cases = include_str!("../../lab/cases/endgames.tsv").lines().skip(1);
    let cases: Vec<Vec<&str>> = cases.map(|line| line.split('\t').collect()).collect();
    let input: String = cases.iter().map(|case| record(case[1], case[2])).collect();
    let (status, lines, errors) = solve(&[], &input);
    assert_eq!((status, lines.len()), (0, cases.len()), "{errors}");
    for (case, line) in cases.iter().zip(lines) {
        let mover = usize::from(line["fen"].as_str().unwrap().ends_with('N'));
        let result = match line["score"][mover].as_u64().unwrap() {
            25.. => "win",
            24 => "draw",
            _ => "loss",
        };
        assert_eq!([result, line["best"].as_str().unwrap()], case[3..], "{case:?}");
    }
}

#[test]
fn it_follows_the_tradition() {
    let slam = "0-0-0-0-0-2-1-1-0-0-0-0-21-23-S";
    let score = |rules| solve(&["--rules", rules], slam).1[0]["score"].clone();
    assert_eq!(score("slam-captures"), json!([25, 23]));
    assert_eq!(score("slam-forbidden"), json!([23, 25]));
}

#[test]
fn what_cannot_be_solved_is_refused_by_name_and_the_rest_is_still_solved() {
    let input = record("1-1-1-1-1-1-1-1-1-1-1-2-17-18-S", "")
        + &record("0-0-0-0-0-1-0-0-0-0-0-1-25-21-S", "");
    let (status, lines, errors) = solve(&[], &input);
    assert!(errors.contains("game 1: too many seeds: 13 are on the board"), "{errors}");
    assert_eq!((status, &lines[0]["score"], &lines[0]["best"]), (1, &json!([25, 21]), &json!("")));
}
