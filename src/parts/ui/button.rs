//! Buttons, and links dressed as them.
//!
//! The class is `button` unless another is given: `button primary`, `button quiet`, `button small`,
//! `tool` (icon over label), `row` (in a menu) or `icon-button`.

use leptos::prelude::*;

use super::icon::IconPath;

#[component]
pub fn Icon(icon: IconPath) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=icon.0 /></svg> }
}

/// For the buttons whose label may be hidden.
fn tooltip(class: &str, label: Signal<String>) -> Option<Signal<String>> {
    (class.contains("icon-button") || class == "tool").then_some(label)
}

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_click: UnsyncCallback<()>,
    #[prop(optional, into)] icon: Option<IconPath>,
    #[prop(default = "button")] class: &'static str,
    /// A disabled button keeps its focus, so that a keyboard user is not thrown back to the top.
    #[prop(optional, into)]
    disabled: Signal<bool>,
    /// The value of `data-action`.
    #[prop(optional)]
    action: Option<&'static str>,
) -> impl IntoView {
    let click = move |_| {
        if disabled.try_get_untracked() == Some(false) {
            untrack(|| on_click.run(()));
        }
    };
    view! {
        <button
            type="button"
            class=class
            title=tooltip(class, label)
            data-action=action
            aria-disabled=move || disabled.get().to_string()
            on:click=click
        >
            {icon.map(|icon| view! { <Icon icon /> })}
            <span>{label}</span>
        </button>
    }
}

#[component]
pub fn LinkButton(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] href: Signal<String>,
    #[prop(optional, into)] icon: Option<IconPath>,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    view! {
        <a class=class title=tooltip(class, label) href=href>
            {icon.map(|icon| view! { <Icon icon /> })}
            <span>{label}</span>
        </a>
    }
}
