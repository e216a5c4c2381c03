//! The calls into `packs/online.js`, which signs, encrypts and talks to relays. See `web/online/`.

use js_sys::Array;
use leptos::prelude::window;
use oware_online::{Key, KeyPair, Signed};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

use super::{call, call_async, object, packs, property};

const PACK: &str = "owareOnline";

/// How the player's latest message stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Connecting,
    Sending,
    /// A relay holds it, or there is nothing to send.
    Sent,
    /// Every relay within reach has turned it down. It will be tried again.
    Refused,
    Offline,
}

/// Fetches the pack. Nothing else here works until this has returned true.
pub async fn load() -> bool {
    property(&window(), PACK).is_some() || packs::run("online.js").await
}

fn ask(function: &str, args: &[JsValue]) -> JsValue {
    let answer = call(&property(&window(), PACK).unwrap_or_default(), function, args);
    answer.and_then(Result::ok).unwrap_or_default()
}

fn list<T: AsRef<str>>(items: &[T]) -> JsValue {
    items.iter().map(|item| JsValue::from(item.as_ref())).collect::<Array>().into()
}

pub fn new_keys() -> Option<KeyPair> {
    serde_json::from_str(&ask("newKeys", &[]).as_string()?).ok()
}

/// Where messages are filed on relays, and what they are encrypted with.
#[derive(Clone)]
pub struct Topic {
    pub name: String,
    pub secret: Key,
}

impl Topic {
    /// Times are in seconds.
    pub fn seal(&self, text: &str, keys: &KeyPair, time: u64, lifetime: u64) -> Option<String> {
        let message = object(&[
            ("text", text.into()),
            ("topic", self.name.as_str().into()),
            ("secret", self.secret.as_str().into()),
            ("key", keys.private.as_str().into()),
            ("time", (time as f64).into()),
            ("expires", ((time + lifetime) as f64).into()),
        ]);
        ask("seal", &[message]).as_string()
    }

    pub fn unseal(&self, envelope: &str) -> Option<Signed> {
        let (topic, secret) = (self.name.as_str().into(), self.secret.as_str().into());
        let sealed = object(&[("envelope", envelope.into()), ("topic", topic), ("secret", secret)]);
        serde_json::from_str(&ask("unseal", &[sealed]).as_string()?).ok()
    }

    /// Listens to `authors`, or with none to anybody.
    pub fn join(
        &self,
        relays: &[String],
        authors: &[&str],
        hear: impl Fn(Vec<Signed>) + 'static,
        report: impl Fn(Delivery) + 'static,
    ) -> Channel {
        let topic = self.clone();
        let hear = Closure::<dyn Fn(JsValue)>::new(move |envelopes: JsValue| {
            let envelopes = envelopes.unchecked_into::<Array>();
            hear(envelopes.iter().filter_map(|it| topic.unseal(&it.as_string()?)).collect());
        });
        let report = Closure::<dyn Fn(JsValue)>::new(move |name: JsValue| {
            report(match name.as_string().unwrap_or_default().as_str() {
                "connecting" => Delivery::Connecting,
                "sending" => Delivery::Sending,
                "sent" => Delivery::Sent,
                "refused" => Delivery::Refused,
                _ => Delivery::Offline,
            });
        });
        let options = object(&[
            ("relays", list(relays)),
            ("topic", self.name.as_str().into()),
            ("authors", list(authors)),
            ("hear", hear.as_ref().clone()),
            ("report", report.as_ref().clone()),
        ]);
        Channel { handle: ask("join", &[options]), _callbacks: [hear, report] }
    }
}

/// Listens and sends until it is dropped.
#[must_use]
pub struct Channel {
    handle: JsValue,
    _callbacks: [Closure<dyn Fn(JsValue)>; 2],
}

impl Channel {
    /// Gets our envelope to every relay, and the opponent's to any that has forgotten it.
    pub fn keep(&self, own: &str, other: &str) {
        call(&self.handle, "keep", &[own.into(), other.into()]);
    }

    /// Returns once a relay has said again all that it holds.
    pub fn refresh(&self) -> impl Future<Output = ()> + use<> {
        let handle = self.handle.clone();
        async move { drop(call_async(&handle, "refresh", &[]).await) }
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        call(&self.handle, "close", &[]);
    }
}

/// `works`, `refuses` or `unreachable`. `time` is in seconds.
pub async fn probe(relay: &str, time: u64) -> String {
    let pack = property(&window(), PACK).unwrap_or_default();
    let answer = call_async(&pack, "probe", &[relay.into(), (time as f64).into()]).await;
    answer.and_then(|it| it.ok()?.as_string()).unwrap_or_else(|| "unreachable".into())
}

/// The `count` of `relays` that answer first.
pub async fn quickest(relays: &[String], count: usize) -> Vec<String> {
    let pack = property(&window(), PACK).unwrap_or_default();
    let answer = call_async(&pack, "quickest", &[list(relays), (count as u32).into()]).await;
    let chosen = answer.and_then(Result::ok).and_then(|it| it.dyn_into::<Array>().ok());
    chosen.unwrap_or_default().iter().filter_map(|relay| relay.as_string()).collect()
}

/// A picture's address.
pub fn qr_code(text: &str) -> String {
    ask("qrCode", &[text.into()]).as_string().unwrap_or_default()
}
