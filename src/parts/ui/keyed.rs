//! A view that is built afresh when a value changes.

use std::sync::{Arc, Mutex};

use leptos::either::Either;
use leptos::prelude::*;

/// Builds its children from nothing each time `value` changes. A closure in a view would patch the
/// old elements into the new ones, which breaks a board, a dialog and anything else with a `NodeRef`.
#[component]
pub fn Keyed<T, V>(
    value: impl Fn() -> T + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let held = Arc::new(Mutex::new(None));
    let latest = held.clone();
    let has_changed = move || {
        let value = Some(value());
        latest.lock().is_ok_and(|mut latest| std::mem::replace(&mut *latest, value) != *latest)
    };
    let view = move || {
        let value = held.lock().ok().and_then(|value| value.clone());
        value.map_or_else(|| ().into_any(), |value| children(value).into_any())
    };
    afresh(Box::new(has_changed), Box::new(view))
}

/// Leptos's `Show`, compiled once and not for each use.
#[component]
pub fn Show(
    when: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    either(Box::new(when), children, fallback)
}

fn either(
    when: Box<dyn Fn() -> bool + Send + Sync>,
    children: ChildrenFn,
    fallback: ViewFn,
) -> AnyView {
    view! { <Keyed value=when let:is_shown>{if is_shown { children() } else { fallback.run() }}</Keyed> }.into_any()
}

/// Apart from [`Keyed`], so that it is compiled once and not for each type of value.
fn afresh(
    has_changed: Box<dyn Fn() -> bool + Send + Sync>,
    view: Box<dyn Fn() -> AnyView + Send>,
) -> impl IntoView {
    let shown = StoredValue::new(None::<Owner>);
    // Leptos replaces the elements when an `Either` changes arm.
    let is_left = Memo::new(move |before| {
        let has_changed = has_changed();
        // Effects deep in the old view may be due to run still, and their signals are about to go.
        shown.read_value().iter().filter(|_| has_changed).for_each(Owner::pause);
        (before == Some(&true)) != has_changed
    });
    move || {
        let is_left = is_left.get();
        shown.set_value(Owner::current().inspect(Owner::resume));
        if is_left { Either::Left(untrack(&view)) } else { Either::Right(untrack(&view)) }
    }
}
