//! Says what is not being kept, or that something could not be read.

use leptos::prelude::*;
use oware_library::Failure;

use crate::parts::ui::{Button, icon, live, when};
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

pub fn view() -> AnyView {
    let dismissed = RwSignal::new(String::new());
    let banner = move || {
        let dismiss = move || dismissed.set(untrack(warning).unwrap_or_default());
        view! {
            <div class="banner">
                {icon::WARNING.view()}
                <p>{live(|| warning().unwrap_or_default())}</p>
                {Button::new(text!("close")).icon(icon::CLOSE).class("icon-button").on_click(dismiss)}
            </div>
        }
        .into_any()
    };
    view! { <div role="status">{when(move || warning().is_some_and(|text| text != dismissed.get()), banner)}</div> }.into_any()
}
