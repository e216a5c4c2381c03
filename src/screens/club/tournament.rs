//! One tournament: its tabs, its tools and the next thing to do.

use crate::parts::ui::Show;
use leptos::either::{EitherOf3, EitherOf7};
use leptos::prelude::*;
use oware_link::club::{Address, View};

use super::board_dialog::{BoardDialog, SendDialog};
use super::controls::{Heading, Notice};
use super::menu::{DetailsDialog, MenuDialog};
use super::next_step::NextStep;
use super::open::{OpenTournament, Sheet, Tab};
use super::players::{PlayerDialog, Players};
use super::print::PrintPage;
use super::projector::Projector;
use super::round::Round;
use super::standings::{ShareDialog, StandingsTab};
use super::timer::TimerDialog;
use super::wording;
use crate::parts::ui::{Button, Keyed, icon};

#[component]
pub fn TournamentPage(id: u64, view: View) -> impl IntoView {
    let open = OpenTournament::new(id);
    view! {
        <Show when=move || open.log.read().is_some() fallback=|| view! { <Notice text=text!("club-not-here") /> }>
            {match view {
                View::Rounds => EitherOf3::A(view! { <Rounds open /> }),
                View::Projector => EitherOf3::B(view! { <Projector open /> }),
                View::Print(sheet) => EitherOf3::C(view! { <PrintPage open sheet /> }),
            }}
        </Show>
    }
}

#[component]
fn Rounds(open: OpenTournament) -> impl IntoView {
    let cannot_undo =
        Signal::derive(move || !open.log.read().as_ref().is_some_and(|log| log.can_undo()));
    view! {
        <div class="page club">
            <Heading title=open.title() about=open.told(wording::about) back=Address::Home>
                <Button label=text!("club-undo") icon=icon::UNDO class="tool" disabled=cannot_undo on_click=move || open.undo() />
                <Button label=text!("club-more") icon=icon::MORE class="tool" on_click=move || open.sheet.set(Some(Sheet::Menu)) />
            </Heading>
            <div class="club-tabs">
                <TabButton open tab=Tab::Round label=text!("club-pairings") action="pairings" />
                <TabButton open tab=Tab::Standings label=text!("club-standings") action="standings" />
                <TabButton open tab=Tab::Players label=text!("club-players") action="players" />
            </div>
            {move || match open.tab.get() {
                Tab::Round => EitherOf3::A(view! { <Round open /> }),
                Tab::Standings => EitherOf3::B(view! { <StandingsTab open /> }),
                Tab::Players => EitherOf3::C(view! { <Players open /> }),
            }}
            <NextStep open />
        </div>
        <Keyed value=move || open.sheet.get() let:sheet>
            {sheet.map(|sheet| match sheet {
                Sheet::Menu => EitherOf7::A(view! { <MenuDialog open /> }),
                Sheet::Details => EitherOf7::B(view! { <DetailsDialog open /> }),
                Sheet::Timer => EitherOf7::C(view! { <TimerDialog open /> }),
                Sheet::Share => EitherOf7::D(view! { <ShareDialog open /> }),
                Sheet::Board(board) => EitherOf7::E(view! { <BoardDialog open board /> }),
                Sheet::Send(board) => EitherOf7::F(view! { <SendDialog open board /> }),
                Sheet::Player(player) => EitherOf7::G(view! { <PlayerDialog open player /> }),
            })}
        </Keyed>
    }
}

#[component]
fn TabButton(
    open: OpenTournament,
    tab: Tab,
    label: Signal<String>,
    action: &'static str,
) -> impl IntoView {
    view! {
        <button type="button" data-action=action aria-pressed=move || (open.tab.get() == tab).to_string() on:click=move |_| open.tab.set(tab)>
            {label}
        </button>
    }
}
