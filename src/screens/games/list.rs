//! The games, a page at a time: the page holds as few elements with 50,000 games as with 20.

use crate::parts::ui::Show;
use leptos::either::Either;
use leptos::prelude::*;
use oware_library::{BIN_DAYS, Entry, Filter};
use oware_link::{Route, Screen};
use oware_review::MyNames;

use super::bulk::BulkActions;
use super::filters::{Collections, Filters};
use super::listing::Listing;
use super::row::Row;
use crate::parts::ui::{Button, Help, Keyed, LinkButton, icon};
use crate::platform;
use crate::state::{language, storage};

#[component]
pub fn List(listing: Listing) -> impl IntoView {
    let count = move |filter| Memo::new(move |_| listing.with_catalogue(|all| all.count(filter)));
    let [in_bin, clashing, unreadable] =
        [Filter::Bin, Filter::Clashing, Filter::Unreadable].map(count);
    let shows_clashing = move || listing.filter.get() == Filter::Clashing;
    view! {
        <Show when=move || storage::health().was_cleared>
            <p class="games-notice" role="alert">{text!("games-cleared")}</p>
        </Show>
        <Show when=move || unreadable.get() != 0>
            <p class="games-notice" role="status">{text!("games-some-unreadable", count = unreadable.get())}</p>
        </Show>
        <Show when=move || listing.is_apart()>
            <Heading listing />
        </Show>
        <Show when=move || !listing.is_apart()>
            <Show when=move || clashing.get() != 0 && !shows_clashing()>
                <div class="games-notice">
                    <p>{text!("games-some-clash", count = clashing.get())}</p>
                    <Button label=text!("games-show-clashing") class="button small" on_click=move || listing.show_only(Filter::Clashing) />
                </div>
            </Show>
            <Filters listing />
            <Collections listing />
        </Show>
        <Rows listing is_empty=Signal::derive(move || unreadable.get() == 0) />
        <Show when=move || listing.last_page() != 0>
            <Pager listing />
        </Show>
        <BulkActions listing />
        <Show when=move || in_bin.get() != 0 && !listing.is_apart()>
            <div class="actions">
                <Button
                    label=text!("games-bin-count", count = in_bin.get())
                    icon=icon::TRASH
                    class="button quiet"
                    on_click=move || listing.show_only(Filter::Bin)
                />
            </div>
        </Show>
    }
}

/// `is_empty` is false if there are games that cannot be listed.
#[component]
fn Rows(listing: Listing, is_empty: Signal<bool>) -> impl IntoView {
    // Drawing the list again drops the focus, if it was inside.
    Effect::new(move || {
        listing.games.track();
        platform::after_frame(|| {
            if platform::find(":focus").is_none() {
                platform::focus(".games h2");
            }
        });
    });
    let games = move || listing.games.get().unwrap_or_default();
    let has_rows = move || listing.games.read().as_ref().is_some_and(|games| !games.is_empty());
    let why_none = Memo::new(move |_| match listing.games.read().is_some() {
        _ if listing.is_unreadable() => Some(tr!("games-unreadable")),
        false => Some(tr!("games-loading")),
        true if listing.is_bin() => Some(tr!("games-bin-is-empty")),
        true => (listing.is_narrowed() || !is_empty.get()).then(|| tr!("games-no-match")),
    });
    let none = move || match why_none.get() {
        Some(text) => Either::Left(view! { <Help text /> }),
        None => Either::Right(view! {
            <section class="card no-games">
                <h3>{text!("games-empty")}</h3>
                <Help text=text!("games-empty-about") />
                <LinkButton label=text!("games-play") icon=icon::PLAY class="button primary" href=Route::to(Screen::Play).href() />
            </section>
        }),
    };
    let names = storage::follow::<MyNames>();
    let key = |entry: &Entry| (entry.id.clone(), entry.version.hash());
    view! {
        <Show when=move || has_rows() && !listing.is_unreadable() fallback=move || none>
            <Keyed value=move || (language::current(), names.get()) let:_wording>
                <ul class="game-list"><For each=games key let:entry><Row listing entry /></For></ul>
            </Keyed>
        </Show>
    }
}

#[component]
fn Pager(listing: Listing) -> impl IntoView {
    let page = move || listing.page.get().min(listing.last_page());
    let target =
        move |step| page().checked_add_signed(step).filter(|&it| it <= listing.last_page());
    let turn = move |label, icon: icon::IconPath, step| {
        let disabled = Signal::derive(move || target(step).is_none());
        let on_click = move || target(step).map_or((), |page| listing.page.set(page));
        view! { <Button label icon class="icon-button" disabled on_click /> }
    };
    view! {
        <div class="pager">
            {turn(text!("games-newer"), icon::BACK, -1)}
            <p role="status">{text!("games-page", page = page() + 1, pages = listing.last_page() + 1)}</p>
            {turn(text!("games-older"), icon::NEXT, 1)}
        </div>
    }
}

/// Over the bin, the games with clashes, or the rounds of a match.
#[component]
fn Heading(listing: Listing) -> impl IntoView {
    let title = move || match listing.filter.get() {
        Filter::Bin => tr!("games-bin"),
        Filter::Clashing => tr!("versions-title"),
        _ => tr!("games-rounds"),
    };
    view! {
        <section class="card bin">
            <h3>{title}</h3>
            <Show when=move || listing.is_bin()>
                <Help text=text!("games-bin-about", days = BIN_DAYS as u32) />
            </Show>
            <Button label=text!("games-leave-bin") icon=icon::BACK class="button small" on_click=move || listing.show_only(Filter::All) />
        </section>
    }
}
