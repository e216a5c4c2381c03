//! Handing text to the player: the share sheet, else the clipboard, else a field to copy from.

use crate::parts::ui::Show;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Dialog, toast};
use crate::platform::{call_async, object, property};

global!(static TO_COPY_BY_HAND: String = String::new());

pub fn share(url: String) {
    share_message(String::new(), url);
}

/// A link, with a few words before it.
pub fn share_message(text: String, url: String) {
    spawn_local(async move {
        let title = ("title", untrack(|| tr!("app-name")).into());
        let fields = [title, ("url", url.as_str().into()), ("text", text.as_str().into())];
        let data = object(&fields[..if text.is_empty() { 2 } else { 3 }]);
        let handled = match call_async(&window().navigator(), "share", &[data]).await {
            Some(Ok(_)) => true,
            Some(Err(error)) => property(&error, "name").is_some_and(|name| name == "AbortError"),
            None => false,
        };
        if !handled {
            copy(format!("{text} {url}").trim_start().to_owned());
        }
    });
}

/// Whether the browser allowed it.
pub async fn write_clipboard(text: &str) -> bool {
    let clipboard = property(&window().navigator(), "clipboard").unwrap_or_default();
    matches!(call_async(&clipboard, "writeText", &[text.into()]).await, Some(Ok(_)))
}

pub fn copy(text: String) {
    spawn_local(async move {
        if write_clipboard(&text).await {
            toast(|| tr!("copied"));
        } else {
            copy_by_hand(text);
        }
    });
}

pub fn copy_by_hand(text: String) {
    TO_COPY_BY_HAND.set(text);
}

/// The shell holds the only one.
#[component]
pub fn CopyByHand() -> impl IntoView {
    view! {
        <Show when=|| !TO_COPY_BY_HAND.with(String::is_empty)>
            <Dialog title=text!("copy-title") on_close=|| copy_by_hand(String::new())>
                // A field of one line would drop a record's line breaks.
                <label class="field">
                    <span>{text!("copy-by-hand")}</span>
                    <textarea rows="4" readonly="" prop:value=|| TO_COPY_BY_HAND.get()></textarea>
                </label>
            </Dialog>
        </Show>
    }
}
