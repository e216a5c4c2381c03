//! The controls of a form.

use std::cell::Cell;

use leptos::prelude::*;

/// One of a few options, side by side, as radio buttons.
#[component]
pub fn Choice<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] legend: Signal<String>,
    /// Each value with its label.
    #[prop(into)]
    options: Vec<(T, Signal<String>)>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_change: UnsyncCallback<T>,
) -> impl IntoView {
    let (values, labels): (Vec<T>, Vec<_>) = options.into_iter().unzip();
    let known = values.clone();
    let chosen = Signal::derive(move || known.iter().position(|it| *it == *value.read()));
    let choose = UnsyncCallback::new(move |index: usize| on_change.run(values[index].clone()));
    view! { <Radios legend labels chosen choose /> }
}

/// Apart from [`Choice`], so that it is compiled once and not for each type of value.
#[component]
fn Radios(
    legend: Signal<String>,
    labels: Vec<Signal<String>>,
    chosen: Signal<Option<usize>>,
    choose: UnsyncCallback<usize>,
) -> impl IntoView {
    thread_local!(static GROUPS: Cell<u32> = const { Cell::new(0) });
    let group = format!("choice-{}", GROUPS.replace(GROUPS.get() + 1));
    let radio = |(index, label): (usize, Signal<String>)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| choose.run(index)
                />
                <span>{label}</span>
            </label>
        }
    };
    let radios = labels.into_iter().enumerate().map(radio).collect_view();
    view! { <fieldset class="choice"><legend>{legend}</legend><div>{radios}</div></fieldset> }
}

/// A line of small print.
#[component]
pub fn Help(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class="help" translate="no">{text}</p> }
}

/// On or off.
#[component]
pub fn Switch(
    #[prop(into)] label: Signal<String>,
    #[prop(optional, into)] help: Signal<String>,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: UnsyncCallback<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span><b>{label}</b>" "<small>{help}</small></span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=on
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
        </label>
    }
}

/// A labelled line of text.
#[component]
pub fn Field(
    #[prop(into)] label: Signal<String>,
    value: RwSignal<String>,
    /// Asks a phone for its keyboard of digits.
    #[prop(optional)]
    numeric: bool,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                inputmode=if numeric { "numeric" } else { "text" }
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=value
                on:input=move |event| value.set(event_target_value(&event))
            />
        </label>
    }
}

/// A labelled box for lines that are not prose, such as a record.
#[component]
pub fn TextArea(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: UnsyncCallback<String>,
    #[prop(default = 5)] rows: u8,
    /// Shown while it is empty.
    #[prop(optional)]
    example: &'static str,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <textarea
                rows=rows.to_string()
                spellcheck="false"
                autocapitalize="off"
                placeholder=example
                prop:value=value
                on:input=move |event| on_input.run(event_target_value(&event))
            ></textarea>
        </label>
    }
}
