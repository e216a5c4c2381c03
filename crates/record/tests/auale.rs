//! The export for Aualé. `common` checks on every tree that Aualé's rules can play it.

use oware_record::{Document, Options, auale_zip, read_text};

const CYCLE: &str = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S FfAaBbCcDdEe";

fn read(text: &str) -> Document {
    read_text(text, Options::default()).next().unwrap().unwrap()
}

/// On one line.
fn export(text: &str) -> String {
    read(text)
        .to_auale_ogn_with(&|it| it.to_string())
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn moves_after_a_repetition_go_in_a_comment() {
    let written = export(&format!("{CYCLE} F {{Again}} f 1-0"));
    let comment = "{Aualé stops at a repetition. The game went on: 7. F (Again) f";
    assert!(
        written.contains(&format!("6. E e {comment}")) && written.ends_with("} *"),
        "{written}"
    );
    assert!(!written.contains("[Ending"));
}

#[test]
fn comments_and_resignations_are_readable() {
    let written = export("{Intro} 1. F {[%clk 0:01] a &#123;b&#125;\n\nc} (1. A {d (e)}) f 0-1");
    let moves = "1. F {Intro a (b) c} (1. A {d [e]}) f {South resigned, so North won.} 0-1";
    assert!(written.ends_with(moves) && written.contains("[Result \"0-1\"]"), "{written}");
    assert_eq!(read(&written).tree.game(), read("1. F f 0-1").tree.game());
}

#[test]
fn a_zip_holds_a_file_for_each_game() {
    let documents = [read("[South \"../Zoé: A\"] [North \"Kofi\"] 1. F f"), read("1. A")];
    let archive =
        rawzip::ZipArchive::from_slice(auale_zip(&documents, &|it| it.to_string())).unwrap();
    let mut entries = archive.entries();
    for (name, document) in ["1-Zoé-A-Kofi.ogn", "2.ogn"].into_iter().zip(&documents) {
        let entry = entries.next_entry().unwrap().unwrap();
        assert_eq!(entry.file_path().try_normalize().unwrap().as_ref(), name);
        let file = archive.get_entry(entry.wayfinder()).unwrap();
        assert_eq!(file.data(), document.to_auale_ogn_with(&|it| it.to_string()).as_bytes());
    }
    assert!(entries.next_entry().unwrap().is_none());
}
