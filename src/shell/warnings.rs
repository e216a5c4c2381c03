//! Says what is not being kept, or that something could not be read.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::Failure;

use crate::parts::ui::{Button, Icon, icon};
use crate::state::storage::{self, Health};

fn warning() -> Option<String> {
    let Health { is_blocked, loses_games, loses_documents, found_unreadable, .. } =
        storage::health();
    let what = match (loses_games.is_some(), loses_documents) {
        (false, false) => return found_unreadable.then(|| tr!("storage-unreadable")),
        _ if is_blocked => return Some(tr!("storage-blocked")),
        _ if loses_games == Some(Failure::Interrupted) => return Some(tr!("storage-interrupted")),
        (true, true) => "all",
        (true, false) => "games",
        (false, true) => "settings",
    };
    Some(tr!("storage-full", what = what))
}

#[component]
pub fn Warnings() -> impl IntoView {
    let dismissed = RwSignal::new(None);
    view! {
        <div role="status">
            <Show when=move || warning().is_some() && warning() != dismissed.get()>
                <div class="banner">
                    <Icon icon=icon::WARNING />
                    <p>{|| warning().unwrap_or_default()}</p>
                    <Button label=text!("close") icon=icon::CLOSE class="icon-button" on_click=move || dismissed.set(warning()) />
                </div>
            </Show>
        </div>
    }
}
