//! Every language has every message, and the code asks only for messages and arguments that exist.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use oware_app::state::language::{FALLBACK, LANGUAGES};

type Names = BTreeSet<String>;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect()
}

/// The names that follow `marker` in a syntax tree's debug form.
fn names_after(tree: &str, marker: &str) -> Names {
    let opening = format!("{marker} {{ id: Identifier {{ name: \"");
    tree.split(&opening).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
}

/// Each message's arguments, with those of the messages that it refers to.
fn messages(language: &str) -> BTreeMap<String, Names> {
    let mut trees = BTreeMap::new();
    for path in files(&Path::new("locales").join(language), "ftl") {
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let id = message.id.name.to_owned();
                assert!(
                    trees.insert(id.clone(), format!("{:?}", message.value)).is_none(),
                    "{language}: {id} is defined twice"
                );
            }
        }
    }
    fn arguments(trees: &BTreeMap<String, String>, id: &str) -> Names {
        let tree = trees.get(id).unwrap_or_else(|| panic!("{id} is referred to but not defined"));
        let inherited = names_after(tree, "MessageReference")
            .into_iter()
            .flat_map(|other| arguments(trees, &other));
        inherited.chain(names_after(tree, "VariableReference")).collect()
    }
    trees.keys().map(|id| (id.clone(), arguments(&trees, id))).collect()
}

/// The text up to the bracket that closes the call.
fn call_body(rest: &str) -> &str {
    let mut depth = 1;
    let end = rest.find(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0
    });
    &rest[..end.unwrap()]
}

#[test]
fn every_language_has_the_same_messages_and_arguments() {
    let reference = messages(FALLBACK);
    for (language, _) in LANGUAGES {
        let translated = messages(language);
        for id in reference.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), reference.get(id), "{language}: {id}");
        }
    }
}

#[test]
fn the_code_gives_each_message_its_arguments() {
    let messages = messages(FALLBACK);
    let mut calls = 0;
    for path in files(Path::new("src"), "rs") {
        let source = fs::read_to_string(&path).unwrap().replace("include_str!", "");
        let code: Vec<&str> =
            source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let code = code.join(" ").replace("text!(", "tr!(");
        for body in code.match_indices("tr!(").map(|(at, _)| call_body(&code[at + 4..])) {
            let Some((id, given)) =
                body.trim_start().strip_prefix('"').and_then(|body| body.split_once('"'))
            else {
                continue;
            };
            for argument in messages.get(id).unwrap_or_else(|| panic!("{path:?}: no message {id}"))
            {
                assert!(
                    given.contains(&format!(" {argument} =")),
                    "{path:?}: {id} needs {argument}"
                );
            }
            calls += 1;
        }
    }
    assert!(calls > 100, "only {calls} calls were found");
}
