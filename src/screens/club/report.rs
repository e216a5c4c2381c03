//! A board played on a screen: the address that opens it, and the result that comes back.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use oware_link::club::{Address, Report, Ticket, View};
use oware_tournament::{Board, Change, ChangeError, Club, Outcome};

use super::controls::Notice;
use super::{open, wording};
use crate::parts::ui::{Button, toast};
use crate::state::{route, storage};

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
