//! The calls into `packs/online.js`, which signs, encrypts and talks to relays. See `web/online/`.

use js_sys::Array;
use leptos::prelude::window;
use oware_online::{Key, Signed};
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
    /// The relays within reach have asked for a rest. It will go afterwards.
    Resting,
    /// Every relay within reach has turned it down.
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

/// One of the functions of `web/online/envelope.js` that take and give text.
pub fn compute(function: &str, args: &[&str]) -> Option<String> {
    ask(function, &args.iter().map(|&arg| arg.into()).collect::<Vec<_>>()).as_string()
}

/// Where messages are filed on relays, and what they are encrypted with.
#[derive(Clone)]
pub struct Topic {
    pub name: String,
    pub secret: Key,
}

impl Topic {
    /// Times are in seconds.
    pub fn seal(&self, text: &str, private: &Key, time: u64, lifetime: u64) -> Option<String> {
        let message = object(&[
            ("text", text.into()),
            ("topic", self.name.as_str().into()),
            ("secret", self.secret.as_str().into()),
            ("key", private.as_str().into()),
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

    /// Listens to `authors`, or with none to anybody. `spares` are written to when `relays` fail.
    pub fn join(
        &self,
        relays: &[String],
        spares: &[String],
        authors: &[&Key],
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
                "resting" => Delivery::Resting,
                "refused" => Delivery::Refused,
                _ => Delivery::Offline,
            });
        });
        let options = object(&[
            ("relays", list(relays)),
            ("topic", self.name.as_str().into()),
            ("spares", list(spares)),
            ("authors", list(&authors.iter().map(|key| key.as_str()).collect::<Vec<_>>())),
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

    /// While it is urgent, its messages go first and a dead socket is noticed sooner.
    pub fn hurry(&self, is_urgent: bool) {
        call(&self.handle, "hurry", &[is_urgent.into()]);
    }

    /// Asks each relay again for all that it holds. Returns whether any answered.
    pub fn refresh(&self) -> impl Future<Output = bool> + use<> {
        let handle = self.handle.clone();
        async move { call_async(&handle, "refresh", &[]).await == Some(Ok(JsValue::TRUE)) }
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        call(&self.handle, "close", &[]);
    }
}

/// What a relay does with a test message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Works,
    Refuses,
    /// It takes the message, but does not give it to anybody else.
    Withholds,
    Unreachable,
}

impl Verdict {
    pub const fn name(self) -> &'static str {
        ["works", "refuses", "withholds", "unreachable"][self as usize]
    }
}

async fn await_answer(function: &str, args: &[JsValue]) -> Option<JsValue> {
    call_async(&property(&window(), PACK)?, function, args).await?.ok()
}

/// `time` is in seconds.
pub async fn probe(relay: &str, time: u64) -> Verdict {
    let answer = await_answer("probe", &[relay.into(), (time as f64).into()]).await;
    let mut known = [Verdict::Works, Verdict::Refuses, Verdict::Withholds].into_iter();
    known.find(|it| answer == Some(it.name().into())).unwrap_or(Verdict::Unreachable)
}

/// The first `count` of `relays` to pass a [`probe`].
pub async fn choose(relays: &[String], count: usize, time: u64) -> Vec<String> {
    let args = [list(relays), (count as u32).into(), (time as f64).into()];
    let chosen = await_answer("choose", &args).await.and_then(|it| it.dyn_into::<Array>().ok());
    chosen.unwrap_or_default().iter().filter_map(|relay| relay.as_string()).collect()
}

/// Shows `count` on the icon of an installed app, where the browser can.
pub fn set_badge(count: usize) {
    let (navigator, count) = (window().navigator(), JsValue::from(count as u32));
    wasm_bindgen_futures::spawn_local(async move {
        _ = call_async(&navigator, "setAppBadge", &[count]).await
    });
}
