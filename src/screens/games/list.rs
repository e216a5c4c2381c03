//! The games, a page at a time: the page holds as few elements with 50,000 games as with 20.

use leptos::prelude::*;
use oware_library::{BIN_DAYS, Catalogue, Filter};

use super::layout::{buttons, card};
use super::listing::{BIN, Listing, PAGE, SHOWN};
use super::{actions, row};
use crate::parts::export::Format;
use crate::parts::ui::{Button, choice, dialog, dynamic, field, help, icon, live, watch, when};
use crate::parts::words;
use crate::platform;
use crate::state::route::{Route, Screen};

/// Drawing the list again drops the focus, if it was inside.
fn keep_focus_on_the_screen() {
    if platform::find(":focus").is_none() {
        platform::focus(".games h2");
    }
}

fn rows(listing: Listing) -> AnyView {
    watch(keep_focus_on_the_screen);
    match listing.games.read().as_deref() {
        _ if listing.is_unreadable() => help(text!("games-unreadable")),
        None => help(text!("games-loading")),
        Some([]) if untrack(|| listing.is_bin()) => help(text!("games-bin-is-empty")),
        Some([]) if untrack(|| listing.is_narrowed()) => help(text!("games-no-match")),
        Some([]) => invitation(),
        Some(games) => {
            let rows: Vec<AnyView> = games.iter().map(|entry| row::view(listing, entry)).collect();
            view! { <ul class="game-list">{rows}</ul> }.into_any()
        }
    }
}

fn invitation() -> AnyView {
    let play = Button::new(text!("games-play")).icon(icon::PLAY).primary();
    let parts =
        vec![help(text!("games-empty-about")), play.link(live(|| Route::to(Screen::Play).href()))];
    card("card no-games", text!("games-empty"), parts)
}

fn pager(listing: Listing) -> AnyView {
    let page = move || listing.page.get().min(listing.last_page());
    let turn = move |label, icon, step: isize| {
        let target =
            move || page().checked_add_signed(step).filter(|&page| page <= listing.last_page());
        let button = Button::new(label).icon(icon).class("icon-button");
        button
            .enabled(move || target().is_some())
            .on_click(move || untrack(target).map_or((), |page| listing.page.set(page)))
    };
    view! {
        <div class="pager">
            {turn(text!("games-newer"), icon::BACK, -1)}
            <p role="status">{text!("games-page", page = page() + 1, pages = listing.last_page() + 1)}</p>
            {turn(text!("games-older"), icon::NEXT, 1)}
        </div>
    }
    .into_any()
}

fn filters(listing: Listing) -> AnyView {
    let options =
        vec![text!("games-show-all"), text!("games-show-unfinished"), text!("games-show-finished")];
    let Listing { show, search, .. } = listing;
    let selected = move || SHOWN.iter().position(|name| *name == *show.read()).unwrap_or(0);
    let is_searchable =
        move || listing.with_catalogue(Catalogue::has_names) || !search.read().is_empty();
    let parts = vec![
        choice(text!("games-show"), options, selected, move |index| show.set(SHOWN[index].into())),
        when(is_searchable, move || field(text!("games-search"), "text", search)),
    ];
    view! { <div class="filters">{parts}</div> }.into_any()
}

/// A button for each collection, which narrows the list to it, and widens it again.
fn collections(listing: Listing) -> AnyView {
    let names = Memo::new(move |_| {
        let mut names = listing.with_catalogue(|all| {
            all.collections().into_iter().map(String::from).collect::<Vec<_>>()
        });
        names.extend(
            Some(listing.collection.get_untracked())
                .filter(|it| !it.is_empty() && !names.contains(it)),
        );
        names
    });
    let button = move |name: String| {
        let (label, own) = (words::shortened(&name), name.clone());
        let is_pressed = live(move || (*listing.collection.read() == own).to_string());
        let toggle = move |_| {
            listing
                .collection
                .update(|it| *it = if *it == name { String::new() } else { name.clone() })
        };
        view! { <button type="button" class="button small" aria-pressed=is_pressed on:click=toggle>{label}</button> }.into_any()
    };
    let buttons =
        dynamic(move || names.get().into_iter().map(button).collect::<Vec<_>>().into_any());
    view! { <div class="collections" role="group" aria-label=text!("games-collections")>{buttons}</div> }.into_any()
}

fn bin_heading(listing: Listing) -> AnyView {
    let back = Button::new(text!("games-leave-bin")).icon(icon::BACK).class("button small");
    let parts = vec![
        help(text!("games-bin-about", days = BIN_DAYS as u32)),
        back.on_click(move || listing.show.set(String::new())),
    ];
    card("card bin", text!("games-bin"), parts)
}

fn bulk_actions(listing: Listing, asking: RwSignal<bool>) -> AnyView {
    let count = move || listing.count.get();
    let button = |label, icon| Button::new(label).icon(icon).class("button quiet");
    let delete = move |label| {
        button(label, icon::TRASH)
            .class("button quiet destructive")
            .on_click(move || asking.set(true))
    };
    dynamic(move || {
        buttons(match listing.is_bin() {
            true => vec![
                button(text!("games-put-back-all", count = count()), icon::UNDO)
                    .on_click(move || actions::put_back(listing.ids())),
                delete(text!("games-empty-bin")),
            ],
            false => vec![
                button(text!("games-export-all", count = count()), icon::DOWNLOAD)
                    .on_click(move || actions::export(listing.ids(), Format::Ogn)),
                button(text!("games-export-all-auale"), icon::DOWNLOAD)
                    .on_click(move || actions::export(listing.ids(), Format::Auale)),
                delete(text!("games-delete-all", count = count())),
            ],
        })
    })
}

fn confirmation(listing: Listing, asking: RwSignal<bool>) -> AnyView {
    let title =
        live(move || if listing.is_bin() { tr!("games-empty-bin") } else { tr!("games-delete") });
    dialog(asking, title, move || {
        let (ids, is_bin) = (listing.ids(), listing.is_bin());
        let count = ids.len();
        let question = match is_bin {
            true => text!("games-erase-ask", count = count),
            false => text!("games-delete-ask", count = count, days = BIN_DAYS as u32),
        };
        let confirm = move || {
            asking.set(false);
            if is_bin { actions::erase(ids.clone()) } else { actions::delete(ids.clone()) }
        };
        let answers = vec![
            Button::new(text!("cancel")).on_click(move || asking.set(false)),
            Button::new(text!("games-delete")).class("button destructive").on_click(confirm),
        ];
        view! { <p>{question}</p>{buttons(answers)} }.into_any()
    })
}

pub fn view(listing: Listing) -> AnyView {
    let asking = RwSignal::new(false);
    let in_bin = Memo::new(move |_| listing.with_catalogue(|all| all.count(Filter::Bin)));
    let to_bin = move || {
        let button = Button::new(text!("games-bin-count", count = in_bin.get())).icon(icon::TRASH);
        buttons(vec![button.class("button quiet").on_click(move || {
            [listing.search, listing.collection]
                .iter()
                .for_each(|choice| choice.set(String::new()));
            listing.show.set(BIN.into());
        })])
    };
    let parts = vec![
        when(move || listing.is_bin(), move || bin_heading(listing)),
        when(
            move || !listing.is_bin() && (listing.is_narrowed() || listing.count.get() > PAGE),
            move || filters(listing),
        ),
        when(move || !listing.is_bin(), move || collections(listing)),
        dynamic(move || rows(listing)),
        when(move || listing.last_page() > 0, move || pager(listing)),
        when(
            move || listing.count.get() > usize::from(!listing.is_bin()),
            move || bulk_actions(listing, asking),
        ),
        when(move || in_bin.get() > 0 && !listing.is_bin(), to_bin),
        confirmation(listing, asking),
    ];
    let is_busy = live(move || listing.games.read().is_none().to_string());
    view! { <div class="library" aria-busy=is_busy>{parts}</div> }.into_any()
}
