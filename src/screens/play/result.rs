//! Who won, why the game ended, and how the score adds up.

use leptos::prelude::*;
use oware_library::{Entry, Opponent};
use oware_rules::{Outcome, Side};
use oware_session::Clock;

use super::opening;
use super::state::Play;
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::{Button, announce, dynamic, icon, live, watch};
use crate::parts::words;
use crate::state::{link, preferences, streak};

fn headline(entry: &Entry, outcome: &Outcome) -> String {
    match outcome.winner.zip(entry.session.own_side()) {
        None => words::winner_told(outcome),
        Some((winner, own)) if winner == own => tr!("result-you-win"),
        Some(_) if entry.session.level().is_some() => tr!("result-computer-wins"),
        Some(_) => tr!("result-friend-wins"),
    }
}

/// Each side's store, row and total.
pub fn tally(entry: &Entry) -> AnyView {
    let position = entry.game().position();
    let row = |side: Side| {
        let (entry, store, row) = (entry.clone(), position.store(side), position.row_seeds(side));
        view! {
            <li>
                <span>{live(move || words::player_name(&entry, side))}</span>
                " "
                <span>{text!("result-sum", store = store, row = row)}" "<b>{(store + row).to_string()}</b></span>
            </li>
        }
        .into_any()
    };
    view! { <ul class="tally">{row(Side::South)}{row(Side::North)}</ul> }.into_any()
}

fn level_suggestion(play: Play, entry: &Entry) -> Option<AnyView> {
    let level = streak::suggested_level(entry)?;
    let direction = if Some(level) > entry.session.level() { "up" } else { "down" };
    let accept = move || {
        preferences::change(|settings| {
            (settings.level, settings.seating.opponent) = (level, Opponent::Computer(level))
        });
        play.start(opening::fresh_game(&preferences::now()));
    };
    let button = Button::new(text!("result-try-level", level = level))
        .class("button small")
        .on_click(accept);
    Some(view! { <div class="suggestion"><p>{text!("result-run", direction = direction)}</p>{button}</div> }.into_any())
}

/// The same set-up again. Two people at one device keep their seats; otherwise sides are swapped.
fn rematch(entry: &Entry) -> Entry {
    let mut seating = link::seating_of(entry);
    if seating.opponent != Opponent::Human && entry.game().start().is_usual_start() {
        seating.side = seating.side.opponent();
    }
    opening::new_entry(
        entry.game().truncated(0),
        seating,
        entry.session.clock().map(Clock::control),
    )
}

fn card(play: Play, outcome: Outcome) -> AnyView {
    let entry = play.game.peek().clone();
    let (own, game) = (entry.session.own_side(), entry.game().clone());
    let [south, north] = outcome.score;
    let score = if own == Some(Side::North) {
        format!("{north}–{south}")
    } else {
        format!("{south}–{north}")
    };
    let (ending, tally) = (game.ending_name(), game.is_gathered().then(|| tally(&entry)));
    let suggestion = level_suggestion(play, &entry);
    let study = play.analysis_address().with("review", "1").href();
    let send = entry
        .session
        .is_remote()
        .then(|| Button::new(text!("play-send")).icon(icon::SHARE).on_click(move || play.share()));
    let headline = live(move || headline(&entry, &outcome));
    let reason = live(move || words::ending_told(&game, &outcome));
    watch(move || {
        feedback::give(if own.is_some() && outcome.winner != own {
            Cue::End
        } else {
            Cue::Success
        });
        untrack(|| {
            announce(&tr!(
                "result-told",
                headline = headline.get(),
                reason = reason.get(),
                south = south,
                north = north
            ))
        });
    });
    let rematch = move || {
        let next = rematch(&play.game.peek());
        play.start(next);
    };
    view! {
        <section class="result" data-ending=ending data-score=format!("{south}-{north}")>
            <h2><span>{headline}</span>" "<b>{score}</b></h2>
            <p>{reason}</p>
            {tally}
            {suggestion}
            <div class="actions">
                {send}
                {Button::new(text!("result-rematch")).icon(icon::AGAIN).primary().on_click(rematch)}
                {Button::new(text!("result-review")).icon(icon::ANALYSIS).link(live(move || study.clone()))}
            </div>
        </section>
    }
    .into_any()
}

pub fn view(play: Play) -> AnyView {
    // A note added in another tab must not bring the fanfare again.
    let ended = Memo::new(move |_| {
        Some(play.game.read().id.clone()).zip(play.game.read().game().outcome())
    });
    dynamic(move || ended.get().map(|(_, outcome)| untrack(|| card(play, outcome))).into_any())
}
