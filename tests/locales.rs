//! Every language has every message, and the code asks only for messages and arguments that exist.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use oware_app::language::{FALLBACK, LANGUAGES};

type Names = BTreeSet<String>;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect()
}

/// What a message's text takes from outside itself.
#[derive(Default)]
struct Needs {
    arguments: Names,
    messages: Names,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.messages.insert(id.name.into())
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            _ => {}
        }
    }
}

/// Each message's arguments, with those of the messages that it refers to.
fn messages(language: &str) -> BTreeMap<String, Names> {
    let mut all = BTreeMap::new();
    for path in files(&Path::new("locales").join(language), "ftl") {
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let (id, mut needs) = (message.id.name, Needs::default());
                message.value.iter().for_each(|pattern| needs.add_pattern(pattern));
                assert!(
                    all.insert(id.to_owned(), needs).is_none(),
                    "{language}: {id} is defined twice"
                );
            }
        }
    }
    fn arguments(all: &BTreeMap<String, Needs>, id: &str) -> Names {
        let needs = all.get(id).unwrap_or_else(|| panic!("{id} is referred to but not defined"));
        let inherited = needs.messages.iter().flat_map(|other| arguments(all, other));
        inherited.chain(needs.arguments.iter().cloned()).collect()
    }
    all.keys().map(|id| (id.clone(), arguments(&all, id))).collect()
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
    let mut faults = BTreeSet::new();
    for (language, _) in LANGUAGES {
        let translated = messages(language);
        for id in reference.keys().chain(translated.keys()) {
            let fault = match (reference.get(id), translated.get(id)) {
                (_, None) => "is missing".to_owned(),
                (None, _) => "is not an English message".to_owned(),
                (Some(wanted), Some(found)) if wanted == found => continue,
                (Some(wanted), Some(found)) => format!("takes {found:?}, not {wanted:?}"),
            };
            faults.insert(format!("{language}: {id} {fault}\n"));
        }
    }
    assert!(faults.is_empty(), "{}", String::from_iter(faults));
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
