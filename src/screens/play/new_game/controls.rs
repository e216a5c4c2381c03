//! The form's two commonest parts.

use leptos::prelude::*;

use crate::parts::ui::choice;

pub fn pick(legend: Signal<String>, options: Vec<Signal<String>>, at: RwSignal<usize>) -> AnyView {
    choice(legend, options, move || at.get(), move |index| at.set(index))
}

pub fn help(text: Signal<String>) -> AnyView {
    view! { <p class="help" translate="no">{text}</p> }.into_any()
}
