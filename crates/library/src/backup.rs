//! One file that holds every stored key with its exact text, unreadable ones included.

use serde::Deserialize;
use serde::de::IgnoredAny;

const NAME: &str = "oware-backup";
const VERSION: u32 = 2;
/// The largest backup that is read. 50,000 ordinary games take about a quarter of it.
pub const MAX_BYTES: usize = 128 << 20;

/// Writes a backup one key at a time, each on its own line.
#[derive(Debug)]
pub struct Writer(String);

impl Default for Writer {
    fn default() -> Writer {
        Writer(format!(r#"{{"format":"{NAME}","version":{VERSION},"data":["#))
    }
}

impl Writer {
    pub fn add(&mut self, key: &str, text: &str) {
        self.0.push_str(if self.0.ends_with('[') { "\n" } else { ",\n" });
        self.0.push_str(&serde_json::to_string(&(key, text)).unwrap_or_default());
    }

    pub fn finish(self) -> String {
        self.0 + "\n]}\n"
    }
}

/// Damaged, or written by a later release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

#[derive(Deserialize)]
struct File {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    version: u32,
    data: Vec<(String, String)>,
}

/// The keys and texts in `file`. `None` if it is not a backup at all.
pub fn read(file: &str) -> Option<Result<Vec<(String, String)>, Unreadable>> {
    let file = file.trim_start_matches('\u{feff}').trim_start();
    let is_object = file.strip_prefix('{')?.trim_start().starts_with('"');
    (is_object && file.contains(&format!("\"{NAME}\""))).then(|| {
        let file = serde_json::from_str::<File>(file).ok().filter(|file| file.version <= VERSION);
        file.map(|file| file.data).ok_or(Unreadable)
    })
}
