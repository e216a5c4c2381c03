//! Passing messages: toasts for the eye and announcements for screen readers.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Button, dynamic, icon, keep, live};
use crate::platform::{self, Timer};

const TOAST_MS: u32 = 4500;
const ANNOUNCEMENTS_KEPT: u32 = 4;

/// Words are put together when shown, so that they follow a change of language.
type Words = Arc<dyn Fn() -> String + Send + Sync>;

#[derive(Clone)]
struct Toast {
    text: Words,
    action: Option<(Words, Arc<dyn Fn() + Send + Sync>)>,
}

global!(static TOAST: Option<Toast> = None);

fn show(toast: Option<Toast>) {
    TOAST.set(toast);
}

pub fn toast(text: impl Fn() -> String + Send + Sync + 'static) {
    show(Some(Toast { text: Arc::new(text), action: None }));
}

/// It stays until it is answered, closed or replaced, and may outlive the screen that raised it.
pub fn toast_with_action(
    text: impl Fn() -> String + Send + Sync + 'static,
    label: fn() -> String,
    action: impl Fn() + Send + Sync + 'static,
) {
    show(Some(Toast { text: Arc::new(text), action: Some((Arc::new(label), Arc::new(action))) }));
}

/// Says `text` to a screen reader, after whatever it is already saying.
pub fn announce(text: &str) {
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

/// [`announce`] from a dialog that is closing: the page behind one is silent.
pub fn announce_soon(text: String) {
    request_animation_frame(move || announce(&text));
}

/// Where both appear. The shell holds the only one.
pub fn messages_view() -> AnyView {
    let toast = dynamic(|| {
        let Some(Toast { text, action }) = TOAST.get() else {
            return ().into_any();
        };
        if action.is_none() {
            keep(Timer::after(TOAST_MS, || show(None)));
        }
        let action = action.map(|(label, action)| {
            Button::new(live(move || label())).class("button quiet").on_click(move || {
                show(None);
                action();
            })
        });
        let close = Button::new(text!("close"))
            .icon(icon::CLOSE)
            .class("icon-button")
            .on_click(|| show(None));
        view! { <div class="toast"><p>{live(move || text())}</p>{action}{close}</div> }.into_any()
    });
    view! {
        <div class="toasts" role="status">{toast}</div>
        <div id="announcements" class="unseen" role="log" aria-live="polite"></div>
    }
    .into_any()
}
