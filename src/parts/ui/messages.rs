//! Passing messages: toasts for the eye and announcements for screen readers.

use std::sync::Arc;

use leptos::prelude::*;
use oware_link::Screen;

use super::{Button, Keyed, icon};
use crate::platform::{self, Timer};
use crate::state::route;

const TOAST_MS: u32 = 4500;
const ANNOUNCEMENTS_KEPT: u32 = 4;

/// Words are put together when shown, so that they follow a change of language.
type Words = Arc<dyn Fn() -> String + Send + Sync>;
type Action = (Words, Arc<dyn Fn() + Send + Sync>);

#[derive(Clone)]
struct Toast {
    text: Words,
    action: Option<Action>,
    /// The screen that it belongs to.
    screen: Option<Screen>,
}

impl PartialEq for Toast {
    fn eq(&self, other: &Toast) -> bool {
        Arc::ptr_eq(&self.text, &other.text)
    }
}

global!(static TOAST: Option<Toast> = None);

fn show(toast: Option<Toast>) {
    TOAST.set(toast);
}

/// A message for the screen on show. It goes after a moment, or with that screen.
pub fn toast(text: impl Fn() -> String + Send + Sync + 'static) {
    show(Some(Toast { text: Arc::new(text), action: None, screen: Some(route::current().screen) }));
}

/// It stays until it is answered, closed or replaced, or its screen is left.
pub fn toast_with_action(
    text: impl Fn() -> String + Send + Sync + 'static,
    label: fn() -> String,
    action: impl Fn() + Send + Sync + 'static,
) {
    let action: Option<Action> = Some((Arc::new(label), Arc::new(action)));
    show(Some(Toast { text: Arc::new(text), action, screen: Some(route::current().screen) }));
}

/// Takes away the screen's message, once its action would no longer do what it says.
pub fn withdraw_toast() {
    if TOAST.peek(|toast| toast.as_ref().is_some_and(|it| it.screen.is_some())) {
        show(None);
    }
}

/// [`toast_with_action`] about the whole site, so it stays from screen to screen.
pub fn site_toast(text: fn() -> String, label: fn() -> String, action: fn()) {
    toast_with_action(text, label, action);
    TOAST.update(|toast| toast.iter_mut().for_each(|toast| toast.screen = None));
}

/// Says `text` to a screen reader, after whatever it is already saying.
pub fn announce(text: &str) {
    let text = text.to_owned();
    announce_with(move || text);
}

/// [`announce`], with the words found only once the screen has been drawn.
pub fn announce_with(text: impl FnOnce() -> String + 'static) {
    platform::after_frame(move || write_to_logs(&untrack(text)));
}

fn write_to_logs(text: &str) {
    // The page behind a dialog is silent, so each dialog has a log of its own.
    for selector in ["#announcements", "dialog[open] .announcements"] {
        let (Some(log), Ok(line)) = (platform::find(selector), document().create_element("p"))
        else {
            continue;
        };
        line.set_text_content(Some(text));
        let _ = log.append_child(&line);
        if let Some(oldest) =
            log.first_element_child().filter(|_| log.child_element_count() > ANNOUNCEMENTS_KEPT)
        {
            oldest.remove();
        }
    }
}

/// Where both appear. The shell holds the only one.
#[component]
pub fn Messages() -> impl IntoView {
    Effect::new(|| {
        let here = route::opened().screen;
        if TOAST.peek(|toast| toast.as_ref().and_then(|it| it.screen).is_some_and(|it| it != here))
        {
            show(None);
        }
    });
    view! {
        <div class="toasts" role="status">
            <Keyed value=|| TOAST.get() let:toast>{toast.map(|toast| view! { <ToastBar toast /> })}</Keyed>
        </div>
        <div id="announcements" class="unseen" role="log" aria-live="polite"></div>
    }
}

#[component]
fn ToastBar(toast: Toast) -> impl IntoView {
    let Toast { text, action, .. } = toast;
    StoredValue::new_local(action.is_none().then(|| Timer::after(TOAST_MS, || show(None))));
    let action = action.map(|(label, action)| {
        let on_click = move || {
            show(None);
            action();
        };
        view! { <Button label=move || label() class="button quiet" on_click /> }
    });
    view! {
        <div class="toast">
            <p translate="no">{move || text()}</p>
            {action}
            <Button label=text!("close") icon=icon::CLOSE class="icon-button" on_click=|| show(None) />
        </div>
    }
}
