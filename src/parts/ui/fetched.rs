//! Views whose code or data has to be fetched first.

use std::pin::Pin;
use std::rc::Rc;

use leptos::either::EitherOf4;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::Button;

type Builder = Rc<dyn Fn() -> AnyView>;
type Fetch = Box<dyn Fn() -> Pin<Box<dyn Future<Output = Option<Builder>>>>>;

/// Its children are given what `load` brings. If that is `None`, the player can try again.
#[component]
pub fn Fetched<T, F, V>(
    load: impl Fn() -> F + 'static,
    /// Shown meanwhile, in place of "Loading".
    #[prop(optional, into)]
    fallback: Option<ViewFn>,
    children: impl Fn(T) -> V + 'static,
) -> impl IntoView
where
    T: Clone + 'static,
    F: Future<Output = Option<T>> + 'static,
    V: IntoView + 'static,
{
    let children = Rc::new(children);
    let fetch: Fetch = Box::new(move || {
        let (loading, children) = (load(), children.clone());
        Box::pin(async move {
            let value = loading.await?;
            Some(Rc::new(move || children(value.clone()).into_any()) as Builder)
        })
    });
    view! { <Waiting fetch fallback /> }
}

/// A view whose `code` is declared with `later!`.
#[component]
pub fn Later<F: Future<Output = Option<fn() -> AnyView>> + 'static>(
    code: impl Fn() -> F + 'static,
    #[prop(optional, into)] fallback: Option<ViewFn>,
) -> impl IntoView {
    view! { <Fetched load=code nostrip:fallback=fallback let:view>{view()}</Fetched> }
}

/// Apart from [`Fetched`], so that it is compiled once and not for each use. `Suspense` and
/// `LocalResource` would do the same, but the first move's budget has no room for them.
#[component]
fn Waiting(fetch: Fetch, fallback: Option<ViewFn>) -> impl IntoView {
    let outcome = RwSignal::new_local(None);
    let start = UnsyncCallback::new(move |()| {
        let fetching = fetch();
        spawn_local(async move { _ = outcome.try_set(Some(fetching.await)) });
    });
    start.run(());
    let retry = move || {
        outcome.set(None);
        start.run(());
    };
    move || match (outcome.get(), &fallback) {
        (Some(Some(build)), _) => EitherOf4::A(untrack(|| build())),
        (Some(None), _) => EitherOf4::B(view! { <Failure on_retry=retry /> }),
        (None, Some(fallback)) => EitherOf4::C(fallback.run()),
        (None, None) => {
            EitherOf4::D(view! { <p class="loading" role="status">{text!("loading")}</p> })
        }
    }
}

#[component]
fn Failure(#[prop(into)] on_retry: UnsyncCallback<()>) -> impl IntoView {
    view! {
        <div class="page">
            <div class="card">
                <p role="alert">{text!("download-failed")}</p>
                <Button label=text!("try-again") class="button primary" on_click=on_retry />
            </div>
        </div>
    }
}
