//! A board played on a screen: the address that opens it, and the result that comes back.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use oware_link::clock::Clock;
use oware_link::club::{Address, Report, Ticket, View};
use oware_link::seats::{Opponent, Seats};
use oware_link::sitting::Players;
use oware_link::{Route, Screen};
use oware_rules::{Game, Position};
use oware_tournament::{Board, Change, ChangeError, Club, Outcome, Tournament};

use super::controls::Notice;
use super::{open, wording};
use crate::parts::ui::{Button, toast};
use crate::state::{route, storage};

pub fn game_address(tournament: &Tournament, id: u64, board: Board) -> Route {
    let (setup, Board { round, players, game }) = (&tournament.setup, board);
    let start = Game::new(Position::START.under(setup.rules), setup.ending);
    let mut route = Seats { opponent: Opponent::Human, side: None }
        .write(oware_link::game::route(Screen::Play, &start));
    // The ticket comes early, so that a link which has lost its end has not lost that.
    route = route.with("game", &Ticket { tournament: id, round, players, game }.to_string());
    if let Some((minutes, increment)) = setup.clock {
        route = Clock { minutes, increment }.write(route);
    }
    let names = players.map(|player| tournament.name(player).to_owned());
    Players { names, allows_help: Some(false) }.write(route)
}

/// Enters a result that came back, unless the board has another, which only the organiser may replace.
#[component]
pub fn Reported(report: Report) -> impl IntoView {
    let Ticket { tournament: id, round, players, game } = report.ticket;
    let (board, outcome) = (
        Board { round, players, game },
        Outcome::Played { winner: report.winner, seeds: Some(report.seeds) },
    );
    let Some(tournament) = storage::load::<Club>().log(id).map(|log| log.tournament()) else {
        return EitherOf3::A(view! { <Notice text=text!("club-result-elsewhere") /> });
    };
    let known = tournament.outcome(board);
    let tournament = StoredValue::new(std::sync::Arc::new(tournament));
    let leave = move || {
        route::redirect(
            Address::Tournament(id, View::Rounds).route().presented_as(&route::current()),
        )
    };
    let enter = move || {
        let (tournament, entered) =
            (tournament.get_value(), open::record(id, Change::Score(board, Some(outcome))));
        leave();
        toast(move || match entered {
            Ok(()) if known == Some(Some(outcome)) => {
                tr!("club-result-known", result = wording::outcome(&tournament, board, outcome))
            }
            Ok(()) => tr!(
                "club-result-entered",
                players = wording::players(&tournament, board),
                result = wording::outcome(&tournament, board, outcome)
            ),
            Err(ChangeError::Outdated) => tr!("club-result-no-board"),
            Err(error) => wording::change_refused(error),
        });
    };
    let is_same = |known: Outcome| {
        known == outcome || known == Outcome::Played { winner: report.winner, seeds: None }
    };
    let Some(known) = known.flatten().filter(|&known| !is_same(known)) else {
        Effect::new(move || untrack(enter));
        return EitherOf3::B(());
    };
    let question = Signal::derive(move || {
        let tournament = tournament.read_value();
        let [old, new] = [known, outcome].map(|it| wording::outcome(&tournament, board, it));
        tr!(
            "club-result-differs",
            players = wording::players(&tournament, board),
            round = round + 1,
            old = old,
            new = new
        )
    });
    EitherOf3::C(view! {
        <Notice text=question>
            <Button label=text!("club-result-keep") class="button primary" on_click=leave />
            <Button label=text!("club-result-replace") on_click=enter />
        </Notice>
    })
}
