//! `#/games`: every stored game, results by level, the bin, import, export and the backup.

mod actions;
mod import;
mod import_job;
mod import_view;
mod layout;
mod list;
mod listing;
mod menu;
mod results;
mod row;

use leptos::prelude::*;

use self::listing::Listing;
use crate::parts::embed;
use crate::parts::ui::{Button, help, icon, watch};
use crate::state::route::Route;

pub fn view(route: &Route) -> AnyView {
    let listing = Listing::new(route);
    watch(embed::report_ready);
    let importing = RwSignal::new(false);
    view! {
        <div class="page games">
            <header>
                <h2 tabindex="-1">{text!("screen-name", screen = "games")}</h2>
                {Button::new(text!("games-import")).icon(icon::UPLOAD).on_click(move || importing.set(true))}
            </header>
            {vec![list::view(listing), results::view(listing), backup_card(), import_view::view(importing), menu::view(listing)]}
        </div>
    }
    .into_any()
}

fn backup_card() -> AnyView {
    let save = Button::new(text!("games-backup-save")).icon(icon::DOWNLOAD);
    let buttons = vec![
        save.on_click(crate::parts::save::backup),
        import_view::picker(text!("games-backup-restore")),
    ];
    let parts = vec![help(text!("games-backup-about")), layout::buttons(buttons)];
    layout::card("card backup", text!("games-backup"), parts)
}
