//! The bar at the foot of a tournament, which always holds the next thing to do.

use crate::parts::ui::Show;
use leptos::prelude::*;
use leptos::task::spawn_local;
use oware_link::club::{Sheet, View};
use oware_tournament::{Change, Format, PairingError, Repeats};

use super::open::{self, OpenTournament, Tab};
use super::{round, wording};
use crate::parts::ui::{Button, LinkButton, icon, toast};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// Some results of this round are missing.
    Results(usize),
    /// This round no longer fits the players.
    PairAgain(usize),
    Pair(usize),
    Finished,
}

#[component]
pub fn NextStep(open: OpenTournament) -> impl IntoView {
    let tournament = open.tournament;
    let step = Memo::new(move |_| {
        let tournament = tournament.read();
        let latest = tournament.rounds.len().saturating_sub(1);
        match tournament.open_round() {
            Some(_)
                if tournament.can_pair_again(latest) && round::is_stale(&tournament, latest) =>
            {
                Step::PairAgain(latest)
            }
            Some(round) => Step::Results(round),
            None if tournament.has_next_round() => Step::Pair(tournament.rounds.len()),
            None => Step::Finished,
        }
    });
    // Which round could not be paired, and why. Any change may have mended that.
    let refusal = RwSignal::new(None::<(usize, PairingError)>);
    Effect::watch(move || tournament.track(), move |_, _, _| refusal.set(None), false);
    let is_pairing = RwSignal::new(false);
    let pair = move |round: usize, repeats: Repeats| {
        let from = tournament.get_untracked();
        is_pairing.set(true);
        spawn_local(async move {
            let paired = open::pair(from.before(round), repeats).await;
            let Some(now) = tournament.try_get_untracked() else { return };
            is_pairing.set(false);
            match paired {
                _ if now != from => toast(|| tr!("club-outdated")),
                Ok(matches) => {
                    open.show_round(round);
                    open.change_boards(Change::Pair { round, matches });
                    window().scroll_to_with_x_and_y(0.0, 0.0);
                }
                Err(error) => refusal.set(Some((round, error))),
            }
        });
    };

    let status = open.told(move |tournament| match step.get() {
        Step::Results(round) if round + 1 < tournament.rounds.len() => {
            tr!("club-missing-earlier", round = round + 1)
        }
        Step::Results(round) => tr!("club-results-to-go", count = tournament.undecided(round)),
        Step::PairAgain(_) => tr!("club-stale"),
        Step::Pair(0) => String::new(),
        Step::Pair(_) => tr!("club-results-in"),
        Step::Finished => wording::progress(tournament),
    });
    let next = move || tournament.read().rounds.len();
    let refused = move || {
        let (round, error) = refusal.get()?;
        let can_finish = round > 0
            && round == untrack(next)
            && tournament.read_untracked().setup.format != Format::Knockout;
        let finish = move || {
            open.change(Change::Rounds(Some(round)));
            open.tab.set(Tab::Standings);
        };
        Some(view! {
            <p class="error" role="alert">{move || wording::pairing_refused(error)}</p>
            {(error == PairingError::OnlyRepeats).then(|| view! {
                <Button label=text!("club-allow-repeats") disabled=is_pairing on_click=move || pair(round, Repeats::Allowed) />
            })}
            {can_finish.then(|| view! { <Button label=text!("club-finish-now") class="button primary" on_click=finish /> })}
        })
    };
    let is_elsewhere = move || matches!(step.get(), Step::Results(round) if round + 1 < next() && (round != open.round.get() || open.tab.get() != Tab::Round));
    let is_finished = move || step.get() == Step::Finished;
    view! {
        <div class="next-step">
            <Show when=move || refusal.read().is_none() fallback=move || refused>
                <p role="status">{status}</p>
                <Show when=is_elsewhere>
                    <Button label=text!("club-show-round") on_click=move || open.show_round(tournament.read().open_round().unwrap_or(0)) />
                </Show>
                <Show when=move || matches!(step.get(), Step::PairAgain(_))>
                    <Button label=text!("club-pair-again") class="button primary" disabled=is_pairing on_click=move || pair(next() - 1, Repeats::Refused) />
                </Show>
                <Show when=move || tournament.read().has_next_round() && !matches!(step.get(), Step::PairAgain(_))>
                    <Button
                        label=text!("club-pair-round", round = next() + 1)
                        class="button primary"
                        action="next-round"
                        disabled=Signal::derive(move || is_pairing.get() || !matches!(step.get(), Step::Pair(_)))
                        on_click=move || pair(next(), Repeats::Refused)
                    />
                </Show>
                <Show when=move || is_finished() && open.tab.get() != Tab::Standings>
                    <Button label=text!("club-final-standings") class="button primary" on_click=move || open.tab.set(Tab::Standings) />
                </Show>
                <Show when=move || is_finished() && open.tab.get() == Tab::Standings>
                    <LinkButton label=text!("club-sheet-name", sheet = "certificates") icon=icon::PRINT class="button primary" href=open.href(View::Print(Sheet::Certificates)) />
                </Show>
            </Show>
        </div>
    }
}
