//! A modal dialog, which is a sheet at the bottom of a phone.

use leptos::html;
use leptos::prelude::*;

use super::{Button, icon, watch, when};

/// `body` is built each time `open` becomes true. Escape, the cross and the backdrop all close it.
pub fn dialog(
    open: RwSignal<bool>,
    title: Signal<String>,
    body: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    erased(open, title, Box::new(body))
}

fn erased(
    open: RwSignal<bool>,
    title: Signal<String>,
    body: Box<dyn Fn() -> AnyView + Send>,
) -> AnyView {
    let node = NodeRef::<html::Dialog>::new();
    let close = move || _ = open.try_set(false);
    watch(move || {
        if let Some(dialog) = node.get().filter(|dialog| !open.get() && dialog.open()) {
            dialog.close();
        }
    });
    let content = move || {
        // Shown once its content is on the page, so that focus has somewhere to go.
        watch(move || _ = node.get().map(|dialog| dialog.show_modal()));
        view! {
            <div class="sheet">
                <div class="sheet-head">
                    <h2>{title}</h2>
                    {Button::new(text!("close")).icon(icon::CLOSE).class("icon-button").on_click(close)}
                </div>
                {body()}
                <div class="announcements unseen" aria-live="polite"></div>
            </div>
        }
        .into_any()
    };
    let on_click = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    // `close` comes late: by then the dialog may have been opened again.
    let on_close = move |event: web_sys::Event| {
        if !event_target::<web_sys::HtmlDialogElement>(&event).open() {
            close();
        }
    };
    view! {
        <dialog node_ref=node aria-label=title on:click=on_click on:close=on_close>{when(move || open.get(), content)}</dialog>
    }
    .into_any()
}
