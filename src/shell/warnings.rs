//! Says when the player's data is not being saved, or could not be read.

use leptos::prelude::*;

use crate::parts::ui::{Button, icon, live, when};
use crate::state::storage::{self, SaveError};

fn warning() -> Option<String> {
    let health = storage::health();
    match health.not_saving {
        Some(SaveError::Blocked) => Some(tr!("storage-blocked")),
        Some(SaveError::Full) => Some(tr!("storage-full")),
        None => health.found_unreadable.then(|| tr!("storage-unreadable")),
    }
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
