//! `oware-rules-pages LOCALES OUT_DIR [SITE_URL]` writes `OUT_DIR/rules/LANGUAGE.html` for each
//! folder in `LOCALES`, and their stylesheet.

mod page;
mod text;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use text::Text;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("usage: oware-rules-pages LOCALES OUT_DIR [SITE_URL]")]
    Usage,
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{language}/rules.ftl: {fault}")]
    Text { language: String, fault: String },
}

fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::File { path: path.into(), cause }
}

fn run() -> Result<(), Error> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (locales, out, site) = match &arguments[..] {
        [locales, out] => (locales, out, ""),
        [locales, out, site] => (locales, out, site.as_str()),
        _ => return Err(Error::Usage),
    };
    let texts = read_texts(Path::new(locales))?;
    let folder = Path::new(out).join("rules");
    fs::create_dir_all(&folder).map_err(at(&folder))?;
    let write = |name: &str, content: &str| {
        let path = folder.join(name);
        fs::write(&path, content).map_err(at(&path))
    };
    for text in &texts {
        write(&format!("{}.html", text.language), &page::page(text, &texts, site)?)?;
    }
    write("rules.css", include_str!("rules.css"))
}

fn read_texts(locales: &Path) -> Result<Vec<Text>, Error> {
    let mut texts = Vec::new();
    // It stands in for whatever a translation lacks.
    let english = fs::read_to_string(locales.join("en/rules.ftl")).unwrap_or_default();
    for entry in fs::read_dir(locales).map_err(at(locales))? {
        let entry = entry.map_err(at(locales))?;
        if entry.path().is_dir() {
            let path = entry.path().join("rules.ftl");
            let source = fs::read_to_string(&path).map_err(at(&path))?;
            texts.push(Text::new(
                entry.file_name().to_string_lossy().into(),
                [english.clone(), source],
            )?);
        }
    }
    texts.sort_by(|a, b| a.language.cmp(&b.language));
    Ok(texts)
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
