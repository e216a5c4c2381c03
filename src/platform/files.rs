//! Files to and from the player's device, and the dates that go with them.

use js_sys::{Array, Date, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlElement, Url};

use crate::platform;

/// Long enough for any browser to have started the download.
const LINK_LIFE_MS: u32 = 60_000;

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
