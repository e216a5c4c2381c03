//! `oware replay`: the app's importer, on the command line.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use oware_record::{Document, MAX_BYTES, Options, auale_zip, read_documents, size_limit};
use oware_rules::{EndingRule, Side, Tradition, letters};
use same_file::Handle;
use serde_json::{Map, Value, json};

#[derive(clap::Args)]
pub struct Args {
    /// Apply this ending strictly, whatever the records say
    #[arg(long, value_parser = PossibleValuesParser::new(EndingRule::BOTH.map(EndingRule::name))
        .map(|name| EndingRule::from_name(&name).unwrap_or_default()))]
    ending: Option<EndingRule>,
    /// Play by this tradition, whatever the Variant tags say
    #[arg(long, value_parser = PossibleValuesParser::new(Tradition::ALL.map(Tradition::name))
        .map(|name| Tradition::from_name(&name).unwrap_or_default()))]
    rules: Option<Tradition>,
    /// Print each game as OGN instead, with its variations side by side
    #[arg(long)]
    ogn: bool,
    /// With --ogn, write variations inside one another, as the app does
    #[arg(long, requires = "ogn")]
    nested: bool,
    /// Also save the game for Aualé. Several games need a name that ends in .zip
    #[arg(long, value_name = "FILE")]
    auale: Option<PathBuf>,
    /// OGN, PlayStrategy PGN, a position, a list of moves or a link; - is standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> crate::Outcome {
    if let Some(path) = args.auale.as_deref().filter(|path| is_input(path, &args.file)) {
        let name = path.display();
        return Err(
            format!("{name}: this is the file being read: give --auale another name").into()
        );
    }
    let bytes = load(&args.file).map_err(|error| format!("{}: {error}", args.file.display()))?;
    let options = Options { ending: args.ending, rules: args.rules };
    let mut out = BufWriter::new(io::stdout().lock());
    let mut warnings = BufWriter::new(io::stderr().lock());
    let (mut for_auale, mut problems) = (Vec::new(), Vec::new());
    for (number, read) in (1..).zip(read_documents(&bytes, options)) {
        let mut document = match read {
            Ok(document) => document,
            Err(error) => {
                problems.push(error.to_string());
                continue;
            }
        };
        for warning in &document.warnings {
            writeln!(warnings, "oware: warning: {warning}")?;
        }
        let text = match (args.ogn, args.nested) {
            (false, _) => summary(&document).to_string(),
            (true, false) => document.to_flat_ogn(),
            (true, true) => document.to_ogn(),
        };
        writeln!(out, "{text}")?;
        if args.auale.is_some() {
            // With its version, the app would take what this file leaves out for removals.
            document.tags.retain(|(name, _)| name != "OwareVersion");
            for_auale.push(document);
        } else if args.ogn && document.tree.game().played_through_repeat() {
            let advice = "goes on after a repetition, so Aualé will not open it: use --auale";
            writeln!(warnings, "oware: warning: game {number} {advice}")?;
        }
    }
    out.flush()?;
    warnings.flush()?;
    if let Some(path) = args.auale.as_deref().filter(|_| !for_auale.is_empty()) {
        let failure = save_for_auale(path, &for_auale).err();
        problems.extend(failure.map(|error| format!("{}: {error}", path.display())));
    }
    if problems.is_empty() { Ok(()) } else { Err(problems.join("\noware: ").into()) }
}

/// Whether writing to `path` would destroy the input, under whatever name it was given.
fn is_input(path: &Path, input: &Path) -> bool {
    let input = if input == "-" { Handle::stdin() } else { Handle::from_path(input) };
    path.is_file() && input.is_ok_and(|input| Handle::from_path(path).is_ok_and(|it| it == input))
}

fn save_for_auale(path: &Path, documents: &[Document]) -> io::Result<()> {
    let is_zip = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    match documents {
        _ if is_zip => fs::write(path, auale_zip(documents, &|note| note.to_string())),
        [document] => fs::write(path, document.to_auale_ogn_with(&|note| note.to_string())),
        _ => Err(io::Error::other("Aualé reads one game a file: give a name that ends in .zip")),
    }
}

/// Reads one byte past the limit at most, so that an endless input is refused at once.
pub fn load(path: &Path) -> io::Result<Vec<u8>> {
    let mut source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.by_ref().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        source.take((size_limit(&bytes) - MAX_BYTES) as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

fn summary(document: &Document) -> Value {
    let (game, verdict) = (document.tree.game(), document.tree.verdict());
    let tags = document.tags.iter().map(|(name, value)| (name.clone(), json!(value)));
    json!({
        "fen": game.position().to_string(),
        "moves": letters(game.moves()),
        "legal": game.legal_moves().to_string(),
        "ending": game.ending().map(oware_rules::Ending::name),
        "score": game.score(),
        "winner": verdict.and_then(|verdict| verdict.winner).map(Side::name),
        "declared": document.tree.declared().map(|verdict| verdict.to_string()),
        "start": game.start().to_string(),
        "rule": game.rule().name(),
        "rules": game.tradition().name(),
        "tags": tags.collect::<Map<_, _>>(),
        "warnings": document.warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
    })
}
