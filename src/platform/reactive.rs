//! Reactive pieces of one type each. Every distinct closure type in a view costs download size.

use std::any::Any;

use leptos::either::Either;
use leptos::prelude::*;

/// Text, or an attribute's value, that follows the signals it reads.
pub fn live(text: impl Fn() -> String + Send + Sync + 'static) -> Signal<String> {
    fn erased(text: Box<dyn Fn() -> String + Send + Sync>) -> Signal<String> {
        Signal::derive(text)
    }
    erased(Box::new(text))
}

type Condition = Box<dyn Fn() -> bool + Send + Sync>;

pub fn flag(condition: impl Fn() -> bool + Send + Sync + 'static) -> Signal<bool> {
    fn erased(condition: Condition) -> Signal<bool> {
        Signal::derive(condition)
    }
    erased(Box::new(condition))
}

/// A [`flag`] that wakes its readers only when it changes.
pub fn memo_flag(condition: impl Fn() -> bool + Send + Sync + 'static) -> Signal<bool> {
    fn erased(condition: Condition) -> Signal<bool> {
        Memo::new(move |_| condition()).into()
    }
    erased(Box::new(condition))
}

/// A view built from scratch each time a signal that it reads changes.
pub fn dynamic(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn erased(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        // Changing arm stops Leptos from patching the old elements into an unrelated new view.
        let mut left = false;
        (move || {
            left = !left;
            if left { Either::Left(view()) } else { Either::Right(view()) }
        })
        .into_any()
    }
    erased(Box::new(view))
}

/// `view`, built once each time `condition` becomes true.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn erased(shown: Signal<bool>, view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        dynamic(move || if shown.get() { untrack(&view) } else { ().into_any() })
    }
    erased(memo_flag(condition), Box::new(view))
}

/// Runs `effect` once the view is on the page, and again when a signal that it reads changes.
pub fn watch(effect: impl FnMut() + 'static) {
    fn erased(effect: Box<dyn FnMut()>) {
        Effect::new(effect);
    }
    erased(Box::new(effect));
}

/// Keeps a timer or an engine job until the enclosing effect runs again or the view goes.
pub fn keep(guard: impl Any) {
    fn erased(guard: Box<dyn Any>) {
        StoredValue::new_local(guard);
    }
    erased(Box::new(guard));
}

/// An owner with no parent, for what must outlive the view that makes it.
pub fn root_owner() -> Owner {
    let current = Owner::current();
    let root = Owner::new_root(None);
    match current {
        Some(current) => current.set(),
        None => root.clone().unset(),
    }
    root
}
