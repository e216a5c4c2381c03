//! Handing a file to the player: a download, else the share sheet, else its text to copy.

use wasm_bindgen_futures::spawn_local;

use super::ui::{copy_by_hand, toast, toast_with_action, write_clipboard};
use crate::platform::{files, now_ms};
use crate::state::backup;

pub fn file(name: String, bytes: Vec<u8>) {
    if files::can_download() {
        return files::download(&name, &bytes);
    }
    spawn_local(async move {
        if files::share(&name, "application/octet-stream", &bytes).await {
            return;
        }
        // These stay until they are closed, since the player has something to do.
        let tell = |text: fn() -> String| toast_with_action(text, || tr!("keep-understood"), || {});
        match String::from_utf8(bytes) {
            Ok(text) if write_clipboard(&text).await => tell(|| tr!("keep-copied")),
            Ok(text) => copy_by_hand(text),
            Err(_) => tell(|| tr!("keep-no-download")),
        }
    });
}

/// The share sheet first, where the player asked for it.
pub async fn share(name: String, kind: &str, bytes: Vec<u8>) {
    if !files::share(&name, kind, &bytes).await {
        file(name, bytes);
    }
}

pub fn backup() {
    spawn_local(async {
        let name = format!("oware-backup-{}.json", files::numeric_date(now_ms(), '-'));
        match backup::write().await {
            Some(text) => file(name, text.into_bytes()),
            None => toast(|| tr!("games-unreadable")),
        }
    });
}
