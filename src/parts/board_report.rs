//! The end of a game that is a tournament's board: its result goes back to the organiser.

use crate::parts::ui::Show;
use leptos::either::Either;
use leptos::prelude::*;
use oware_library::Entry;
use oware_link::club::{Address, Report, Ticket};
use oware_tournament::Club;

use super::qr_code::QrCode;
use super::ui::{self, Button, Dialog, Fetched, Help, LinkButton, icon};
use crate::state::storage;

later!(learning, load_board_report: fn(&Entry) -> AnyView = |entry| report(entry).map(|report| view! { <Offer report /> }).into_any());

/// A match of several rounds goes by its first.
fn board_id(entry: &Entry) -> &str {
    entry.facts.round.as_ref().map_or(&entry.id, |round| &round.first)
}

/// Whether this is a tournament's board, played to its end.
pub fn is_due(entry: &Entry) -> bool {
    Ticket::is_id(board_id(entry)) && entry.overall_winner().is_some()
}

fn report(entry: &Entry) -> Option<Report> {
    let seeds = match entry.match_seeds() {
        Some(seeds) => seeds.map(|seeds| seeds as u8),
        None => entry.game().outcome()?.score,
    };
    Some(Report { ticket: Ticket::parse(board_id(entry))?, winner: entry.overall_winner()?, seeds })
}

#[component]
pub fn BoardReport(entry: Entry) -> impl IntoView {
    view! { <Fetched load=load_board_report fallback=|| () let:offer>{offer(&entry)}</Fetched> }
}

#[component]
fn Offer(report: Report) -> impl IntoView {
    let address = Address::Result(report).route();
    if storage::load::<Club>().log(report.ticket.tournament).is_some() {
        return Either::Left(
            view! { <LinkButton label=text!("club-enter-result") icon=icon::TROPHY class="button primary" href=address.href() /> },
        );
    }
    let (link, is_open) = (StoredValue::new(address.url()), RwSignal::new(false));
    Either::Right(view! {
        <Button label=text!("club-hand-in") icon=icon::QR_CODE class="button primary" on_click=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Dialog title=text!("club-hand-in") on_close=move || is_open.set(false)>
                <QrCode text=link.get_value() />
                <Help text=text!("club-hand-in-about") />
                <div class="actions" data-link=link.get_value()>
                    <Button label=text!("club-share-link") icon=icon::SHARE on_click=move || ui::share(link.get_value()) />
                </div>
            </Dialog>
        </Show>
    })
}
