//! Who won, why the game ended, and how the score adds up.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::Entry;
use oware_play::{Action, Setup, match_score, next_level};
use oware_rules::{Outcome, Side};

use super::context::{OnlinePart, Play, Slot};
use super::outlook::{self, Outlook};
use super::rounds;
use super::scores::{by_player, reader_first};
use crate::parts::board_report::{self, BoardReport};
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::icon::{self, IconPath};
use crate::parts::ui::{Button, LinkButton, announce};
use crate::parts::words::{self, Subject};
use crate::platform::now_ms;

/// A win is celebrated when it happens, and not each time that the game is opened.
const FRESH_MS: u64 = 15_000;
const FALLING_SEEDS: usize = 25;

fn headline(entry: &Entry, outcome: &Outcome) -> String {
    if let Some(headline) = rounds::headline(entry) {
        return headline;
    }
    match outcome.winner {
        None => tr!("result-draw"),
        Some(winner) if entry.session.own_side() == Some(winner) => tr!("result-you-win"),
        Some(winner) => tr!("result-side-wins", side = Subject::of(entry, winner).name),
    }
}

fn reason(entry: &Entry, outcome: &Outcome) -> String {
    words::ending_told_of(entry.game(), outcome, &|side| Subject::of(entry, side))
}

/// Whether somebody here has won.
fn is_won(entry: &Entry, outcome: &Outcome) -> bool {
    entry
        .overall_winner()
        .unwrap_or(outcome.winner)
        .is_some_and(|winner| entry.session.own_side().is_none_or(|own| own == winner))
}

/// The seeds that decided it.
fn seeds(entry: &Entry, outcome: &Outcome) -> [u16; 2] {
    entry.match_seeds().map_or(outcome.score.map(u16::from), |seeds| seeds.map(|it| it as u16))
}

fn score(entry: &Entry, outcome: &Outcome, first: Side) -> String {
    let seeds = seeds(entry, outcome);
    format!("{}–{}", seeds[first.index()], seeds[first.opponent().index()])
}

/// The result in one line, for the player on `side`.
pub fn summary(entry: &Entry, outcome: &Outcome, side: Side) -> String {
    format!("{} · {}", headline(entry, outcome), score(entry, outcome, side))
}

/// The next round of the match, or else a rematch.
pub fn play_on(play: Play) {
    if rounds::goes_on(&play.game.peek()) {
        return rounds::begin_next(play);
    }
    let next = Setup::rematch(&play.game.peek());
    play.start(next);
}

/// The label and the icon for [`play_on`].
pub fn play_on_told(entry: &Entry) -> (Signal<String>, IconPath) {
    match rounds::goes_on(entry) {
        true => (text!("result-next-round"), icon::NEXT),
        false => (text!("result-rematch"), icon::AGAIN),
    }
}

/// Sounds the result, and speaks it.
pub fn tell(entry: &Entry) {
    let Some(outcome) = entry.game().outcome() else { return };
    feedback::give(if is_won(entry, &outcome) { Cue::Success } else { Cue::End });
    let (headline, reason) = (headline(entry, &outcome), reason(entry, &outcome));
    let score = by_player(entry, seeds(entry, &outcome));
    let told = tr!("result-told", headline = headline, reason = reason, score = score);
    announce(
        &[Some(told), rounds::standing(entry)].into_iter().flatten().collect::<Vec<_>>().join(" "),
    );
}

#[component]
pub fn ResultCard(outcome: Outcome) -> impl IntoView {
    let play = Play::here();
    let entry = play.game.peek().clone();
    let (is_won, [south, north]) = (is_won(&entry, &outcome), outcome.score);
    let is_board = board_report::is_due(&entry);
    let is_fresh = now_ms().abs_diff(entry.facts.played) < FRESH_MS;
    let goes_on = rounds::goes_on(&entry);
    let standing = rounds::standing(&entry).map(|_| move || rounds::standing(&play.game.read()));
    let wins = match_score(&entry)
        .filter(|_| !goes_on)
        .map(|wins| text!("result-match", score = by_player(&play.game.read(), wins)));
    view! {
        {(is_won && is_fresh && !goes_on).then(|| view! { <FallingSeeds /> })}
        <section class="result" class:won=is_won data-ending=outcome.ending.name() data-score=format!("{south}-{north}")>
            <h2 translate="no">
                <span>{move || headline(&play.game.read(), &outcome)}</span>
                " "
                <b>{score(&entry, &outcome, reader_first(&entry)[0])}</b>
            </h2>
            <p translate="no">{move || reason(&play.game.read(), &outcome)}</p>
            {outcome.ending.gathers().then(|| view! { <Tally /> })}
            {standing.map(|standing| view! { <p class="match" translate="no">{standing}</p> })}
            {wins.map(|wins| view! { <p class="match" translate="no">{wins}</p> })}
            <Outlook />
            <OnlinePart at=Slot::ResultLines />
            <div class="actions">
                {is_board.then(|| view! { <BoardReport entry=entry.clone() /> })}
                {(play.online.is_none() && !is_board).then(|| view! { <NextGame /> })}
                <OnlinePart at=Slot::ResultButtons />
                <LinkButton
                    label=text!("result-review")
                    icon=icon::ANALYSIS
                    href=move || play.analysis_address().with("review", "1").href()
                />
            </div>
        </section>
    }
}

#[component]
fn NextGame() -> impl IntoView {
    let play = Play::here();
    let (level, is_by_link) = (next_level(&play.game.peek()), play.game.peek().session.is_remote());
    let (label, icon) = play_on_told(&play.game.peek());
    view! {
        <Show when=move || is_by_link>
            <Button label=text!("play-send") icon=icon::SHARE on_click=move || play.press(Action::Send) />
        </Show>
        {level.map(|level| view! {
            <Button label=text!("result-next-level", level = level) class="button primary" on_click=move || outlook::play_level(play, level) />
        })}
        <Button label icon class=if level.is_some() { "button" } else { "button primary" } on_click=move || play_on(play) />
    }
}

/// Each side's store, row and total.
#[component]
pub fn Tally() -> impl IntoView {
    let play = Play::here();
    let position = play.game.peek().game().position();
    let row = |side: Side| {
        let (store, row) = (position.store(side), position.row_seeds(side));
        view! {
            <li>
                <span>{move || words::player_name(&play.game.read(), side)}</span>
                " "
                <span>{text!("result-sum", store = store, row = row)}" "<b>{(store + row).to_string()}</b></span>
            </li>
        }
    };
    view! { <ul class="tally" translate="no">{reader_first(&play.game.peek()).map(row)}</ul> }
}

#[component]
fn FallingSeeds() -> impl IntoView {
    let seed = |index: usize| {
        let (left, delay) = (format!("{}%", index * 4), format!("{}ms", index * 7 % 11 * 70));
        view! { <i style:left=left style:animation-delay=delay></i> }
    };
    view! { <div class="falling-seeds" aria-hidden="true">{(0..FALLING_SEEDS).map(seed).collect_view()}</div> }
}
