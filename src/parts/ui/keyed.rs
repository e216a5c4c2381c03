//! A view that is built afresh when a value changes.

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
    let shown = StoredValue::new(None::<Owner>);
    let value = Memo::new(move |before| {
        let value = value();
        // Effects deep in the old view may be due to run still, and their signals are about to go.
        if before.is_some_and(|before| *before != value) {
            shown.read_value().iter().for_each(Owner::pause);
        }
        value
    });
    let view = move || {
        let value = value.get();
        untrack(|| children(value).into_any())
    };
    afresh(shown, Box::new(view))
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

/// Leptos replaces the elements when an `Either` changes arm.
fn afresh(
    shown: StoredValue<Option<Owner>>,
    view: Box<dyn Fn() -> AnyView + Send>,
) -> impl IntoView {
    let mut is_left = false;
    move || {
        shown.set_value(Owner::current().inspect(Owner::resume));
        is_left = !is_left;
        if is_left { Either::Left(view()) } else { Either::Right(view()) }
    }
}
