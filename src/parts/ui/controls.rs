//! Buttons and form controls.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;

use super::icon::IconPath;
use super::{flag, live};

/// A button, or a link dressed as one. Its class is `button` unless [`Button::class`] gives another:
/// `button primary`, `button quiet`, `tool` (icon over label), `row` (in a menu), `icon-button`.
#[must_use]
pub struct Button {
    label: Signal<String>,
    icon: Option<IconPath>,
    class: &'static str,
    enabled: Signal<bool>,
}

impl Button {
    pub fn new(label: Signal<String>) -> Button {
        Button { label, icon: None, class: "button", enabled: flag(|| true) }
    }

    /// A line of a menu.
    pub fn row(label: Signal<String>, icon: IconPath) -> Button {
        Button::new(label).icon(icon).class("row")
    }

    pub fn icon(self, icon: IconPath) -> Button {
        Button { icon: Some(icon), ..self }
    }

    pub fn class(self, class: &'static str) -> Button {
        Button { class, ..self }
    }

    pub fn primary(self) -> Button {
        self.class("button primary")
    }

    /// A disabled button keeps its focus, so that a keyboard user is not thrown back to the top.
    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Button {
        Button { enabled: flag(enabled), ..self }
    }

    pub fn on_click(self, action: impl Fn() + 'static) -> AnyView {
        self.button(Box::new(action))
    }

    fn tooltip(&self) -> Signal<String> {
        if self.class.contains("icon-button") || self.class == "tool" {
            self.label
        } else {
            live(String::new)
        }
    }

    fn button(self, action: Box<dyn Fn()>) -> AnyView {
        let Button { label, icon, class, enabled } = self;
        let disabled = live(move || (!enabled.get()).to_string());
        let on_click = move |_| {
            if enabled.try_get_untracked() == Some(true) {
                action();
            }
        };
        view! {
            <button type="button" class=class title=self.tooltip() aria-disabled=disabled on:click=on_click>
                {icon.map(IconPath::view)}
                <span>{label}</span>
            </button>
        }
        .into_any()
    }

    pub fn link(self, href: Signal<String>) -> AnyView {
        view! { <a class=self.class title=self.tooltip() href=href>{self.icon.map(IconPath::view)}<span>{self.label}</span></a> }
            .into_any()
    }
}

/// One of a few options, side by side, as radio buttons.
pub fn choice(
    legend: Signal<String>,
    options: Vec<Signal<String>>,
    selected: impl Fn() -> usize + Send + Sync + 'static,
    select: impl Fn(usize) + 'static,
) -> AnyView {
    fn erased(
        legend: Signal<String>,
        options: Vec<Signal<String>>,
        selected: Box<dyn Fn() -> usize + Send + Sync>,
        select: Rc<dyn Fn(usize)>,
    ) -> AnyView {
        thread_local!(static GROUPS: Cell<u32> = const { Cell::new(0) });
        let group = format!("choice-{}", GROUPS.replace(GROUPS.get() + 1));
        let selected = std::sync::Arc::new(selected);
        let option = |(index, label): (usize, Signal<String>)| {
            let (select, selected) = (select.clone(), selected.clone());
            let checked = flag(move || selected() == index);
            view! {
                <label>
                    <input type="radio" name=group.clone() prop:checked=checked on:change=move |_| select(index) />
                    <span>{label}</span>
                </label>
            }
            .into_any()
        };
        let options: Vec<AnyView> = options.into_iter().enumerate().map(option).collect();
        view! { <fieldset class="choice"><legend>{legend}</legend><div>{options}</div></fieldset> }
            .into_any()
    }
    erased(legend, options, Box::new(selected), Rc::new(select))
}

/// A [`choice`] that keeps the place of the chosen option in `at`.
pub fn pick(legend: Signal<String>, options: Vec<Signal<String>>, at: RwSignal<usize>) -> AnyView {
    choice(legend, options, move || at.get(), move |index| at.set(index))
}

/// A line of small print.
pub fn help(text: Signal<String>) -> AnyView {
    view! { <p class="help" translate="no">{text}</p> }.into_any()
}

/// On or off, with a line of help.
pub fn switch(
    label: Signal<String>,
    help: Signal<String>,
    on: Signal<bool>,
    set: impl Fn(bool) + 'static,
) -> AnyView {
    fn erased(
        label: Signal<String>,
        help: Signal<String>,
        on: Signal<bool>,
        set: Box<dyn Fn(bool)>,
    ) -> AnyView {
        view! {
            <label class="switch">
                <span><b>{label}</b>" "<small>{help}</small></span>
                <input type="checkbox" role="switch" prop:checked=on on:change=move |event| set(event_target_checked(&event)) />
            </label>
        }
        .into_any()
    }
    erased(label, help, on, Box::new(set))
}

/// A labelled line of text. `keyboard` is its `inputmode`: `text` or `numeric`.
pub fn field(label: Signal<String>, keyboard: &'static str, value: RwSignal<String>) -> AnyView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                inputmode=keyboard
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=live(move || value.get())
                on:input=move |event| value.set(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

/// A labelled box for lines that are not prose, such as a record. `example` shows while it is empty.
pub fn lines_field(
    label: Signal<String>,
    rows: &'static str,
    example: &'static str,
    value: RwSignal<String>,
    set: Callback<String>,
) -> AnyView {
    view! {
        <label class="field">
            <span>{label}</span>
            <textarea
                rows=rows
                spellcheck="false"
                autocapitalize="off"
                placeholder=example
                prop:value=live(move || value.get())
                on:input=move |event| set.run(event_target_value(&event))
            ></textarea>
        </label>
    }
    .into_any()
}
