//! A worksheet to print: this device's own, which can be edited, or one that a link lists.

mod pages;

use std::ops::RangeInclusive;

use leptos::prelude::*;
use oware_puzzle::Theme;
use oware_rules::Position;

use self::pages::{Item, PER_PAGE};
use super::{choice, collection, form_address, wording};
use crate::parts::embed;
use crate::parts::exercise::diagram;
use crate::parts::ui::{
    self, Button, dynamic, fetched, field, icon, live, toast, toast_with_action, watch,
};
use crate::platform;
use crate::state::route::{self, Route, Screen};
use crate::state::storage::load;
use crate::state::worksheet::{self, MOST_ITEMS, Worksheet};

/// The value of `sheet` that is not a list of items.
const MINE: &str = "mine";
/// The levels of easy, medium and hard puzzles.
const BANDS: [RangeInclusive<u8>; 3] = [1..=2, 3..=5, 6..=10];

global!(
    /// Tells the open screen that the stored worksheet has changed.
    static CHANGED: () = ()
);

pub fn address() -> Route {
    Route::to(Screen::Puzzles).with("sheet", MINE)
}

/// Edits the stored worksheet, and returns how many items it then holds. Says so if it is full.
fn change(edit: &dyn Fn(&mut Worksheet)) -> Option<usize> {
    let changed = worksheet::change(edit);
    CHANGED.set(());
    if changed.is_none() {
        toast(|| tr!("sheet-full", most = MOST_ITEMS));
    }
    changed.map(|sheet| sheet.0.len())
}

/// Adds an item from another screen, and offers the way here.
pub fn add(item: String) {
    if let Some(count) = change(&|sheet| sheet.merge(Worksheet(vec![item.clone()]))) {
        toast_with_action(
            move || tr!("sheet-added", count = count),
            || tr!("sheet-show"),
            || route::go(&address()),
        );
    }
}

fn remove(is_gone: &dyn Fn(&String) -> bool) {
    let before: Worksheet = load();
    change(&|sheet| sheet.0.retain(|item| !is_gone(item)));
    let undo = move || {
        change(&|sheet| {
            let since = std::mem::replace(sheet, before.clone());
            sheet.merge(since);
        });
    };
    toast_with_action(|| tr!("sheet-removed"), || tr!("sheet-undo"), undo);
    platform::focus("main");
}

fn ids(sheet: &Worksheet) -> Vec<u16> {
    sheet.0.iter().filter_map(|item| item.parse().ok()).collect()
}

pub fn view(asked: &str) -> AnyView {
    watch(embed::report_ready);
    let linked = (asked != MINE).then(|| Worksheet::read(asked));
    if linked.as_ref().is_some_and(|sheet| sheet.0.len() > MOST_ITEMS) {
        return view! { <div class="page"><p class="card" role="alert">{text!("sheet-full", most = MOST_ITEMS)}</p></div> }
            .into_any();
    }
    let is_mine = linked.is_none();
    let sheet = Signal::derive(move || {
        CHANGED.track();
        linked.clone().unwrap_or_else(load)
    });
    let fetch = move || async move {
        collection::load(ids(&sheet.get_untracked())).await?;
        if is_mine {
            // Offline, the site's own puzzles are enough to choose from.
            collection::add_pack().await;
        }
        Some(())
    };
    fetched(fetch, move |()| screen(sheet, is_mine))
}

fn screen(sheet: Signal<Worksheet>, is_mine: bool) -> AnyView {
    let button =
        |label, icon| Button::new(label).icon(icon).enabled(move || !sheet.read().0.is_empty());
    let mut actions = vec![
        button(text!("sheet-print"), icon::PRINT).primary().on_click(|| _ = window().print()),
        button(text!("exercise-share"), icon::SHARE).on_click(move || {
            ui::share(address().with("sheet", &sheet.get_untracked().link_value()).url())
        }),
    ];
    actions.extend(
        is_mine.then(|| button(text!("sheet-clear"), icon::TRASH).on_click(|| remove(&|_| true))),
    );
    let on_remove = is_mine.then(|| Callback::new(|gone: String| remove(&|item| *item == gone)));
    let count = text!(
        "sheet-count",
        count = sheet.read().0.len(),
        pages = sheet.read().0.len().div_ceil(PER_PAGE)
    );
    view! {
        <div class="page worksheet" translate="no">
            {diagram::symbols()}
            <h2>{text!("sheet-title")}</h2>
            {is_mine.then(|| view! { <div class="card">{vec![by_theme(), by_number()]}</div> }.into_any())}
            <p class="help" role="status">{count}</p>
            <div class="actions">{actions}</div>
            {dynamic(move || pages::view(&sheet.get(), on_remove))}
        </div>
    }
    .into_any()
}

fn by_theme() -> AnyView {
    let (theme, band) = (RwSignal::new(None), RwSignal::new(0));
    let option = |theme: Option<Theme>| {
        view! { <option value=theme.map_or("", Theme::name)>{live(move || wording::theme_name(theme))}</option> }
            .into_any()
    };
    let options: Vec<AnyView> =
        [None].into_iter().chain(Theme::ALL.map(Some)).map(option).collect();
    let bands = vec![text!("sheet-easy"), text!("sheet-medium"), text!("sheet-hard")];
    let add_page = move || {
        let (levels, taken) = (BANDS[band.get_untracked()].clone(), ids(&load()));
        let found = choice::some(
            collection::all(),
            theme.get_untracked(),
            levels,
            &taken,
            platform::random(),
        );
        let items: Vec<String> = found.take(PER_PAGE).map(|puzzle| puzzle.id.to_string()).collect();
        let count = items.len();
        if change(&|sheet| sheet.merge(Worksheet(items.clone()))).is_some() && count < PER_PAGE {
            toast(move || tr!("sheet-few", count = count));
        }
    };
    view! {
        <label class="field">
            <span>{text!("sheet-theme")}</span>
            <select on:change=move |event| theme.set(Theme::from_name(&event_target_value(&event)))>{options}</select>
        </label>
        {ui::choice(text!("sheet-difficulty"), bands, move || band.get(), move |index| band.set(index))}
        <div class="actions">
            {Button::new(text!("sheet-add-page")).icon(icon::PLUS).on_click(add_page)}
            {Button::new(text!("compose-title")).icon(icon::EDIT).link(live(|| form_address(&Position::START).href()))}
        </div>
    }
    .into_any()
}

fn by_number() -> AnyView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let add_typed = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let mut listed = Worksheet::read(&typed.get_untracked());
        // One too many is enough to be refused, however long the list.
        listed.0.truncate(MOST_ITEMS + 1);
        let unknown = untrack(|| listed.0.iter().find_map(|item| Item::read(item).err()));
        if unknown.is_none() && change(&|sheet| sheet.merge(listed.clone())).is_some() {
            typed.set(String::new());
        }
        fault.set(unknown.unwrap_or_default());
    };
    view! {
        <form class="fields" on:submit=add_typed>
            {field(text!("sheet-numbers"), "text", typed)}
            <button class="button">{text!("sheet-add-numbers")}</button>
        </form>
        <p class="error" role="alert">{live(move || fault.get())}</p>
    }
    .into_any()
}
