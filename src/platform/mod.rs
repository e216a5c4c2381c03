//! The browser's services, behind small safe functions.

#[macro_use]
mod global;

pub mod database;
mod events;
pub mod files;
pub mod local;
pub mod nostr;
pub mod owner;
pub mod packs;
pub mod slices;
pub mod sound;
mod timer;
mod wake_lock;

pub use events::{Listener, dispatch, listen, on_shortcut};
pub use global::Global;
use js_sys::{Array, Function, Promise, Reflect};
use leptos::prelude::*;
pub use timer::{Timer, after_frame, sleep};
pub use wake_lock::WakeLock;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, Response};

/// Milliseconds since 1970.
pub fn now_ms() -> u64 {
    js_sys::Date::now() as u64
}

pub fn now() -> oware_session::Moment {
    let steady = window().performance().map_or(0.0, |performance| performance.now());
    oware_session::Moment { steady: steady as u64, wall: now_ms() }
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

pub fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn browser_languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// A file of this site, by its path from `index.html`. The request leaves at once.
fn fetch(path: &str) -> impl Future<Output = Option<Response>> + use<> {
    // web/page/release-files.js makes sure that it belongs to this release.
    let request = call(&window(), "owareFile", &[path.into()]).and_then(Result::ok);
    let request = request.map(|promise| JsFuture::from(Promise::from(promise)));
    async { Some(request?.await.ok()?.unchecked_into()).filter(Response::ok) }
}

/// Where to start a worker's `script` from, so that it belongs to this release.
pub fn worker_address(script: &str) -> String {
    let address = call(&window(), "owareWorkerAddress", &[script.into()]);
    address.and_then(|address| address.ok()?.as_string()).unwrap_or_else(|| script.into())
}

pub fn fetch_text(path: &str) -> impl Future<Output = Option<String>> + use<> {
    let response = fetch(path);
    async { JsFuture::from(response.await?.text().ok()?).await.ok()?.as_string() }
}

/// A file as the site has it now, with its `Date` and `Age` headers in milliseconds if it has a date.
pub async fn fetch_fresh(path: &str) -> Option<(String, Option<(u64, u64)>)> {
    let options = window().navigator().on_line().then(web_sys::RequestInit::new)?;
    options.set_cache(web_sys::RequestCache::NoStore);
    let request = JsFuture::from(window().fetch_with_str_and_init(path, &options));
    let response: Response = Some(request.await.ok()?.unchecked_into()).filter(Response::ok)?;
    let header = |name| response.headers().get(name).ok().flatten();
    let age = header("age").and_then(|age| age.parse::<u64>().ok()).unwrap_or(0) * 1000;
    let date =
        header("date").map(|date| js_sys::Date::parse(&date)).filter(|date| date.is_finite());
    let text = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
    Some((text, date.map(|date| (date as u64, age))))
}

pub fn has_been_touched() -> bool {
    let activation = property(&window().navigator(), "userActivation");
    activation.and_then(|it| property(&it, "hasBeenActive")).is_none_or(|it| it.is_truthy())
}

pub fn can_vibrate() -> bool {
    property(&window().navigator(), "vibrate").is_some()
}

pub fn vibrate(ms: u32) {
    call(&window().navigator(), "vibrate", &[ms.into()]);
}

/// The first element that matches, if any.
pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// Moves the focus to the first element that matches, without scrolling.
pub fn focus(selector: &str) {
    find(selector)
        .map(|element| call(&element, "focus", &[object(&[("preventScroll", true.into())])]));
}

/// Scrolls as little as will bring the first element that matches into view.
pub fn reveal(selector: &str) {
    let options = object(&[("block", "nearest".into())]);
    find(selector).map(|element| call(&element, "scrollIntoView", &[options]));
}

/// A property that not every browser has.
pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into())
        .ok()
        .filter(|value| !value.is_undefined() && !value.is_null())
}

/// Calls a method that not every browser has. `None` if it is missing.
pub fn call(object: &JsValue, method: &str, args: &[JsValue]) -> Option<Result<JsValue, JsValue>> {
    let method: Function = property(object, method)?.dyn_into().ok()?;
    Some(method.apply(object, &args.iter().collect::<Array>()))
}

/// [`call`] for a method that returns a promise.
pub async fn call_async(
    object: &JsValue,
    method: &str,
    args: &[JsValue],
) -> Option<Result<JsValue, JsValue>> {
    Some(match call(object, method, args)? {
        Ok(promise) => JsFuture::from(Promise::resolve(&promise)).await,
        Err(error) => Err(error),
    })
}

/// A plain JavaScript object.
pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new().into();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}

/// A fault of ours that the player can live with. Every test fails on one.
pub fn log_fault(detail: &str) {
    #[cfg(target_arch = "wasm32")]
    web_sys::console::error_1(&detail.into());
    #[cfg(not(target_arch = "wasm32"))]
    panic!("{detail}");
}

/// The page's own script answers `oware-panic` with a message and a reload button.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        dispatch("oware-panic");
    }));
}
