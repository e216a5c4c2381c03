//! The small parts that the club's pages share.

use leptos::prelude::*;
use oware_link::club::Address;
use oware_tournament::TieBreak;

use super::wording;
use crate::parts::ui::{LinkButton, icon};

/// A page's title, after the way back and before its tools.
#[component]
pub fn Heading(
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] about: Signal<String>,
    back: Address,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <header class="club-head">
            <LinkButton label=text!("club-back") icon=icon::BACK class="icon-button" href=back.route().href() />
            <div><h2>{title}</h2><p class="help">{about}</p></div>
            {children.map(|children| children())}
        </header>
    }
}

/// A page with one thing to say.
#[component]
pub fn Notice(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let home = || {
        view! { <LinkButton label=text!("club-home") href=Address::Home.route().href() /> }
            .into_any()
    };
    view! {
        <div class="page">
            <div class="card">
                <p role="alert">{text}</p>
                <div class="actions">{children.map_or_else(home, |children| children())}</div>
            </div>
        </div>
    }
}

/// One of many, each known by a number.
#[component]
pub fn Select(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] options: Signal<Vec<(usize, String)>>,
    /// With none, it stands at a blank line.
    #[prop(optional, into)]
    value: Signal<Option<usize>>,
    #[prop(into)] on_change: UnsyncCallback<usize>,
) -> impl IntoView {
    let lines = move || {
        let (options, value) = (options.get(), value.get());
        let line = |(number, label): (usize, String)| {
            view! { <option value=number.to_string() prop:selected=value == Some(number)>{label}</option> }
        };
        (
            value.is_none().then(|| view! { <option value="" prop:selected=true></option> }),
            options.into_iter().map(line).collect_view(),
        )
    };
    let choose = move |event| {
        let select: web_sys::HtmlElement = event_target(&event);
        event_target_value(&event).parse().into_iter().for_each(|number| on_change.run(number));
        // The choice may have been refused, or be one that the list does not go on showing.
        let shown = value.try_get_untracked().flatten().map(|number| number.to_string());
        let _ = js_sys::Reflect::set(&select, &"value".into(), &shown.unwrap_or_default().into());
    };
    view! { <label class="field"><span>{label}</span><select on:change=choose>{lines}</select></label> }
}

/// Several of a few, in the order in which they were tapped.
#[component]
pub fn Sequence(
    #[prop(into)] legend: Signal<String>,
    options: Vec<(usize, Signal<String>)>,
    #[prop(into)] chosen: Signal<Vec<usize>>,
    #[prop(into)] on_change: UnsyncCallback<Vec<usize>>,
) -> impl IntoView {
    let chip = |(number, label): (usize, Signal<String>)| {
        let place = move || chosen.read().iter().position(|&it| it == number);
        let toggle = move |_| {
            let mut chosen = chosen.get_untracked();
            match untrack(place) {
                Some(place) => _ = chosen.remove(place),
                None => chosen.push(number),
            }
            on_change.run(chosen);
        };
        view! {
            <button type="button" class="button" aria-pressed=move || place().is_some().to_string() on:click=toggle>
                <span>{move || place().map(|place| format!("{}. ", place + 1))}{label}</span>
            </button>
        }
    };
    view! { <fieldset class="choice chips"><legend>{legend}</legend><p>{options.into_iter().map(chip).collect_view()}</p></fieldset> }
}

#[component]
pub fn TieBreaks(value: RwSignal<Vec<TieBreak>>) -> impl IntoView {
    let option = |tie_break: TieBreak| {
        (tie_break as usize, Signal::derive(move || wording::tie_break(tie_break)))
    };
    let on_change = move |chosen: Vec<usize>| {
        value.set(chosen.into_iter().map(|it| TieBreak::ALL[it]).collect())
    };
    view! {
        <Sequence
            legend=text!("club-tie-breaks")
            options=TieBreak::ALL.map(option).to_vec()
            chosen=Signal::derive(move || value.read().iter().map(|&it| it as usize).collect::<Vec<_>>())
            on_change
        />
    }
}

/// Rows of text under a row of headings. The second column names each row.
#[component]
pub fn Grid(#[prop(into)] rows: Signal<Vec<Vec<String>>>) -> impl IntoView {
    move || {
        let mut rows = rows.get().into_iter();
        let heading = |text| view! { <th scope="col">{text}</th> };
        let head = rows.next().unwrap_or_default().into_iter().map(heading).collect_view();
        let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().map(|text| view! { <td>{text}</td> }).collect_view()}</tr> };
        view! { <table class="ranks"><thead><tr>{head}</tr></thead><tbody>{rows.map(row).collect_view()}</tbody></table> }
    }
}
