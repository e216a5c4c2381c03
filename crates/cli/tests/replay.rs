//! `oware replay`, run as a command.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const CYCLE: &str = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S FfAaBbCcDdEe";

/// The exit status, standard output and standard error.
fn replay(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oware"));
    command.arg("replay").args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its arguments reads nothing.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn game(arguments: &[&str], input: &str) -> Value {
    let (status, out, errors) = replay(arguments, input);
    assert_eq!(status, 0, "{errors}");
    serde_json::from_str(&out).unwrap()
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn each_game_is_a_line_and_a_refusal_hides_no_other() {
    let (status, out, errors) = replay(&["-"], "1. F f 2. C b\n1. A a 2. A\n1. B");
    let games: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, &games[0]["moves"], &games[1]["moves"]), (1, &json!("FfCb"), &json!("B")));
    assert_eq!(games[1]["fen"], "4-0-5-5-5-5-4-4-4-4-4-4-0-0-N");
    assert_eq!((&games[1]["legal"], &games[1]["ending"]), (&json!("abcdef"), &Value::Null));
    assert_eq!(errors, "oware: line 2, move 3 (2. A): the pit is empty\n");
}

#[test]
fn a_declared_result_is_told_apart_from_the_score() {
    let read = game(&["-"], "[Result \"27-21\"]");
    let told = [&read["declared"], &read["winner"], &read["score"]];
    assert_eq!(told, [&json!("27-21"), &json!("south"), &json!([0, 0])]);
}

#[test]
fn ending_and_rules_override_the_tags() {
    let tagged = format!("[Variant \"Oware Abapa\"]\n[Ending \"standard\"]\n{CYCLE}");
    assert_eq!(game(&["-"], &tagged)["ending"], Value::Null);
    assert_eq!(game(&["--ending", "repetition", "-"], &tagged)["ending"], "repetition");
    assert_eq!(game(&["--rules", "ouril", "-"], &tagged)["rules"], "ouril");
    let (status, _, errors) = replay(&["--ending", "repetition", "-"], &format!("{tagged}F"));
    assert!(status == 1 && errors.contains("move 13"), "{errors}");
    let (status, _, errors) = replay(&["--rules", "kalah", "-"], &tagged);
    assert!(status == 2 && errors.contains("abapa"), "{errors}");
}

#[test]
fn ogn_is_flat_unless_nested() {
    let text = "1. F f (1... a 2. B (2. C))";
    let (flat, nested) = (replay(&["--ogn", "-"], text), replay(&["--ogn", "--nested", "-"], text));
    assert!(flat.1.contains("1. F f (1... a 2. B) (1... a 2. C) *"), "{flat:?}");
    assert!(nested.1.contains(text), "{nested:?}");
    assert_eq!(replay(&["--nested", "-"], text).0, 2);
}

#[test]
fn auale_gets_one_game_a_file_or_a_zip() {
    let folder = empty_folder("auale");
    let save = |name: &str, input| {
        let path = folder.join(name);
        (replay(&["--auale", path.to_str().unwrap(), "-"], input).0, fs::read(path).ok())
    };
    assert!(matches!(save("one.ogn", "1. F f 0-1"), (0, Some(file)) if file.ends_with(b"} 0-1\n")));
    let versioned = save("copy.ogn", "[OwareId \"a\"] [OwareVersion \"b\"] 1. F").1.unwrap();
    let versioned = String::from_utf8(versioned).unwrap();
    assert!(versioned.contains("OwareId") && !versioned.contains("OwareVersion"), "{versioned}");
    assert_eq!(save("two.ogn", "1. F f *\n1. A a *"), (1, None));
    assert!(
        matches!(save("two.zip", "1. F f *\n1. A a *"), (0, Some(zip)) if zip.starts_with(b"PK"))
    );
}

#[test]
fn auale_never_overwrites_its_input() {
    let (folder, text) = (empty_folder("overwrite"), "1. F {[%csl GA]} f");
    let input = folder.join("x.ogn");
    fs::write(&input, text).unwrap();
    fs::hard_link(&input, folder.join("linked.ogn")).unwrap();
    for name in ["x.ogn", "../overwrite/x.ogn", "linked.ogn"] {
        let output = folder.join(name);
        let arguments = ["--auale", output.to_str().unwrap(), input.to_str().unwrap()];
        let (status, _, errors) = replay(&arguments, "");
        assert!(status == 1 && errors.contains("the file being read"), "{errors}");
        assert_eq!(fs::read_to_string(&input).unwrap(), text);
    }
}

#[test]
fn a_missing_file_is_named() {
    let (status, _, errors) = replay(&["no-such-file.ogn"], "");
    assert!(status == 1 && errors.contains("no-such-file.ogn"), "{errors}");
}
