//! One round's boards.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_tournament::{Match, PlayerId, Presence, Tournament};

use super::board::MatchCard;
use super::open::OpenTournament;
use super::timer::TimerButton;
use super::wording;
use crate::parts::ui::{Button, Help, Keyed, icon};
use crate::platform::Timer;

/// How many boards are drawn in one go, so that a hall of them does not hold up the page.
const BATCH: usize = 12;

#[component]
pub fn Round(open: OpenTournament) -> impl IntoView {
    let (tournament, round) = (open.tournament, open.round);
    let is_latest = Signal::derive(move || round.get() + 1 >= tournament.read().rounds.len());
    let absent = move || {
        let (tournament, round) = (tournament.read(), round.get());
        let sits_out =
            |&player: &PlayerId| tournament.players[player].presence(round) == Presence::SittingOut;
        let names: Vec<String> = (0..tournament.players.len())
            .filter(sits_out)
            .map(|it| wording::name(&tournament, it))
            .collect();
        (!names.is_empty()).then(|| view! { <p class="help">{tr!("club-sitting-out-list", names = names.join(", "))}</p> })
    };
    view! {
        <section class="club-round">
            <div class="club-head">
                <Button
                    label=text!("club-earlier-round")
                    icon=icon::BACK
                    class="icon-button"
                    disabled=Signal::derive(move || round.get() == 0)
                    on_click=move || open.show_round(round.get() - 1)
                />
                <h3 aria-live="polite">{open.told(move |it| wording::round(it, round.get()))}</h3>
                <Button label=text!("club-later-round") icon=icon::NEXT class="icon-button" disabled=is_latest on_click=move || open.show_round(round.get() + 1) />
                <Show when=move || is_latest.get() && { tournament.read().undecided(round.get()) > 0 }><TimerButton open /></Show>
            </div>
            <Show when=move || tournament.read().rounds.len() == 1><Help text=text!("club-tap-winner") /></Show>
            <Keyed value=move || round.get() let:round><Boards open round /></Keyed>
            {absent}
        </section>
    }
}

#[component]
fn Boards(open: OpenTournament, round: usize) -> impl IntoView {
    let drawn = RwSignal::new(BATCH);
    let pairs = Memo::new(move |_| {
        let tournament = open.tournament.read();
        let (games, byes): (Vec<&Match>, _) =
            tournament.matches(round).iter().partition(|it| !it.is_bye());
        games.into_iter().chain(byes).map(|it| it.pair).enumerate().collect::<Vec<_>>()
    });
    Effect::new(move |_: Option<Option<Timer>>| {
        (drawn.get() < pairs.read().len())
            .then(|| Timer::after(0, move || drawn.update(|drawn| *drawn += BATCH)))
    });
    view! {
        <ol class="matches">
            <For each=move || pairs.get().into_iter().take(drawn.get()) key=|entry| *entry let:((index, pair))>
                <MatchCard open round number=index + 1 pair />
            </For>
        </ol>
    }
}

/// Whether the round no longer fits the players: one came, one left, or two are to be kept apart.
pub fn is_stale(tournament: &Tournament, round: usize) -> bool {
    let mut is_seated = vec![false; tournament.players.len()];
    tournament
        .matches(round)
        .iter()
        .flat_map(Match::players)
        .for_each(|player| is_seated[player] = true);
    let is_playing =
        tournament.players.iter().map(|player| player.presence(round) == Presence::Playing);
    let are_apart =
        |it: &Match| it.pair.1.is_some_and(|other| tournament.are_apart(it.pair.0, other));
    !is_playing.eq(is_seated) || tournament.matches(round).iter().any(are_apart)
}
