//! Handing a file to the player: a download, else the share sheet, else its text to copy.

use wasm_bindgen_futures::spawn_local;

use super::ui::{copy_by_hand, toast, toast_with_action, write_clipboard};
use crate::platform::{files, now_ms};
use crate::state::{backup, storage};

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

/// Saves one file, or several with numbers in their names.
pub fn files(stem: &str, extension: &str, texts: Vec<String>) {
    let count = texts.len();
    for (number, text) in (1..).zip(texts) {
        let number = if count > 1 { format!("-{number}") } else { String::new() };
        file(format!("{stem}{number}.{extension}"), text.into_bytes());
    }
    if count > 1 {
        toast(move || tr!("games-several-files", count = count));
    }
}

pub fn backup() {
    spawn_local(async {
        let stem = format!("oware-backup-{}", files::numeric_date(now_ms(), '-'));
        match (backup::write().await, storage::health().was_cleared) {
            (Err(_), _) => toast(|| tr!("games-unreadable")),
            (Ok(texts), true) if texts.is_empty() => {
                toast(|| tr!("games-backup-erased", left = "none"))
            }
            (Ok(texts), false) if texts.is_empty() => toast(|| tr!("games-backup-empty")),
            (Ok(texts), true) => toast_with_action(
                || tr!("games-backup-erased", left = "some"),
                || tr!("games-backup-rest"),
                move || files(&stem, "json", texts.clone()),
            ),
            (Ok(texts), false) => files(&stem, "json", texts),
        }
    });
}
