//! Views whose code or data has to be fetched first.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Button, dynamic};

type Builder = Box<dyn Fn() -> AnyView>;
type Fetch = Pin<Box<dyn Future<Output = Option<Builder>>>>;

/// `view` of what `fetch` gives: at once if it is at hand, and with a way to try again if it fails.
pub fn fetched<T: Clone + 'static, F: Future<Output = Option<T>> + 'static>(
    fetch: impl Fn() -> F + Send + 'static,
    view: impl Fn(T) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    fetched_behind(loading, fetch, view)
}

fn loading() -> AnyView {
    view! { <p class="loading" role="status">{text!("loading")}</p> }.into_any()
}

/// [`fetched`], with something of the caller's own to show meanwhile.
pub fn fetched_behind<T: Clone + 'static, F: Future<Output = Option<T>> + 'static>(
    meanwhile: impl Fn() -> AnyView + Send + 'static,
    fetch: impl Fn() -> F + Send + 'static,
    view: impl Fn(T) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    erased(
        Box::new(meanwhile),
        Box::new(move || {
            let (fetching, view) = (fetch(), view.clone());
            Box::pin(async move {
                let value = fetching.await?;
                Some(Box::new(move || view(value.clone())) as Builder)
            })
        }),
    )
}

fn erased(
    meanwhile: Box<dyn Fn() -> AnyView + Send>,
    fetch: Box<dyn Fn() -> Fetch + Send>,
) -> AnyView {
    let (arrived, again) = (StoredValue::new_local(None), Trigger::new());
    dynamic(move || {
        again.track();
        let ready = arrived.write_value().take();
        untrack(|| match ready.map_or_else(|| start(fetch(), arrived, again), Poll::Ready) {
            Poll::Ready(Some(view)) => view(),
            Poll::Ready(None) => failure(again),
            Poll::Pending => meanwhile(),
        })
    })
}

fn start(
    mut fetching: Fetch,
    arrived: StoredValue<Option<Option<Builder>>, LocalStorage>,
    again: Trigger,
) -> Poll<Option<Builder>> {
    let at_hand = fetching.as_mut().poll(&mut Context::from_waker(Waker::noop()));
    if at_hand.is_pending() {
        spawn_local(async move {
            let outcome = Some(fetching.await);
            // The view may have gone meanwhile.
            if arrived.try_set_value(outcome).is_none() {
                again.notify();
            }
        });
    }
    at_hand
}

fn failure(again: Trigger) -> AnyView {
    view! {
        <div class="page">
            <div class="card">
                <p role="alert">{text!("download-failed")}</p>
                {Button::new(text!("try-again")).primary().on_click(move || again.notify())}
            </div>
        </div>
    }
    .into_any()
}
