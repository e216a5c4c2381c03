//! A worksheet to print: this device's own, which can be edited, or one that a link lists.

mod pages;

use crate::parts::ui::Show;
use leptos::either::Either;
use leptos::prelude::*;
use oware_learning::homework::Class;
use oware_learning::{Full, Item, MOST_ITEMS, Worksheet};
use oware_link::homework::Address;
use oware_link::teaching::{self, OWN_SHEET};
use oware_rules::Position;

use self::pages::{PER_PAGE, Pages};
use crate::parts::embed;
use crate::parts::exercise::diagram::Symbols;
use crate::parts::exercise::{PuzzlePicker, Refused, form_address, homework};
use crate::parts::ui::{self, Button, Fetched, Keyed, LinkButton, icon, toast, toast_with_action};
use crate::platform;
use crate::state::{puzzles, route, storage};

/// Returns how many items the stored worksheet then holds. Says so if it is full.
fn extend(items: Worksheet) -> Option<usize> {
    let count = storage::change(|sheet: &mut Worksheet| sheet.add(items));
    count.inspect_err(|Full| toast(|| tr!("sheet-full", most = MOST_ITEMS))).ok()
}

/// Adds an item from another screen, and offers the way here.
pub fn add(item: Item) {
    if let Some(count) = extend(Worksheet(vec![item.to_string()])) {
        let show = || route::go(&teaching::sheet(OWN_SHEET));
        toast_with_action(move || tr!("sheet-added", count = count), || tr!("sheet-show"), show);
    }
}

/// Removes one item, or all.
fn remove(gone: Option<String>) {
    let before: Worksheet = storage::load();
    storage::change(|sheet: &mut Worksheet| {
        sheet.0.retain(|item| gone.as_ref().is_some_and(|gone| gone != item))
    });
    let undo = move || {
        storage::change(|sheet: &mut Worksheet| {
            let since = std::mem::replace(sheet, before.clone());
            sheet.merge(since);
        });
    };
    toast_with_action(|| tr!("sheet-removed"), || tr!("sheet-undo"), undo);
    platform::focus("main");
}

/// Pupils get a worksheet as homework, which has no key. Asking twice gives the same link.
fn give(sheet: Worksheet) {
    let tables = storage::load::<Class>().tables.into_iter().map(|table| table.homework);
    let known = tables.rev().find(|homework| homework.items == sheet.0);
    match known.map_or_else(|| homework::set(tr!("sheet-heading"), sheet), |known| Ok(known.id)) {
        Ok(id) => route::go(&Address::Table(id).route()),
        Err(error) => toast(move || homework::refusal(&error)),
    }
}

#[component]
pub fn WorksheetPage(asked: String) -> impl IntoView {
    let is_own = asked == OWN_SHEET;
    let sheet: Signal<Worksheet> = match Worksheet::read(&asked) {
        _ if is_own => storage::follow().into(),
        Ok(linked) => Signal::stored(linked),
        Err(Full) => {
            return Either::Left(
                view! { <Refused cause=text!("sheet-full", most = MOST_ITEMS) /> },
            );
        }
    };
    Effect::new(embed::report_ready);
    let load = move || async move {
        puzzles::load(sheet.try_get_untracked()?.puzzle_ids()).await?;
        if is_own {
            // Offline, the site's own puzzles are enough to choose from.
            puzzles::add_pack().await;
        }
        Some(())
    };
    Either::Right(view! { <Fetched load let:_loaded><Sheet sheet is_own /></Fetched> })
}

#[component]
fn Sheet(sheet: Signal<Worksheet>, is_own: bool) -> impl IntoView {
    let count = move || sheet.read().0.len();
    let share = move || ui::share(teaching::sheet(&sheet.read().link_value()).url());
    let on_remove = is_own.then(|| Callback::new(|item| remove(Some(item))));
    view! {
        <div class="page worksheet" translate="no">
            <Symbols />
            <h2>{text!("sheet-title")}</h2>
            <Show when=move || is_own>
                <div class="card">
                    <PuzzlePicker count=PER_PAGE chosen=sheet on_add=|items| extend(items).is_some() />
                    <LinkButton label=text!("compose-title") icon=icon::EDIT href=form_address(&Position::START).href() />
                </div>
            </Show>
            <p class="help" role="status">{text!("sheet-count", count = count(), pages = count().div_ceil(PER_PAGE))}</p>
            <Show when=move || count() != 0>
                <div class="actions">
                    <Button label=text!("sheet-print") icon=icon::PRINT class="button primary" on_click=|| _ = window().print() />
                    <Button label=text!("homework-from-sheet") icon=icon::QR_CODE on_click=move || give(sheet.get()) />
                    <Button label=text!("sheet-share-key") icon=icon::SHARE on_click=share />
                    {is_own.then(|| view! { <Button label=text!("sheet-clear") icon=icon::TRASH on_click=|| remove(None) /> })}
                </div>
                <Keyed value=move || sheet.get() let:sheet><Pages sheet on_remove /></Keyed>
            </Show>
        </div>
    }
}
