//! The few boxes that this screen is laid out with.

use leptos::prelude::*;

pub fn card(class: &'static str, title: Signal<String>, parts: Vec<AnyView>) -> AnyView {
    view! { <section class=class><h3>{title}</h3>{parts}</section> }.into_any()
}

pub fn buttons(buttons: Vec<AnyView>) -> AnyView {
    view! { <div class="actions">{buttons}</div> }.into_any()
}
