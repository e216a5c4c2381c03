//! Everything stored is `{"version": n, "data": …}`, so that a release knows what it can read.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Serialize, Deserialize)]
pub struct Envelope<T> {
    pub version: u32,
    pub data: T,
}

/// The version of `text`, and its data still unread.
pub fn open(text: &str) -> Option<(u32, &str)> {
    let Envelope { version, data } = serde_json::from_str::<Envelope<&RawValue>>(text).ok()?;
    Some((version, data.get()))
}

pub fn seal<T: Serialize>(version: u32, data: &T) -> String {
    serde_json::to_string(&Envelope { version, data }).unwrap_or_default()
}
