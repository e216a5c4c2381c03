//! `#/games`: every stored game, results by level, the bin, import, export, the backup and players.

mod actions;
mod bulk;
mod filters;
mod import;
mod import_job;
mod import_view;
mod last_import;
mod leaving;
mod list;
mod listing;
mod menu;
mod my_names;
mod repertoire;
mod report;
mod results;
mod review_all;
mod row;

use crate::parts::ui::Show;
use leptos::either::EitherOf3;
use leptos::prelude::*;
use oware_library::Filter;
use oware_link::Route;
use oware_link::competitor::{self, Page};

use self::import_view::{Importer, Picker};
use self::last_import::LastImport;
use self::list::List;
use self::listing::Listing;
use self::menu::Menu;
use self::my_names::SuggestedName;
use self::repertoire::RepertoireScreen;
use self::report::ReportScreen;
use self::results::Results;
use self::review_all::ReviewAll;
use crate::parts::players::{PlayersCard, PlayersDialog};
use crate::parts::ui::{Button, Help, LinkButton, icon};
use crate::parts::{embed, save, share_game};
use crate::platform;
use crate::state::storage;

/// The value of `show` that opens the players' dialog.
const PLAYERS: &str = "players";

#[component]
pub fn Games(route: Route) -> impl IntoView {
    Effect::new(embed::report_ready);
    match competitor::page(&route) {
        None => EitherOf3::A(view! { <Library route /> }),
        Some(Page::Report) => EitherOf3::B(view! { <ReportScreen route /> }),
        Some(Page::Repertoire) => EitherOf3::C(view! { <RepertoireScreen route /> }),
    }
}

#[component]
fn Library(route: Route) -> impl IntoView {
    let shows_players = RwSignal::new(route.get("show") == Some(PLAYERS));
    let listing =
        Listing::new(&if shows_players.get_untracked() { route.with("show", "") } else { route });
    let is_importing = RwSignal::new(false);
    view! {
        <div class="page games">
            <header>
                <h2 tabindex="-1">{text!("screen-name", screen = "games")}</h2>
                <Button label=text!("games-import") icon=icon::UPLOAD on_click=move || is_importing.set(true) />
            </header>
            <div class="library" aria-busy=move || listing.games.read().is_none().to_string()>
                <LastImport />
                <SuggestedName />
                <List listing />
            </div>
            <div class="games-aside">
                <Improve listing />
                <Results listing />
                <Backup listing />
                <Show when=storage::is_expected>
                    <PlayersCard on_open=move || shows_players.set(true) />
                </Show>
            </div>
            <Importer is_open=is_importing />
            <Menu listing />
            <Show when=move || shows_players.get()>
                <PlayersDialog on_close=move || shows_players.set(false) />
            </Show>
            <share_game::LongLink />
        </div>
    }
}

#[component]
fn Improve(listing: Listing) -> impl IntoView {
    let ids =
        move || listing.with_unreviewed(|games| games.iter().map(|it| it.id().into()).collect());
    let count = RwSignal::new(0);
    // Counted once the rows have been drawn, since it looks at every game.
    Effect::new(move || {
        listing.count.track();
        platform::after_frame(move || {
            if !count.is_disposed() {
                count.set(untrack(|| listing.with_unreviewed(|games| games.len())));
            }
        });
    });
    view! {
        <Show when=move || listing.with_catalogue(|all| all.listed().next().is_some()) && storage::is_expected()>
            <section class="card improve">
                <Help text=text!("report-about") />
                <div class="actions">
                    <LinkButton label=text!("report-title") icon=icon::STAR href=competitor::report().href() />
                    <ReviewAll count ids />
                </div>
            </section>
        </Show>
    }
}

#[component]
fn Backup(listing: Listing) -> impl IntoView {
    let is_safe = LocalResource::new(platform::database::is_persistent);
    let is_at_risk = move || {
        is_safe.get() == Some(false) && listing.with_catalogue(|all| all.count(Filter::All) > 0)
    };
    view! {
        <section class="card backup">
            <h3>{text!("games-backup")}</h3>
            <Show when=is_at_risk>
                <p class="games-notice"><b>{text!("games-risk")}</b>" "{text!("games-risk-why")}</p>
            </Show>
            <Help text=text!("games-backup-about") />
            <div class="actions">
                <Button label=text!("games-backup-save") icon=icon::DOWNLOAD on_click=save::backup />
                <Picker label=text!("games-backup-restore") />
            </div>
        </section>
    }
}
