//! What can be done with all the games that match.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::BIN_DAYS;

use super::listing::Listing;
use super::{actions, leaving};
use crate::parts::export::Format;
use crate::parts::ui::{Button, Dialog, icon};

#[component]
pub fn BulkActions(listing: Listing) -> impl IntoView {
    let (count, is_asking) = (listing.count, RwSignal::new(false));
    let (quiet, destructive) = ("button quiet", "button quiet destructive");
    let export = move |format| move || actions::export(listing.ids(), format);
    let ask = move || is_asking.set(true);
    let has_several = move || !listing.is_bin() && count.get() > 1;
    view! {
        <Show when=move || listing.is_bin() && count.get() != 0>
            <div class="actions">
                <Button label=text!("games-put-back-all", count = count.get()) icon=icon::UNDO class=quiet on_click=move || actions::put_back(listing.ids()) />
                <Button label=text!("games-empty-bin") icon=icon::TRASH class=destructive on_click=ask />
            </div>
        </Show>
        <Show when=has_several>
            <div class="actions">
                <Button label=text!("games-export-all", count = count.get()) icon=icon::DOWNLOAD class=quiet on_click=export(Format::Ogn) />
                <Button label=text!("games-export-all-auale") icon=icon::DOWNLOAD class=quiet on_click=export(Format::Auale) />
                <Button label=text!("games-delete-all", count = count.get()) icon=icon::TRASH class=destructive on_click=ask />
            </div>
        </Show>
        <Show when=move || is_asking.get()>
            <Confirmation ids=listing.ids() is_bin=untrack(|| listing.is_bin()) is_asking />
        </Show>
    }
}

#[component]
fn Confirmation(ids: Vec<String>, is_bin: bool, is_asking: RwSignal<bool>) -> impl IntoView {
    let count = ids.len();
    let (title, question) = match is_bin {
        true => (text!("games-empty-bin"), text!("games-erase-ask", count = count)),
        false => (
            text!("games-delete"),
            text!("games-delete-ask", count = count, days = BIN_DAYS as u32),
        ),
    };
    let close = move || is_asking.set(false);
    let confirm = move || {
        if is_bin {
            actions::erase(ids.clone())
        } else {
            leaving::delete(ids.clone())
        }
        close();
    };
    view! {
        <Dialog title on_close=close>
            <p>{question}</p>
            <div class="actions">
                <Button label=text!("cancel") on_click=close />
                <Button label=text!("games-delete") class="button destructive" on_click=confirm />
            </div>
        </Dialog>
    }
}
