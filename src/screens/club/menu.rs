//! What can be done with a whole tournament.

use leptos::prelude::*;
use oware_link::club::{self, Address, View};
use oware_tournament::roster::tidy;
use oware_tournament::{Change, Club, Format, MAX_ROUNDS};

use super::controls::TieBreaks;
use super::open::{self, OpenTournament, Sheet, Tab};
use super::wording;
use crate::parts::ui::{Button, Dialog, Field, Help, LinkButton, icon, toast_with_action};
use crate::platform::now_ms;
use crate::state::{route, storage};

fn delete(id: u64) {
    route::redirect(Address::Home.route().presented_as(&route::current()));
    if let Some(log) = storage::change(|club: &mut Club| club.delete(id)) {
        let bring_back =
            move || storage::change(|club: &mut Club| club.bring_back(log.clone(), now_ms()));
        toast_with_action(|| tr!("club-deleted"), || tr!("club-undo"), bring_back);
    }
}

#[component]
pub fn MenuDialog(open: OpenTournament) -> impl IntoView {
    let tournament = open.tournament.get_untracked();
    let (format, played) = (tournament.setup.format, tournament.rounds.len());
    let set_rounds = move |rounds| {
        open.close_sheet();
        open.change(Change::Rounds(rounds));
        if open.tournament.read_untracked().is_finished() {
            open.tab.set(Tab::Standings);
        }
    };
    let can_stop = format != Format::Knockout && played > 0 && tournament.has_next_round();
    let more_rounds = match (format, tournament.planned_rounds()) {
        (Format::Swiss, Some(planned)) if planned < MAX_ROUNDS => Some(Some(planned + 1)),
        (Format::RoundRobin, _) if tournament.setup.rounds.is_some() => Some(None),
        (Format::Swiss | Format::RoundRobin | Format::Knockout, _) => None,
    };
    let can_redo = open.log.read_untracked().as_ref().is_some_and(|log| log.can_redo());
    let redo = move || {
        open.close_sheet();
        open.redo();
    };
    let sheet =
        if tournament.is_finished() { club::Sheet::CrossTable } else { club::Sheet::Pairings };
    view! {
        <Dialog title=open.title() on_close=move || open.close_sheet()>
            <div class="rows">
                {can_redo.then(|| view! { <Button label=text!("club-redo") icon=icon::REDO class="row" on_click=redo /> })}
                <LinkButton label=text!("club-projector") icon=icon::PROJECTOR class="row" href=open.href(View::Projector) />
                <LinkButton label=text!("club-print") icon=icon::PRINT class="row" href=open.href(View::Print(sheet)) />
                <Button label=text!("club-details") icon=icon::EDIT class="row" on_click=move || open.sheet.set(Some(Sheet::Details)) />
                {more_rounds.map(|rounds| {
                    let label = if rounds.is_some() { text!("club-add-round") } else { text!("club-play-on") };
                    view! { <Button label icon=icon::PLUS class="row" on_click=move || set_rounds(rounds) /> }
                })}
                {can_stop.then(|| view! {
                    <Button label=text!("club-last-round", round = played) icon=icon::FLAG class="row" on_click=move || set_rounds(Some(played)) />
                })}
                <Button label=text!("club-delete") icon=icon::TRASH class="row destructive" on_click=move || delete(open.id) />
            </div>
        </Dialog>
    }
}

#[component]
pub fn DetailsDialog(open: OpenTournament) -> impl IntoView {
    let setup = open.tournament.read_untracked().setup.clone();
    let (name, season, tie_breaks) =
        (RwSignal::new(setup.name), RwSignal::new(setup.season), RwSignal::new(setup.tie_breaks));
    let fault = RwSignal::new(None);
    let save = move || {
        let change = Change::Describe {
            name: tidy(&name.get()),
            season: tidy(&season.get()),
            tie_breaks: tie_breaks.get(),
        };
        match open::record(open.id, change) {
            Ok(()) => open.close_sheet(),
            Err(error) => fault.set(Some(error)),
        }
    };
    view! {
        <Dialog title=text!("club-details") on_close=move || open.close_sheet()>
            <Field label=text!("club-name") value=name />
            <Field label=text!("club-season") value=season />
            <Help text=text!("club-season-about") />
            {(setup.format != Format::Knockout).then(|| view! { <TieBreaks value=tie_breaks /> })}
            {move || fault.get().map(|error| view! { <p class="help error" role="alert">{wording::change_refused(error)}</p> })}
            <div class="actions"><Button label=text!("club-save") class="button primary" on_click=save /></div>
        </Dialog>
    }
}
