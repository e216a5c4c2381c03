//! Fluent messages. Reading one inside a reactive closure follows the language.

use std::cell::{Cell, RefCell};
use std::pin::Pin;

use fluent::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use leptos::prelude::*;
use oware_rules::{Pit, Side};

use crate::platform;

/// Each folder of `locales/`: its code and its own name for itself.
pub const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
pub const FALLBACK: &str = "en";

/// A message as a `String`: `tr!("play-captured", seeds = 3)`.
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::state::language::message($id, &[$((stringify!($name), $crate::state::language::Arg::from($value))),*])
    };
}

/// A message as a `Signal<String>`, for views. Its arguments may read signals.
macro_rules! text {
    ($id:literal) => { $crate::state::language::text($id) };
    ($id:literal, $($args:tt)+) => { $crate::state::language::following(Box::new(move || tr!($id, $($args)+))) };
}

/// A value put into a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(i32),
    Text(String),
}

macro_rules! numbers_are_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Arg {
                Arg::Number(number as i32)
            }
        }
    )*};
}
numbers_are_args!(u8, u16, u32, usize);

impl From<i32> for Arg {
    fn from(number: i32) -> Arg {
        Arg::Number(number)
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Arg {
        Arg::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Arg {
        Arg::Text(text.to_owned())
    }
}

impl From<Pit> for Arg {
    fn from(pit: Pit) -> Arg {
        Arg::Text(pit.to_string())
    }
}

/// `south` or `north`, for a selector.
impl From<Side> for Arg {
    fn from(side: Side) -> Arg {
        side.name().into()
    }
}

thread_local! {
    static BUNDLE: RefCell<Option<FluentBundle<FluentResource>>> = const { RefCell::new(None) };
    static LATEST_ASKED: Cell<&'static str> = const { Cell::new(FALLBACK) };
    /// Whether the text that the first move does not need has been added.
    static HAS_REST: Cell<bool> = const { Cell::new(false) };
}
global!(static LANGUAGE: &'static str = FALLBACK);

/// The code of the language on show.
pub fn current() -> &'static str {
    LANGUAGE.get()
}

/// The language we have for a tag such as `fr-CA`.
pub fn find_language(tag: &str) -> Option<&'static str> {
    let find = |wanted: &str| {
        LANGUAGES.iter().map(|&(code, _)| code).find(|code| code.eq_ignore_ascii_case(wanted))
    };
    find(tag).or_else(|| find(tag.split('-').next()?))
}

/// Fetches a language and switches to it. On failure the present one stays.
pub async fn load(code: &'static str) -> bool {
    LATEST_ASKED.set(code);
    if untrack(current) == code && BUNDLE.with_borrow(Option::is_some) {
        return true;
    }
    let Some(mut source) = fetch(code, "").await else {
        return false;
    };
    if HAS_REST.get() {
        let Some(rest) = fetch(code, "-rest").await else { return false };
        source += &rest;
    }
    LATEST_ASKED.get() != code || install(code, source)
}

/// `scripts/site/locales.js` writes these files, and fills any gap in them with English.
fn fetch(code: &str, part: &str) -> impl Future<Output = Option<String>> + use<> {
    let folder = if matches!(code, "en" | "fr") { "locales" } else { "packs" };
    platform::fetch_text(&format!("{folder}/{code}{part}.ftl"))
}

/// Adds the text that the first move does not need. The request leaves at once.
pub fn load_rest() -> Pin<Box<dyn Future<Output = bool>>> {
    let code = untrack(current);
    let request = (!HAS_REST.get()).then(|| fetch(code, "-rest"));
    Box::pin(async move {
        let Some(request) = request else { return true };
        let Some(Ok(rest)) = request.await.map(FluentResource::try_new) else { return false };
        if untrack(current) != code {
            return load_rest().await;
        }
        BUNDLE.with_borrow_mut(|bundle| bundle.as_mut().map(|it| it.add_resource_overriding(rest)));
        HAS_REST.set(true);
        true
    })
}

/// Switches to `source`, unless it is not Fluent (a host's error page, say).
pub fn install(code: &'static str, source: String) -> bool {
    let Ok(resource) = FluentResource::try_new(source) else { return false };
    let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    BUNDLE.set(Some(bundle));
    LANGUAGE.set(code);
    true
}

/// [`tr!`] for an id made at run time. Prefer the macro: a test checks its ids and arguments.
pub fn message(id: &str, args: &[(&str, Arg)]) -> String {
    LANGUAGE.track();
    let mut values = FluentArgs::new();
    for (name, arg) in args {
        let value: FluentValue = match arg {
            Arg::Number(number) => (*number).into(),
            Arg::Text(text) => text.as_str().into(),
        };
        values.set(*name, value);
    }
    let mut errors = Vec::new();
    let text = BUNDLE.with_borrow(|bundle| {
        let bundle = bundle.as_ref()?;
        Some(
            bundle
                .format_pattern(bundle.get_message(id)?.value()?, Some(&values), &mut errors)
                .into_owned(),
        )
    });
    if text.is_none() || !errors.is_empty() {
        platform::log_fault(&format!("message {id} is missing, or lacks an argument"));
    }
    text.unwrap_or_else(|| id.to_owned())
}

/// [`text!`] for an id chosen at run time.
pub fn text(id: &'static str) -> Signal<String> {
    following(Box::new(move || message(id, &[])))
}

/// Boxed, so that a signal's code is compiled once and not for each message.
pub fn following(text: Box<dyn Fn() -> String + Send + Sync>) -> Signal<String> {
    Signal::derive(text)
}

/// Runs `check` in each language, read from `locales/`. A missing message or argument panics.
#[cfg(test)]
pub fn in_every_language(mut check: impl FnMut(&str)) {
    for &(code, _) in LANGUAGES {
        let files = std::fs::read_dir(format!("locales/{code}")).unwrap();
        assert!(install(
            code,
            files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
        ));
        check(code);
    }
}
