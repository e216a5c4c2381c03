//! `#/games`: every stored game, results by level, import, export and the backup.

mod actions;
mod import;
mod import_job;
mod import_view;
mod list;
mod menu;
mod results;
mod shelf;

use leptos::prelude::*;

use crate::parts::embed;
use crate::parts::ui::{Button, icon, watch};

pub fn view() -> AnyView {
    shelf::open();
    watch(embed::report_ready);
    let importing = RwSignal::new(false);
    view! {
        <div class="page games">
            <header>
                <h2 tabindex="-1">{text!("screen-name", screen = "games")}</h2>
                {Button::new(text!("games-import")).icon(icon::UPLOAD).on_click(move || importing.set(true))}
            </header>
            {vec![list::view(), results::view(), backup_card(), import_view::view(importing)]}
        </div>
    }
    .into_any()
}

fn backup_card() -> AnyView {
    let save = Button::new(text!("games-backup-save")).icon(icon::DOWNLOAD);
    let buttons =
        vec![save.on_click(actions::back_up), import_view::picker(text!("games-backup-restore"))];
    card(
        "card backup",
        text!("games-backup"),
        vec![help(text!("games-backup-about")), row(buttons)],
    )
}

fn card(class: &'static str, title: Signal<String>, parts: Vec<AnyView>) -> AnyView {
    view! { <section class=class><h3>{title}</h3>{parts}</section> }.into_any()
}

fn help(text: Signal<String>) -> AnyView {
    view! { <p class="help">{text}</p> }.into_any()
}

fn row(buttons: Vec<AnyView>) -> AnyView {
    view! { <div class="actions">{buttons}</div> }.into_any()
}
