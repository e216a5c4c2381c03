//! One file that holds every stored key with its exact text, unreadable ones included, but for
//! the keys to online seats.

use serde::Deserialize;
use serde::de::IgnoredAny;

const NAME: &str = "oware-backup";
const VERSION: u32 = 3;
/// The largest file that is read. 50,000 ordinary games take less than half of it.
pub const MAX_BYTES: usize = 128 << 20;
const END: &str = "\n]}\n";

/// Writes a backup one key at a time, each on its own line. Past the limit it starts another file.
#[derive(Debug)]
pub struct Writer {
    files: Vec<String>,
    limit: usize,
    /// Written at the top of every file.
    shared: String,
}

impl Writer {
    /// `shared` are the keys without which no file makes sense.
    pub fn new(limit: usize, shared: &[(String, String)]) -> Writer {
        let shared = shared.iter().map(|(key, text)| line(key, text) + ",").collect();
        Writer { files: Vec::new(), limit, shared }
    }

    pub fn add(&mut self, key: &str, text: &str) {
        let line = line(key, text);
        match self.files.last_mut() {
            Some(file) if file.len() + 1 + line.len() + END.len() <= self.limit => {
                file.extend([",", &line])
            }
            _ => {
                let shared = &self.shared;
                self.files.push(format!(
                    r#"{{"format":"{NAME}","version":{VERSION},"data":[{shared}{line}"#
                ));
            }
        }
    }

    /// No file, if nothing was added.
    pub fn finish(self) -> Vec<String> {
        self.files.into_iter().map(|file| file + END).collect()
    }
}

/// Format 2 kept the key to an online seat inside its game, where it stays until that is next saved.
/// Whoever has it can move for the player, in a rematch too.
fn without_seat_keys(text: &str) -> String {
    // A note that holds these letters has its quotes escaped, so it does not match.
    let mut pieces = text.split(r#""private":""#);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |kept, piece| {
        kept + r#""private":null"# + piece.split_once('"').map_or("", |it| it.1)
    })
}

fn line(key: &str, text: &str) -> String {
    format!("\n{}", serde_json::to_string(&(key, without_seat_keys(text))).unwrap_or_default())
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
