//! The dialog that marks a study as one side's repertoire.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::competitor;
use oware_review::{REPERTOIRE_TAG, Repertoire};
use oware_rules::Side;

use super::dialogs::Dialogs;
use super::study::Study;
use crate::parts::ui::{Choice, Dialog, Help, LinkButton};

#[component]
pub fn MarkRepertoire(study: Study, dialogs: Dialogs) -> impl IntoView {
    let side = Memo::new(move |_| Repertoire::side_of(&study.open.read()));
    let mark = move |side: Option<Side>| {
        study.edit(&|entry, place| {
            entry
                .facts
                .set_tag(REPERTOIRE_TAG, side.map_or("", |side| ["South", "North"][side.index()]));
            place
        });
    };
    let option = |side: Side| (Some(side), text!("report-side", side = side));
    let options = [(None, text!("repertoire-none")), option(Side::South), option(Side::North)];
    let href = move || competitor::repertoire(&study.open.read().id).href();
    view! {
        <Dialog title=text!("repertoire-title") on_close=move || dialogs.close()>
            <Choice legend=text!("repertoire-legend") options value=side on_change=mark />
            <Help text=text!("repertoire-about") />
            <Show when=move || side.get().is_some() && study.is_stored()>
                <LinkButton label=text!("repertoire-open") class="button primary" href />
            </Show>
        </Dialog>
    }
}
