//! A modal dialog, which is a sheet at the bottom of a phone.

use leptos::html;
use leptos::prelude::*;

use super::{Button, icon};

/// It is open for as long as it is on the page, so put it in a `Show`.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    /// Escape, the cross or the backdrop was used.
    #[prop(into)]
    on_close: UnsyncCallback<()>,
    children: Children,
) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    node.on_load(|dialog| _ = dialog.show_modal());
    // Only closing gives the focus back to where it was. Removing does not.
    on_cleanup(move || node.try_get_untracked().flatten().map_or((), |dialog| dialog.close()));
    // The `close` event comes late, when another dialog may have taken this one's place.
    let close = move || {
        if !node.is_disposed() {
            on_close.run(());
        }
    };
    let on_click = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    view! {
        <dialog node_ref=node aria-label=title on:click=on_click on:close=move |_| close()>
            <div class="sheet">
                <div class="sheet-head">
                    <h2>{title}</h2>
                    <Button label=text!("close") icon=icon::CLOSE class="icon-button" on_click=close />
                </div>
                {children()}
                <div class="announcements unseen" aria-live="polite"></div>
            </div>
        </dialog>
    }
}
