//! Lists the folders of `locales/`, so that adding a language needs no code, and prepares the split.

use std::{env, fs, io, path::Path};

use fluent_syntax::ast::{Entry, PatternElement};

/// The text of a message that has no placeable.
fn plain_message<'a>(source: &'a str, id: &str) -> Option<&'a str> {
    // Faults elsewhere in the file are for the locale test to name.
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(rest, _)| rest);
    resource.body.into_iter().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == id => match message.value?.elements[..] {
            [PatternElement::TextElement { value }] => Some(value),
            _ => None,
        },
        _ => None,
    })
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    if env::var("TARGET").is_ok_and(|target| target.starts_with("wasm32")) {
        // The splitter follows relocations to find what each screen reaches.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let mut languages = Vec::new();
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        if !folder.file_type()?.is_dir() {
            continue;
        }
        let code = folder.file_name().to_string_lossy().into_owned();
        let text = fs::read_to_string(folder.path().join("shell.ftl")).unwrap_or_default();
        let name = plain_message(&text, "language-name")
            .unwrap_or_else(|| panic!("locales/{code}/shell.ftl must define language-name"));
        languages.push((code, name.to_owned()));
    }
    languages.sort();
    let out_dir = env::var("OUT_DIR").map_err(io::Error::other)?;
    fs::write(Path::new(&out_dir).join("languages.rs"), format!("&{languages:?}"))
}
