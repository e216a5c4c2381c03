//! Whatever else one board may need: its seeds, a forfeit, a screen to play on, other players.

use leptos::prelude::*;
use oware_link::clock::Clock;
use oware_link::{Route, Screen};
use oware_rules::Side;
use oware_tournament::{Board, Change, Outcome};

use super::open::{OpenTournament, Sheet};
use super::players::OpponentSelect;
use super::{report, wording};
use crate::parts::qr_code::QrCode;
use crate::parts::ui::{self, Button, Dialog, Field, Help, LinkButton, icon};

/// One count is enough, since the other player then has the rest.
fn read_seeds(typed: [String; 2], total: u8) -> Option<[u8; 2]> {
    let rest = |seeds: u8| total.checked_sub(seeds);
    let seeds = match typed.each_ref().map(|text| text.trim()) {
        [south, ""] => [south.parse().ok()?, rest(south.parse().ok()?)?],
        ["", north] => [rest(north.parse().ok()?)?, north.parse().ok()?],
        [south, north] => [south.parse().ok()?, north.parse().ok()?],
    };
    (rest(seeds[0])? >= seeds[1]).then_some(seeds)
}

/// Closes the dialog when the board has gone, or has had its result from another tab.
fn close_on_change(open: OpenTournament, board: Board) -> Option<Outcome> {
    let outcome = Memo::new(move |_| open.tournament.read().outcome(board));
    Effect::watch(move || outcome.get(), move |_, _, _| open.close_sheet(), false);
    outcome.get_untracked().flatten()
}

#[component]
pub fn BoardDialog(open: OpenTournament, board: Board) -> impl IntoView {
    let outcome = close_on_change(open, board);
    let tournament = open.tournament.get_untracked();
    let names = board.players.map(|player| wording::name(&tournament, player));
    let score = move |outcome| {
        open.close_sheet();
        open.score(board, outcome);
    };
    let forfeit = move |absent: Side| {
        let name = open.told(move |it| {
            tr!("club-did-not-come", name = wording::name(it, board.players[absent.index()]))
        });
        let outcome = Outcome::Forfeit { winner: Some(absent.opponent()) };
        view! { <Button label=name icon=icon::FLAG class="row" on_click=move || score(Some(outcome)) /> }
    };
    let swap = move || {
        open.close_sheet();
        open.change_boards(Change::Meet {
            round: board.round,
            pair: (board.players[1], Some(board.players[0])),
        });
    };
    let can_change = board.game == 0 && tournament.can_pair_by_hand(board.round);
    let clock = tournament
        .setup
        .clock
        .map(|(minutes, increment)| Clock { minutes, increment }.write(Route::to(Screen::Clock)));
    let to_play = outcome.is_none().then(|| view! {
        <LinkButton label=text!("club-play-here") icon=icon::PLAY class="row" href=report::game_address(&tournament, open.id, board).href() />
        <Button label=text!("club-play-elsewhere") icon=icon::QR_CODE class="row" on_click=move || open.sheet.set(Some(Sheet::Send(board))) />
        {clock.map(|route| view! { <LinkButton label=text!("club-time-board") icon=icon::CLOCK class="row" href=route.href() /> })}
    });
    view! {
        <Dialog title=names.join(" – ") on_close=move || open.close_sheet()>
            <SeedsForm open board outcome names on_save=move |outcome| score(Some(outcome)) />
            <div class="rows">
                {to_play}
                {Side::BOTH.into_iter().map(forfeit).collect_view()}
                <Button label=text!("club-neither-came") icon=icon::FLAG class="row" on_click=move || score(Some(Outcome::Forfeit { winner: None })) />
                {can_change.then(|| view! { <Button label=text!("club-swap-start") icon=icon::FLIP class="row" on_click=swap /> })}
                {outcome.map(|_| view! { <Button label=text!("club-clear-result") icon=icon::TRASH class="row" on_click=move || score(None) /> })}
            </div>
            {can_change.then(|| view! { <OpponentSelect open player=board.players[0] /> })}
        </Dialog>
    }
}

#[component]
fn SeedsForm(
    open: OpenTournament,
    board: Board,
    outcome: Option<Outcome>,
    names: [String; 2],
    #[prop(into)] on_save: UnsyncCallback<Outcome>,
) -> impl IntoView {
    let total = open.tournament.read_untracked().setup.seeds();
    let known = outcome.and_then(Outcome::seeds);
    let fields = [0, 1]
        .map(|side| RwSignal::new(known.map(|seeds| seeds[side].to_string()).unwrap_or_default()));
    let counted = Memo::new(move |_| {
        Some(Outcome::counted(read_seeds(fields.map(|field| field.get()), total)?, total, outcome))
    });
    let is_blank = move || fields.iter().all(|field| field.read().trim().is_empty());
    let told = open.told(move |tournament| match counted.get() {
        Some(outcome) => wording::outcome(tournament, board, outcome),
        None if is_blank() => tr!("club-seeds-help"),
        None => tr!("club-seeds-refused", most = total),
    });
    let save = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        counted.get_untracked().into_iter().for_each(|outcome| on_save.run(outcome));
    };
    let [south, north] = names;
    view! {
        <form class="fields seeds" on:submit=save>
            <Field label=south value=fields[0] numeric=true />
            <Field label=north value=fields[1] numeric=true />
            <button class="button primary" aria-disabled=move || counted.get().is_none().to_string()>{text!("club-save")}</button>
        </form>
        <p class="help" role="status" class:error=move || counted.get().is_none() && !is_blank()>{told}</p>
    }
}

#[component]
pub fn SendDialog(open: OpenTournament, board: Board) -> impl IntoView {
    close_on_change(open, board);
    let link = StoredValue::new(
        report::game_address(&open.tournament.read_untracked(), open.id, board).url(),
    );
    view! {
        <Dialog title=open.told(move |it| wording::players(it, board)) on_close=move || open.close_sheet()>
            <QrCode text=link.get_value() />
            <Help text=text!("club-send-about") />
            <div class="actions" data-link=link.get_value()>
                <Button label=text!("club-share-link") icon=icon::SHARE on_click=move || ui::share(link.get_value()) />
            </div>
        </Dialog>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn one_count_of_seeds_gives_the_other() {
        for (typed, seeds) in [
            (["25", ""], Some([25, 23])),
            (["", " 30 "], Some([18, 30])),
            (["25", "10"], Some([25, 10])),
            (["25", "24"], None),
            (["49", ""], None),
            (["x", "1"], None),
            (["", ""], None),
        ] {
            assert_eq!(super::read_seeds(typed.map(String::from), 48), seeds, "{typed:?}");
        }
    }
}
