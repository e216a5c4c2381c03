//! The `wasm-bindgen` command, with only the options that Trunk and our scripts use.

use std::path::PathBuf;

use anyhow::{Context, bail};
use lexopt::prelude::*;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let (mut bindgen, mut out_dir) = (Bindgen::new(), None);
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("version") => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            Long("target") => match parser.value()?.string()?.as_str() {
                "web" => _ = bindgen.web(true)?,
                "no-modules" => _ = bindgen.no_modules(true)?,
                other => bail!("the target must be web or no-modules, not {other}"),
            },
            Long("out-dir") => out_dir = Some(PathBuf::from(parser.value()?)),
            Long("out-name") => _ = bindgen.out_name(&parser.value()?.string()?),
            Long("no-typescript") => _ = bindgen.typescript(false),
            Long("no-demangle") => _ = bindgen.demangle(false),
            Long("keep-lld-exports") => _ = bindgen.keep_lld_exports(true),
            Value(path) => _ = bindgen.input_path(path),
            _ => return Err(argument.unexpected().into()),
        }
    }
    bindgen.omit_default_module_path(false).generate(out_dir.context("--out-dir is missing")?)
}
