//! Files to and from the player's device, and the dates that go with them.

use js_sys::{Array, Date, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlElement, Url};

use crate::platform;

/// Long enough for any browser to have started the download.
const LINK_LIFE_MS: u32 = 60_000;

/// Whether this is the browser inside a chat app or a social one, which ignores a download without a word.
fn is_in_app(agent: &str, is_installed: bool) -> bool {
    let names = ["; wv)", "FBAN", "FBAV", "Instagram", " Line/", "MicroMessenger", "Snapchat"];
    // On an iPhone, every real browser calls itself Safari.
    let is_apple_view = agent.contains(" Mobile/") && !agent.contains("Safari/") && !is_installed;
    is_apple_view || names.iter().any(|name| agent.contains(name))
}

pub fn can_download() -> bool {
    let navigator = window().navigator();
    let is_installed =
        platform::property(&navigator, "standalone").is_some_and(|it| it.is_truthy());
    !is_in_app(&navigator.user_agent().unwrap_or_default(), is_installed)
}

/// Offers a file to the share sheet. Returns whether the player saw it.
pub async fn share(name: &str, kind: &str, bytes: &[u8]) -> bool {
    let (parts, kind) =
        (Array::of1(&Uint8Array::from(bytes)), platform::object(&[("type", kind.into())]));
    let Ok(file) = File::new_with_u8_array_sequence_and_options(&parts, name, kind.unchecked_ref())
    else {
        return false;
    };
    let data = platform::object(&[("files", Array::of1(&file).into())]);
    match platform::call_async(&window().navigator(), "share", &[data]).await {
        Some(Ok(_)) => true,
        Some(Err(error)) => {
            platform::property(&error, "name").is_some_and(|name| name == "AbortError")
        }
        None => false,
    }
}

/// Screens use `parts::save`, which knows what to do where this cannot work.
pub fn download(name: &str, bytes: &[u8]) {
    let kind = platform::object(&[("type", "application/octet-stream".into())]);
    let blob = Blob::new_with_u8_array_sequence_and_options(
        &Array::of1(&Uint8Array::from(bytes)),
        kind.unchecked_ref(),
    );
    let url = blob.and_then(|blob| Url::create_object_url_with_blob(&blob));
    let (Ok(url), Ok(link)) = (url, document().create_element("a")) else { return };
    let _ = (link.set_attribute("href", &url), link.set_attribute("download", name));
    link.unchecked_ref::<HtmlElement>().click();
    spawn_local(async move {
        platform::sleep(LINK_LIFE_MS).await;
        let _ = Url::revoke_object_url(&url);
    });
}

/// `None` for a folder, or a file that has gone.
pub async fn contents(file: &File) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

fn date(ms: u64) -> Date {
    Date::new(&JsValue::from_f64(ms as f64))
}

/// Year, month and day, in local time.
pub fn numeric_date(ms: u64, separator: char) -> String {
    let date = date(ms);
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}{separator}{month:02}{separator}{day:02}")
}

/// As `language` writes it, in the player's region if the browser names one.
pub fn written_date(ms: u64, language: &str) -> String {
    let regional = platform::browser_languages().into_iter().find(|tag| tag.starts_with(language));
    let options = platform::object(&[("dateStyle", "medium".into())]);
    let locale = regional.as_deref().unwrap_or(language).into();
    platform::call(&date(ms), "toLocaleDateString", &[locale, options])
        .and_then(|written| written.ok()?.as_string())
        .map(|written| written.replace(' ', "\u{a0}"))
        .unwrap_or_else(|| numeric_date(ms, '-'))
}

#[cfg(test)]
mod tests {
    use super::is_in_app;

    #[test]
    fn browsers_inside_apps_are_told_from_real_ones() {
        let iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) AppleWebKit/605.1.15";
        for (agent, is_installed, expected) in [
            (format!("{iphone} Version/15.4 Mobile/15E148 Safari/604.1"), false, false),
            (format!("{iphone} Mobile/15E148"), true, false),
            (format!("{iphone} Mobile/15E148"), false, true),
            (format!("{iphone} Mobile/15E148 Safari/604.1 [FBAN/FBIOS]"), false, true),
            (
                "Mozilla/5.0 (Linux; Android 10; K) Chrome/100.0 Mobile Safari/537.36".into(),
                false,
                false,
            ),
            (
                "Mozilla/5.0 (Linux; Android 10; K; wv) Chrome/100.0 Mobile Safari/537.36".into(),
                false,
                true,
            ),
            (
                "Mozilla/5.0 (Android 10; Mobile; rv:100.0) Gecko/100.0 Firefox/100.0".into(),
                false,
                false,
            ),
        ] {
            assert_eq!(is_in_app(&agent, is_installed), expected, "{agent}");
        }
    }
}
