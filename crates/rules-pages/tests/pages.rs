//! Runs the real program on the real text, and on text with faults.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales");

fn folder(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rules-pages").join(name);
    let _ = fs::remove_dir_all(&path);
    path
}

fn run(locales: &Path, out: &Path, site: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oware-rules-pages"));
    command.arg(locales).arg(out).arg(site).output().unwrap()
}

/// Builds from a single language whose text is English with one replacement.
fn run_edited(name: &str, from: &str, to: &str) -> (Output, PathBuf) {
    let root = folder(name);
    let english = fs::read_to_string(format!("{LOCALES}/en/rules.ftl")).unwrap();
    fs::create_dir_all(root.join("locales/de")).unwrap();
    fs::write(root.join("locales/de/rules.ftl"), english.replace(from, to)).unwrap();
    (run(&root.join("locales"), &root, ""), root.join("rules/de.html"))
}

#[test]
fn each_language_gets_a_page_that_links_to_the_others() {
    let out = folder("real");
    assert!(run(Path::new(LOCALES), &out, "https://example.org/oware/").status.success());
    for (language, title) in [("en", "How to play Oware"), ("fr", "Les règles de l’awalé")] {
        let page = fs::read_to_string(out.join(format!("rules/{language}.html"))).unwrap();
        assert!(page.contains(&format!("<html lang=\"{language}\">")));
        assert!(page.contains(&format!("<h1>{title}</h1>")));
        assert!(page.contains("hreflang=\"fr\" href=\"https://example.org/oware/rules/fr.html\""));
        assert_eq!(page.matches("<figure>").count(), 23);
        assert!(page.contains(&format!("#/play?rules=ouril&amp;lang={language}")));
        assert!(!page.contains("<script") && !page.contains('*'));
    }
}

#[test]
fn an_example_that_ends_by_counting_shows_the_counted_score() {
    let out = folder("counted");
    assert!(run(Path::new(LOCALES), &out, "").status.success());
    let page = fs::read_to_string(out.join("rules/en.html")).unwrap();
    let section = page.split("<section").find(|it| it.starts_with(" id=\"no-move\"")).unwrap();
    assert!(
        section.contains("South’s store: 25. North’s store: 23.") && section.contains(">25</text>")
    );
}

#[test]
fn text_stays_text() {
    let (output, page) = run_edited("markup", "How to play Oware", "<i>\"A\" & B");
    assert!(output.status.success());
    assert!(fs::read_to_string(page).unwrap().contains("<h1>&lt;i&gt;&quot;A&quot; &amp; B</h1>"));
}

#[test]
fn a_missing_message_stops_the_build_and_is_named() {
    let (output, page) = run_edited("missing", "rules-kroo-example", "rules-other");
    assert!(!output.status.success() && !page.exists());
    assert_eq!(output.stderr, b"de/rules.ftl: rules-kroo-example is missing\n");
}

#[test]
fn english_stands_in_for_a_missing_message() {
    let root = folder("partial");
    let english = fs::read_to_string(format!("{LOCALES}/en/rules.ftl")).unwrap();
    for (language, text) in [("en", english.as_str()), ("de", "rules-title = Die Regeln")] {
        fs::create_dir_all(root.join("locales").join(language)).unwrap();
        fs::write(root.join("locales").join(language).join("rules.ftl"), text).unwrap();
    }
    assert!(run(&root.join("locales"), &root, "").status.success());
    let page = fs::read_to_string(root.join("rules/de.html")).unwrap();
    assert!(page.contains("<h1>Die Regeln</h1>") && page.contains("South’s store: 25."));
}
